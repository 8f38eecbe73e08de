//! Training, averaging and translating, with toy models.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use serde_json::json;

use crate::lab::{Lab, RECIPE, wait_until};
use crate::trajectories::furthest_snapshot;

const SYSTEM: &str = r#"
targets = ["bleu"]

[vars]
steps = 30
beam = 2
more = {}
training = { model = { layers = 1, width = 16, feed_forward = 32, heads = 2 }, batch_tokens = 128, checkpoint_every = 10, keep = 3 }

[steps.pairs]
op = "read"
source = "train.en"
target = "train.et"

[steps.dev]
op = "read"
source = "dev.en"
target = "dev.et"

[steps.vocab]
op = "vocab"
input = "@pairs"
size = 200

[steps.run]
op = "train"
defaults = ["${training}", "${more}"]
corpus = "@pairs"
vocab = "@vocab"
steps = "${steps}"

[steps.model]
op = "average"
run = "@run"
last = 2

[steps.output]
op = "translate"
model = "@model"
input = "@dev.source"
beam = "${beam}"

[steps.bleu]
op = "score"
hypothesis = "@output"
reference = "@dev.target"
"#;

/// The system, more steps, and a little of the demo corpus.
fn lab(more: &str) -> Lab {
    let lab = Lab::new(&format!("{SYSTEM}\n{more}"));
    for (file, lines) in [("train.en", 300), ("train.et", 300), ("dev.en", 12), ("dev.et", 12)] {
        let text =
            fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("recipes/demo/en-et").join(file)).unwrap();
        lab.write(file, text.split_inclusive('\n').take(lines).collect::<String>());
    }
    lab
}

/// A run of `run` alone: how many updates it made, and its hash.
fn train(lab: &Lab, steps: u64, arguments: &[&str]) -> (u64, String) {
    let ended = lab.run(&[&["run", "--set", &format!("steps={steps}")], arguments].concat());
    (ended.step("run")["stats"]["updates_run"].as_u64().unwrap(), ended.output("run"))
}

#[test]
fn a_changed_beam_reruns_only_search_and_score() {
    let lab = lab("");
    let first = lab.run(&[]);
    for (step, stat) in [("run", "loss"), ("run", "target_tokens_per_s"), ("output", "target_tokens_per_s")] {
        assert!(first.step(step)["stats"][stat].as_f64().unwrap() > 0.0, "{step}: {stat}");
    }
    lab.run(&[]).ran(&[]);
    let changed = lab.run(&["--set", "beam=1"]);
    let same_text = changed.output("output") == first.output("output");
    changed.ran(if same_text { &["output"] } else { &["bleu", "output"] });
}

#[test]
fn int8_and_lookahead_are_keyed_and_reach_the_translate_command() {
    let lab = lab("");
    lab.run(&["output"]);
    lab.edit("beam = \"${beam}\"", "beam = 3\nprecision = \"int8\"");
    assert_eq!(lab.run(&["output"]).ran(&["output"]).step("output")["stats"]["precision"], "int8");
    lab.edit("beam = 3", "beam = 3\nlookahead = 1");
    lab.run(&["output"]).ran(&["output"]);
    let mut translate = lab.command(&["translate", RECIPE, "output"]);
    let printed = translate.stdin(fs::File::open(lab.project.join("dev.en")).unwrap()).output().unwrap();
    assert_eq!(String::from_utf8(printed.stdout).unwrap(), lab.cat("output"));
}

#[test]
fn raising_steps_runs_the_rest_and_gives_an_unbroken_run() {
    let (unbroken, extended) = (lab(""), lab(""));
    let (_, expected) = train(&unbroken, 700, &["--threads", "1"]);
    assert_eq!(train(&extended, 300, &["--threads", "2"]).0, 300);
    assert_eq!(train(&extended, 700, &["--threads", "3"]), (400, expected));
}

