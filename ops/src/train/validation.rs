//! Measuring checkpoints on a dev set.

use anyhow::{Result, ensure};
use pipe_engine::Context;
use pipe_engine::op::Handle;
use pipe_nmt::search::{Method, Options};
use pipe_nmt::train::Trainer;
use pipe_nmt::{LONGEST, Pair};
use pipe_text::lines::read_lines;
use pipe_text::metrics::corpus_bleu;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::translator::{Translator, encode};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Criterion {
    /// The cross-entropy of the dev set's target tokens.
    Loss,
    /// The BLEU of its greedy translation, as the model writes it.
    Bleu,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Validation {
    pub update: u64,
    pub loss: f64,
    pub bleu: Option<f64>,
}

impl Validation {
    /// BLEU decides where it was measured, and loss among equals.
    fn beats(&self, other: &Self) -> bool {
        (self.bleu, -self.loss) > (other.bleu, -other.loss)
    }

    pub fn describe(&self) -> String {
        self.bleu.map_or_else(|| format!("dev loss {:.2}", self.loss), |bleu| format!("dev BLEU {bleu:.1}"))
    }
}

/// A run's validations so far.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    /// Stands for the dev set and the settings that they were made with.
    pub signature: String,
    pub validations: Vec<Validation>,
}

impl History {
    pub fn best(&self) -> Option<Validation> {
        self.validations.iter().copied().reduce(|best, next| if next.beats(&best) { next } else { best })
    }

    /// The first update at which `patience` validations in a row had not beaten the best.
    pub fn stalled_at(&self, patience: Option<u64>) -> Option<u64> {
        let (patience, mut best) = (patience?, 0);
        self.validations.iter().enumerate().find_map(|(index, validation)| {
            if validation.beats(&self.validations[best]) {
                best = index;
            }
            ((index - best) as u64 >= patience).then_some(validation.update)
        })
    }
}

pub struct Validator {
    /// Holds a copy of the weights being measured.
    translator: Translator,
    sources: Vec<String>,
    references: Vec<String>,
    criterion: Criterion,
    pub every: u64,
}

impl Validator {
    pub fn new(
        context: &dyn Context,
        dev: &Handle,
        translator: Translator,
        criterion: Criterion,
        every: u64,
    ) -> Result<Self> {
        let mut sides = rows::open_sides(context, dev)?.into_iter().map(read_lines).collect::<Result<Vec<_>>>()?;
        let (references, sources) = (sides.remove(1), sides.remove(0));
        let validator = Self { translator, sources, references, criterion, every };
        ensure!(!validator.pairs().is_empty(), "the dev set {} has no pairs to validate on", context.label(dev));
        Ok(validator)
    }

    fn pairs(&self) -> Vec<Pair> {
        let outline = &self.translator.outline;
        let pair = |(source, target): (&String, &String)| Pair {
            source: encode(&outline.source, source),
            target: encode(&outline.target, target),
        };
        self.sources.iter().zip(&self.references).map(pair).filter(|pair| pair.length() <= LONGEST).collect()
    }

    pub fn signature(&self) -> String {
        let all = serde_json::json!([self.sources, self.references, self.criterion, self.every]);
        blake3::hash(all.to_string().as_bytes()).to_string()
    }

    pub fn validate(&mut self, trainer: &mut Trainer) -> Result<Validation> {
        let pairs = self.pairs();
        let model = &mut self.translator.models[0];
        trainer.copy_checkpoint_to(model)?;
        let (update, loss) = (trainer.position().updates, model.cross_entropy(pairs.into_iter(), 2048)?);
        if !loss.is_finite() {
            return Err(pipe_nmt::Error::Diverged { update, what: "dev loss is" }.into());
        }
        let mut bleu = None;
        if self.criterion == Criterion::Bleu {
            let greedy = Options::new(Method::Beam(1), 0.0);
            let found = self.translator.translate(&self.sources, 0, &greedy, |_| Ok(()))?;
            let hypotheses: Vec<String> = found.into_iter().flatten().map(|translation| translation.text).collect();
            bleu = Some(corpus_bleu(&hypotheses, &self.references)?);
        }
        Ok(Validation { update, loss, bleu })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patience_counts_from_the_best_so_far() {
        let validation = |(update, loss)| Validation { update, loss, bleu: None };
        let validations = (1..).zip([5.0, 4.0, 4.5, 3.0, 3.0, 3.5, 2.0]).map(validation).collect();
        let history = History { validations, ..History::default() };
        assert_eq!(
            [None, Some(1), Some(2), Some(3)].map(|patience| history.stalled_at(patience)),
            [None, Some(3), Some(6), None]
        );
        assert_eq!(history.best().map(|best| best.update), Some(7));
    }
}
