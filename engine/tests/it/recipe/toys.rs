//! Ops that have every sort of parameter, and are only ever planned.

use std::collections::BTreeMap;

use pipe_engine::op::{Any, File, Info, Input, Labelled, List, Outputs, PlanError, Planner};
use pipe_engine::{Catalogue, Context, Op, accepts};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

accepts!(Text: "text");
accepts!(Corpus: "corpus");
accepts!(Run: "run");

/// Implements [`Op`] with the given items, and a `run` that refuses.
macro_rules! toy {
    ($op:ty, $name:literal; $($item:item)*) => {
        impl Op for $op {
            const NAME: &'static str = $name;
            $($item)*
            fn run(&self, _: &dyn Context) -> anyhow::Result<()> {
                anyhow::bail!("a toy is only planned")
            }
        }
    };
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Read {
    text: List<Input<File>>,
}

toy! {
    Read, "read";
    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        Ok(Outputs::one(Info::new("text")))
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Pair {
    source: Input<Text>,
    target: Input<Text>,
}

toy! {
    Pair, "pair";
    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        let corpus =
            Info::new("corpus").with_member("source", Info::new("text")).with_member("target", Info::new("text"));
        Ok(Outputs::one(corpus).with("report", Info::new("file")))
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Encode {
    corpus: Input<Corpus>,
}

toy! {
    Encode, "encode";
    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        Ok(Outputs::one(Info::new("encoding")))
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Part {
    Plain(Input<Corpus>),
    Weighted { corpus: Input<Corpus>, weight: f64 },
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Optimizer {
    /// The usual one.
    Adam,
    Muon,
}

/// Learns from a corpus.
///
/// Gives a run.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Train {
    /// What to learn from.
    corpus: List<Part>,
    from: Option<Input<Run>>,
    /// How many updates.
    #[schemars(range(min = 1))]
    steps: u64,
    #[serde(default = "eight")]
    keep: u32,
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    dropout: f64,
    optimizer: Option<Optimizer>,
    /// Stands for a parameter added in a later release.
    #[serde(default)]
    ema: bool,
    #[serde(default)]
    #[schemars(skip)]
    encoded: Vec<Input<Any>>,
}

fn eight() -> u32 {
    8
}

toy! {
    Train, "train";
    const EXTENT: Option<&'static str> = Some("steps");
    const OFF_TRAJECTORY: &'static [&'static str] = &["keep"];
    fn neutral() -> Vec<(&'static str, Value)> {
        vec![("ema", json!(false))]
    }
    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        for Part::Plain(corpus) | Part::Weighted { corpus, .. } in self.corpus.iter() {
            self.encoded.push(planner.helper(Encode { corpus: *corpus })?);
        }
        self.from = self.from.map(|from| planner.only(&from, &["state"]));
        Ok(Outputs::one(Info::new("run").with_fact("keep", self.keep)))
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Average {
    run: Input<Run>,
    last: u32,
}

toy! {
    Average, "average";
    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        match planner.info(&self.run).fact::<u32>("keep") {
            Some(keep) if keep < self.last => {
                Err(PlanError::new("last", format!("the run keeps {keep}, not {}", self.last)).hint("raise `keep`"))
            }
            _ => Ok(Outputs::one(Info::new("model"))),
        }
    }
}

/// Takes anything.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct Echo {
    value: Value,
    name: Option<String>,
    input: Option<Input<Any>>,
    inputs: List<Input<Any>>,
    named: BTreeMap<String, Input<Any>>,
    rows: Labelled<Input<Any>>,
    #[schemars(extend("x-verbatim" = true))]
    script: Option<String>,
}

toy! {
    Echo, "echo";
    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        Ok(Outputs::one(Info::new("text")))
    }
}

pub fn catalogue() -> Catalogue {
    let mut ops = Catalogue::default();
    ops.add::<Read>();
    ops.add::<Pair>();
    ops.add::<Encode>();
    ops.add::<Train>();
    ops.add::<Average>();
    ops.add::<Echo>();
    ops.read_paths("text", "read", "text");
    ops
}
