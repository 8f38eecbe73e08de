//! The files of a model and of a run, and what is known of them while a recipe is planned.
//!
//! A run is a model, whose weights are its last checkpoint, plus its kept checkpoints and the state to carry on from.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use pipe_engine::op::Info;
use pipe_nmt::train::{Hyperparameters, Position};
use pipe_nmt::{Architecture, Sizes, Transformer};
use pipe_text::subwords::Vocab;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::types::VOCABULARY;

pub const DESCRIPTION: &str = "model.json";
pub const SOURCE_VOCAB: &str = "source.vocab";
pub const TARGET_VOCAB: &str = "target.vocab";
pub const WEIGHTS: &str = "weights.safetensors";
/// All that a model is made of.
pub const MODEL_FILES: [&str; 4] = [DESCRIPTION, SOURCE_VOCAB, TARGET_VOCAB, WEIGHTS];

pub const STATE: &str = "state";
pub const STATE_DESCRIPTION: &str = "state/state.json";
pub const STATE_TENSORS: &str = "state/tensors.safetensors";
pub const CHECKPOINTS: &str = "checkpoints";
pub const CHECKPOINT_LIST: &str = "checkpoints/list.json";

const FORMAT: u32 = 1;

pub fn checkpoint_path(run: &Path, update: u64) -> PathBuf {
    run.join(format!("{CHECKPOINTS}/{update:09}.safetensors"))
}

/// The contents of [`DESCRIPTION`].
#[derive(Serialize, Deserialize)]
struct Description {
    format: u32,
    #[serde(flatten)]
    architecture: Architecture,
}

/// The contents of [`STATE_DESCRIPTION`].
#[derive(Serialize, Deserialize)]
pub struct State {
    pub hyperparameters: Hyperparameters,
    pub position: Position,
}

/// The contents of [`CHECKPOINT_LIST`]: checkpoints by their updates, in order.
#[derive(Serialize, Deserialize)]
pub struct CheckpointList {
    pub last: Vec<u64>,
    pub best: Option<Best>,
}

#[derive(Serialize, Deserialize)]
pub struct Best {
    pub update: u64,
    /// Those that end at the best or, if it came too early for that, the run's first ones.
    pub window: Vec<u64>,
}

pub fn read_json<T: DeserializeOwned>(folder: &Path, member: &str) -> Result<T> {
    let parse = || anyhow::Ok(serde_json::from_slice(&fs::read(folder.join(member))?)?);
    parse().with_context(|| format!("cannot read `{member}`"))
}

pub fn write_json(folder: &Path, member: &str, value: &impl Serialize) -> Result<()> {
    let path = folder.join(member);
    fs::write(&path, serde_json::to_string_pretty(value)? + "\n")
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn write_architecture(folder: &Path, architecture: Architecture) -> Result<()> {
    write_json(folder, DESCRIPTION, &Description { format: FORMAT, architecture })
}

/// All of a model but its weights.
pub struct Outline {
    pub architecture: Architecture,
    pub source: Vocab,
    pub target: Vocab,
}

impl Outline {
    pub fn read(folder: &Path) -> Result<Self> {
        let format = read_json::<serde_json::Value>(folder, DESCRIPTION)?["format"].clone();
        ensure!(format == FORMAT, "the model has format {format}, which this version cannot read\nhint: upgrade pipe");
        let Description { architecture, .. } = read_json(folder, DESCRIPTION)?;
        architecture.sizes.check().map_err(anyhow::Error::msg)?;
        let (source, target) = (Vocab::load(folder.join(SOURCE_VOCAB))?, Vocab::load(folder.join(TARGET_VOCAB))?);
        let described = (architecture.source_vocabulary, architecture.target_vocabulary);
        let tied_wrongly = architecture.shared_embeddings && source.len() != target.len();
        ensure!(
            (source.len(), target.len()) == described && !tied_wrongly,
            "the vocabularies do not fit `{DESCRIPTION}`"
        );
        Ok(Self { architecture, source, target })
    }

    /// As [`Outline::read`], for a model about to be loaded: no memory is taken for weights that are not there.
    pub fn read_complete(folder: &Path) -> Result<Self> {
        let outline = Self::read(folder)?;
        let needed = 4 * Transformer::new(outline.architecture).layout.size() as u64;
        let found = folder.join(WEIGHTS).metadata().with_context(|| format!("cannot read `{WEIGHTS}`"))?.len();
        ensure!(found > needed, "`{WEIGHTS}` has {found} bytes, but the model in `{DESCRIPTION}` needs over {needed}");
        Ok(outline)
    }

    pub fn shares_vocabularies_with(&self, other: &Self) -> bool {
        self.source.to_text() == other.source.to_text() && self.target.to_text() == other.target.to_text()
    }
}

/// What a recipe shows of a model before it is trained.
#[derive(Clone, Serialize, Deserialize)]
pub struct ModelFacts {
    pub sizes: Sizes,
    pub shared_embeddings: bool,
    pub attention_bias: bool,
    pub source_langs: Vec<String>,
    pub target_langs: Vec<String>,
}

/// What a recipe shows of a run before it is trained.
#[derive(Clone, Serialize, Deserialize)]
pub struct RunFacts {
    pub hyperparameters: Hyperparameters,
    pub keep: u64,
    /// How many checkpoints it makes, unless it stops early.
    pub checkpoints: u64,
    pub validates: bool,
}

impl ModelFacts {
    pub fn of(info: &Info) -> Option<Self> {
        info.fact("model")
    }

    /// A model or a run of which these are true.
    pub fn info(&self, kind: &str) -> Info {
        outline_info(kind).with_fact("model", serde_json::json!(self))
    }

    pub fn weights(&self) -> u64 {
        weights(self.sizes, self.shared_embeddings)
    }
}

/// A model's weights, with vocabularies of a usual size: a guess, for sharing out memory and for estimates.
pub fn weights(Sizes { layers, width, feed_forward, .. }: Sizes, shared_embeddings: bool) -> u64 {
    let tables = if shared_embeddings { 1 } else { 2 };
    (layers * width * (12 * width + 4 * feed_forward) + tables * 32_000 * width) as u64
}

impl RunFacts {
    pub fn of(info: &Info) -> Option<Self> {
        info.fact("run")
    }

    pub fn add_to(&self, info: Info) -> Info {
        info.with_fact("run", serde_json::json!(self))
    }
}

/// A model or a run of which nothing is known.
pub fn outline_info(kind: &str) -> Info {
    Info::new(kind).with_member(SOURCE_VOCAB, Info::new(VOCABULARY)).with_member(TARGET_VOCAB, Info::new(VOCABULARY))
}
