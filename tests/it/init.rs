//! `pipe init`, and the tutorial that starts with it.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::lab::{Lab, PIPE, RECIPE, Started};

const TOP: &str = env!("CARGO_MANIFEST_DIR");

/// A folder with no recipe, and some lines of the demo corpus in two files.
fn own_files(source: &str, target: &str) -> Lab {
    let lab = Lab::new("");
    fs::remove_file(lab.project.join(RECIPE)).unwrap();
    for (name, demo) in [(source, "train.en"), (target, "train.et")] {
        let text = fs::read_to_string(Path::new(TOP).join("recipes/demo/en-et").join(demo)).unwrap();
        lab.write(name, text.split_inclusive('\n').take(100).collect::<String>());
    }
    lab
}

#[test]
fn the_tutorial_runs() {
    let lab = own_files("corpus.en", "corpus.de");
    let tutorial = fs::read_to_string(Path::new(TOP).join("docs/tutorial.md")).unwrap();
    let blocks = tutorial.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let path = format!("{}:{}", Path::new(PIPE).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut shown = String::new();
    for block in blocks {
        let script = block.replace("steps=3000", "steps=6");
        let mut bash = lab.program("bash");
        shown +=
            &Started::new(bash.env("PATH", &path).args(["-euo", "pipefail", "-c", &script])).wait().exits(0).stdout;
        if block.contains("pipe init") {
            lab.edit("\"tiny\"", "{ layers = 1, width = 16, feed_forward = 32, heads = 2 }");
            lab.edit(
                "vocab_size = 2000\nsteps = 1000\nbatch_tokens = 2048",
                "vocab_size = 200\nsteps = 4\nbatch_tokens = 128",
            );
        }
    }
    assert_eq!(lab.read("again.de"), lab.read("test.hypothesis.de"));
    assert!(lab.project.join("en-de-ct2/model.bin").is_file());
    for expected in ["BLEU", "beam: 4 -> 8", "steps: 4 -> 6", "carries on from 4 of 6", "dropout 0.3"] {
        assert!(shown.contains(expected), "no {expected:?} in:\n{shown}");
    }
}

#[test]
fn held_out_sentences_are_not_trained_on_whatever_the_files_are_called() {
    let (source, target) = ("@my ${data}/a \"b\".txt", "it's [1].txt");
    let lab = own_files(source, target);
    lab.pipe(&["init", source, target]).exits(0).says("100 pairs");
    let [train, dev, test] = ["train_set", "dev_set", "test_set"].map(|set| lab.cat(&format!("{set}.source")));
    assert_eq!([dev.lines().count(), test.lines().count()], [5, 5]);
    let all: Vec<_> = [&train, &dev, &test].into_iter().flat_map(|text| text.lines()).collect();
    assert!(all.len() > 90 && all.len() == all.iter().collect::<HashSet<_>>().len());
}

#[test]
fn given_sets_and_languages_are_used_from_another_folder() {
    let lab = own_files("a.en", "a.zh");
    lab.write("test.en", "Hello.\n");
    lab.write("test.zh", "你好。\n");
    lab.pipe(&["init", "a.en", "a.zh", "--test", "test.en", "test.zh", "--name", "sub/r.toml"]).exits(0);
    assert_eq!(lab.pipe(&["cat", "sub/r.toml", "test_set.target"]).exits(0).stdout, "你好。\n");
    let recipe = lab.read("sub/r.toml");
    assert!(recipe.contains(r#"langs = ["en", "zh"]"#) && recipe.contains(r#"tokenize = "char""#), "{recipe}");
}

#[test]
fn one_file_may_hold_both_sides_and_swapped_sides_are_pointed_out() {
    let lab = own_files("a.en", "a.et");
    let (english, estonian) = (lab.read("a.en"), lab.read("a.et"));
    lab.write(
        "a.tsv",
        english.lines().zip(estonian.lines()).map(|(en, et)| format!("{en}\t{et}\n")).collect::<String>(),
    );
    lab.pipe(&["init", "a.tsv", "--langs", "en", "et"]).exits(0).says("100 pairs");
    assert_eq!([lab.cat("corpus.source"), lab.cat("corpus.target")], [english, estonian]);
    lab.pipe(&["init", "a.et", "a.en", "--langs", "en", "et", "--name", "b.toml"]).exits(0).says("look swapped");
}

#[test]
fn init_refuses_faulty_files_and_overwrites_nothing() {
    let lab = own_files("a.en", "a.de");
    lab.write("short.de", "eins\n");
    lab.pipe(&["init", "a.en", "short.de"]).exits(2).says("short.de").says("100");
    lab.pipe(&["init", "a.en", "absent.de"]).exits(2).says("absent.de");
    lab.write("short.en", "one\n");
    lab.pipe(&["init", "short.en", "short.de"]).exits(2).says("at least 20");
    lab.pipe(&["init", "a.en"]).exits(2).says("only one side");
    lab.pipe(&["init", "a.en", "./a.en"]).exits(2).says("named twice");
    lab.pipe(&["init", "a.en", "a.de", "--test", "a.en", "a.de"]).exits(2).says("named twice");
    lab.pipe(&["init", "a.en", "a.de", "--dev", "a.en", "a.de"]).exits(2).says("named twice");
    lab.write("a.csv", "Yes, you;Ja du\n".repeat(30));
    lab.pipe(&["init", "a.csv"]).exits(2).says("semicolon");
    lab.pipe(&["init", "a.csv", "--separator", ";", "--name", "csv.toml"]).exits(0);
    assert!(lab.pipe(&["cat", "csv.toml", "corpus.target"]).exits(0).stdout.starts_with("Ja du\n"));
    lab.write(RECIPE, "mine");
    lab.pipe(&["init", "a.en", "a.de"]).exits(2).says("recipe.toml exists");
    assert_eq!(lab.read(RECIPE), "mine");

    lab.write("lib/cuni.toml", "mine");
    lab.pipe(&["init", "--example", "s3"]).exits(2).says("lib/cuni.toml exists");
    assert!(!lab.project.join("s3.toml").exists());
    lab.pipe(&["init", "--example", "s9"]).exits(2).says("wat2018");
}

#[test]
fn each_example_is_whole_away_from_the_checkout() {
    for name in ["s1", "s2", "s3", "s4", "s5", "s6", "wat2018", "fi-et"] {
        let (lab, recipe) = (Lab::new(""), format!("{name}.toml"));
        lab.pipe(&["init", "--example", name]).exits(0);
        assert!(!lab.project.join("demo/generator").exists());
        assert_eq!(lab.project.join("lib/talp-data.toml").exists(), name == "fi-et");
        let keys = |recipe: &str| lab.pipe(&["status", recipe, "--json"]).exits(0).stdout;
        assert_eq!(keys(&recipe), keys(&format!("{TOP}/recipes/{recipe}")));
        // A second example shares the first one's files.
        lab.pipe(&["init", "--example", "s4"]).exits(0);
    }
}
