//! `docs/ops.md` is generated from the ops' own definitions.

use std::fmt::Write;
use std::path::Path;

const INTRODUCTION: &str = "\
# Ops

What each `op` of a [recipe](recipes.md) takes and gives. A parameter that takes a text, a corpus or another artifact is
an [input](recipes.md#inputs): `@step`, or for texts and files also a path.

This page is generated from the ops' definitions by `UPDATE_DOCS=1 cargo test --test it op_reference`.

| Op | What it does |
|---|---|
";

fn page() -> String {
    let catalogue = pipe_ops::catalogue();
    let mut page = INTRODUCTION.to_owned();
    for op in catalogue.ops() {
        writeln!(page, "| [`{0}`](#{0}) | {1} |", op.name, op.summary()).unwrap();
    }
    catalogue.ops().iter().fold(page, |page, op| format!("{page}\n{}", op.reference()))
}

#[test]
fn the_reference_page_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/ops.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap() == page();
    assert!(is_current, "docs/ops.md is stale: run `UPDATE_DOCS=1 cargo test --test it op_reference`");
}

#[test]
fn every_op_and_parameter_is_described() {
    for op in pipe_ops::catalogue().ops() {
        assert!(!op.summary().is_empty(), "`{}` needs a doc comment", op.name);
        for (name, parameter) in op.schema()["properties"].as_object().unwrap() {
            assert!(parameter["description"].is_string(), "`{name}` of `{}` needs a doc comment", op.name);
        }
    }
}
