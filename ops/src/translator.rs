//! Lines in, translations out: models with their vocabularies.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use pipe_kernels::Device;
use pipe_nmt::Model;
use pipe_nmt::search::{self, Options};
use pipe_text::subwords::Vocab;
use rayon::prelude::*;

use crate::model::{Outline, WEIGHTS};

/// A line's ids, as training and search both see it.
pub fn encode(vocab: &Vocab, line: &str) -> Vec<u32> {
    let mut ids = Vec::with_capacity(line.len() / 3);
    vocab.encode(line.trim(), &mut ids);
    ids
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
        let mut outlines = folders.iter().map(|folder| Outline::read(folder)).collect::<Result<Vec<_>>>()?;
        let mut models = Vec::new();
        for (number, (folder, outline)) in (1..).zip(folders.iter().zip(&outlines)) {
            ensure!(
                number == 1 || outline.shares_vocabularies_with(&outlines[0]),
                "model {number} of the ensemble has other vocabularies than the first\nhint: train all with one `vocab` step"
            );
            let mut model = Model::new(device, outline.architecture)?;
            model.load(&folder.join(WEIGHTS))?;
            models.push(model);
        }
        Ok(Self { models, outline: outlines.swap_remove(0) })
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
