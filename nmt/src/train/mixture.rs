//! The order of the training pairs. It is computed, not stored, so one counter for each corpus is the whole state.

use pipe_kernels::noise::draw;

use crate::{Error, Pair, Result, encoded::Encoded};

/// Corpora, each with how many times it is gone through while one of weight 1 is gone through once.
pub struct Mixture {
    corpora: Vec<(Encoded, f64)>,
    max_length: usize,
}

impl Mixture {
    /// Pairs longer than `max_length` are passed over.
    pub fn new(corpora: Vec<(Encoded, f64)>, max_length: usize) -> Result<Self> {
        let mixture = Self { corpora, max_length };
        match mixture.counts().fold((0, 0), |sum, (pairs, usable)| (sum.0 + pairs, sum.1 + usable)) {
            (0, _) => Err(Error::Invalid("the corpus has no pairs to train on".into())),
            (pairs, 0) => Err(Error::Invalid(format!("all {pairs} pairs are longer than {max_length} subwords"))),
            _ => Ok(mixture),
        }
    }

    pub fn corpora(&self) -> usize {
        self.corpora.len()
    }

    /// For each corpus: its pairs, and how many of those are short enough.
    pub fn counts(&self) -> impl Iterator<Item = (u64, u64)> {
        self.corpora.iter().map(|(corpus, _)| (corpus.pairs(), corpus.pairs_within(self.max_length)))
    }

    /// The next pairs whose lengths add up to at most `tokens`, or one longer pair. `drawn` counts the pairs taken
    /// from each corpus so far.
    pub fn next_batch(&self, key: u32, drawn: &mut [u64], tokens: usize) -> Result<Vec<Pair>> {
        let (mut pairs, mut total) = (Vec::new(), 0);
        loop {
            let due = |index: usize| {
                (drawn[index] as f64 + 0.5) / (self.corpora[index].0.pairs() as f64 * self.corpora[index].1)
            };
            let index = (0..self.corpora.len()).min_by(|&a, &b| due(a).total_cmp(&due(b))).expect("there is a corpus");
            let corpus = &self.corpora[index].0;
            let (epoch, place) = (drawn[index] / corpus.pairs(), drawn[index] % corpus.pairs());
            let pair = corpus.get(shuffled(draw(draw(key, index as u32), epoch as u32), place, corpus.pairs()))?;
            if pair.length() <= self.max_length {
                total += pair.length();
                if total > tokens && !pairs.is_empty() {
                    return Ok(pairs);
                }
                pairs.push(pair);
            }
            drawn[index] += 1;
        }
    }
}

/// Where `place` goes in a permutation of `0..count`: a Feistel network, applied until it lands in range.
fn shuffled(key: u32, mut place: u64, count: u64) -> u64 {
    let half = count.next_power_of_two().ilog2().div_ceil(2).max(1);
    let mask = (1 << half) - 1;
    loop {
        let (mut high, mut low) = (place >> half, place & mask);
        for round in 0..6 {
            (high, low) = (low, high ^ (u64::from(draw(draw(key, round), low as u32)) & mask));
        }
        place = high << half | low;
        if place < count {
            return place;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::shuffled;

    #[test]
    fn an_epoch_holds_every_pair_once_in_an_order_of_its_own() {
        let epoch = |key, count| (0..count).map(|place| shuffled(key, place, count)).collect::<Vec<_>>();
        for count in [1, 2, 3, 16, 17, 1000] {
            let mut sorted = epoch(7, count);
            sorted.sort_unstable();
            assert_eq!(sorted, (0..count).collect::<Vec<_>>());
        }
        let unmoved = epoch(1, 1000).into_iter().zip(epoch(2, 1000)).filter(|(a, b)| a == b).count();
        assert!(unmoved < 10, "{unmoved}");
    }
}
