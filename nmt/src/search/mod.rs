//! Beam search and sampling, by one model or an ensemble. Many sentences share each step, and new ones join as
//! others finish; none affects another's result.

mod beam;
mod crews;
mod pool;

use pipe_kernels::noise::draw;

pub use beam::length_penalty;
use crews::run_jobs;
use pool::Job;

use crate::{LONGEST, Model};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub method: Method,
    pub alpha: f32,
    /// How many translations of each sentence: at most the beam, or any number of samples.
    pub n_best: usize,
    /// A translation has at most this many tokens more than its source. At most [`Options::EXTRA_LENGTH`].
    pub extra_length: usize,
    /// Drops a hypothesis that could not win within this many more tokens. Without it, the search drops only those
    /// that could not win at all.
    pub lookahead: Option<usize>,
}

impl Options {
    pub const EXTRA_LENGTH: usize = 50;

    /// For the one best translation.
    pub fn new(method: Method, alpha: f32) -> Self {
        Self { method, alpha, n_best: 1, extra_length: Self::EXTRA_LENGTH, lookahead: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    /// Of this width; 1 is greedy.
    Beam(usize),
    Sample {
        temperature: f32,
        seed: u64,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Translation {
    /// Without end-of-sentence.
    pub tokens: Vec<u32>,
    /// The log-probability over the length penalty.
    pub score: f32,
}

/// A longer source is translated in pieces of at most this many tokens.
const PIECE: usize = LONGEST - Options::EXTRA_LENGTH - 1;

/// The `n_best` translations of each source, best first; fewer only if the vocabulary allows no more. Sources have no
/// end-of-sentence. `first_line`, the place of the first in its text, varies the samples. `finished` is told
/// every so often how many sources are done, and may stop the search.
pub fn translate<E: From<crate::Error>>(
    models: &mut [Model],
    sources: &[Vec<u32>],
    first_line: u64,
    options: &Options,
    mut finished: impl FnMut(usize) -> std::result::Result<(), E>,
) -> std::result::Result<Vec<Vec<Translation>>, E> {
    let (samples, seed) = match options.method {
        Method::Sample { seed, .. } => (options.n_best, draw(seed as u32, (seed >> 32) as u32)),
        Method::Beam(_) => (1, 0),
    };
    let piece_size = |source: &[u32]| source.len().div_ceil(source.len().div_ceil(PIECE).max(1)).max(1);
    let mut jobs = Vec::new();
    for (line, source) in (first_line..).zip(sources) {
        for (piece, source) in (0..).zip(source.chunks(piece_size(source))) {
            let key = draw(draw(seed, line as u32), piece);
            jobs.extend((0..samples as u32).map(|sample| Job { source, key: draw(key, sample) }));
        }
    }
    let total = jobs.len().max(1);
    let mut results = run_jobs(models, &jobs, options, |done| finished(done * sources.len() / total))?.into_iter();

    let of_source = |source: &Vec<u32>| {
        let pieces = source.chunks(piece_size(source)).map(|_| results.by_ref().take(samples).flatten().collect());
        pieces.reduce(join).unwrap_or_else(|| vec![Translation::default(); options.n_best])
    };
    Ok(sources.iter().map(of_source).collect())
}

/// Follows each translation of one piece with the translation of the same rank of the next.
fn join(before: Vec<Translation>, after: Vec<Translation>) -> Vec<Translation> {
    let joined = |(before, after): (Translation, Translation)| Translation {
        tokens: [before.tokens, after.tokens].concat(),
        score: before.score + after.score,
    };
    before.into_iter().zip(after).map(joined).collect()
}
