//! `pipe export`, and its folders in other recipes.

use std::fs;

use super::lab;
use crate::lab::{Lab, RECIPE};

const CHILD: &str = r#"child = { op = "train", from = "@run", corpus = "@tagged[set=train]", steps = 5 }"#;

/// Another researcher's project, with a cache of its own, and `lab`'s prepared text.
fn colleague(lab: &Lab, folder: &str) -> Lab {
    let colleague = Lab::new(&format!(
        r#"vars.parent = {:?}
        [steps]
        corpus = {{ op = "read", source = "train.en", target = "train.fi" }}
        child = {{ op = "train", from = "${{parent}}", corpus = "@corpus", steps = 5 }}
        translation = {{ op = "translate", model = "${{parent}}", input = "test.en", beam = 2 }}
        output = {{ op = "detokenize", input = "@translation" }}"#,
        lab.project.join(folder)
    ));
    colleague.write("train.en", lab.cat("tagged[set=train].source"));
    colleague.write("train.fi", lab.cat("tagged[set=train].target"));
    colleague.write("test.en", lab.cat("tagged[set=test].source"));
    colleague
}

#[test]
fn another_recipe_translates_with_an_export_and_carries_on_from_it() {
    let lab = lab(&[
        CHILD,
        r#"from_model = { op = "train", from = "@model", corpus = "@tagged[set=train]", steps = 5, batch_tokens = 300 }"#,
    ]);
    let own = lab.run(&["child", "from_model", "translation", "run"]);
    lab.export(&["output", "resumable", "--resumable"]).exits(0);
    lab.export(&["output", "plain"]).exits(0);
    assert!(!lab.project.join("plain/state").exists());

    // Sizes, vocabulary, hyperparameters and the target language all come from the folder.
    let theirs = colleague(&lab, "resumable").run(&["child", "output"]);
    let theirs = theirs.says("not its text stages (normalize, tokenize, truecase, tag, detruecase, detokenize)");
    assert_eq!(theirs.output("child"), own.output("child"));
    assert_eq!(theirs.output("translation"), own.output("translation"));

    let plain = colleague(&lab, "plain");
    plain.edit("steps = 5", "steps = 5, batch_tokens = 300");
    assert_eq!(plain.run(&["child"]).output("child"), own.output("from_model"));
    plain.export(&["translation", "again", "--resumable"]).exits(2).says("no optimiser state");
    plain.edit("steps = 5", "steps = 5, model = 'tiny'");
    plain.pipe(&["run", RECIPE]).exits(2).says("`model` differs from that of `from`");

    // A run's copy under `out` is a run still.
    lab.write("copy.toml", "[steps]\nrun = { op = 'import', folder = 'out/recipe/default/run' }\nmodel = { op = 'average', run = '@run', last = 2 }");
    assert_eq!(lab.pipe(&["run", "copy.toml", "--json"]).exits(0).output("model"), own.output("model"));
}

#[test]
fn only_an_earlier_export_is_replaced_and_only_on_request() {
    let lab = lab(&[]);
    lab.write("notes/thesis.tex", "mine");
    lab.export(&["output", "notes", "--force"]).exits(2).says("it is not empty, and it is not an export");
    lab.export(&["output", "notes/thesis.tex", "--force"]).exits(2).says("cannot export to notes/thesis.tex");
    lab.export(&["output", ".", "--force"]).exits(2).says("name a new folder");
    assert!(lab.cached("records").is_empty());

    fs::create_dir(lab.project.join("system")).unwrap();
    lab.export(&["output", "system/", "--resumable"]).exits(0);
    lab.export(&["model", "system"]).exits(2).says("add --force");
    lab.write("system/stages/remarks.txt", "mine");
    lab.export(&["model", "system", "--force"]).exits(2).says("`stages/remarks.txt`");
    fs::remove_file(lab.project.join("system/stages/remarks.txt")).unwrap();
    lab.write("system/config.json", "mine");
    lab.export(&["model", "system", "--force"]).exits(2).says("`config.json`");
    fs::remove_file(lab.project.join("system/config.json")).unwrap();
    lab.export(&["model", "system", "--force"]).exits(0);
    let files = pipe_engine::run::files_under(&lab.project.join("system")).unwrap();
    let names = ["model.json", "source.vocab", "system.json", "target.vocab", "weights.safetensors"];
    assert_eq!(files.keys().collect::<Vec<_>>(), names);
    assert_eq!(lab.read("notes/thesis.tex"), "mine");
    lab.export(&["model", "deep/down/system/"]).exits(0);
}

#[test]
fn a_folder_that_cannot_serve_is_refused_with_the_cause() {
    let lab = lab(&[
        r#"both = { op = "translate", model = ["@model", "@run"], input = "test.en" }"#,
        r#"lowered = { op = "lowercase", input = "@both" }"#,
    ]);
    let use_as_model = |folder: &str, code| {
        let steps = format!("steps.used = {{ op = 'translate', model = '{folder}', input = 'test.en' }}");
        lab.write("user.toml", format!("steps.other = {{ op = 'read', text = 'test.en' }}\n{steps}"));
        lab.pipe(&["run", "user.toml", "other"]).exits(0);
        lab.pipe(&["cat", "user.toml", "used"]).exits(code)
    };
    use_as_model("absent", 2).says("no such file");
    use_as_model(".", 2).says("it has no `model.json`");

    lab.export(&["both", "both"]).exits(0);
    use_as_model("both", 2).says("it holds 2 models");
    assert_eq!(use_as_model("both/model-*", 0).stdout, lab.cat("both"));
    lab.export(&["lowered", "lowered"]).exits(0);
    use_as_model("lowered/model-*", 0).says("not its text stages (lowercase)");

    lab.export(&["output", "foreign", "--format", "ctranslate2"]).exits(0);
    use_as_model("foreign", 2).says("exported for CTranslate2");
    lab.pipe(&["translate", "foreign"]).exits(2).says("exported for CTranslate2");

    lab.export(&["output", "system"]).exits(0);
    let description = lab.read("system/system.json");
    for (old, new, cause) in [
        (r#""format": 1"#, r#""format": 2"#, "has format 2"),
        (r#""beam": 2"#, r#""beam": 0"#, "from 1 to 128"),
        (r#""models": 1"#, r#""models": 0"#, "an ensemble of 0"),
    ] {
        lab.write("system/system.json", description.replace(old, new));
        use_as_model("system", 2).says(cause);
        lab.pipe(&["translate", "system"]).exits(2).says(cause);
    }
    lab.write("system/system.json", description);
    lab.write("system/weights.safetensors", "cut short");
    lab.pipe(&["translate", "system"]).exits(2).says("`weights.safetensors` has 9 bytes");
    use_as_model("system", 2).says("`weights.safetensors` has 9 bytes");
    fs::remove_file(lab.project.join("system/stages/3.json")).unwrap();
    lab.pipe(&["translate", "system"]).exits(2).says("stages/3.json");
    fs::remove_file(lab.project.join("system/system.json")).unwrap();
    lab.pipe(&["translate", "system"]).exits(2).says("no `system.json`");
}
