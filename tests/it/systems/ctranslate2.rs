//! Exports as CTranslate2 itself runs them.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;

use super::{demo, first_lines, lab};
use crate::lab::Lab;

const SENTENCES: usize = 1000;

fn compare_greedy_search(lab: &Lab) {
    let Some(python) = std::env::var_os("PIPE_TEST_PYTHON") else {
        return eprintln!("skipped: set PIPE_TEST_PYTHON to a Python that has the packages of .ci/requirements.txt");
    };
    lab.edit("steps = 30", "steps = 200");
    lab.write("many.en", first_lines(&demo("en-cs/train.en"), SENTENCES));
    lab.export(&["output", "ours"]).exits(0);
    let ours = lab.pipe_from("many.en", &["translate", "ours", "--beam", "1", "--precision", "f32"]).exits(0).stdout;
    assert!(ours.lines().collect::<BTreeSet<_>>().len() > SENTENCES / 2, "the model ignores its input:\n{ours}");

    lab.export(&["output", "theirs", "--format", "ctranslate2"]).exits(0);
    lab.write("source.jsonl", lab.pipe_from("many.en", &["subwords", "theirs"]).exits(0).stdout);
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/systems/greedy.py");
    let source = File::open(lab.project.join("source.jsonl")).unwrap();
    let searched = lab.program(python).arg(script).arg("theirs").stdin(source).output().unwrap();
    assert!(searched.status.success(), "{}", String::from_utf8_lossy(&searched.stderr));
    lab.write("target.jsonl", searched.stdout);
    let theirs = lab.pipe_from("target.jsonl", &["subwords", "theirs", "--decode"]).exits(0).stdout;

    let same = ours.lines().zip(theirs.lines()).filter(|(ours, theirs)| ours == theirs).count();
    eprintln!("CTranslate2 agrees on {same} of {SENTENCES} sentences");
    assert!(same * 100 >= SENTENCES * 99);
}

#[test]
fn greedy_search_agrees_with_one_vocabulary() {
    compare_greedy_search(&lab(&[]));
}

#[test]
fn greedy_search_agrees_with_two_vocabularies_and_no_attention_biases() {
    let lab = lab(&[r#"finnish = { op = "vocab", input = "@tagged[set=train].target", size = 400 }"#]);
    lab.edit(
        "\nvocab = \"@vocab\"",
        "\nsource_vocab = \"@vocab\"\ntarget_vocab = \"@finnish\"\nattention_bias = false",
    );
    compare_greedy_search(&lab);
}
