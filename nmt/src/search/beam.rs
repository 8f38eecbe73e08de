//! The hypotheses of one sentence, kept as Tensor2Tensor keeps them.

use pipe_kernels::Candidate;

use super::{Options, Translation};
use crate::EOS;

/// What the log-probability of `length` tokens, end-of-sentence included, is divided by.
pub fn length_penalty(length: usize, alpha: f32) -> f32 {
    ((5 + length) as f32 / 6.0).powf(alpha)
}

#[derive(Clone, Default)]
pub struct Hypothesis {
    pub tokens: Vec<u32>,
    /// The cache slots of the decoder's inputs so far.
    pub slots: Vec<u32>,
    log_probability: f32,
}

pub struct Beam {
    /// Best first. The search is over when there is none.
    pub live: Vec<Hypothesis>,
    /// The best `wanted` so far, best first.
    finished: Vec<Translation>,
    width: usize,
    wanted: usize,
    alpha: f32,
    lookahead: Option<usize>,
    /// The most tokens of a hypothesis, end-of-sentence included.
    limit: usize,
}

impl Beam {
    pub fn new(width: usize, wanted: usize, &Options { alpha, lookahead, .. }: &Options, limit: usize) -> Self {
        Self { live: vec![Hypothesis::default()], finished: Vec::new(), width, wanted, alpha, lookahead, limit }
    }

    /// How many candidates a step needs for each live hypothesis.
    pub fn candidates(width: usize) -> usize {
        if width == 1 { 1 } else { 2 * width }
    }

    /// `candidates` holds as many for each live hypothesis, in their order.
    pub fn extend(&mut self, candidates: &[Candidate]) {
        let (each, length) = (candidates.len() / self.live.len(), self.live[0].tokens.len() + 1);
        let extension = |(place, candidate): (usize, &Candidate)| {
            (self.live[place / each].log_probability + candidate.log_probability, place / each, candidate.token)
        };
        let mut extensions: Vec<_> = candidates.iter().enumerate().map(extension).collect();
        extensions.sort_by(|a, b| b.0.total_cmp(&a.0));
        extensions.truncate(Self::candidates(self.width));

        let (parents, penalty) = (std::mem::take(&mut self.live), length_penalty(length, self.alpha));
        for &(log_probability, parent, _) in extensions.iter().filter(|extension| extension.2 == EOS) {
            let score = log_probability / penalty;
            let place = self.finished.partition_point(|other| other.score >= score);
            self.finished.insert(place, Translation { tokens: parents[parent].tokens.clone(), score });
        }
        self.finished.truncate(self.wanted);

        // A hypothesis scores at most its log-probability under the limit's penalty. One that cannot beat the last
        // wanted translation even so is dropped: it ranks below all that can, and so changes nothing for them.
        let to_beat = self.finished.get(self.wanted - 1).map_or(f32::NEG_INFINITY, |last| last.score);
        let horizon = self.lookahead.map_or(self.limit, |more| self.limit.min(length + more));
        let least = to_beat * length_penalty(horizon, self.alpha);
        let continuing = extensions.iter().filter(|extension| extension.2 != EOS).take(self.width);
        for &(log_probability, parent, token) in continuing.filter(|extension| extension.0 >= least) {
            let Hypothesis { tokens, slots, .. } = &parents[parent];
            let tokens = [tokens, &[token][..]].concat();
            self.live.push(Hypothesis { tokens, slots: slots.clone(), log_probability });
        }

        if length == self.limit {
            let cut = |live: Hypothesis| Translation { tokens: live.tokens, score: live.log_probability / penalty };
            self.finished.extend(self.live.drain(..).map(cut));
            self.finished.truncate(self.wanted);
        }
    }

    /// Those that finished, best first, then any that the limit cut.
    pub fn into_translations(self) -> Vec<Translation> {
        self.finished
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Method;

    #[test]
    fn lookahead_drops_what_only_a_much_longer_translation_could_save() {
        // The end scores −1 at once. The other token, at −1.5, equals that under the penalty of four tokens.
        let live_after_one_step = |lookahead| {
            let mut beam = Beam::new(2, 1, &Options { lookahead, ..Options::new(Method::Beam(2), 1.0) }, 50);
            beam.extend(&[(EOS, -1.0), (7, -1.5)].map(|(token, log_probability)| Candidate { token, log_probability }));
            beam.live.len()
        };
        assert_eq!([None, Some(3), Some(2)].map(live_after_one_step), [1, 1, 0]);
    }
}
