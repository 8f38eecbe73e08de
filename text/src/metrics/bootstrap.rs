//! Confidence intervals and paired significance by resampling the sentences of a test set.

use rayon::prelude::*;

use super::Statistics;

/// How many test sets are drawn.
pub const RESAMPLES: usize = 1000;

/// A system's score on its test set, and on each resample of it.
///
/// The resamples depend on the seed and the number of sentences alone, so systems on one test set share them.
#[derive(Clone, Debug)]
pub struct Bootstrap {
    score: f64,
    resampled: Vec<f64>,
}

impl Bootstrap {
    /// Resamples a system. With several runs of it, such as training seeds, each score is their mean, and the runs
    /// are drawn anew too, for each system by itself: a gain that one lucky seed brought is then not significant.
    pub fn new(runs: &[&Statistics], seed: u64) -> Self {
        let (count, mut runs) = (runs.len() as f64, runs.to_vec());
        runs.sort_by(|a, b| a.score().total_cmp(&b.score()));
        let score = runs.iter().map(|run| run.score()).sum::<f64>() / count;
        let resample = |index: usize| {
            let state = mix(mix(seed) ^ index as u64);
            let drawn = draw(mix(state ^ score.to_bits()), runs.len()).map(|run| runs[run]);
            drawn.map(|run| run.score_of(draw(state, run.sentences()))).sum::<f64>() / count
        };
        Self { score, resampled: (0..RESAMPLES).into_par_iter().map(resample).collect() }
    }

    pub fn score(&self) -> f64 {
        self.score
    }

    /// Half the width of the 95% confidence interval.
    pub fn margin(&self) -> f64 {
        let mut sorted = self.resampled.clone();
        sorted.sort_unstable_by(f64::total_cmp);
        let tail = RESAMPLES / 40;
        (sorted[RESAMPLES - 1 - tail] - sorted[tail]) / 2.0
    }

    /// The p-value of the difference from a system that was resampled on the same test set with the same seed.
    pub fn p_value(&self, baseline: &Self) -> f64 {
        let observed = (self.score - baseline.score).abs();
        // The formula would call two identical systems significantly different: no resample exceeds 0.
        if observed == 0.0 {
            return 1.0;
        }
        let differences = || self.resampled.iter().zip(&baseline.resampled).map(|(ours, theirs)| (ours - theirs).abs());
        let centre = differences().sum::<f64>() / RESAMPLES as f64;
        let above = differences().filter(|difference| difference - centre > observed).count();
        (1 + above) as f64 / (1 + RESAMPLES) as f64
    }
}

/// `count` numbers below `count`, from the SplitMix64 stream that starts at `state`.
fn draw(state: u64, count: usize) -> impl ExactSizeIterator<Item = usize> {
    (0..count).map(move |index| {
        let bits = mix(state.wrapping_add((index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        ((u128::from(bits) * count as u128) >> 64) as usize
    })
}

fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
