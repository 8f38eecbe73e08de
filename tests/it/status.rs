//! `pipe status` names the true cause of each rerun, and a run then does what it said.

use std::fs;

use pipe_cache::{Cache, Record, RootStep, Session};
use serde_json::{Value, json};

use crate::lab::{Ended, Lab, RECIPE, recipe, shell};

const SYSTEM: &str = r#"
targets = ["bleu"]

[vars]
beam = 2

[profiles.long.vars]
beam = 5

[steps.pairs]
op = "read"
source = "train.en"
target = "train.de"

[steps.clean]
op = "filter_length"
input = "@pairs"
max = 50

[steps.vocab]
op = "vocab"
input = "@clean"
size = 100

[steps.run]
op = "train"
corpus = "@clean"
vocab = "@vocab"
model = { layers = 1, width = 16, feed_forward = 32, heads = 2 }
batch_tokens = 64
steps = 4

[steps.output]
op = "translate"
model = "@run"
input = "test.en"
beam = "${beam}"

[steps.tidy]
op = "shell"
inputs = { text = "@output" }
env = { MARK = "x" }
run = 'sed "s/$/ $MARK/" "$text" > "$out"'

[steps.bleu]
op = "score"
hypothesis = "@tidy"
reference = "test.de"
"#;

fn system() -> Lab {
    let lab = Lab::new(SYSTEM);
    lab.write("train.en", "a dog runs\na cat sleeps\nthe dog sleeps\n");
    lab.write("train.de", "ein Hund rennt\neine Katze schläft\nder Hund schläft\n");
    lab.write("test.en", "the cat runs\n");
    lab.write("test.de", "die Katze rennt\n");
    lab.run(&[]);
    lab
}

#[track_caller]
fn status(lab: &Lab, arguments: &[&str]) -> Ended {
    lab.pipe(&[&["status", RECIPE, "--json"], arguments].concat()).exits(0)
}

/// Checks that exactly these steps will run, each for exactly these causes, and holds a run to the whole forecast.
#[track_caller]
fn foretells(lab: &Lab, arguments: &[&str], expected: Value) -> (Ended, Ended) {
    let forecast = status(lab, arguments);
    assert_eq!(lab.run(&[arguments, &["--dry-run"]].concat()).stdout, forecast.stdout);
    let causes =
        forecast.with_status("will_run").into_iter().map(|name| (name.clone(), forecast.step(&name)["causes"].clone()));
    assert_eq!(causes.collect::<Value>(), expected);

    let run = lab.run(arguments);
    for step in forecast.json()["steps"].as_array().unwrap() {
        let outcome = run.step(step["name"].as_str().unwrap());
        assert!(step["key"].is_null() || step["key"] == outcome["key"], "{step}");
        match step["status"].as_str().unwrap() {
            "cached" => assert_eq!(outcome["status"], "cached", "{step}"),
            "will_run" => assert_eq!(outcome["status"], "ran", "{step}"),
            _ => {
                // It runs only if a step that it was said to wait for did.
                let last_cause = step["causes"].as_array().unwrap().last().unwrap();
                let mut awaited = last_cause.as_str().unwrap().strip_prefix("after ").unwrap().split(", ");
                assert!(
                    outcome["status"] == "cached" || awaited.any(|name| run.step(name)["status"] == "ran"),
                    "{step}"
                );
            }
        }
    }
    (forecast, run)
}

#[test]
fn a_changed_parameter_is_named_with_both_values() {
    let lab = system();
    lab.edit("beam = 2", "beam = 4");
    let (forecast, _) = foretells(&lab, &[], json!({ "output": ["beam: 2 -> 4"] }));
    assert_eq!(forecast.with_status("may_run"), ["bleu", "bleu:read", "tidy"]);
    assert_eq!(forecast.step("tidy")["causes"], json!(["after output"]));

    lab.edit("\"x\"", "\"y\"");
    foretells(&lab, &[], json!({ "tidy": ["env.MARK: \"x\" -> \"y\""] })).1.ran(&["bleu", "bleu:read", "tidy"]);
    lab.edit("steps = 4", "steps = 4\ndropout = 0.3");
    foretells(&lab, &[], json!({ "run": ["dropout: 0.1 -> 0.3"] }));
    lab.edit("dropout = 0.3", "dropout = 0.300001");
    assert_eq!(status(&lab, &[]).step("run")["causes"], json!(["dropout: 0.3 -> 0.300001"]));
    lab.edit("dropout = 0.300001", "dropout = 0.3");
    lab.edit("max = 50", "max_ratio = 9");
    foretells(&lab, &[], json!({ "clean": ["max_ratio: unset -> 9.0", "max: 50 -> unset"] })).1.ran(&["clean"]);
}

