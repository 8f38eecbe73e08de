//! `pipe schema`, as read by an independent validator.

use std::path::Path;

use crate::lab::{Lab, Started};

const VALIDATE: &str = "
import json, sys, tomllib, jsonschema
schema = json.load(open('schema.json'))
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
print(json.dumps([[fault.message for fault in validator.iter_errors(tomllib.loads(text))] for text in sys.argv[1:]]))
";

/// Each recipe's faults. `None` without Python's `jsonschema`, unless `PIPE_TEST_PYTHON` promises it.
fn faults(recipes: &[String]) -> Option<Vec<Vec<String>>> {
    let (lab, promised) = (Lab::new(""), std::env::var_os("PIPE_TEST_PYTHON"));
    let python = || {
        let mut python = std::process::Command::new(promised.as_deref().unwrap_or("python3".as_ref()));
        python.current_dir(&lab.project).arg("-c");
        python
    };
    if promised.is_none() && !python().arg("import tomllib, jsonschema").output().is_ok_and(|ran| ran.status.success())
    {
        eprintln!("skipped: set PIPE_TEST_PYTHON to a Python 3.11 with jsonschema");
        return None;
    }
    lab.write("schema.json", lab.pipe(&["schema"]).exits(0).stdout);
    Some(serde_json::from_value(Started::new(python().arg(VALIDATE).args(recipes)).wait().exits(0).json()).unwrap())
}

#[test]
fn every_shipped_recipe_is_accepted() {
    let mut recipes = pipe_engine::run::files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("recipes")).unwrap();
    recipes.retain(|name, _| name.ends_with(".toml") && !name.contains("generator"));
    assert!(recipes.contains_key("s3.toml") && recipes.contains_key("lib/cuni.toml"));
    let texts: Vec<_> = recipes.values().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    for (name, faults) in recipes.keys().zip(faults(&texts).into_iter().flatten()) {
        assert!(faults.is_empty(), "{name}: {faults:?}");
    }
}

#[test]
fn typos_are_rejected() {
    let sound = "targets = ['run']
        [profiles.long.vars]
        [steps.run]
        op = 'train'
        corpus = { corpus = '@pairs', weight = 2 }
        model = 'tiny'
        steps = '${steps}'
        dropout = 0.3
        resources.gpus = 1";
    let edits = [
        ("0.3", "0.3"),
        ("targets", "target"),
        ("long.vars", "long.var"),
        ("op =", "opp ="),
        ("'train'", "'trian'"),
        ("dropout", "drop_out"),
        ("weight", "wieght"),
        ("'tiny'", "'tinny'"),
        ("'${steps}'", "'$steps'"),
        ("steps = '${steps}'", ""),
        ("0.3", "3.0"),
        ("gpus", "gpu"),
    ];
    let texts = edits.map(|(right, wrong)| sound.replace(right, wrong));
    for ((right, wrong), faults) in edits.iter().zip(faults(&texts).into_iter().flatten()) {
        assert_eq!(faults.is_empty(), right == wrong, "{wrong:?} for {right:?}: {faults:?}");
    }
}
