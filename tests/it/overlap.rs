//! Test sentences in the training data are pointed out before training, with no step for it in the recipe.

use std::fs;

use pipe_engine::recipe::{self, Request};

use crate::lab::{Lab, RECIPE};

const SYSTEM: &str = r#"
targets = ["bleu"]
vars.training = { model = { layers = 1, width = 16, feed_forward = 32, heads = 2 }, batch_tokens = 64, steps = 2 }

[steps]
pairs = { op = "read", source = "train.en", target = "train.de" }
more = { op = "read", source = "more.en", target = "more.de" }
dev = { op = "read", source = "dev.en", target = "dev.de" }
test = { op = "read", source = "test.en", target = "test.de" }
vocab = { op = "vocab", input = "@pairs", size = 60 }
parent = { op = "train", defaults = "${training}", corpus = "@pairs", vocab = "@vocab" }
child = { op = "train", from = "@parent", corpus = "@more", dev = "@dev", steps = 1 }
output = { op = "translate", model = "@child", input = "@test.source", beam = 1 }
bleu = { op = "score", hypothesis = "@output", reference = "@test.target" }
"#;

fn system() -> Lab {
    let lab = Lab::new(SYSTEM);
    for (name, english, german) in [
        ("train", "a dog runs\nthe cat sleeps\n", "ein Hund rennt\ndie Katze schläft\n"),
        ("more", "a bird sings\n", "ein Vogel singt\n"),
        ("dev", "one bird sings\n", "Ein Vogel singt!\n"),
        ("test", "The cat sleeps.\nunseen\n", "Der Kater schläft.\nneu\n"),
    ] {
        lab.write(&format!("{name}.en"), english);
        lab.write(&format!("{name}.de"), german);
    }
    lab
}

/// What each check of a run reads.
fn checks(lab: &Lab, run: &str) -> Vec<String> {
    let request = Request { recipe: lab.project.join(RECIPE), ..Request::default() };
    let plan = recipe::plan(&request, &pipe_ops::catalogue()).unwrap_or_else(|error| panic!("{error}"));
    let run = plan.graph.node_indices().find(|&id| plan.graph[id].name == run).unwrap();
    let inputs = plan.checks(run).map(|check| &plan.graph[check].inputs);
    inputs
        .map(|inputs| Vec::from_iter(inputs.iter().map(|input| input.label.rsplit('/').next().unwrap())).join(" "))
        .collect()
}

#[test]
fn the_warning_comes_before_training_and_changes_no_key() {
    let warnings =
        [("parent", "1 of the 2 lines of @test occur in @pairs"), ("child", "1 of the 1 lines of @dev occur in @more")];
    let lab = system();
    let first = lab.run(&["--threads", "4"]);
    for (run, warning) in warnings {
        let place = |text: &str| first.stderr.find(text).unwrap_or_else(|| panic!("no {text} in {}", first.stderr));
        assert!(place(warning) < place(&format!("started {run}\n")), "{}", first.stderr);
    }
    assert_eq!(first.stderr.matches(" occur in ").count(), 2);
    lab.run(&[]).ran(&[]).says(warnings[0].1);

    let unchecked = lab.run(&["parent"]).ran(&[]);
    assert!(!unchecked.stderr.contains(" occur in "));
    assert_eq!(unchecked.step("parent")["key"], first.step("parent")["key"]);
}

#[test]
fn a_lost_corpus_is_not_rebuilt_for_a_check() {
    let lab = system();
    lab.edit(r#"corpus = "@pairs""#, r#"corpus = "@tagged""#);
    lab.edit("vocab = { op", "tagged = { op = 'tag', input = '@pairs', tag = '<de>' }\nvocab = { op");
    lab.run(&["child"]);
    let tagged = pipe_cache::Hash::of(lab.cat("tagged.source"));
    fs::remove_file(lab.object(&tagged.to_string())).unwrap();
    let ended = lab.run(&[]).ran(&["bleu", "child:check_overlap2", "output", "test"]);
    assert_eq!(ended.with_status("skipped"), [""; 0]);
}

#[test]
fn a_run_is_checked_only_against_what_measures_it_and_exists_before_it() {
    let lab = system();
    assert_eq!(checks(&lab, "parent"), ["@pairs @test"]);
    assert_eq!(checks(&lab, "child"), ["@more @dev", "@more @test"]);

    lab.edit(
        r#"from = "@parent", corpus = "@more""#,
        r#"defaults = "${training}", vocab = "@vocab", corpus = "@made""#,
    );
    lab.edit(r#"reference = "@test.target""#, r#"reference = "test.de""#);
    let more = "back = { op = 'translate', model = '@parent', input = '@more.target' }\n\
                made = { op = 'pair', source = '@back', target = '@more.target' }\n";
    lab.write(RECIPE, lab.read(RECIPE) + more);
    assert_eq!(checks(&lab, "parent"), [""; 0]);
    assert_eq!(checks(&lab, "child"), ["@made @dev", "@made @test.source test.de"]);

    lab.edit(r#"input = "@test.source""#, r#"input = "@back""#);
    assert_eq!(checks(&lab, "child"), ["@made @dev", "@made @more.target test.de"]);
}