#[test]
fn a_variable_a_profile_or_a_copy_is_compared_with_the_nearest_run() {
    let lab = system();
    foretells(&lab, &["--set", "beam=3"], json!({ "output": ["beam: 2 -> 3"] }));
    foretells(&lab, &["--profile", "long"], json!({ "output": ["beam: 3 -> 5"] }));
    lab.write("copy.toml", SYSTEM.replace("size = 100", "size = 90"));
    let forecast = lab.pipe(&["status", "copy.toml", "--json"]).exits(0);
    assert_eq!(forecast.step("vocab")["causes"], json!(["size: 100 -> 90"]));
}

#[test]
fn a_changed_file_is_named() {
    let lab = system();
    lab.write("train.en", "a fox runs\na cat sleeps\nthe fox sleeps\n");
    let (forecast, run) = foretells(&lab, &[], json!({ "pairs": ["train.en changed"] }));
    assert_eq!(forecast.step("run")["causes"], json!(["after vocab, run:encode"]));
    assert_eq!(run.step("run")["status"], "ran");

    lab.write("other.en", "a cat runs\n");
    lab.edit("test.en", "other.en");
    foretells(&lab, &[], json!({ "output:read": ["text: test.en -> other.en"] }));
}

#[test]
fn a_longer_training_is_costed_for_its_new_updates_only() {
    let lab = system();
    lab.edit("steps = 4", "steps = 4\nseed = 2");
    let whole = status(&lab, &[]).step("run")["estimate"].clone();
    lab.edit("steps = 4\nseed = 2", "steps = 6");
    let (forecast, run) = foretells(&lab, &[], json!({ "run": ["steps: 4 -> 6"] }));
    let step = forecast.step("run");
    assert_eq!(step["remarks"], json!(["carries on from 4 of 6"]));
    assert_eq!(run.step("run")["stats"]["updates_run"], 2);
    assert_eq!(step["estimate"]["seconds"].as_f64().unwrap(), whole["seconds"].as_f64().unwrap() / 2.0);
    assert!(step["estimate"]["bytes"].as_u64().unwrap() > 10_000);

    let seconds = || status(&lab, &[]).step("run")["estimate"]["seconds"].as_f64().unwrap();
    lab.edit("batch_tokens = 64", "batch_tokens = 128");
    let double = seconds();
    lab.edit("batch_tokens = 128", "batch_tokens = 256");
    assert_eq!(seconds(), 2.0 * double);

    // A step with no past of its own goes by another training.
    let known = seconds();
    lab.edit("[steps.run]", "[steps.second]");
    lab.edit("\"@run\"", "\"@second\"");
    let step = status(&lab, &[]).step("second");
    assert_eq!((&step["causes"], step["estimate"]["seconds"].as_f64()), (&json!(["new"]), Some(known)));
}

#[test]
fn a_script_that_gives_the_same_bytes_spares_the_steps_that_may_run() {
    let lab = system();
    lab.edit("\"$out\"'", "\"$out\" # a comment that is long enough not to be quoted'");
    let (forecast, run) = foretells(&lab, &[], json!({ "tidy": ["run changed"] }));
    assert_eq!(forecast.with_status("may_run"), ["bleu", "bleu:read"]);
    run.ran(&["tidy"]);
}

#[test]
fn changes_to_the_graph_are_named() {
    let lab = system();
    lab.edit("input = \"@clean\"", "input = \"@clean.source\"");
    foretells(&lab, &[], json!({ "vocab": ["input: @clean -> @clean.source"] }));

    lab.write(RECIPE, lab.read(RECIPE) + "[steps.back]\nop = \"swap\"\ninput = \"@clean\"\n");
    foretells(&lab, &["back"], json!({ "back": ["new"] }));
    lab.edit("op = \"swap\"", "op = \"dedup\"");
    foretells(&lab, &["back"], json!({ "back": ["op: \"swap\" -> \"dedup\""] }));

    // A step with a change of its own will run, whatever the steps before it give.
    lab.edit("max = 50", "max = 40");
    lab.edit("size = 100", "size = 99");
    foretells(&lab, &[], json!({ "clean": ["max: 50 -> 40"], "vocab": ["size: 100 -> 99", "after clean"] }));
}

#[test]
fn edits_that_change_no_key_run_nothing() {
    let lab = system();
    lab.edit("tidy", "neat");
    lab.edit("max = 50", "max = 50 # words\nmin = 1\nresources.threads = 1");
    lab.write("train.en", lab.read("train.en"));
    foretells(&lab, &[], json!({})).1.ran(&[]);
    assert!(lab.pipe(&["status", RECIPE]).exits(0).stdout.ends_with("nothing to run\n"));
}

#[test]
fn a_forced_step_is_named_as_such() {
    let lab = system();
    foretells(&lab, &["--force", "vocab"], json!({ "vocab": ["forced"] })).1.ran(&["vocab"]);
    foretells(&lab, &["--force", "run:encode"], json!({ "run:encode": ["forced"] })).1.ran(&["run:encode"]);
    let (_, run) = foretells(&lab, &["--force", "run"], json!({ "run": ["forced"] }));
    assert_eq!(run.step("run")["stats"]["updates_run"], 4);
}

