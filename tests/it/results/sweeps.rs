//! A matrix that ends in one table.

use std::path::Path;

use serde_json::Value;

use crate::lab::{Lab, RECIPE};

/// Every sentence of a run scores `size + seed`, and twice that in the other metric.
const SWEEP: &str = r#"
targets = ["table"]

[vars]
script = '''printf '{"format":1,"test_set":"t","metrics":[{"name":"%s","values":[%s]}]}' $NAME $((K * (SIZE + SEED))) > "$out"'''

[steps.one]
op = "shell"
matrix = { size = [10, 20], seed = [1, 2, 6] }
env = { NAME = "one", K = 1, SIZE = "${size}", SEED = "${seed}", SCRIPT = "${script}" }
outputs = { out = "scores" }
run = 'eval "$SCRIPT"'

[steps.two]
op = "shell"
matrix = { seed = [6, 2, 1], size = [20, 10] }
env = { NAME = "two", K = 2, SIZE = "${size}", SEED = "${seed}", SCRIPT = "${script}" }
outputs = { out = "scores" }
run = 'eval "$SCRIPT"'

[steps.table]
op = "compare"
rows = "@one"
"#;

fn rows(lab: &Lab) -> Vec<Value> {
    lab.run(&[]).step("table")["stats"]["rows"].as_array().unwrap().clone()
}

fn labels(rows: &[Value]) -> Vec<&str> {
    rows.iter().map(|row| row["label"].as_str().unwrap()).collect()
}

#[test]
fn seeds_are_averaged_and_other_axes_give_rows() {
    let lab = Lab::new(&format!("{SWEEP}with = \"@two\"\nbaseline = \"size=20\""));
    let table = rows(&lab);
    assert_eq!(labels(&table), ["size=10", "size=20"]);
    let (one, two) = (&table[0]["metrics"]["one"], &table[1]["metrics"]["two"]);
    assert!(one["score"] == 13.0 && one["deviation"] == 7.0_f64.sqrt() && one["runs"] == 3, "{one}");
    assert!(one["p"].is_number() && two["p"].is_null() && two["score"] == 46.0, "{two}");
    assert!(lab.cat("table.markdown").contains("over the 3 runs"));

    for (table, expected) in [
        ("\"@one\"\nover = \"size\"", &["seed=1", "seed=2", "seed=6"][..]),
        ("\"@one[size=10]\"\nover = []", &["size=10, seed=1", "size=10, seed=2", "size=10, seed=6"]),
        ("\"@one\"\nover = [\"size\", \"seed\"]", &["one"]),
        ("[\"@one[size=10]\", \"@two[size=20]\"]", &["one size=10", "two size=20"]),
        ("{ \"a[seed=1]\" = \"@one[size=10,seed=1]\" }", &["a[seed=1]"]),
    ] {
        lab.write(RECIPE, SWEEP.replace("\"@one\"", table));
        assert_eq!(labels(&rows(&lab)), expected);
    }
}

#[test]
fn a_sweep_that_does_not_add_up_is_refused_before_it_runs() {
    for (table, message) in [
        ("\"@one\"\nover = \"sead\"", "not a matrix with the axis `sead`"),
        ("\"@one[size=10]\"\nwith = \"@two\"", "does not belong to exactly one row"),
        ("{ a = { scores = \"@one\" } }\nwith = \"@two\"", "`with` is for a matrix"),
    ] {
        Lab::new(&SWEEP.replace("\"@one\"", table)).start(&[]).wait().exits(2).says(message);
    }
}

#[test]
fn a_metric_in_with_is_never_taken_for_further_runs() {
    let lab = Lab::new(&format!("{}with = \"@two\"", SWEEP.replace("NAME = \"two\"", "NAME = \"one\"")));
    lab.start(&[]).wait().exits(1).says("has the metric `one`, which its row has already");
}

#[test]
fn the_example_back_translates_twice_for_each_of_three_seeds() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("recipes/examples/back-translation.toml");
    let ran = Lab::new("").pipe(&["run", example.to_str().unwrap(), "--json"]).exits(0);
    let mut texts: Vec<_> = (1..=3)
        .flat_map(|seed| [1, 2].map(|round| ran.output(&format!("round{round}[seed={seed}]/sources"))))
        .collect();
    texts.sort();
    texts.dedup();
    assert_eq!(texts.len(), 6, "each seed and round has back-translations of its own");

    let table = ran.step("table")["stats"]["rows"].as_array().unwrap().clone();
    assert_eq!(labels(&table), ["rounds=0", "rounds=1", "rounds=2"]);
    for (step, metric) in [("bleu", "bleu"), ("word_f1", "word F1")] {
        let of_seed = |seed| ran.step(&format!("{step}[rounds=2,seed={seed}]"))["stats"][metric].as_f64().unwrap();
        let cell = &table[2]["metrics"][metric];
        assert!((cell["score"].as_f64().unwrap() - (1..=3).map(of_seed).sum::<f64>() / 3.0).abs() < 1e-9, "{cell}");
        assert!(cell["deviation"].as_f64().unwrap() > 0.0 && cell["p"].is_number(), "{cell}");
    }
}

#[test]
fn the_multi30k_examples_run_to_their_scores() {
    let (recipes, lab) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("recipes"), Lab::new(""));
    for (lang, demo_lang) in [("en", "en"), ("de", "et")] {
        let text = std::fs::read_to_string(recipes.join(format!("demo/en-et/train.{demo_lang}"))).unwrap();
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        for (set, part) in [("train", 0..100), ("val", 100..104), ("test2016", 104..108)] {
            lab.write(&format!("{set}.{lang}"), lines[part].concat());
        }
    }
    let run = |example: &str| {
        let recipe = recipes.join("examples").join(example);
        lab.pipe(&["run", recipe.to_str().unwrap(), "--json", "--set", "data=.", "--set", "steps=1"]).exits(0)
    };
    assert!(run("multi30k.toml").step("bleu")["stats"]["bleu"].is_number());
    let best = run("multi30k-best.toml");
    assert_eq!(labels(best.step("table")["stats"]["rows"].as_array().unwrap()), ["one model", "ensemble"]);
}
