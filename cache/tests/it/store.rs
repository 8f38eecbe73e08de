use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use pipe_cache::{Artifact, Cache, Hash, LeaseWatch, Member, Memo, Record};
use serde_json::json;

use crate::{overwrite, session};

fn record(name: &str, member: Member) -> Record {
    let artifact = Artifact { kind: "file".into(), members: [(name.into(), member)].into() };
    Record { manifest: json!({"op": "test"}), outputs: [("out".into(), artifact)].into(), ..Record::default() }
}

#[test]
fn documents_are_hashed_as_specified() {
    let document = json!({"b": [-1, 2.5, "é"], "a": {"z": null, "y": true}});
    let encoding = "pipe key 1\n{s1:a{s1:yts1:zn}s1:b[i-1;r4004000000000000s2:é]}";
    assert_eq!(Hash::of_json(&document), Hash::of(encoding));
}

#[test]
fn damaged_objects_are_never_served_and_are_repaired_by_storing() {
    let folder = tempfile::tempdir().unwrap();
    let member = session(folder.path()).store_bytes(b"cat").unwrap();
    let later = session(folder.path());
    overwrite(&later.cache().object_path(&member.hash), "dog");
    assert_eq!(later.checked(&member).unwrap(), None);
    later.store_bytes(b"cat").unwrap();
    assert_eq!(fs::read(later.checked(&member).unwrap().unwrap()).unwrap(), b"cat");
}

#[test]
fn links_to_a_users_file_are_stored_as_copies() {
    let folder = tempfile::tempdir().unwrap();
    let session = session(&folder.path().join("cache"));
    let lease = session.lease(Hash::of("step"), &mut LeaseWatch::default()).unwrap().unwrap();
    let scratch = lease.scratch(&Hash::of("step")).unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    let mine = folder.path().join("mine/file");
    fs::write(&mine, "cat").unwrap();
    std::os::unix::fs::symlink(folder.path().join("mine"), scratch.path().join("soft")).unwrap();
    let member = session.store_file(&scratch.path().join("soft/file")).unwrap();
    assert_eq!(fs::read(&mine).unwrap(), b"cat");
    fs::write(&mine, "dog").unwrap();
    fs::hard_link(&mine, scratch.path().join("hard")).unwrap();
    let second = session.store_file(&scratch.path().join("hard")).unwrap();
    fs::write(&mine, "eel").unwrap();
    assert_eq!(fs::read(session.cache().object_path(&member.hash)).unwrap(), b"cat");
    assert_eq!(fs::read(session.cache().object_path(&second.hash)).unwrap(), b"dog");
}

#[test]
fn the_first_of_many_simultaneous_results_wins() {
    let folder = tempfile::tempdir().unwrap();
    let start = std::sync::Barrier::new(8);
    let publish = |n: u8| {
        let session = session(folder.path());
        let record = record("file", session.store_bytes(&[n]).unwrap());
        start.wait();
        session.publish(record).unwrap()
    };
    let results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..8).map(|n| scope.spawn(move || publish(n))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert!(results.iter().all(|result| result.hash == results[0].hash));
    assert_eq!(Cache::open(folder.path()).unwrap().records(&results[0].key()).len(), 1);
}

#[test]
fn a_forced_record_joins_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let session = session(folder.path());
    let first = session.publish(record("file", Member::of_bytes(b"1"))).unwrap();
    let forced = session.publish(Record { forced: true, ..record("file", Member::of_bytes(b"2")) }).unwrap();
    assert_ne!(first.hash, forced.hash);
    assert_eq!(session.cache().records(&first.key()).len(), 2);
}

#[test]
fn records_that_are_misfiled_or_name_outside_paths_are_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::open(folder.path()).unwrap();
    let member = Member::of_bytes(b"x");
    let key = record("file", member).key();
    let home = folder.path().join("records").join(&key.to_string()[..2]).join(key.to_string());
    fs::create_dir_all(&home).unwrap();
    let file = |record: &Record| {
        let bytes = serde_json::to_vec(record).unwrap();
        fs::write(home.join(Hash::of(&bytes).to_string()), bytes).unwrap();
    };
    for name in ["../x", "/x", "a/../../x", "a//b", "."] {
        file(&record(name, member));
    }
    file(&Record { manifest: json!("other"), ..record("file", member) });
    fs::write(home.join(member.hash.to_string()), serde_json::to_vec(&record("file", member)).unwrap()).unwrap();
    assert!(cache.records(&key).is_empty());
    file(&record("a/b", member));
    assert_eq!(cache.records(&key).len(), 1);
}

#[test]
fn a_later_format_and_a_folder_of_other_files_are_refused_untouched() {
    for (name, message) in [("FORMAT", "\"pipe-cache 2\""), ("thesis.tex", "thesis.tex")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "pipe-cache 2\n").unwrap();
        let error = format!("{:#}", Cache::open(folder.path()).unwrap_err());
        assert!(error.contains(message), "{error}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn only_a_group_writable_folder_is_shared() {
    for (top, folders, files) in [(0o755, 0o700, 0o400), (0o770, 0o2770, 0o440)] {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(top)).unwrap();
        let session = session(folder.path());
        let object = session.cache().object_path(&session.store_bytes(b"x").unwrap().hash);
        assert_eq!(object.metadata().unwrap().mode() & 0o7777, files);
        assert_eq!(object.parent().unwrap().metadata().unwrap().mode() & 0o7777, folders);
    }
}

#[test]
fn the_memo_remembers_only_settled_files_and_sees_a_restored_mtime() {
    let folder = tempfile::tempdir().unwrap();
    let (path, entries) = (folder.path().join("corpus"), folder.path().join("memo"));
    let memo = Memo::new(Some(entries.clone()));
    fs::write(&path, "cat".repeat(50_000)).unwrap();
    let cat = memo.describe(&path).unwrap();
    assert!(!entries.exists());
    std::thread::sleep(std::time::Duration::from_millis(3100));
    assert_eq!(memo.describe(&path).unwrap(), cat);

    // A changed entry shows that the file is not read again.
    let entry = fs::read_dir(&entries).unwrap().next().unwrap().unwrap().path();
    let other = Hash::of("other");
    fs::write(&entry, fs::read_to_string(&entry).unwrap().replace(&cat.hash.to_string(), &other.to_string())).unwrap();
    assert_eq!(memo.describe(&path).unwrap().hash, other);

    let mtime = path.metadata().unwrap().modified().unwrap();
    fs::write(&path, "dog".repeat(50_000)).unwrap();
    fs::File::open(&path).unwrap().set_modified(mtime).unwrap();
    assert_eq!(memo.describe(&path).unwrap().hash, Hash::of("dog".repeat(50_000)));
}