#[test]
fn lost_bytes_count_only_where_they_are_needed() {
    let steps = [shell("a", "", "echo a > $out"), shell("b", "a = '@a'", "cat $a $a > $out")];
    let lab = Lab::new(&recipe(&["b"], &steps));
    let first = lab.run(&[]);
    ["a", "b"].into_iter().for_each(|step| fs::remove_file(lab.object(&first.output(step))).unwrap());
    foretells(&lab, &[], json!({}));

    fs::remove_dir_all(lab.project.join("out")).unwrap();
    let lost = |need| json!([format!("its output is no longer in the cache, and {need}")]);
    foretells(&lab, &[], json!({ "a": lost("b reads it"), "b": lost("it is a target") }));
}

#[test]
fn equal_steps_run_once() {
    let lab = Lab::new(&recipe(&["a", "b"], &[shell("a", "", "echo > $out"), shell("b", "", "echo > $out")]));
    let forecast = status(&lab, &[]);
    assert_eq!(forecast.step("b")["causes"], json!(["shares the result of a"]));
    assert_eq!(lab.run(&[]).with_status("ran"), forecast.with_status("will_run"));
}

#[test]
fn estimates_grow_with_the_inputs_and_status_runs_nothing() {
    let steps = [shell("a", "text = 'in'", "cat $text $text > $out"), shell("b", "a = '@a'", "cat $a $a > $out")];
    let lab = Lab::new(&recipe(&["b"], &steps));
    lab.write("in", "0123456789");
    let table = lab.pipe(&["status", RECIPE]).exits(0).stdout;
    assert!(
        table.contains("a  new\nwill run b  new\n") && table.ends_with("no earlier run to estimate from\n"),
        "{table}"
    );
    assert!(lab.cached("records").is_empty() && !lab.project.join("out").exists());

    lab.run(&[]);
    lab.write("in", "0123456789".repeat(3));
    let forecast = status(&lab, &[]);
    assert_eq!(["a", "b"].map(|step| forecast.step(step)["estimate"]["bytes"].clone()), [30 + 60, 120]);
    assert!(lab.pipe(&["status", RECIPE]).exits(0).stdout.ends_with(" of work and 210 B of disk\n"));
}

#[test]
fn the_cached_steps_are_named_as_far_as_one_line_goes() {
    let steps: Vec<_> = (10..22).map(|n| shell(&format!("long_name_{n}"), "", "echo > $out")).collect();
    let lab = Lab::new(&steps.concat());
    lab.run(&[]);
    let table = lab.pipe(&["status", RECIPE]).exits(0).stdout;
    assert!(table.starts_with("  cached long_name_10, long_name_11, long_name_12, and 9 more (--all)\n"), "{table}");
}

#[test]
fn an_upgrade_that_would_cost_a_training_is_refused_as_a_run_refuses_it() {
    let lab = system();
    // Makes the result one that an earlier version of the op gave.
    let session = Session::start(&Cache::open(&lab.cache).unwrap()).unwrap();
    let recipe = lab.project.join(RECIPE).canonicalize().unwrap();
    let key = session.cache().root(&recipe, "").steps["run"].key;
    let mut record = Record::clone(&session.cache().records(&key)[0]);
    record.manifest["version"] = 0.into();
    let used = RootStep { key: record.key(), record: session.publish(record).unwrap().hash };
    session.update_root(&recipe, "", |root| _ = root.steps.insert("run".into(), used)).unwrap();
    fs::remove_dir_all(lab.cache.join("records").join(&key.to_string()[..2]).join(key.to_string())).unwrap();

    let step = status(&lab, &[]).step("run");
    assert_eq!(step["status"], "refused");
    assert!(step["causes"][0].as_str().unwrap().starts_with("pipe's op \"train\" went from version 0 to "), "{step}");
    lab.start(&[]).wait().exits(1).says(step["remarks"][0].as_str().unwrap());
    assert_eq!(lab.run(&["--dry-run", "--retrain"]).with_status("will_run"), ["run"]);
    lab.run(&["--retrain"]).ran(&["run"]);
}

#[test]
fn the_order_of_labels_and_a_further_item_are_causes() {
    let show = "[steps.both]\nop = 'show'\ntexts = { one = 'a', two = 'b' }\n[steps.all]\nop = 'concat'\ninput = ['a']";
    let lab = Lab::new(show);
    ["a", "b"].into_iter().for_each(|name| lab.write(name, name));
    lab.run(&[]);
    lab.edit("one = 'a', two = 'b'", "two = 'b', one = 'a'");
    lab.edit("['a']", "['a', 'b']");
    let order = r#"texts: ["one","two"] -> ["two","one"]"#;
    foretells(&lab, &[], json!({ "both": [order], "all": ["input[2]: unset -> b"] }));
}
