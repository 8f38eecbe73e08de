//! Long translations, interrupted or shared out.

use std::fs;

use rustix::process::Signal;
use serde_json::Value;

use super::{demo, first_lines, lab};
use crate::lab::{Lab, wait_until};

/// The most lines that any snapshot of a translation holds.
fn saved_lines(lab: &Lab) -> u64 {
    let documents = lab.cached("trajectories").into_iter().filter_map(|path| fs::read(path).ok());
    let snapshots = documents.filter_map(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
    let ours = snapshots.filter(|snapshot| snapshot["members"].get("out/0").is_some());
    ours.filter_map(|snapshot| snapshot["position"].as_u64()).max().unwrap_or(0)
}

#[test]
fn an_interrupted_translation_resumes_to_the_same_bytes() {
    // Samples depend on each line's number, and many of them make short blocks.
    let lab = lab(&[
        r#"long = { op = "translate", model = "@run", input = "long.en", sample = true, n_best = 40, snapshot_seconds = 0 }"#,
    ]);
    lab.write("long.en", first_lines(&demo("en-fi/train.en"), 700));
    let mut saved = 0;
    for signal in [Signal::KILL, Signal::TERM] {
        let started = lab.start(&["long", "--threads", "1"]);
        wait_until("a new snapshot", || saved_lines(&lab) > saved);
        started.send(signal);
        assert_ne!(started.wait().code, Some(0));
        saved = saved_lines(&lab);
    }
    let resumed = lab.run(&["long"]).step("long");
    assert_eq!(resumed["stats"]["lines_run"], 700 - saved);
    assert_eq!(saved_lines(&lab), 0);

    let unbroken = lab.run(&["long", "--force", "long"]).step("long");
    assert_eq!(unbroken["stats"]["lines_run"], 700);
    assert_eq!(resumed["outputs"], unbroken["outputs"]);
    assert_eq!(lab.cat("long").lines().count(), 700);
}

#[test]
fn shards_give_the_translation_of_the_whole() {
    let lab = lab(&[
        r#"part = { op = "shard", matrix.n = [1, 2, 3], input = "@tagged[set=test].source", part = "${n}", parts = 3 }"#,
        r#"translated = { op = "translate", matrix.n = [1, 2, 3], model = "@model", input = "@part", beam = 2 }"#,
        r#"joined = { op = "concat", input = "@translated" }"#,
    ]);
    assert_eq!(lab.cat("joined"), lab.cat("translation"));
}
