//! What reaches a key.

use pipe_cache::Hash;
use serde_json::{Value, json};

use super::{DATA, Project, step};

/// The key and the trajectory's key of a `train` step with these parameters, whose inputs have this content.
fn keys_with(parameters: &str, content: &str) -> (Hash, Hash) {
    let plan = Project::new(format!("{DATA}steps.s = {{ op = 'train', corpus = '@data', {parameters} }}")).plan();
    let (call, inputs) = (&step(&plan, "s").call, [json!(content), json!("encoded")]);
    (Hash::of_json(&call.keyed(&inputs)), Hash::of_json(&call.trajectory(&inputs).unwrap().0))
}

fn keys(parameters: &str) -> (Hash, Hash) {
    keys_with(parameters, "corpus")
}

#[test]
fn a_key_holds_defaults_and_contents_but_no_unset_or_neutral_parameter() {
    let params = json!({
        "corpus": [{ "$input": "corpus" }], "encoded": [{ "$input": "encoded" }], "steps": 5, "keep": 8, "dropout": 0.0,
    });
    let expected: Value = json!({ "op": "train", "version": 1, "params": params });
    assert_eq!(keys("steps = 5").0, Hash::of_json(&expected));
    assert_eq!(keys("steps = 5").0.to_string(), "e8e5a764dcaa8c1e52a3be672f9a32a38ea8fb4a67ca3523294e07ca7a1a3b6c");
}

#[test]
fn spelling_order_and_resources_leave_a_key_alone() {
    assert_eq!(keys("dropout = 0, keep = 8, ema = false, steps = 5.0, resources.gpus = 4"), keys("steps = 5"));
}

#[test]
fn the_extent_and_retention_change_the_key_but_not_the_trajectory() {
    let (key, trajectory) = keys("steps = 5");
    for (other_key, other_trajectory) in [keys("steps = 6"), keys("steps = 5, keep = 2")] {
        assert_ne!(other_key, key);
        assert_eq!(other_trajectory, trajectory);
    }
    for other in [keys("steps = 5, ema = true"), keys("steps = 5, dropout = 0.1"), keys_with("steps = 5", "edited")] {
        assert!(other.0 != key && other.1 != trajectory);
    }
}
