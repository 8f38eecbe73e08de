//! Training's event files, as TensorBoard's own reader sees them.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::transfer_lab;
use crate::lab::{Lab, wait_until};

const RUNS: &str = "out/recipe/default.tensorboard";

/// Each run's tags, each with its points as `[step, value, time]`.
fn read(python: &Path, lab: &Lab) -> Value {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/results/read_tensorboard.py");
    let ended = Command::new(python).arg(script).arg(lab.project.join(RUNS)).output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    serde_json::from_slice(&ended.stdout).unwrap()
}

fn steps(points: &Value) -> Value {
    points.as_array().unwrap().iter().map(|point| point[0].clone()).collect()
}

#[test]
fn tensorboard_reads_training_as_it_runs_and_from_the_cache() {
    let Some(python) = std::env::var_os("PIPE_TEST_PYTHON") else {
        return eprintln!("skipped: set PIPE_TEST_PYTHON to a Python that has the packages of .ci/requirements.txt");
    };
    let (python, lab, started) = (Path::new(&python), transfer_lab(), pipe_cache::now());
    let loss = lab.run(&["child"]).step("child")["stats"]["loss"].as_f64().unwrap();
    let first = read(python, &lab);
    let child = &first["child"];
    assert_eq!(steps(&first["parent"]["train/loss"]), json!([10, 20, 30]));
    for tag in ["train/loss", "train/learning_rate", "train/target_tokens_per_s", "dev/loss", "dev/bleu"] {
        assert_eq!(steps(&child[tag]), json!([40, 50]), "{tag}");
    }
    assert_eq!(child["train/loss"][1][1], f64::from(loss as f32));
    assert!(child["train/loss"][1][2].as_f64().unwrap() >= started as f64);

    // Another history replaces the run, and can be read long before it ends.
    let mut training = lab.start(&["child", "--set", "steps=1000000000", "--set", "rate=0.001"]);
    let mut live = Value::Null;
    wait_until("live points", || {
        live = read(python, &lab)["child"]["train/learning_rate"].take();
        live.as_array().is_some_and(|points| points.len() > 2)
    });
    assert!(!training.has_ended());
    assert_eq!(steps(&live).as_array().unwrap()[..3], [40, 50, 60]);
    assert!(live[0][1].as_f64() < child["train/learning_rate"][0][1].as_f64());
    drop(training);

    lab.run(&["child"]).ran(&[]);
    assert_eq!(read(python, &lab), first);
}

#[test]
fn a_longer_run_only_appends_and_a_blocked_folder_fails_no_run() {
    let lab = transfer_lab();
    let file = || {
        let files = pipe_engine::run::files_under(&lab.project.join(RUNS).join("child")).unwrap();
        let [(name, path)] = Vec::from_iter(files).try_into().unwrap();
        (name, std::fs::read(path).unwrap())
    };
    lab.run(&["child"]);
    let (name, short) = file();
    lab.run(&["child", "--set", "steps=40"]);
    let (same_name, long) = file();
    assert!(name == same_name && long.len() > short.len() && long.starts_with(&short));

    std::fs::remove_dir_all(lab.project.join(RUNS)).unwrap();
    lab.write(RUNS, "in the way");
    lab.run(&["child"]).says("cannot write TensorBoard's files");
}
