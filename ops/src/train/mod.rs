//! The `train` op: its parameters, and how a recipe's gaps in them are filled.

mod checkpoints;
mod meter;
mod session;
mod settings;
mod validation;

use pipe_engine::op::{Cost, Input, List, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_nmt::train::Hyperparameters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use settings::{Settings, Size};
use validation::Criterion;

use crate::device::Precision;
use crate::encode::Encode;
use crate::model::{DESCRIPTION, MODEL_FILES, ModelFacts, RunFacts, SOURCE_VOCAB, STATE, TARGET_VOCAB};
use crate::types::{self, Corpus, Encoded, RUN, RunOrModel, SOURCE, TARGET, Vocabulary};

/// Trains a Transformer, and gives a run: its last checkpoints, and the state from which another can carry on.
///
/// Raising `steps` continues the run, and an interrupted run resumes; either way it ends as an unbroken one would.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Train {
    /// The training pairs: a corpus, or a list of them to mix. `{ corpus = "@a", weight = 3 }` is gone through three
    /// times while a plain one is gone through once.
    corpus: List<Part>,
    /// One vocabulary for both sides, which then share one embedding table.
    vocab: Option<Input<Vocabulary>>,
    /// With `target_vocab`, in place of `vocab`: separate vocabularies and tables.
    source_vocab: Option<Input<Vocabulary>>,
    /// With `source_vocab`, in place of `vocab`.
    target_vocab: Option<Input<Vocabulary>>,
    /// The model's sizes: `tiny`, `small`, `base`, `big`, or a table.
    model: Option<Size>,
    /// Whether attention's projections have biases: true unless given.
    attention_bias: Option<bool>,
    /// How many updates this step makes, not counting those of `from`.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    steps: u64,
    /// A run to carry on from: the transfer step. Its sizes, vocabularies, hyperparameters, optimiser state and place
    /// in the schedule are inherited. A model gives only its weights; an exported folder is a run if it is resumable.
    from: Option<Input<RunOrModel>>,
    /// Takes the weights and hyperparameters of `from`, but starts the optimiser and the schedule afresh.
    #[serde(default)]
    restart: bool,
    #[serde(flatten)]
    settings: Settings,
    #[serde(default)]
    precision: Precision,

    /// The updates between checkpoints: 100, or 1,000 for a model at least 512 wide. The last update makes one too.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    checkpoint_every: Option<u64>,
    /// How many of the last checkpoints the run keeps. With `dev`, it keeps as many that end at the best.
    #[serde(default = "default_keep")]
    #[schemars(range(min = 1, max = 1000))]
    keep: u64,
    /// A corpus to validate on.
    dev: Option<Input<Corpus>>,
    /// The updates between validations: a multiple of `checkpoint_every`, and equal to it unless given.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    validate_every: Option<u64>,
    /// What makes a checkpoint the best: `loss` unless given.
    select_by: Option<Criterion>,
    /// Stops early after this many validations in a row that are no better than the best.
    #[schemars(range(min = 1))]
    patience: Option<u64>,
    /// The seconds between the snapshots from which a killed run resumes. No result depends on it.
    #[serde(default = "default_snapshot_seconds")]
    #[schemars(range(min = 0.0, max = 86_400.0))]
    snapshot_seconds: f64,

    #[serde(default)]
    #[schemars(skip)]
    planned: Option<Planned>,
    #[serde(default)]
    #[schemars(skip)]
    memory: u64,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Part {
    Plain(Input<Corpus>),
    Weighted {
        /// The pairs.
        corpus: Input<Corpus>,
        /// How many times they are gone through while a plain corpus is gone through once.
        #[schemars(range(min = 0.000001, max = 1_000_000.0))]
        weight: f64,
    },
}

/// What decides the weights, with nothing left open. It takes the place of the parameters that it was made from.
#[derive(Serialize, Deserialize)]
struct Planned {
    corpora: Vec<(Input<Encoded>, f64)>,
    source_vocab: Input<Vocabulary>,
    target_vocab: Input<Vocabulary>,
    #[serde(flatten)]
    sizes: pipe_nmt::Sizes,
    shared_embeddings: bool,
    attention_bias: bool,
    #[serde(flatten)]
    hyperparameters: Hyperparameters,
}

fn default_keep() -> u64 {
    8
}

fn default_snapshot_seconds() -> f64 {
    300.0
}

/// The parent's value, which a given one must equal; without a parent, the given one.
fn fixed_by_parent<T: PartialEq>(key: &str, given: Option<T>, parent: Option<T>) -> Result<Option<T>, PlanError> {
    match (given, parent) {
        (Some(given), Some(parent)) if given != parent => {
            Err(PlanError::new(key, format!("`{key}` differs from that of `from`, whose weights would not fit"))
                .hint(format!("leave out `{key}`: it is inherited")))
        }
        (given, parent) => Ok(given.or(parent)),
    }
}

impl Train {
    /// The source's and the target's vocabulary, and whether they were given as one.
    fn take_vocabularies(
        &mut self,
        planner: &mut Planner,
    ) -> Result<([Input<Vocabulary>; 2], Option<bool>), PlanError> {
        let mut inherited = |member| self.from.as_ref().and_then(|from| planner.member(from, member));
        match (self.vocab.take(), self.source_vocab.take(), self.target_vocab.take()) {
            (Some(both), None, None) => Ok(([both, both], Some(true))),
            (None, Some(source), Some(target)) => Ok(([source, target], Some(false))),
            (None, None, None) => match (inherited(SOURCE_VOCAB), inherited(TARGET_VOCAB)) {
                (Some(source), Some(target)) => Ok(([source, target], None)),
                _ => Err(PlanError::new("", "`train` needs a vocabulary").hint("add `vocab = \"@vocab\"`")),
            },
            (_, source, _) => {
                let key = if source.is_some() { "source_vocab" } else { "target_vocab" };
                Err(PlanError::new(key, "give either `vocab`, or both `source_vocab` and `target_vocab`"))
            }
        }
    }

    fn model_facts(&mut self, planner: &Planner, shared: Option<bool>) -> Result<ModelFacts, PlanError> {
        let parent = self.from.and_then(|from| ModelFacts::of(planner.info(&from)));
        let sizes = fixed_by_parent("model", self.model.take().map(Size::sizes), parent.as_ref().map(|p| p.sizes))?;
        let sizes = sizes
            .ok_or_else(|| PlanError::new("", "`train` needs the model's sizes").hint("add `model = \"small\"`"))?;
        sizes.check().map_err(|message| PlanError::new("model", message))?;
        let bias =
            fixed_by_parent("attention_bias", self.attention_bias.take(), parent.as_ref().map(|p| p.attention_bias))?;
        let langs = |side| {
            let mut all: Vec<_> =
                self.corpus.iter().flat_map(|part| types::side_langs(planner.info(&part.split().0), side)).collect();
            all.sort();
            all.dedup();
            all
        };
        Ok(ModelFacts {
            sizes,
            shared_embeddings: parent.map(|parent| parent.shared_embeddings).or(shared).unwrap_or(true),
            attention_bias: bias.unwrap_or(true),
            source_langs: langs(SOURCE),
            target_langs: langs(TARGET),
        })
    }

    fn plan_checkpoints(&mut self, width: usize) -> Result<u64, PlanError> {
        let every = *self.checkpoint_every.get_or_insert(if width < 512 { 100 } else { 1000 });
        if self.dev.is_none() {
            let given = [("validate_every", self.validate_every.is_some()), ("select_by", self.select_by.is_some())];
            return match given.into_iter().chain([("patience", self.patience.is_some())]).find(|(_, given)| *given) {
                Some((key, _)) => {
                    Err(PlanError::new(key, format!("`{key}` needs a dev set")).hint("add `dev = \"@dev_set\"`"))
                }
                None => Ok(every),
            };
        }
        self.select_by.get_or_insert(Criterion::Loss);
        if !self.validate_every.get_or_insert(every).is_multiple_of(every) {
            let message = format!("`validate_every` must be a multiple of `checkpoint_every`, which is {every}");
            return Err(PlanError::new("validate_every", message));
        }
        Ok(every)
    }
}

impl Part {
    fn split(&self) -> (Input<Corpus>, f64) {
        match *self {
            Self::Plain(corpus) => (corpus, 1.0),
            Self::Weighted { corpus, weight } => (corpus, weight),
        }
    }
}

impl Op for Train {
    const NAME: &'static str = "train";
    const UNKEYED: &'static [&'static str] = &["snapshot_seconds", "memory"];
    const EXTENT: Option<&'static str> = Some("steps");
    const OFF_TRAJECTORY: &'static [&'static str] =
        &["checkpoint_every", "keep", "dev", "validate_every", "select_by", "patience"];

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        if self.precision == Precision::Int8 {
            let error = PlanError::new("precision", "training cannot use int8");
            return Err(error.hint("give it to the `translate` step instead"));
        }
        let ([source_vocab, target_vocab], shared) = self.take_vocabularies(planner)?;
        let model = self.model_facts(planner, shared)?;
        let parent = self.from.and_then(|from| RunFacts::of(planner.info(&from))).map(|run| run.hyperparameters);
        let hyperparameters = std::mem::take(&mut self.settings).resolve(model.sizes, parent, self.restart)?;
        let every = self.plan_checkpoints(model.sizes.width)?;

        let from_run = self.from.is_some_and(|from| planner.info(&from).kind == RUN);
        let members = if from_run { [DESCRIPTION, SOURCE_VOCAB, TARGET_VOCAB, STATE] } else { MODEL_FILES };
        self.from = self.from.map(|from| planner.only(&from, &members));
        self.restart &= from_run;
        let mut corpora = Vec::new();
        for (corpus, weight) in self.corpus.drain(..).map(|part| part.split()) {
            corpora.push((planner.helper(Encode { corpus, source_vocab, target_vocab })?, weight));
        }
        let ModelFacts { sizes, shared_embeddings, attention_bias, .. } = model;
        self.planned = Some(Planned {
            corpora,
            source_vocab,
            target_vocab,
            sizes,
            shared_embeddings,
            attention_bias,
            hyperparameters,
        });
        // Five values and a checkpoint's copy of each weight, and the activations of a batch.
        let activations = hyperparameters.batch_tokens * sizes.layers * (22 * sizes.width + 2 * sizes.feed_forward);
        self.memory = (128 << 20) + 24 * model.weights() + 4 * activations as u64;

        let run = RunFacts {
            hyperparameters,
            keep: self.keep,
            checkpoints: self.steps.div_ceil(every),
            validates: self.dev.is_some(),
        };
        Ok(Outputs::one(run.add_to(model.info(RUN))))
    }

    fn resources(&self) -> Resources {
        Resources { memory: self.memory, gpus: 1, ..Resources::parallel() }
    }

    fn cost(params: &serde_json::Value) -> Option<Cost> {
        let planned = &params["planned"];
        let shared_embeddings = planned["shared_embeddings"].as_bool()?;
        let size = crate::model::weights(Deserialize::deserialize(planned).ok()?, shared_embeddings) as f64;
        Some(Cost { time: size * planned["batch_tokens"].as_f64()? * planned["accumulate"].as_f64()?, size })
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        session::run(self, context)
    }
}
