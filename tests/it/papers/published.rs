//! The `paper` profile: its figures are the papers', and its graph runs on their corpora's layouts.

use pipe_engine::Plan;
use pipe_engine::recipe::Request;
use pipe_nmt::train::Hyperparameters;
use serde_json::{Value, json};

use super::archives::{self, plain};
use super::{TOY, TOY_CUNI, TOY_TALP, plan, request, run, trained};
use crate::lab::Lab;

fn with(mut request: Request, sets: Vec<String>) -> Request {
    request.sets.extend(sets);
    request
}

/// Checks that `count` steps have this op, and that each has these values at this place in its parameters.
#[track_caller]
fn pin(plan: &Plan, op: &str, count: usize, place: &str, expected: Value) {
    let steps: Vec<_> = plan.graph.node_weights().filter(|step| step.call.op == op).collect();
    assert_eq!(steps.len(), count, "{op}");
    for step in steps {
        let params = Value::from(step.call.params.clone());
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(params.pointer(&format!("{place}/{name}")), Some(value), "{name} of {}", step.name);
        }
    }
}

fn param<'a>(plan: &'a Plan, step: &str, name: &str) -> &'a Value {
    &plan.graph.node_weights().find(|found| found.name == step).unwrap().call.params[name]
}

/// Checks every run's rate against Tensor2Tensor's formula, and against the stated peak.
fn pin_rates(plan: &Plan, width: f64, warmup: u64, peak: f64) {
    for step in plan.graph.node_weights().filter(|step| step.call.op == "train") {
        let settings: Hyperparameters = serde_json::from_value(step.call.params["planned"].clone()).unwrap();
        for update in [1, 1000, warmup - 1, warmup, warmup + 1, 100_000, 1_800_000] {
            let t = update as f64;
            let expected = 2.0 * width.powf(-0.5) * (t * (warmup as f64).powf(-1.5)).min(t.powf(-0.5));
            assert!((settings.rate(update) / expected - 1.0).abs() < 2e-5, "{} at {update}", step.name);
        }
        assert!((settings.rate(warmup) - peak).abs() < 5e-8);
    }
}

/// What both papers leave at Tensor2Tensor's defaults.
fn tensor2tensor() -> Value {
    json!({
        "optimizer": "adam", "epsilon": 1e-9, "weight_decay": 0.0, "ema": 0.0, "accumulate": 1, "layers": 6,
        "dropout": 0.1, "attention_dropout": 0.1, "relu_dropout": 0.1, "label_smoothing": 0.1,
    })
}

#[test]
fn cunis_hyperparameters_are_the_papers() {
    let lab = Lab::new("");
    let plan = plan(&with(request("wat2018.toml", "paper", &[]), archives::registered(&lab)));
    let big = json!({
        "width": 1024, "feed_forward": 4096, "heads": 16, "attention_bias": false, "shared_embeddings": true,
        "betas": [0.9, 0.998], "warmup": 32_000, "batch_tokens": 2300, "max_length": 100,
    });
    pin(&plan, "train", 9, "/planned", tensor2tensor());
    pin(&plan, "train", 9, "/planned", big);
    pin(&plan, "train", 9, "", json!({ "checkpoint_every": 2000, "restart": false, "patience": null }));
    pin_rates(&plan, 1024.0, 32_000, 3.494e-4);
    pin(&plan, "filter_length", 1, "", json!({ "min": 4, "max": 75 }));
    pin(&plan, "vocab", 1, "", json!({ "size": 32_768, "split": "t2t" }));
    pin(&plan, "average", 6, "", json!({ "last": 8, "until": "best" }));
    pin(&plan, "translate", 6 + 8, "", json!({ "beam": 8, "alpha": 0.8 }));
    pin(&plan, "score", 6, "", json!({ "smooth": "none" }));
    assert_eq!(param(&plan, "hindi_sample", "count"), 8_800_000);
    assert_eq!([param(&plan, "s3/score", "tokenize"), param(&plan, "s6/score", "tokenize")], ["wat-hindi", "none"]);

    for (name, thousands, parent) in [
        ("en_cs_parent", 1000, None),
        ("cs_en_parent", 1000, None),
        ("s1_run", 1300, None),
        ("s2_run", 700, Some("@en_cs_parent")),
        ("s2_fork", 300, Some("@en_cs_parent")),
        ("s3_run", 500, Some("@s2_fork")),
        ("s4_run", 230, Some("@en_cs_parent")),
        ("s5_run", 330, None),
        ("s6_run", 230, Some("@cs_en_parent")),
    ] {
        let step = plan.graph.node_weights().find(|step| step.name == name).unwrap();
        let from = step.call.params["from"]["$input"].as_u64().map(|slot| step.inputs[slot as usize].label.as_str());
        assert_eq!((&step.call.params["steps"], from), (&json!(thousands * 1000), parent), "{name}");
        assert!(name.ends_with("parent") || step.call.params["select_by"] == "bleu", "{name}");
    }
}

