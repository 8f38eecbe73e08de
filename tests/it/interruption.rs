//! Signals, kills and full disks.

use std::fs;

use rustix::process::Signal;

use crate::lab::{Lab, PIPE, RECIPE, Started, recipe, shell, wait_until};

pub fn await_death(pids: &str) {
    for pid in pids.split_whitespace() {
        let is_alive = || fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z "));
        wait_until("a child to die", || !is_alive());
    }
}

#[test]
fn no_child_survives_a_signal_even_if_it_ignores_one() {
    let script = r#"trap '' TERM INT; sleep 600 & first=$!; sleep 600 & echo $$ $first $! > "$SIGNALS/pids"; wait"#;
    for (signal, code) in [(Signal::INT, Some(130)), (Signal::TERM, Some(143)), (Signal::KILL, None)] {
        let lab = Lab::new(&recipe(&["sleep"], &[shell("sleep", "", script)]));
        let run = lab.start(&[]);
        let pids = lab.await_signal("pids");
        run.send(signal);
        let ended = run.wait();
        assert_eq!(ended.code, code);
        await_death(&pids);
        if code.is_some() {
            assert_eq!(ended.with_status("skipped"), ["sleep"]);
            assert!(lab.cached("work").is_empty());
        }
    }
}

#[test]
fn half_an_output_reaches_nothing_and_the_next_run_needs_no_unlocking() {
    let script = r#"echo half > "$out"; echo >> "$SIGNALS/half"; await go; echo rest >> "$out""#;
    let lab = Lab::new(&recipe(&["slow"], &[shell("slow", "", script)]));
    let run = lab.start(&[]);
    lab.await_signal("half");
    run.send(Signal::KILL);
    run.wait();
    assert!(lab.cached("objects").is_empty() && lab.cached("records").is_empty() && !lab.project.join("out").exists());
    assert_eq!(lab.cached("leases").len(), 1);

    lab.signal("go");
    assert!(!lab.run(&[]).ran(&["slow"]).stderr.contains("waiting"));
    assert_eq!(lab.cat("slow"), "half\nrest\n");
    assert!(lab.cached("work").is_empty() && lab.cached("leases").is_empty());
}

#[test]
fn a_result_that_does_not_fit_names_the_place_and_leaves_no_record() {
    let lab = Lab::new(&recipe(&["link"], &[shell("link", "", r#"ln -s "$SIGNALS/big" "$out""#)]));
    fs::write(lab.signals.join("big"), vec![7; 1 << 20]).unwrap();
    let mut limited = lab.program("bash");
    limited.args(["-c", r#"ulimit -f 64; exec "$0" run "$1""#, PIPE, RECIPE]);
    Started::new(&mut limited).wait().exits(1).says(lab.cache.to_str().unwrap()).says("File too large");
    assert!(lab.cached("records").is_empty() && lab.cached("work").is_empty());
    lab.run(&[]).ran(&["link"]);
}
