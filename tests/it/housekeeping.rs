//! `pipe cache`, and caches that several projects and users share.

use std::fs;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;

use rustix::process::Signal;

use crate::caching::chain;
use crate::lab::{Ended, Lab, PIPE, RECIPE, Started, overwrite, recipe, shell};

const EVERYTHING: [&str; 4] = ["cache", "gc", "--max-size", "0"];

/// Every file of a cache, with its mode, owner and time of change.
pub fn state(lab: &Lab) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    let describe = |file: std::path::PathBuf| {
        let entry = file.metadata().unwrap();
        (file, entry.mode(), entry.uid(), entry.ctime(), entry.ctime_nsec())
    };
    lab.cached("").into_iter().map(describe).collect()
}

#[test]
fn gc_takes_only_what_no_recipe_uses_and_only_when_given_a_limit() {
    let lab = chain();
    let old = lab.object(&lab.run(&[]).output("other"));
    lab.edit("\"one\"", "\"two\"");
    let new = lab.run(&[]);
    let before = state(&lab);
    let dry = lab.pipe(&[&EVERYTHING[..], &["--dry-run"]].concat()).exits(0);
    assert!(dry.stdout.contains("would free 8 B, leaving 13 B"), "{}", dry.stdout);
    assert_eq!(state(&lab), before);
    assert!(lab.pipe(&["cache", "size"]).exits(0).stdout.contains("8 B  unused"));

    lab.pipe(&["cache", "gc"]).exits(0);
    lab.pipe(&["cache", "gc", "--older-than", "1h"]).exits(0);
    assert!(old.exists());
    lab.pipe(&["cache", "gc", "--older-than", "0s"]).exits(0);
    assert!(!old.exists());
    assert!(["upper", "count", "other"].iter().all(|step| lab.object(&new.output(step)).exists()));

    lab.pipe(&["cache", "forget", "elsewhere"]).exits(2);
    lab.pipe(&["cache", "forget", RECIPE]).exits(0);
    lab.pipe(&EVERYTHING).exits(0);
    assert!(lab.cached("objects").is_empty());
    lab.run(&[]).ran(&[]);
}

