//! Per-sentence statistics, and the formulas that turn their sums into scores.

use serde::{Deserialize, Serialize};

use super::{Smoothing, bleu, chrf, ter};

/// How summed statistics become a score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Formula {
    Bleu {
        smoothing: Smoothing,
    },
    Chrf {
        words: bool,
    },
    Ter,
    /// The mean of one number a sentence, as for COMET.
    #[default]
    Mean,
}

impl Formula {
    /// How many numbers a sentence has.
    pub fn width(self) -> usize {
        match self {
            Self::Bleu { .. } => bleu::WIDTH,
            Self::Chrf { words } => chrf::width(words),
            Self::Ter => ter::WIDTH,
            Self::Mean => 1,
        }
    }

    fn score(self, sums: &[f64], sentences: usize) -> f64 {
        match self {
            Self::Bleu { smoothing } => bleu::score(sums, smoothing),
            Self::Chrf { .. } => chrf::score(sums),
            Self::Ter => ter::score(sums),
            Self::Mean => sums[0] / sentences.max(1) as f64,
        }
    }
}

/// What one metric measured in each sentence of one system's output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Statistics {
    pub(super) formula: Formula,
    /// `formula.width()` numbers for each sentence in turn.
    pub(super) values: Vec<f64>,
}

#[derive(Deserialize)]
struct Unchecked {
    #[serde(default)]
    formula: Formula,
    values: Vec<f64>,
}

impl TryFrom<Unchecked> for Statistics {
    type Error = String;

    fn try_from(Unchecked { formula, values }: Unchecked) -> Result<Self, String> {
        if !values.len().is_multiple_of(formula.width()) {
            return Err(format!("`values` has {} numbers, but each sentence needs {}", values.len(), formula.width()));
        }
        Ok(Self { formula, values })
    }
}

impl Statistics {
    pub fn formula(&self) -> Formula {
        self.formula
    }

    pub fn sentences(&self) -> usize {
        self.values.len() / self.formula.width()
    }

    /// The corpus score.
    pub fn score(&self) -> f64 {
        self.score_of(0..self.sentences())
    }

    /// The score of the corpus made of the given sentences, which may repeat.
    pub fn score_of(&self, sentences: impl ExactSizeIterator<Item = usize>) -> f64 {
        match self.formula {
            Formula::Bleu { .. } => self.score_of_rows::<{ bleu::WIDTH }>(sentences),
            Formula::Chrf { words: false } => self.score_of_rows::<{ chrf::width(false) }>(sentences),
            Formula::Chrf { words: true } => self.score_of_rows::<{ chrf::width(true) }>(sentences),
            Formula::Ter => self.score_of_rows::<{ ter::WIDTH }>(sentences),
            Formula::Mean => self.score_of_rows::<1>(sentences),
        }
    }

    /// With a constant width, the sums stay in registers.
    fn score_of_rows<const WIDTH: usize>(&self, sentences: impl ExactSizeIterator<Item = usize>) -> f64 {
        let (rows, count) = (self.values.as_chunks::<WIDTH>().0, sentences.len());
        let add = |sums: [f64; WIDTH], sentence: usize| std::array::from_fn(|at| sums[at] + rows[sentence][at]);
        self.formula.score(&sentences.fold([0.0; WIDTH], add), count)
    }
}