#[test]
fn talps_hyperparameters_are_the_papers() {
    let plan = plan(&request("fi-et.toml", "paper", &[]));
    let base = json!({
        "width": 512, "feed_forward": 2048, "heads": 8, "attention_bias": true, "shared_embeddings": false,
        "betas": [0.9, 0.98], "warmup": 8000, "batch_tokens": 16_384, "max_length": 256,
    });
    pin(&plan, "train", 6, "/planned", tensor2tensor());
    pin(&plan, "train", 6, "/planned", base);
    pin(&plan, "train", 6, "", json!({ "steps": 800_000, "checkpoint_every": 2000 }));
    pin_rates(&plan, 512.0, 8000, 9.882e-4);
    pin(&plan, "tokenize", 4, "", json!({ "split_hyphens": true, "finnish_colon": false }));
    pin(&plan, "filter_length", 2, "", json!({ "min": 1, "max": 80, "max_ratio": 9.0 }));
    pin(&plan, "vocab", 12, "", json!({ "size": 32_768, "split": "t2t" }));
    pin(&plan, "average", 6, "", json!({ "last": 5, "until": "final" }));
    pin(&plan, "translate", 8, "", json!({ "beam": 4, "alpha": 0.6 }));
    pin(&plan, "score", 8, "", json!({ "lowercase": true, "tokenize": "13a" }));
}

/// The text of a step that has run.
fn text(lab: &Lab, request: &Request, step: &str) -> String {
    let mut arguments = vec!["cat", request.recipe.to_str().unwrap(), step, "--profile", "paper"];
    arguments.extend(request.sets.iter().flat_map(|set| ["--set", set]));
    lab.pipe(&arguments).exits(0).stdout
}

#[test]
fn cunis_graph_runs_on_the_layouts_of_czeng_and_iitb() {
    let lab = Lab::new("");
    let request = with(request("wat2018.toml", "paper", &[&TOY, &TOY_CUNI]), archives::registered(&lab));
    assert_eq!(trained(&run(&lab, &request, &["--json"])).len(), 9);
    assert_eq!(text(&lab, &request, "czeng.source"), plain("en-cs/train.en", 10..200));
    assert_eq!(text(&lab, &request, "czeng.target"), plain("en-cs/train.cs", 10..200));
    assert_eq!(text(&lab, &request, "test.target"), plain("en-hi/test.hi", 0..6));
    assert_eq!(text(&lab, &request, "synthetic.source").lines().count(), 40);
    assert!(text(&lab, &request, "table").contains("17.63"));
}

#[test]
fn talps_graph_runs_on_the_layouts_of_wmts_archives() {
    let lab = Lab::new("");
    let request = with(request("fi-et.toml", "paper", &[&TOY, &TOY_TALP]), archives::served());
    for url in plan(&request).graph.node_weights().filter_map(|step| step.call.params.get("url")) {
        assert!(url.as_str().unwrap().starts_with("http://127.0.0.1:"), "{url} would leave this machine");
    }
    assert_eq!(trained(&run(&lab, &request, &["--json"])).len(), 6);
    let finnish = [plain("en-fi/train.fi", 0..120), "QWXZ KJHG VBNM\n".into(), plain("en-fi/train.fi", 120..160)];
    assert_eq!(text(&lab, &request, "data[lang=fi]/raw[set=train].target"), finnish.concat());
    let estonian = text(&lab, &request, "data[lang=et]/raw[set=train].target");
    assert!(estonian.starts_with(&plain("en-et/train.et", 0..80)) && !estonian.contains("QWXZ"));
    assert!(estonian.lines().count() > 110, "{estonian}");
    assert_eq!(text(&lab, &request, "newsdev2018.source"), plain("en-et/test.en", 0..6));
    assert!(text(&lab, &request, "tagged[lang=et,set=test].source").lines().all(|line| line.starts_with("<et> ")));
    let table = text(&lab, &request, "table");
    assert!(["en-fi", "fi-en", "en-et", "et-en", "25.66"].iter().all(|part| table.contains(part)), "{table}");
}

#[test]
#[ignore = "needs several GB of memory and of disk"]
fn the_big_model_trains_resumes_and_translates() {
    let lab = Lab::new(&format!(
        "include = {:?}\nsteps.output = {{ op = 'translate', model = '@en_cs_parent', input = 'line.en', beam = 2 }}",
        super::shipped("lib/cuni.toml")
    ));
    lab.write("line.en", plain("en-cs/test.en", 0..1));
    let sets = archives::registered(&lab);
    let train = |updates: &str, target: &str| {
        let base = request("", "paper", &[&["training.batch_tokens=100", "training.keep=1", updates]]);
        let request = Request { recipe: lab.project.join(crate::lab::RECIPE), ..with(base, sets.clone()) };
        (trained(&run(&lab, &request, &["--json", target])), request)
    };
    assert_eq!(train("updates.parent=2", "output").0, [("en_cs_parent".to_owned(), 2)]);
    let (made, request) = train("updates.parent=3", "output");
    assert_eq!(made, [("en_cs_parent".to_owned(), 1)]);
    assert_eq!(text(&lab, &request, "output").lines().count(), 1);
}
