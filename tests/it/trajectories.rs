//! The engine's promises about training, kept by the real ops at a toy size.

use std::fs;

use pipe_cache::{Cache, Hash};
use rustix::process::Signal;

use crate::lab::{Ended, Lab, RECIPE, overwrite, shell, wait_until};

const TOY: &str = r#"
targets = ["bleu"]
[vars]
steps = 30
snapshot_seconds = 300
toy = { model = { layers = 1, width = 32, feed_forward = 32, heads = 2 }, batch_tokens = 64, checkpoint_every = 10 }

[steps.pairs]
op = "read"
source = "train.en"
target = "train.de"

[steps.vocab]
op = "vocab"
input = "@pairs"
size = 60

[steps.run]
op = "train"
defaults = "${toy}"
corpus = "@pairs"
vocab = "@vocab"
steps = "${steps}"
snapshot_seconds = "${snapshot_seconds}"

[steps.child]
op = "train"
from = "@run"
corpus = "@pairs"
steps = 5

[steps.model]
op = "average"
run = "@run"
last = 2

[steps.output]
op = "translate"
model = "@model"
input = "test.en"
beam = 2

[steps.bleu]
op = "score"
hypothesis = "@output"
reference = "test.de"
"#;

/// From a corpus of number words to a score, and a `child` that carries on from `run`.
pub fn toy() -> Lab {
    let lab = Lab::new(TOY);
    for (lang, words) in [("en", ["one", "two", "three", "four"]), ("de", ["eins", "zwei", "drei", "vier"])] {
        let line = |n: usize| format!("{} {} {}\n", words[n % 4], words[n / 4 % 4], words[n / 16]);
        lab.write(&format!("train.{lang}"), (4..64).map(line).collect::<String>());
        lab.write(&format!("test.{lang}"), (0..4).map(line).collect::<String>());
    }
    lab
}

pub fn updates(ended: &Ended, step: &str) -> u64 {
    ended.step(step)["stats"]["updates_run"].as_u64().unwrap()
}

/// The position of the furthest snapshot in the cache.
pub fn furthest_snapshot(lab: &Lab) -> u64 {
    let Ok(cache) = Cache::open_existing(&lab.cache) else { return 0 };
    let folders = fs::read_dir(lab.cache.join("trajectories")).into_iter().flatten();
    let keys = folders.filter_map(|folder| folder.ok()?.file_name().to_str()?.parse::<Hash>().ok());
    keys.flat_map(|key| cache.snapshots(&key)).map(|snapshot| snapshot.position).max().unwrap_or(0)
}

#[test]
fn a_cached_run_reports_its_scores_and_no_updates() {
    let lab = toy();
    let first = lab.run(&[]);
    assert_eq!(updates(&first, "run"), 30);
    let second = lab.run(&[]).ran(&[]);
    assert_eq!((updates(&second, "run"), &second.step("bleu")["stats"]), (0, &first.step("bleu")["stats"]));
    assert!(lab.pipe(&["run", RECIPE]).stdout.contains("BLEU"));
}

