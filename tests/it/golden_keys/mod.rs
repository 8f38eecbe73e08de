//! Pins a key of every op, since a key that changes by accident loses users their cached results.

use std::collections::BTreeSet;
use std::path::Path;

use pipe_cache::Hash;
use pipe_engine::recipe::{self, Request};
use serde_json::Value;

const ADVICE: &str = "\
A new parameter must be an `Option`, or be listed in `Op::neutral`. For a new op, a raised version or a changed default, \
run `UPDATE_KEYS=1 cargo test --test it golden_keys`.";

#[test]
fn every_op_keeps_its_keys() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/golden_keys");
    let catalogue = pipe_ops::catalogue();
    let request = Request { recipe: folder.join("recipe.toml"), ..Request::default() };
    let plan = recipe::plan(&request, &catalogue).unwrap_or_else(|error| panic!("{error}"));
    for op in catalogue.ops() {
        assert!(
            plan.graph.node_weights().any(|step| step.call.op == op.name),
            "recipe.toml needs a `{}` step",
            op.name
        );
    }

    let mut keys = BTreeSet::new();
    for step in plan.graph.node_weights() {
        // Labels stand in for the inputs' content hashes.
        let inputs: Vec<Value> = step.inputs.iter().map(|input| input.label.rsplit('/').next().into()).collect();
        keys.insert(format!("{} {}\n", step.name, Hash::of_json(&step.call.keyed(&inputs))));
        if let Some((trajectory, _)) = step.call.trajectory(&inputs) {
            keys.insert(format!("{} trajectory {}\n", step.name, Hash::of_json(&trajectory)));
        }
    }
    let path = folder.join("keys.txt");
    if std::env::var_os("UPDATE_KEYS").is_some() {
        std::fs::write(&path, String::from_iter(keys.clone())).unwrap();
    }
    let pinned: BTreeSet<_> = std::fs::read_to_string(path).unwrap().lines().map(|line| format!("{line}\n")).collect();
    assert!(keys == pinned, "these keys differ: {:#?}\n{ADVICE}", keys.symmetric_difference(&pinned));
}