#[test]
fn gc_gives_up_cheap_results_before_costly_ones() {
    let step = |name, pause| shell(name, "", &format!(r#"sleep {pause}; printf '%1000s' {name} > "$out""#));
    let lab = Lab::new(&recipe(&["a", "costly", "z"], &[step("a", 0), step("costly", 3), step("z", 0)]));
    let costly = lab.object(&lab.run(&[]).output("costly"));
    lab.pipe(&["cache", "forget", "."]).exits(0);
    lab.pipe(&["cache", "gc", "--max-size", "1500"]).exits(0);
    assert_eq!(lab.cached("objects"), [costly]);
}

#[test]
fn gc_from_one_project_spares_another_that_is_running() {
    let steps = [
        shell("first", "", r#"echo first > "$out""#),
        shell("slow", "", r#"echo >> "$SIGNALS/slow"; await go; echo slow > "$out""#),
        shell("both", r#"a = "@first", b = "@slow""#, r#"cat "$a" "$b" > "$out""#),
    ];
    let a = chain();
    let b = a.neighbour(&recipe(&["both"], &steps));
    let running = b.start(&["--threads", "1"]);
    b.await_signal("slow");
    a.pipe(&EVERYTHING).exits(0);
    b.signal("go");
    assert!(!running.wait().exits(0).stderr.contains("rebuilding"));
    a.pipe(&EVERYTHING).exits(0);
    fs::remove_dir_all(b.project.join("out")).unwrap();
    b.run(&[]).ran(&[]);
    assert_eq!(b.read("out/recipe/default/both"), "first\nslow\n");
}

#[test]
fn gc_clears_what_a_dead_run_left_and_stops_at_a_damaged_root() {
    let lab =
        Lab::new(&recipe(&["slow"], &[shell("slow", "", r#"seq 9 > "$out"; echo >> "$SIGNALS/half"; await go"#)]));
    let run = lab.start(&[]);
    lab.await_signal("half");
    run.send(Signal::KILL);
    run.wait();
    assert!(lab.pipe(&["cache", "gc"]).exits(0).stdout.contains("left by dead runs"));
    assert!(lab.cached("work").is_empty() && lab.cached("leases").is_empty());

    lab.signal("go");
    lab.run(&[]);
    overwrite(&lab.cached("roots")[0], "{");
    lab.pipe(&EVERYTHING).exits(1).says("is damaged");
    fs::rename(lab.cache.join("roots"), lab.beside("roots")).unwrap();
    std::os::unix::fs::symlink(lab.beside("roots"), lab.cache.join("roots")).unwrap();
    lab.pipe(&EVERYTHING).exits(1).says("is a link");
    assert_eq!(lab.cached("objects").len(), 1);
}

#[test]
fn verify_names_damaged_files_and_can_remove_them() {
    let lab = chain();
    let object = lab.object(&lab.run(&[]).output("upper"));
    lab.pipe(&["cache", "verify"]).exits(0);
    let record = lab.cached("records").into_iter().find(|record| !record.ends_with("first")).unwrap();
    overwrite(&object, "DOG\n");
    overwrite(&record, "{}");
    let found = lab.pipe(&["cache", "verify"]).exits(1).stdout;
    assert!([&object, &record].iter().all(|path| found.contains(path.to_str().unwrap())), "{found}");
    lab.pipe(&["cache", "verify", "--remove"]).exits(0);
    lab.pipe(&["cache", "verify"]).exits(0);
    assert_eq!(lab.cat("upper"), "CAT\n");
}

const GROUP: u32 = 61_000;

/// Runs pipe with umask 077, as a user whose only group is `group`.
fn as_user(lab: &Lab, user: u32, group: u32, arguments: &[&str]) -> Ended {
    // The build folder may be closed to other users.
    let binary = lab.beside("pipe");
    if !binary.exists() {
        assert!(lab.program("cp").arg(PIPE).arg(&binary).status().unwrap().success());
    }
    for folder in [lab.beside(""), lab.project.clone()] {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
    }
    let mut command = lab.program("/bin/sh");
    command.args(["-c", r#"umask 077; exec "$0" "$@""#]).arg(binary).args(arguments).uid(user).gid(group);
    Started::new(command.env("PATH", "/usr/bin:/bin")).wait()
}

#[test]
fn two_users_share_a_cache_whatever_their_umask() {
    if !rustix::process::getuid().is_root() {
        return eprintln!("skipped: only root can act as two users");
    }
    let (ada, run) = (chain(), ["run", RECIPE, "--json"]);
    let bob = ada.neighbour(&ada.read(RECIPE));
    bob.write("in.txt", "cat\n");
    as_user(&ada, 61_001, GROUP, &["run", RECIPE, "other"]).exits(0);
    as_user(&bob, 61_002, GROUP, &run).exits(1).says("Permission denied");

    as_user(&ada, 61_001, GROUP, &["cache", "init", "--shared"]).exits(0);
    as_user(&ada, 61_001, GROUP, &run).exits(0).ran(&["count", "upper"]);
    let before = state(&ada);
    as_user(&bob, 61_002, GROUP, &run).exits(0).ran(&[]);
    bob.edit("uniq -c", "cat");
    as_user(&bob, 61_002, GROUP, &run).exits(0).ran(&["count"]);
    let after = state(&ada);
    assert!(before.iter().all(|file| after.contains(file)), "nobody changes another's file");

    as_user(&bob, 61_002, GROUP, &["cache", "forget", ada.project.to_str().unwrap()]).exits(2);
    as_user(&bob, 61_002, GROUP, &EVERYTHING).exits(0);
    assert_eq!(as_user(&ada, 61_001, GROUP, &["cat", RECIPE, "count"]).stdout, "1CAT\n");
    ada.edit("uniq -c", "cat");
    as_user(&ada, 61_001, GROUP, &run).exits(0).ran(&[]);
    as_user(&bob, 61_003, GROUP + 1, &run).exits(1).says("Permission denied");

    // A cache that can only be read still gives its hits.
    assert!(ada.program("chmod").args(["-R", "g-w"]).arg(&ada.cache).status().unwrap().success());
    bob.write(RECIPE, ada.read(RECIPE));
    assert_eq!(as_user(&bob, 61_002, GROUP, &["cat", RECIPE, "upper"]).exits(0).stdout, "CAT\n");
}

#[test]
fn eight_processes_share_a_cache_while_gc_loops() {
    let step = |name: &str, inputs: &str, read: &str| {
        let script = format!(r#"echo {name} >> "$SIGNALS/runs"; {{ {read} od -An -N8 -tx1 /dev/urandom; }} > "$out""#);
        shell(name, inputs, &script)
    };
    let mut steps = vec![step("s0", "", "")];
    steps.extend((1..24).map(|n| {
        step(
            &format!("s{n}"),
            &format!("a = \"@s{}\", b = \"@s{}\", c = \"in.txt\"", n / 2, n / 3),
            r#"head -n 2 "$a" "$b" "$c" | grep -v '^==>';"#,
        )
    }));
    let first = Lab::new("");
    first.pipe(&["cache", "init"]).exits(0);
    let labs: Vec<Lab> = (0..8)
        .map(|n| {
            let targets: Vec<_> = (12..24).filter(|step| (step + n) % 4 != 0).map(|step| format!("s{step}")).collect();
            let lab = first.neighbour(&recipe(&targets.iter().map(String::as_str).collect::<Vec<_>>(), &steps));
            lab.write("in.txt", "shared\n");
            lab
        })
        .collect();
    let mut runs: Vec<_> = labs.iter().map(|lab| lab.start(&["--threads", "2"])).collect();
    while !runs.iter_mut().all(Started::has_ended) {
        first.pipe(&EVERYTHING).exits(0);
    }
    let ended: Vec<_> = runs.into_iter().map(|run| run.wait().exits(0)).collect();
    assert!(ended.iter().all(|run| run.output("s3") == ended[0].output("s3")));
    assert_eq!(first.await_signal("runs").lines().count(), 24, "no step runs twice");
    first.pipe(&["cache", "verify"]).exits(0);
}

#[test]
fn the_committed_cache_of_format_1_opens_and_hits() {
    let lab = chain();
    lab.copy_cache_from(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cache-1").as_ref());
    lab.pipe(&["cache", "verify"]).exits(0);
    lab.run(&[]).ran(&[]);
    assert_eq!(lab.read("out/recipe/default/count"), "1CAT\n");
}

#[test]
fn results_stay_in_use_while_their_files_are_away() {
    let steps =
        [shell("big", r#"text = "data/*.txt""#, r#"rev "$text" > "$out""#), shell("other", "", r#": > "$out""#)];
    let lab = Lab::new(&recipe(&["big"], &steps));
    lab.write("data/a.txt", "cat\n");
    lab.run(&[]);
    fs::rename(lab.project.join("data"), lab.beside("away")).unwrap();
    lab.run(&["other"]);
    lab.pipe(&["cache", "gc", "--max-size", "0"]).exits(0);
    assert!(lab.object(&pipe_cache::Hash::of("tac\n").to_string()).exists());
}

#[test]
fn sharing_a_cache_opens_nothing_else() {
    let lab = Lab::new("");
    for folder in ["home", "cache"].map(|name| lab.beside(name)) {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(folder.join(".ssh")).unwrap();
    }
    lab.pipe(&["cache", "init", "--shared"]).exits(0);
    assert_eq!(fs::metadata(lab.cache.join(".ssh")).unwrap().mode() & 0o777, 0o700);
    lab.pipe(&["cache", "init", "--shared", "--cache", lab.beside("home").to_str().unwrap()]).says("your home folder");
    assert_eq!(fs::metadata(lab.beside("home")).unwrap().mode() & 0o777, 0o700);
}
