use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use pipe_cache::{Hash, LeaseWatch, Owner};

use crate::session;

#[test]
fn a_held_lease_names_its_holder_and_a_copy_of_it_is_void() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, copy, name) = (folder.path().join("cache"), folder.path().join("copy"), Hash::of("step"));
    let watch = &mut LeaseWatch::default();
    let lease = session(&cache).lease(name, watch).unwrap().unwrap();
    assert_eq!(session(&cache).lease(name, watch).unwrap().err().unwrap().owner, *Owner::current());
    assert!(std::process::Command::new("cp").arg("-r").args([&cache, &copy]).status().unwrap().success());
    assert!(session(&copy).lease(name, watch).unwrap().is_ok());
    assert!(lease.is_held());
    drop(lease);
    assert!(session(&cache).lease(name, watch).unwrap().is_ok());
}

#[test]
fn contenders_never_hold_a_lease_together() {
    let folder = tempfile::tempdir().unwrap();
    let inside = AtomicU32::new(0);
    let contend = || {
        let (session, mut watch, mut won) = (session(folder.path()), LeaseWatch::default(), 0);
        while won < 50 {
            if let Ok(lease) = session.lease(Hash::of("step"), &mut watch).unwrap() {
                assert_eq!(inside.fetch_add(1, SeqCst), 0);
                std::thread::yield_now();
                assert!(lease.is_held());
                inside.fetch_sub(1, SeqCst);
                won += 1;
            }
            std::thread::yield_now();
        }
    };
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(contend))));
}

#[test]
fn a_pulse_that_cannot_be_read_is_no_proof_of_death() {
    let folder = tempfile::tempdir().unwrap();
    let (name, watch) = (Hash::of("step"), &mut LeaseWatch::default());
    let lease = session(folder.path()).lease(name, watch).unwrap().unwrap();
    let home = folder.path().join("work").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::remove_file(home.join("pulse")).unwrap();
    assert!(session(folder.path()).lease(name, watch).unwrap().is_err());
    assert!(lease.is_held());
}
