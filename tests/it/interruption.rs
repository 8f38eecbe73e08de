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
fn a_run_detaches_in_a_container_whose_session_began_outside_it() {
    let lab = Lab::new(&recipe(&["slow"], &[shell("slow", "", r#"await go; echo done > "$out""#)]));
    let in_container = |script: &str| {
        let mut command = lab.program("unshare");
        command.args(["--map-root-user", "--pid", "--fork", "--mount-proc", "bash", "-c", script, PIPE, RECIPE]);
        command
    };
    if !in_container("true").status().is_ok_and(|status| status.success()) {
        return eprintln!("skipped: this machine makes no process namespaces");
    }
    let script = r#"set -e; read -r _ pid _ < <("$0" run "$1" --detach)
        [ "$(cut -d ' ' -f 6 /proc/$pid/stat)" = "$pid" ]
        touch "$SIGNALS/go"; while [ -e /proc/$pid ]; do sleep 0.05; done"#;
    Started::new(&mut in_container(script)).wait().exits(0);
    assert_eq!(lab.read("out/recipe/default/slow"), "done\n");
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

#[test]
fn a_signal_stops_the_printing_of_an_output() {
    use std::io::Read;
    use std::os::unix::process::ExitStatusExt;

    let lab = Lab::new(&recipe(&["many"], &[shell("many", "", r#"seq 1000000 > "$out""#)]));
    let quiet = std::process::Stdio::null();
    let mut cat =
        lab.command(&["cat", RECIPE, "many"]).stdout(std::process::Stdio::piped()).stderr(quiet).spawn().unwrap();
    cat.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    rustix::process::kill_process(rustix::process::Pid::from_child(&cat), Signal::TERM).unwrap();
    wait_until("cat to end", || cat.try_wait().unwrap().is_some());
    assert_eq!(cat.wait().unwrap().signal(), Some(15));
}

#[test]
fn a_really_full_disk_is_named_and_gc_still_works_on_it() {
    let lab = Lab::new(&recipe(&["big"], &[shell("big", "", r#"head -c 600000 /dev/urandom > "$out""#)]));
    let on_small_disk = |script: &str| {
        let script =
            format!(r#"mkdir -p "$PIPE_CACHE" && mount -t tmpfs -o size=1m,mode=700 none "$PIPE_CACHE" && {script}"#);
        Started::new(lab.program("sh").args(["-c", r#"unshare --mount sh -c "$0" "$1""#, &script, PIPE])).wait()
    };
    if on_small_disk("true").code != Some(0) {
        return eprintln!("skipped: this needs the right to mount a tmpfs");
    }
    let script = r#""$0" run recipe.toml && "$0" cache forget . && sed -i s/600000/600001/ recipe.toml &&
        ! "$0" run recipe.toml && ! cat /dev/zero > "$PIPE_CACHE/.filler" && "$0" cache gc --max-size 0 &&
        rm "$PIPE_CACHE/.filler" && "$0" run recipe.toml"#;
    on_small_disk(script).exits(0).says(&format!("cannot write in {}: No space left", lab.cache.display()));
}
