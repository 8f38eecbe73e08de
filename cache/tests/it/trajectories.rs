use std::fs;

use pipe_cache::{Hash, LeaseWatch, Member, Snapshot, Trajectory};

use crate::session;

#[test]
fn two_passing_snapshots_and_the_lasting_ones_are_kept_with_their_files() {
    let folder = tempfile::tempdir().unwrap();
    let (session, key) = (session(folder.path()), Hash::of("trajectory"));
    let lease = session.lease(key, &mut LeaseWatch::default()).unwrap().unwrap();
    let (trajectory, scratch) = (Trajectory::new(&lease), lease.scratch(&key).unwrap());
    let mut previous = None;
    let mut save = |position: u64, lasting| {
        let file = scratch.path().join("state");
        fs::write(&file, position.to_string()).unwrap();
        let members = [("state".into(), trajectory.store_file(&file).unwrap().0)].into();
        let saved = trajectory.save(Snapshot {
            trajectory: key,
            settings: None,
            position,
            previous,
            lasting,
            seconds: 0.0,
            members,
        });
        saved.inspect(|saved| previous = Some(saved.hash))
    };
    let positions = || session.cache().snapshots(&key).iter().map(|snapshot| snapshot.position).collect::<Vec<_>>();
    let present = |n: &u64| trajectory.obtain(&Member::of_bytes(n.to_string().as_bytes())).unwrap().is_some();

    for position in 1..=6 {
        save(position, position == 2).unwrap();
    }
    assert_eq!(positions(), [6, 5, 2]);
    assert_eq!((1..=6).filter(present).collect::<Vec<_>>(), [2, 5, 6]);
    trajectory.finish(&save(7, true).unwrap()).unwrap();
    assert_eq!(positions(), [7, 2]);
    assert_eq!((1..=7).filter(present).collect::<Vec<_>>(), [2, 7]);

    fs::remove_dir_all(folder.path().join("leases")).unwrap();
    assert!(save(8, false).is_err(), "an owner that lost its lease saves nothing");
    assert_eq!(positions(), [7, 2]);
}
