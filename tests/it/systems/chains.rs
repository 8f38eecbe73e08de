//! `pipe translate`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::lab;
use crate::lab::{RECIPE, wait_until};

#[test]
fn raw_text_gives_the_bytes_of_the_final_step() {
    let lab = lab(&[]);
    lab.edit("steps = 30", "steps = 200");
    // Nothing has run yet, so this builds the model.
    let streamed = lab.translate(&[RECIPE, "output"]);
    assert_eq!(streamed, lab.cat("output"));
    assert_eq!(streamed.lines().count(), 45);
    assert!(streamed.lines().collect::<BTreeSet<_>>().len() > 20, "the model ignores its input:\n{streamed}");
    assert_ne!(streamed, lab.cat("translation"));
    assert_eq!(lab.translate(&[RECIPE, "translation", "--threads", "1"]), lab.cat("translation"));

    let greedy = lab.pipe(&["cat", RECIPE, "output", "--set", "beam=1"]).exits(0).stdout;
    assert_ne!(greedy, streamed);
    assert_eq!(lab.translate(&[RECIPE, "output", "--beam", "1"]), greedy);

    let bare = lab.pipe_from("test.en", &["translate", RECIPE, "model"]).exits(0).says("is a bare model");
    assert_ne!(bare.stdout, lab.cat("translation"));

    lab.export(&["output", "system"]).exits(0);
    let tagged = lab.cat("tagged[set=test].source");
    assert!(tagged.contains("Qq. ") && tagged.starts_with("<fi> my sister"), "{tagged}");
    lab.write("tagged.en", tagged);
    lab.export(&["model", "bare"]).exits(0);
    let subwords = |file, folder| lab.pipe_from(file, &["subwords", folder]).exits(0).stdout;
    assert_eq!(subwords("test.en", "system"), subwords("tagged.en", "bare"));

    fs::remove_dir_all(&lab.cache).unwrap();
    [RECIPE, "prefixes.txt"].iter().for_each(|file| fs::remove_file(lab.project.join(file)).unwrap());
    assert_eq!(lab.translate(&["system"]), streamed);
    assert!(!lab.cache.exists());
}