#[test]
fn an_end_off_the_grid_leaves_no_trace_in_a_longer_run() {
    let validated = ["--set", r#"more={ dev = "@dev", select_by = "bleu", validate_every = 20 }"#];
    for arguments in [&[][..], &validated] {
        let (unbroken, extended) = (lab(""), lab(""));
        train(&extended, 35, arguments);
        assert_eq!(train(&extended, 47, arguments), (12, train(&unbroken, 47, arguments).1));
    }
}

#[test]
fn keeping_more_or_validating_gives_what_a_fresh_run_would() {
    for more in ["more={ keep = 5 }", "more={ checkpoint_every = 7 }", r#"more={ dev = "@dev" }"#] {
        let (fresh, used) = (lab(""), lab(""));
        train(&used, 50, &[]);
        assert_eq!(train(&used, 55, &["--set", more]).1, train(&fresh, 55, &["--set", more]).1, "{more}");
    }
}

#[test]
fn a_stopped_run_resumes_to_the_same_weights() {
    // The stop comes during the warm-up, part of the way through an epoch.
    let arguments = ["--set", "more={ warmup = 100000, snapshot_seconds = 0.05 }"];
    for signal in [Signal::TERM, Signal::KILL] {
        let (unbroken, lab) = (lab(""), lab(""));
        let started = lab.start(&[&["run", "--set", "steps=100000000"], &arguments[..]].concat());
        wait_until("a snapshot", || furthest_snapshot(&lab) > 0);
        started.send(signal);
        assert_ne!(started.wait().code, Some(0));
        let steps = furthest_snapshot(&lab) + 35;
        assert_eq!(train(&lab, steps, &arguments), (35, train(&unbroken, steps, &arguments).1), "{signal:?}");
    }
}

#[test]
fn a_child_inherits_and_keys_on_its_parents_state_alone() {
    let child = |name: &str, more: &str| {
        format!("[steps.{name}]\nop = \"train\"\nfrom = \"@run\"\ncorpus = \"@dev\"\nsteps = 10\n{more}\n")
    };
    let explicit =
        child("explicit", "defaults = \"${training}\"\nvocab = \"@vocab\"\nkeep = 8\ncheckpoint_every = 100");
    let lab = lab(&[child("child", ""), explicit, child("afresh", "restart = true")].concat());
    let first = lab.run(&["child", "explicit", "afresh"]);
    assert_eq!(first.step("child")["key"], first.step("explicit")["key"]);
    let position = |step: &str| {
        let state = lab.read(&format!("out/recipe/default/{step}/state/state.json"));
        let position = &serde_json::from_str::<serde_json::Value>(&state).unwrap()["position"];
        [position["inherited"].clone(), position["updates"].clone()]
    };
    assert_eq!([position("child"), position("afresh")], [[30, 10], [0, 10]]);
    lab.run(&["child", "--set", "more={ keep = 2 }"]).ran(&["run"]);
}

#[test]
fn a_parent_with_another_vocabulary_of_the_same_size_is_refused() {
    let lab = lab(r#"
        [steps.other]
        op = "vocab"
        input = "@pairs.source"
        size = 200
        [steps.child]
        op = "train"
        from = "@run"
        vocab = "@other"
        corpus = "@pairs"
        steps = 5
    "#);
    let ended =
        lab.start(&["child"]).wait().exits(1).says("@run was trained with another vocabulary").says("hint: learn one");
    assert_eq!(ended.step("other")["stats"]["size"], ended.step("vocab")["stats"]["size"]);
}

#[test]
fn what_the_recipe_shows_to_be_wrong_stops_it_before_any_step() {
    let child = "[steps.child]\nop = \"train\"\nfrom = \"@run\"\ncorpus = \"@dev\"\nsteps = 1\n";
    for (old, new, message) in [
        ("last = 2", "last = 4", "cannot average 4 checkpoints: the run keeps 3"),
        ("steps = 30", "steps = 10", "cannot average 2 checkpoints: the run makes 1"),
        ("last = 2", "last = 2\nuntil = \"best\"", "the run has no dev set"),
        ("heads = 2", "heads = 3", "16/3 is not"),
        ("more = {}", "more = { patience = 2 }", "`patience` needs a dev set"),
        ("more = {}", "more = { dev = \"@dev\", validate_every = 15 }", "a multiple of `checkpoint_every`"),
        ("beam = \"${beam}\"", "beam = 2\nn_best = 3", "a beam of 2 cannot give 3"),
        ("beam = \"${beam}\"", "sample = true\nlookahead = 2", "sampling drops no hypotheses"),
        ("more = {}", "more = { precision = \"int8\" }", "training cannot use int8"),
        ("steps = 1\n", "steps = 1\nmodel = \"tiny\"", "`model` differs from that of `from`"),
        ("steps = 1\n", "steps = 1\noptimizer = \"adam\"", "another optimiser"),
    ] {
        let lab = lab(child);
        lab.edit(old, new);
        lab.pipe(&["run", RECIPE, "bleu", "child"]).exits(2).says(message).says("^");
        assert!(lab.cached("records").is_empty());
    }
}

#[test]
fn divergence_fails_the_step_and_publishes_nothing() {
    let lab = lab("");
    let ended = lab.start(&["--set", "more={ learning_rate = 1e30 }"]).wait().exits(1).says("diverged at update 2");
    assert_eq!(ended.with_status("failed"), ["run"]);
    assert_eq!(furthest_snapshot(&lab), 0);
}

#[test]
fn a_corpus_that_a_filter_emptied_is_refused() {
    let lab = lab("[steps.none]\nop = \"filter_length\"\ninput = \"@pairs\"\nmin = 70\n");
    lab.edit("corpus = \"@pairs\"", "corpus = \"@none\"");
    lab.start(&[]).wait().exits(1).says("the result is empty").says("the corpus has no pairs to train on");
}

#[test]
fn a_stalled_run_stops_early_and_its_best_can_be_averaged() {
    // The dev set's sides do not match, so its loss soon rises.
    let lab = lab("");
    lab.write("dev.et", lab.read("dev.en"));
    lab.edit("last = 2", "last = 2\nuntil = \"best\"");
    let ended = lab.run(&["--set", "steps=5000", "--set", r#"more={ dev = "@dev", patience = 4 }"#]);
    let stats = &ended.step("run")["stats"];
    let best = stats["best_update"].as_u64().unwrap();
    assert_eq!(stats["updates"], best + 40);
    assert_eq!(ended.step("model")["stats"]["checkpoints"], json!([best.max(20) - 10, best.max(20)]));
}

#[test]
fn lines_stay_aligned_in_translations_lists_and_samples() {
    let translate = |name: &str, more: &str| format!("[steps.{name}]\nop = \"translate\"\ninput = \"three\"\n{more}\n");
    let lab = lab(&[
        translate("single", "model = \"@run\"\nn_best = 3"),
        translate("twice", "model = [\"@run\", \"@run\"]"),
        translate("drawn", "model = \"@run\"\nsample = true"),
        translate("redrawn", "model = \"@run\"\nsample = true\nseed = 2"),
    ]
    .concat());
    lab.write("three", "Hello.\n\nBye.");
    lab.edit("steps = 30", "steps = 200");
    let ended = lab.run(&["single", "twice", "drawn", "redrawn"]);
    let best = lab.cat("single");
    assert_eq!(best.lines().map(str::is_empty).collect::<Vec<_>>(), [false, true, false]);
    assert_eq!(lab.cat("twice"), best);
    assert_ne!(ended.output("drawn"), ended.output("redrawn"));

    let lists = lab.cat("single.n_best");
    let rows: Vec<Vec<&str>> = lists.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.iter().map(|row| row[0]).collect::<String>(), "111222333");
    for (list, best) in rows.chunks(3).zip(best.lines()) {
        assert_eq!(list[0][2], best);
        assert!(list.is_sorted_by_key(|row| -row[1].parse::<f64>().unwrap()));
    }
}

#[test]
fn separate_vocabularies_and_the_stock_backend_train_the_same_model() {
    let losses = ["fused", "dfdx"].map(|backend| {
        let lab = lab("[steps.english]\nop = \"vocab\"\ninput = \"@pairs.source\"\nsize = 120\n");
        lab.edit("vocab = \"@vocab\"", "source_vocab = \"@english\"\ntarget_vocab = \"@vocab\"\nprecision = \"f32\"");
        let ended = lab.run(&["--backend", backend, "--set", "steps=12"]);
        let stats = &ended.step("run")["stats"];
        assert_eq!(stats["device"].as_str().unwrap().contains("dfdx"), backend == "dfdx");
        stats["loss"].as_f64().unwrap()
    });
    assert!((losses[0] - losses[1]).abs() < 1e-3, "{losses:?}");
}
