//! Steps side by side, in one process and in several.

use rustix::process::Signal;

use crate::lab::{Lab, Started, recipe, shell};

#[test]
fn independent_steps_run_side_by_side() {
    let meet = |me: &str, other: &str| shell(me, "", &format!(r#"touch "$SIGNALS/{me}"; await {other}; : > "$out""#));
    Lab::new(&recipe(&["a", "b"], &[meet("a", "b"), meet("b", "a")])).run(&["--threads", "2"]).ran(&["a", "b"]);
}

#[test]
fn steps_keep_within_the_threads_and_the_memory_given() {
    let alone = |name: &str, resources: &str| {
        let script = format!(r#"mkdir "$SIGNALS/busy"; sleep 0.2; rmdir "$SIGNALS/busy"; echo {name} > "$out""#);
        shell(name, "", &script) + &format!("resources = {{ {resources} }}")
    };
    for (resources, arguments) in [
        ("", &["--threads", "1"][..]),
        ("threads = 3", &["--threads", "4"]),
        ("memory = \"3GB\"", &["--threads", "4", "--memory", "4GB"]),
    ] {
        let steps = ["a", "b", "c"].map(|name| alone(name, resources));
        Lab::new(&recipe(&["a", "b", "c"], &steps)).run(arguments).ran(&["a", "b", "c"]);
    }
}

#[test]
fn a_failure_shows_the_end_of_its_log_and_independent_steps_finish() {
    let steps = [
        shell("bad", "", "seq 1000; exit 3"),
        shell("after", r#"text = "@bad""#, r#"cp "$text" "$out""#),
        shell("fine", "", r#"echo fine > "$out""#),
    ];
    let lab = Lab::new(&recipe(&["after", "fine"], &steps));
    let ended = lab.start(&["--threads", "1"]).wait().exits(1).ran(&["fine"]).says("exit status 3").says("| 1000");
    assert!(!ended.stderr.contains("| 900"));
    assert_eq!((ended.with_status("failed"), ended.with_status("skipped")), (vec!["bad".into()], vec!["after".into()]));
    let log = ended.step("bad")["error"]["log"].as_str().unwrap().to_owned();
    assert_eq!(std::fs::read_to_string(&log).unwrap().lines().count(), 1000);
    ended.says(&log);
    assert_eq!(lab.read("out/recipe/default/fine"), "fine\n");
}

/// A step that counts its starts, and gives a random number once it is told to.
fn gated_dice() -> Lab {
    let script = r#"echo >> "$SIGNALS/starts"; echo rolling; await go; od -An -N16 -tx1 /dev/urandom > "$out""#;
    let copy = shell("copy", r#"text = "@dice""#, r#"cp "$text" "$out""#);
    Lab::new(&recipe(&["copy"], &[shell("dice", "", script), copy]))
}

#[test]
fn a_step_that_another_run_computes_is_waited_for() {
    let lab = gated_dice();
    let first = Started::new(lab.run_command(&[]).env("USER", "ada"));
    lab.await_signal("starts");
    let second = lab.start(&[]);
    second.await_stderr("being computed by ada on");
    lab.signal("go");
    let (first, second) = (first.wait().exits(0), second.wait().exits(0));
    assert_eq!(first.output("copy"), second.output("copy"));
    assert_eq!(second.step("dice")["status"], "cached");
    assert_eq!(lab.await_signal("starts"), "\n");
}

#[test]
fn an_owner_suspended_past_its_lease_and_woken_takes_the_new_owners_result() {
    let lab = gated_dice();
    let sleeper = lab.start(&[]);
    lab.await_signal("starts");
    sleeper.send(Signal::STOP);
    lab.signal("go");
    let taker = Started::new(lab.run_command(&[]).env("PIPE_LEASE_SECONDS", "1")).wait().exits(0);
    sleeper.send(Signal::CONT);
    assert_eq!(sleeper.wait().exits(0).ran(&[]).output("copy"), taker.ran(&["copy", "dice"]).output("copy"));
    assert_eq!(lab.cached("records").len(), 4);
}

#[test]
fn equal_steps_in_one_recipe_run_once() {
    let dice = |name| shell(name, "", r#"od -An -N16 -tx1 /dev/urandom > "$out""#);
    let ended = Lab::new(&recipe(&["a", "b"], &[dice("a"), dice("b")])).run(&["--threads", "2"]).ran(&["a"]);
    assert_eq!(ended.output("a"), ended.output("b"));
}

#[test]
fn a_long_chain_runs_in_order() {
    let link =
        |n: usize| shell(&format!("s{n}"), &format!("n = \"@s{}\"", n - 1), r#"echo $(($(<"$n") + 1)) > "$out""#);
    let steps: Vec<_> = std::iter::once(shell("s0", "", r#"echo 0 > "$out""#)).chain((1..=50).map(link)).collect();
    assert_eq!(Lab::new(&recipe(&["s50"], &steps)).cat("s50"), "50\n");
}

#[test]
fn simultaneous_runs_need_no_file_locks() {
    let lab = gated_dice();
    if !lab.program("strace").args(["-o", "/dev/null", "true"]).status().is_ok_and(|status| status.success()) {
        return eprintln!("skipped: this needs a working strace");
    }
    let traced = |trace| {
        let mut strace = lab.program("strace");
        strace.args(["-f", "-o", trace, "-e", "trace=flock,fcntl", "-e", "inject=flock:error=ENOLCK"]);
        Started::new(strace.args([crate::lab::PIPE, "run", crate::lab::RECIPE, "--json"]))
    };
    let first = traced("first");
    lab.await_signal("starts");
    let second = traced("second");
    second.await_stderr("being computed");
    lab.signal("go");
    assert_eq!(first.wait().exits(0).output("copy"), second.wait().exits(0).output("copy"));
    let calls = lab.read("first") + &lab.read("second");
    assert!(calls.contains("fcntl(") && !calls.contains("flock(") && !calls.contains("SETLK"));
}
