//! Lines in, translations out: models with their vocabularies.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use pipe_kernels::Device;
use pipe_nmt::Model;
use pipe_nmt::search::{self, Method, Options};
use pipe_text::subwords::Vocab;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::device::Precision;
use crate::model::{Outline, WEIGHTS};

/// A line's ids, as training and search both see it.
pub fn encode(vocab: &Vocab, line: &str) -> Vec<u32> {
    let mut ids = Vec::with_capacity(line.len() / 3);
    vocab.encode(line.trim(), &mut ids);
    ids
}

/// The most lines, and bytes of them, that are in memory at once.
pub const BLOCK_LINES: usize = 20_000;
pub const BLOCK_BYTES: usize = 16 << 20;

/// How a translation is found.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Search {
    #[serde(flatten)]
    pub strategy: Strategy,
    pub alpha: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lookahead: Option<usize>,
    pub precision: Precision,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Strategy {
    Beam { beam: usize },
    Sample { temperature: f64, seed: u64 },
}

impl Default for Search {
    fn default() -> Self {
        Self {
            strategy: Strategy::Beam { beam: Self::BEAM },
            alpha: 1.0,
            lookahead: None,
            precision: Precision::default(),
        }
    }
}

impl Search {
    pub const BEAM: usize = 4;

    /// Holds values from elsewhere to the ranges that a recipe's have.
    pub fn check(&self) -> Result<()> {
        ensure!((0.0..=4.0).contains(&self.alpha), "alpha is {}, but must be from 0 to 4", self.alpha);
        if let Some(more) = self.lookahead {
            ensure!((1..=1024).contains(&more), "lookahead is {more}, but must be from 1 to 1024");
        }
        match self.strategy {
            Strategy::Beam { beam } => ensure!((1..=128).contains(&beam), "beam is {beam}, but must be from 1 to 128"),
            Strategy::Sample { temperature: given, .. } => {
                ensure!((0.01..=100.0).contains(&given), "temperature is {given}, but must be from 0.01 to 100");
            }
        }
        Ok(())
    }

    pub fn options(&self, n_best: usize) -> Options {
        let method = match self.strategy {
            Strategy::Beam { beam } => Method::Beam(beam),
            Strategy::Sample { temperature, seed } => Method::Sample { temperature: temperature as f32, seed },
        };
        Options { n_best, lookahead: self.lookahead, ..Options::new(method, self.alpha as f32) }
    }
}

pub struct Translation {
    pub text: String,
    /// The log-probability over the length penalty.
    pub score: f32,
    /// With the end-of-sentence.
    pub tokens: usize,
}

pub struct Translator {
    /// An ensemble, or one model.
    pub models: Vec<Model>,
    pub outline: Outline,
}

impl Translator {
    /// Loads the models in these folders, of which there is at least one.
    pub fn load(device: &dyn Device, folders: &[PathBuf]) -> Result<Self> {
        let mut outlines = folders.iter().map(|folder| Outline::read_complete(folder)).collect::<Result<Vec<_>>>()?;
        let mut models = Vec::new();
        for (number, (folder, outline)) in (1..).zip(folders.iter().zip(&outlines)) {
            ensure!(
                number == 1 || outline.shares_vocabularies_with(&outlines[0]),
                "model {number} of the ensemble has other vocabularies than the first\nhint: train all with one `vocab` step"
            );
            let mut model = Model::new(device, outline.architecture)?;
            model.load_for_inference(&folder.join(WEIGHTS))?;
            models.push(model);
        }
        Ok(Self { models, outline: outlines.swap_remove(0) })
    }

    /// How many lines to translate together: enough to keep the device's steps full nearly all the way.
    pub fn block_lines(&self) -> usize {
        (12 * self.models[0].search_rows * rayon::current_num_threads()).min(BLOCK_LINES)
    }

    /// The translations of each line, best first. `first_line` and `finished` are as in [`search::translate`].
    pub fn translate(
        &mut self,
        lines: &[String],
        first_line: u64,
        options: &Options,
        finished: impl FnMut(usize) -> Result<()>,
    ) -> Result<Vec<Vec<Translation>>> {
        let Outline { source, target, .. } = &self.outline;
        let sources: Vec<_> = lines.par_iter().map(|line| encode(source, line)).collect();
        let decode = |search::Translation { tokens, score }| Translation {
            text: target.decode(&tokens).trim().to_owned(),
            score,
            tokens: tokens.len() + 1,
        };
        let found = search::translate(&mut self.models, &sources, first_line, options, finished)?;
        Ok(found.into_par_iter().map(|list| list.into_iter().map(decode).collect()).collect())
    }
}