#[test]
fn a_comment_in_a_script_that_feeds_training_retrains_nothing() {
    let lab = toy();
    let clean = shell("clean", r#"pairs = "@pairs""#, r#"cp "$pairs"/* "$out""#) + "outputs = { out = \"corpus\" }";
    lab.write(RECIPE, TOY.replace("corpus = \"@pairs\"", "corpus = \"@clean\"") + &clean);
    lab.run(&[]);
    lab.edit("cp ", "# keep all\ncp ");
    lab.run(&[]).ran(&["clean"]);
}

#[test]
fn steps_of_one_trajectory_run_shortest_first() {
    let lab = toy();
    let sibling = |name: &str, steps: u64| {
        let common = "op = \"train\"\ndefaults = \"${toy}\"\ncorpus = \"@pairs\"\nvocab = \"@vocab\"";
        format!("[steps.{name}]\n{common}\nsteps = {steps}\n")
    };
    lab.write(RECIPE, [TOY, &sibling("long", 50), &sibling("short", 20)].concat());
    let ended = lab.run(&["long", "run", "short", "--threads", "3"]);
    assert_eq!(["short", "run", "long"].map(|step| updates(&ended, step)), [20, 10, 20]);
}

#[test]
fn sigterm_saves_the_state_and_the_next_run_resumes() {
    let lab = toy();
    let endless = lab.start(&["run", "--set", "steps=1000000000", "--set", "snapshot_seconds=0.2"]);
    wait_until("a snapshot", || furthest_snapshot(&lab) > 0);
    endless.send(Signal::TERM);
    assert_eq!(endless.wait().exits(143).with_status("skipped"), ["run"]);
    lab.pipe(&["log", RECIPE, "run", "--set", "steps=1000000000"]).exits(0).says("has not finished");

    // Unfinished training is in use too.
    lab.pipe(&["cache", "gc", "--max-size", "0"]).exits(0);
    let steps = format!("steps={}", furthest_snapshot(&lab) + 3);
    let resumed = lab.run(&["run", "--set", &steps]);
    assert_eq!(updates(&resumed, "run"), 3);
    assert_eq!(resumed.output("run"), toy().run(&["run", "--set", &steps]).output("run"));

    lab.pipe(&["cache", "forget", "."]).exits(0);
    lab.pipe(&["cache", "gc", "--max-size", "0"]).exits(0);
    assert!(lab.cached("").iter().all(|file| !file.to_str().unwrap().contains("objects")));
}

#[test]
fn a_longer_run_finds_the_snapshot_that_suits_it_among_several_at_one_update() {
    let lab = toy();
    let run =
        |keep: u64, steps: u64| lab.run(&["run", &format!("--set=toy.keep={keep}"), &format!("--set=steps={steps}")]);
    lab.edit("last = 2", "last = 1");
    lab.edit("checkpoint_every = 10", "checkpoint_every = 1, keep = 1");
    // Each needs a checkpoint that the ones before did not keep.
    (1..=8).for_each(|keep| assert_eq!(updates(&run(keep, 30), "run"), 30));
    let status = |keep: &str| lab.pipe(&["status", RECIPE, "run", keep, "--set=steps=31"]).exits(0).stdout;
    assert!(status("--set=toy.keep=8").contains("carries on from 30 of 31"));
    assert!(status("--set=toy.keep=20").contains("may carry on from 30 of 31"));
    assert_eq!(updates(&run(9, 31), "run"), 1);
}

#[test]
fn a_longer_run_has_the_log_of_the_shorter_but_not_its_validations() {
    let lab = toy();
    lab.edit("[steps.child]", "dev = \"@pairs\"\n[steps.child]");
    let has_dev_curve = |steps: &str| {
        lab.pipe(&["report", RECIPE, "run", steps, "--output=page.html"]).exits(0);
        lab.read("page.html").contains("Dev loss")
    };
    lab.run(&["run"]);
    assert!(has_dev_curve("--set=steps=30"));
    lab.edit("dev = \"@pairs\"\n", "");
    assert_eq!(updates(&lab.run(&["run", "--set=steps=40"]), "run"), 10);
    assert!(!has_dev_curve("--set=steps=40"));
    let log = lab.pipe(&["log", RECIPE, "run", "--set=steps=40"]).exits(0).stdout;
    assert!(log.contains("update 10:") && log.contains("update 40:"), "{log}");
}

#[test]
fn a_corpus_that_drops_out_of_a_mixture_is_named() {
    let lab = toy();
    lab.write("long.txt", "one ".repeat(300));
    lab.edit(
        "[steps.vocab]",
        "[steps.long]\nop = \"read\"\nsource = \"long.txt\"\ntarget = \"long.txt\"\n[steps.vocab]",
    );
    lab.edit("corpus = \"@pairs\"\nvocab", "corpus = [\"@pairs\", \"@long\"]\nvocab");
    lab.run(&["run"]).says("1 of 1 pairs of corpus 2 are left out");
}

#[test]
fn a_damaged_snapshot_is_passed_over() {
    let lab = toy();
    lab.run(&["run"]);
    lab.cached("objects").iter().for_each(|object| overwrite(object, "noise"));
    let longer = lab.run(&["run", "--set", "steps=40"]);
    assert_eq!(updates(&longer, "run"), 40);
}

#[test]
fn training_is_not_redone_unasked_when_lost_bytes_come_back_different() {
    let lab = toy();
    let script = r#"for side in source target; do { cat "$pairs/$side"; echo $RANDOM $RANDOM; } > "$out/$side"; done"#;
    let noisy = shell("noisy", r#"pairs = "@pairs""#, script) + "outputs = { out = \"corpus\" }";
    lab.write(RECIPE, TOY.replace("corpus = \"@pairs\"", "corpus = \"@noisy\"") + &noisy);
    lab.run(&["run"]);
    let source = lab.cat("noisy.source");
    fs::remove_file(lab.object(&Hash::of(source).to_string())).unwrap();
    for _ in 0..2 {
        lab.start(&["run", "noisy"]).wait().exits(1).says("`noisy` came out different").says("hours").says("--retrain");
    }
    assert_eq!(updates(&lab.run(&["run", "noisy", "--retrain"]), "run"), 30);
    lab.run(&["run", "noisy"]).ran(&[]);
}

#[test]
fn a_colleague_trains_only_the_child_and_can_extend_the_parent() {
    let a = toy();
    let child = a.run(&["bleu"]).output("run");
    let remote = a.beside("remote");
    a.pipe(&["push", RECIPE, remote.to_str().unwrap()]).exits(0);
    for way in ["pull", "copy", "read"] {
        let b = toy();
        let mut run = vec!["child", "run", "--read-cache", a.cache.to_str().unwrap()];
        if way != "read" {
            run.truncate(2);
        }
        if way == "pull" {
            b.pipe(&["pull", RECIPE, remote.to_str().unwrap(), "child", "run"]).exits(0);
            b.pipe(&["pull", RECIPE, remote.to_str().unwrap(), "run", "--set", "steps=40"]).exits(0);
        } else if way == "copy" {
            b.copy_cache_from(&a.cache);
        }
        let ended = b.run(&run);
        assert_eq!(
            (ended.output("run"), updates(&ended, "run"), updates(&ended, "child")),
            (child.clone(), 0, 5),
            "{way}"
        );
        run[0] = "--set=steps=40";
        assert_eq!(updates(&b.run(&run), "run"), 10, "{way}");
    }
}

#[test]
fn a_full_disk_at_any_change_during_training_spoils_nothing() {
    let changes = [("[\"bleu\"]", "[\"run\"]"), ("= 30\n", "= 3\n"), ("= 300", "= 0"), ("last = 2", "last = 1")];
    let recipe = changes.iter().fold(TOY.to_owned(), |recipe, (old, new)| recipe.replace(old, new));
    let prepared = toy();
    prepared.run(&["vocab"]);
    let short = || {
        let lab = toy();
        lab.write(RECIPE, &recipe);
        lab.copy_cache_from(&prepared.cache);
        lab
    };
    let unbroken = short().run(&[]).output("run");
    crate::faults::at_every_change("full", short, |_, ended| assert_eq!(ended.output("run"), unbroken));
}

#[test]
fn two_hundred_kills_at_random_moments_end_in_the_results_of_an_unbroken_run() {
    let arguments = ["--set", "steps=60", "--set", "snapshot_seconds=0.01"];
    let started = std::time::Instant::now();
    let unbroken = toy().run(&arguments);
    // Runs make headway, and are killed about ten times on their way.
    let span = started.elapsed() / 4;
    let (mut kills, mut round) = (0, 0);
    while kills < 200 {
        let lab = toy();
        let finished = (1..).find_map(|tries: u32| {
            round += 1;
            let share = f64::from(u8::from_str_radix(&Hash::of(round.to_string()).short()[..2], 16).unwrap()) / 255.0;
            let run = lab.start(&arguments);
            std::thread::sleep(span.mul_f64(share) * tries.div_ceil(20));
            run.send(Signal::KILL);
            let ended = run.wait();
            kills += u32::from(ended.code.is_none());
            let verified = Cache::open_existing(&lab.cache).map(|cache| cache.verify(false, |_, _| ()).unwrap());
            assert!(verified.is_err() || verified.is_ok_and(|verified| verified.damaged.is_empty()));
            ended.code.is_some().then(|| ended.exits(0))
        });
        let finished = finished.unwrap();
        assert!(["run", "output", "bleu"].iter().all(|step| finished.output(step) == unbroken.output(step)));
    }
}
