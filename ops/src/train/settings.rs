//! Sizes and hyperparameters as a recipe gives them, and their defaults.

use pipe_engine::op::PlanError;
use pipe_nmt::Sizes;
use pipe_nmt::train::{Algorithm, Hyperparameters};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Size {
    Named(Name),
    Table {
        /// Of the encoder, and of the decoder.
        #[schemars(range(min = 1, max = 128))]
        layers: usize,
        /// Over `heads`, it must give a multiple of 8, at most 128.
        #[schemars(range(min = 8, max = 8192))]
        width: usize,
        /// A multiple of 8.
        #[schemars(range(min = 8, max = 65_536))]
        feed_forward: usize,
        /// Of each attention.
        #[schemars(range(min = 1))]
        heads: usize,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Name {
    /// 2 layers, width 128, feed-forward 512, 4 heads.
    Tiny,
    /// 3, 256, 1024, 4.
    Small,
    /// 6, 512, 2048, 8.
    Base,
    /// 6, 1024, 4096, 16.
    Big,
}

impl Size {
    pub fn sizes(self) -> Sizes {
        match self {
            Self::Named(Name::Tiny) => Sizes::TINY,
            Self::Named(Name::Small) => Sizes::SMALL,
            Self::Named(Name::Base) => Sizes::BASE,
            Self::Named(Name::Big) => Sizes::BIG,
            Self::Table { layers, width, feed_forward, heads } => Sizes { layers, width, feed_forward, heads },
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Optimizer {
    /// Muon for the matrices of linear layers, and Adam for embeddings, biases and gains.
    Muon,
    /// Adam for every weight, as in the papers.
    Adam,
}

/// Each is the parent's, or else the default, unless given.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct Settings {
    /// The size of a batch: the sum of each pair's longer side, in subwords with the end-of-sentence. 4,096 unless given.
    #[schemars(range(min = 1, max = 1_000_000))]
    batch_tokens: Option<usize>,
    /// How many batches make one update: 1 unless given.
    #[schemars(range(min = 1, max = 10_000))]
    accumulate: Option<usize>,
    /// Pairs with a side of more subwords than this, end-of-sentence included, are not trained on: 256 unless given.
    #[schemars(range(min = 2, max = 1024))]
    max_length: Option<usize>,
    /// `muon` unless given.
    optimizer: Option<Optimizer>,
    /// The peak rate, reached after `warmup` updates; it then falls as one over the root of the update. The default
    /// depends on the optimiser and the width.
    #[schemars(range(min = 0.0))]
    learning_rate: Option<f64>,
    /// The updates over which the rate rises. The default depends on the optimiser and the width.
    #[schemars(range(min = 1))]
    warmup: Option<u64>,
    /// Adam's β1 and β2: 0.9 and 0.98 unless given.
    #[schemars(inner(range(min = 0.0, max = 0.999999)))]
    betas: Option<[f64; 2]>,
    /// Adam's ε: 1e-9 unless given.
    #[schemars(range(min = 1e-30))]
    epsilon: Option<f64>,
    /// Each update shrinks embeddings and matrices by this times the rate: 0.2 with Muon and 0 with Adam, unless given.
    #[schemars(range(min = 0.0, max = 10.0))]
    weight_decay: Option<f64>,
    /// Checkpoints hold a running average of the weights, over about this share of the step's updates so far: 0.1
    /// unless given. With 0 they hold the weights themselves.
    #[schemars(range(min = 0.0, max = 1.0))]
    ema: Option<f64>,
    /// The dropout on embeddings and on the outputs of sublayers: 0.1 unless given.
    #[schemars(range(min = 0.0, max = 0.9))]
    dropout: Option<f64>,
    /// The dropout on attention weights: 0 unless given.
    #[schemars(range(min = 0.0, max = 0.9))]
    attention_dropout: Option<f64>,
    /// The dropout inside feed-forward layers: 0 unless given.
    #[schemars(range(min = 0.0, max = 0.9))]
    relu_dropout: Option<f64>,
    /// The probability that the loss spreads over the wrong tokens: 0.1 unless given.
    #[schemars(range(min = 0.0, max = 0.9))]
    label_smoothing: Option<f64>,
    /// Decides the initial weights, the order of the pairs and the dropout: 1 unless given.
    seed: Option<u64>,
}

fn defaults(optimizer: Algorithm, sizes: Sizes) -> Hyperparameters {
    let wider = (sizes.width as f64 / Sizes::TINY.width as f64).max(1.0);
    let (learning_rate, warmup, weight_decay) = match optimizer {
        Algorithm::Muon => (0.01 / wider.sqrt(), 100.0, 0.2),
        Algorithm::Adam => (0.004 / wider, 300.0, 0.0),
    };
    Hyperparameters {
        optimizer,
        learning_rate,
        warmup: (warmup * wider.sqrt()) as u64,
        betas: [0.9, 0.98],
        epsilon: 1e-9,
        weight_decay,
        ema: 0.1,
        dropout: 0.1,
        attention_dropout: 0.0,
        relu_dropout: 0.0,
        label_smoothing: 0.1,
        batch_tokens: 4096,
        accumulate: 1,
        max_length: 256,
        seed: 1,
    }
}

impl Settings {
    /// `restart` says that the parent's optimiser does not carry on.
    pub fn resolve(
        self,
        sizes: Sizes,
        parent: Option<Hyperparameters>,
        restart: bool,
    ) -> Result<Hyperparameters, PlanError> {
        let optimizer = match self.optimizer {
            Some(Optimizer::Muon) => Algorithm::Muon,
            Some(Optimizer::Adam) => Algorithm::Adam,
            None => parent.map_or(Algorithm::Muon, |parent| parent.optimizer),
        };
        let own = defaults(optimizer, sizes);
        let base = match parent {
            Some(parent) if parent.optimizer == optimizer => parent,
            Some(parent) if restart => Hyperparameters {
                learning_rate: own.learning_rate,
                warmup: own.warmup,
                weight_decay: own.weight_decay,
                ..parent
            },
            Some(_) => {
                let message = "`from` was trained with another optimiser, whose state this one cannot use";
                return Err(PlanError::new("optimizer", message).hint("add `restart = true`, or leave out `optimizer`"));
            }
            None => own,
        };
        macro_rules! given_or_base {
            ($($field:ident)*) => { Hyperparameters { optimizer, $($field: self.$field.unwrap_or(base.$field),)* } };
        }
        Ok(given_or_base!(
            learning_rate warmup betas epsilon weight_decay ema dropout attention_dropout relu_dropout label_smoothing
            batch_tokens accumulate max_length seed
        ))
    }
}
