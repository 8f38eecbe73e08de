//! The hyperparameters of training, and the update that they give at each step.

use pipe_kernels::{Adam, Muon, Update};
use serde::{Deserialize, Serialize};

use crate::Regularisation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Algorithm {
    Adam,
    /// Muon for the matrices of linear layers, and Adam for the rest.
    Muon,
}

/// Everything but the data and the sizes that decides a run's weights. None depends on the number of updates.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hyperparameters {
    pub optimizer: Algorithm,
    /// The peak, reached at the end of the warm-up.
    pub learning_rate: f64,
    pub warmup: u64,
    pub betas: [f64; 2],
    pub epsilon: f64,
    pub weight_decay: f64,
    /// About what share of the run's own updates the running average of the weights spans. At 0 there is none.
    pub ema: f64,
    pub dropout: f64,
    pub attention_dropout: f64,
    pub relu_dropout: f64,
    pub label_smoothing: f64,
    pub batch_tokens: usize,
    /// How many batches make an update.
    pub accumulate: usize,
    pub max_length: usize,
    pub seed: u64,
}

/// Muon's step is the learning rate times this, over the root of the model's width.
const MUON_STEP: f64 = 2.25;
const MUON_MOMENTUM: f32 = 0.95;

impl Hyperparameters {
    /// The rate at an update, counted from 1: a linear rise, then a fall as one over the root.
    pub fn rate(&self, update: u64) -> f64 {
        let through = update as f64 / self.warmup as f64;
        self.learning_rate * through.min(through.sqrt().recip())
    }

    pub fn regularisation(&self) -> Regularisation {
        Regularisation {
            dropout: self.dropout as f32,
            attention_dropout: self.attention_dropout as f32,
            relu_dropout: self.relu_dropout as f32,
            label_smoothing: self.label_smoothing as f32,
        }
    }

    /// `update` is the place in the schedule and `own` the count within this run, both from 1.
    pub(super) fn update(&self, update: u64, own: u64, width: usize) -> Update {
        let (rate, [beta1, beta2]) = (self.rate(update), self.betas);
        let correction = (1.0 - beta2.powf(update as f64)).sqrt() / (1.0 - beta1.powf(update as f64));
        Update {
            adam: Adam {
                step: (rate * correction) as f32,
                beta1: beta1 as f32,
                beta2: beta2 as f32,
                epsilon: self.epsilon as f32,
            },
            muon: (self.optimizer == Algorithm::Muon)
                .then_some(Muon { step: (rate * MUON_STEP / (width as f64).sqrt()) as f32, momentum: MUON_MOMENTUM }),
            shrink: (1.0 - rate * self.weight_decay) as f32,
            average_share: (self.ema > 0.0).then(|| (1.0 + self.ema * (own - 1) as f64).recip() as f32),
        }
    }
}
