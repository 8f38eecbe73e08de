//! BLEU, chrF and TER with sacreBLEU's values, and their confidence intervals and significance.
//!
//! A metric reduces each sentence to a few numbers, its [`Statistics`]. The corpus score is a [`Formula`] of their
//! sums, so a bootstrap never looks at the text again.

mod bleu;
mod bootstrap;
mod chrf;
mod ngrams;
mod scores;
mod statistics;
mod suspicions;
mod ter;
mod tokenize;

use rayon::prelude::*;

pub use bleu::Smoothing;
pub use bootstrap::{Bootstrap, RESAMPLES};
pub use scores::{Measured, Scores};
pub use statistics::{Formula, Statistics};
pub use suspicions::suspicions;
pub use tokenize::Tokenizer;

use ngrams::Matcher;
use tokenize::Segment;

/// Lines that one parallel task measures.
const CHUNK_LINES: usize = 64;

/// A metric with its settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Metric {
    Bleu {
        tokenizer: Tokenizer,
        lowercase: bool,
        smoothing: Smoothing,
    },
    /// chrF, or with `words` chrF++.
    Chrf {
        words: bool,
        lowercase: bool,
    },
    Ter {
        lowercase: bool,
    },
}

/// Why a hypothesis cannot be scored.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ScoreError {
    #[error("there is no reference to score against")]
    NoReference,
    #[error("the hypothesis has {hypothesis} lines, but reference {} has {reference}", index + 1)]
    LineCounts { hypothesis: usize, index: usize, reference: usize },
}

/// Buffers that a task reuses from sentence to sentence.
#[derive(Default)]
struct Scratch {
    hypothesis: Segment,
    references: Vec<Segment>,
    matcher: Matcher,
    aligner: ter::Aligner,
}

impl Metric {
    /// The name in recipes and statistics.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Bleu { .. } => "bleu",
            Self::Chrf { words: false, .. } => "chrf",
            Self::Chrf { words: true, .. } => "chrf++",
            Self::Ter { .. } => "ter",
        }
    }

    /// The settings, in sacreBLEU's notation.
    pub fn signature(&self, references: usize) -> String {
        let settings = match self {
            Self::Bleu { tokenizer, smoothing, .. } => {
                format!("eff:no|tok:{}|smooth:{}", tokenizer.name(), smoothing.signature())
            }
            Self::Chrf { words, .. } => {
                format!("eff:yes|nc:{}|nw:{}|space:no", chrf::CHAR_ORDER, chrf::word_order(*words))
            }
            Self::Ter { .. } => "tok:tercom|norm:no|punct:yes|asian:no".to_owned(),
        };
        let case = if self.lowercase() { "lc" } else { "mixed" };
        format!("nrefs:{references}|case:{case}|{settings}|version:pipe-{}", env!("CARGO_PKG_VERSION"))
    }

    /// Measures each line of `hypothesis` against that line of every reference, in parallel.
    pub fn statistics<H, R, S>(&self, hypothesis: &[H], references: &[R]) -> Result<Statistics, ScoreError>
    where
        H: AsRef<str> + Sync,
        R: AsRef<[S]> + Sync,
        S: AsRef<str> + Sync,
    {
        if references.is_empty() {
            return Err(ScoreError::NoReference);
        }
        let mut counts = references.iter().map(|lines| lines.as_ref().len()).enumerate();
        if let Some((index, reference)) = counts.find(|&(_, count)| count != hypothesis.len()) {
            return Err(ScoreError::LineCounts { hypothesis: hypothesis.len(), index, reference });
        }
        let hypothesis: Vec<&str> = hypothesis.iter().map(AsRef::as_ref).collect();
        let references: Vec<Vec<&str>> =
            references.iter().map(|lines| lines.as_ref().iter().map(AsRef::as_ref).collect()).collect();
        Ok(self.measure_all(&hypothesis, &references))
    }

    fn measure_all(&self, hypothesis: &[&str], references: &[Vec<&str>]) -> Statistics {
        let (formula, tokenizer) = match *self {
            Self::Bleu { tokenizer, smoothing, .. } => (Formula::Bleu { smoothing }, tokenizer),
            Self::Chrf { words, .. } => (Formula::Chrf { words }, Tokenizer::None),
            Self::Ter { .. } => (Formula::Ter, Tokenizer::None),
        };
        let width = formula.width();
        let mut values = vec![0.0; hypothesis.len() * width];
        let new_scratch =
            || Scratch { references: references.iter().map(|_| Segment::default()).collect(), ..Scratch::default() };
        values.par_chunks_mut(width * CHUNK_LINES).enumerate().for_each_init(new_scratch, |scratch, (chunk, rows)| {
            for (line, row) in (chunk * CHUNK_LINES..).zip(rows.chunks_exact_mut(width)) {
                scratch.hypothesis.load(hypothesis[line], tokenizer, self.lowercase());
                for (segment, lines) in scratch.references.iter_mut().zip(references) {
                    segment.load(lines[line], tokenizer, self.lowercase());
                }
                match *self {
                    Self::Bleu { tokenizer, .. } => bleu::measure(scratch, tokenizer, row),
                    Self::Chrf { words, .. } => chrf::measure(scratch, words, row),
                    Self::Ter { .. } => ter::measure(scratch, row),
                }
            }
        });
        Statistics { formula, values }
    }

    fn lowercase(&self) -> bool {
        let (Self::Bleu { lowercase, .. } | Self::Chrf { lowercase, .. } | Self::Ter { lowercase }) = *self;
        lowercase
    }
}

/// Corpus BLEU against one reference, with the default settings: 13a, case-sensitive, exponential smoothing.
pub fn corpus_bleu<H, S>(hypothesis: &[H], reference: &[S]) -> Result<f64, ScoreError>
where
    H: AsRef<str> + Sync,
    S: AsRef<str> + Sync,
{
    let bleu = Metric::Bleu { tokenizer: Tokenizer::default(), lowercase: false, smoothing: Smoothing::default() };
    Ok(bleu.statistics(hypothesis, &[reference])?.score())
}