#[test]
fn ensembles_samples_pivots_and_either_side_of_a_corpus_give_the_same_bytes() {
    let lab = lab(&[
        r#"finnish = { op = "swap", input = "@cased[set=test]" }"#,
        r#"drawn = { op = "translate", model = ["@model", "@run"], input = "@finnish.source", sample = true, n_best = 2 }"#,
        r#"paired = { op = "pair", source = "@test_raw.target", target = "@drawn" }"#,
        r#"again = { op = "translate", model = "@run", input = "@paired.target", beam = 3, n_best = 2 }"#,
    ]);
    lab.export(&["again", "pivot"]).exits(0);
    for arguments in [&["translate", RECIPE, "again"][..], &["translate", "pivot"]] {
        assert_eq!(lab.pipe_from("test.fi", arguments).exits(0).stdout, lab.cat("again"));
    }
    assert!(lab.read("pivot/stages/1.json").contains(r#""lang": "fi""#));
    assert!(lab.project.join("pivot/model-3/weights.safetensors").is_file());
}

#[test]
fn a_chain_that_is_not_line_wise_is_refused_before_anything_runs() {
    let lab = lab(&[
        r#"sorted = { op = "shell", inputs = { text = "@translation" }, run = 'sort "$text" > "$out"' }"#,
        r#"after_shell = { op = "detruecase", input = "@sorted" }"#,
        r#"some = { op = "sample", input = "@cased[set=test].source", count = 3 }"#,
        r#"after_sample = { op = "translate", model = "@model", input = "@some", n_best = 2 }"#,
        r#"sorted_raw = { op = "shell", inputs = { text = "test.en" }, run = 'sort "$text" > "$out"' }"#,
        r#"joined = { op = "concat", input = ["test.en", "@sorted_raw"] }"#,
        r#"after_join = { op = "translate", model = "@model", input = "@joined" }"#,
        r#"distinct = { op = "dedup", input = "@translation" }"#,
        r#"bleu = { op = "score", hypothesis = "@output", reference = "test.fi" }"#,
    ]);
    for (step, cause) in [
        ("after_shell", "the step `sorted`, whose op `shell` is not line-wise"),
        ("after_sample", "the step `some`, whose op `sample` is not line-wise"),
        ("after_join", "`concat` is not line-wise"),
        ("distinct", "`dedup` is not line-wise"),
        ("after_sample.n_best", "several lines"),
        ("bleu", "`score` is not line-wise"),
        ("cased[set=test].source", "no `translate` step leads to"),
        ("cased[set=test]", "is a corpus"),
        ("cased", "stands for 2 steps"),
    ] {
        lab.pipe(&["translate", RECIPE, step]).exits(2).says(cause);
        lab.export(&[step, "system"]).exits(2).says(cause);
    }
    lab.pipe(&["translate", RECIPE]).exits(2).says("name the step");
    lab.pipe(&["translate", "absent"]).exits(2).says("cannot load absent");
    lab.pipe(&["translate", ".", "--set", "beam=1"]).exits(2).says("<STEP>");
    lab.pipe(&["translate", ".", "test.en"]).exits(2).says("write `< test.en`");
    lab.pipe(&["translate", RECIPE, "output", "test.en"]).exits(2).says("write `< test.en`");
    lab.pipe(&["translate", ".", "output"]).exits(2).says("leave out `output`");
    lab.pipe(&["cat", RECIPE, "model"]).exits(2).says("model.json");
    lab.pipe(&["cat", RECIPE, "train_raw"]).exits(2).says("`train_raw.source`");
    assert!(lab.cached("records").is_empty() && !lab.project.join("system").exists());
}

#[test]
fn a_chain_starts_after_ops_that_only_choose_raw_lines() {
    let lab = lab(&[
        r#"both = { op = "concat", input = ["@train_raw", "@test_swapped"] }"#,
        r#"unseen = { op = "remove_overlap", input = "@both", test = "@cased[set=train]" }"#,
        r#"some = { op = "sample", input = "@unseen", count = 5 }"#,
        r#"marked = { op = "tag", input = "@some.source", tag = "<fi>" }"#,
        r#"held_out = { op = "translate", model = "@model", input = "@marked" }"#,
    ]);
    lab.write("some.en", lab.cat("some.source"));
    assert_eq!(lab.pipe_from("some.en", &["translate", RECIPE, "held_out"]).exits(0).stdout, lab.cat("held_out"));
    lab.export(&["held_out", "system"]).exits(0);
    assert!(lab.read("system/stages/1.json").contains("<fi>"));
}

#[test]
fn only_the_files_behind_the_system_must_be_there() {
    let lab = lab(&[]);
    let expected = lab.cat("output");
    fs::rename(lab.project.join("test.en"), lab.project.join("news.en")).unwrap();
    fs::remove_file(lab.project.join("test.fi")).unwrap();
    assert_eq!(lab.pipe_from("news.en", &["translate", RECIPE, "output"]).exits(0).stdout, expected);
    lab.export(&["output", "system"]).exits(0);

    fs::remove_file(lab.project.join("train.fi")).unwrap();
    lab.pipe(&["translate", RECIPE, "output"]).exits(2).says("cannot read train.fi").says("^");
    assert!(lab.pipe(&["graph", RECIPE]).exits(0).stdout.contains("train.fi"));
}

#[test]
fn each_line_is_answered_before_the_next_is_typed() {
    let lab = lab(&[]);
    let mut command = lab.command(&["translate", RECIPE, "output"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, answers) = channel();
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    let mut ask = |line: &str| {
        writeln!(input, "{line}").unwrap();
        // The limit only keeps a broken build from hanging the tests.
        answers.recv_timeout(Duration::from_secs(300)).unwrap()
    };
    assert_eq!(ask(""), "");
    let (test, expected) = (lab.read("test.en"), lab.cat("output"));
    test.lines().zip(expected.lines()).skip(1).take(3).for_each(|(line, expected)| assert_eq!(ask(line), expected));

    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    wait_until("pipe to end", || child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));

    lab.write("bad.en", b"Hello.\ncaf\xE9\nBye.\n");
    let bad = lab.pipe_from("bad.en", &["translate", RECIPE, "output"]).exits(1).says("standard input, line 2");
    assert_eq!(bad.stdout.lines().count(), 1);
    lab.write(
        "wide.en",
        format!("\u{feff}{}", &test[3..]).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    assert_eq!(lab.pipe_from("wide.en", &["translate", RECIPE, "output"]).exits(0).stdout, expected);
    assert_eq!(lab.pipe(&["translate", RECIPE, "output"]).exits(0).stdout, "");
    lab.pipe(&["translate", RECIPE, "output", "--beam", "0"]).exits(2).says("from 1 to 128");
}
