//! The search for the vocabulary of a given size.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;

use super::escape::ESCAPE_CHARS;
use super::pretokens::{CharSet, Split};
use super::substrings::{Substrings, Words};
use super::vocab::SPECIALS;
use super::{Counts, Vocab};

/// Pieces with their remaining counts.
type Pieces<'a> = Vec<(u64, &'a [char])>;

/// Learns a vocabulary of `size` entries, or as near as the counts allow. With [`Split::T2t`], it is the one that
/// Tensor2Tensor finds, which is the first within 1% or else the closest.
pub fn learn(counts: Counts, size: usize) -> Result<Vocab> {
    let Counts { split, pretokens, tags, .. } = counts;
    let always = SPECIALS.into_iter().chain([ESCAPE_CHARS]);
    let alphabet: CharSet = pretokens.iter().map(|(pretoken, _)| pretoken).chain(always).flat_map(str::chars).collect();
    let alphabet: Vec<char> = alphabet.iter().collect();
    let words = Words::new(&pretokens)?;
    drop(pretokens);

    let reserved = SPECIALS.len() + tags.len();
    let mut search = Search { words: &words, alphabet: &alphabet, tree: None, reserved, size };
    let mut pieces = match split {
        Split::T2t => search.closest(),
        Split::Words => search.exact(),
    };
    pieces.sort_unstable_by_key(|&piece| Reverse(piece));
    let pieces = pieces.into_iter().map(|(_, piece)| piece.iter().collect()).collect();
    Ok(Vocab::new(tags.into_iter().collect(), pieces, split))
}

struct Search<'a> {
    words: &'a Words,
    alphabet: &'a [char],
    tree: Option<Substrings<'a>>,
    reserved: usize,
    size: usize,
}

impl<'a> Search<'a> {
    /// The pieces for one threshold, with the whole alphabet.
    fn build(&mut self, threshold: u64) -> Pieces<'a> {
        self.tree.take_if(|tree| tree.floor() > threshold);
        // A lower floor makes a larger tree, but one that serves the next thresholds too.
        let tree = self.tree.get_or_insert_with(|| Substrings::new(self.words, threshold.div_ceil(4)));
        let mut pieces = tree.pieces(threshold);
        let counted: CharSet = pieces.iter().filter(|(_, piece)| piece.len() == 1).map(|(_, piece)| piece[0]).collect();
        pieces.extend(self.alphabet.chunks(1).filter(|c| !counted.contains(c[0])).map(|c| (0, c)));
        pieces
    }

    fn too_many(&self, pieces: &Pieces) -> bool {
        self.reserved + pieces.len() > self.size
    }

    fn miss(&self, pieces: &Pieces) -> usize {
        (self.reserved + pieces.len()).abs_diff(self.size)
    }

    fn close_enough(&self, pieces: &Pieces) -> bool {
        self.miss(pieces) * 100 < self.size
    }

    fn only_alphabet(&self, pieces: &Pieces) -> bool {
        pieces.len() == self.alphabet.len()
    }

    /// Tensor2Tensor's bisection over thresholds 1 to 1,000, which goes on above them if even 1,000 keeps too much.
    fn closest(&mut self) -> Pieces<'a> {
        let (mut low, mut high, mut ceiling) = (1, 1000, 1000);
        let mut best: Option<Pieces> = None;
        loop {
            let threshold = u64::midpoint(low, high);
            let pieces = self.build(threshold);
            let too_many = self.too_many(&pieces);
            if too_many && threshold == ceiling {
                ceiling *= 8;
                high = ceiling;
            }
            let smallest = too_many && self.only_alphabet(&pieces);
            let done = self.close_enough(&pieces) || low >= high || threshold < 2 || smallest;
            let closest = best.filter(|best| self.miss(best) <= self.miss(&pieces)).unwrap_or(pieces);
            if done {
                return closest;
            }
            best = Some(closest);
            if too_many { low = threshold + 1 } else { high = threshold - 1 }
        }
    }

    /// Finds a threshold that keeps too little and a lower one that keeps too much, then fills the smaller vocabulary
    /// from the larger. Small corpora need this, as there one step of the threshold can double the size.
    fn exact(&mut self) -> Pieces<'a> {
        let mut threshold = self.words.count_at_rank(self.size / 2).unwrap_or(0).max(2);
        let (mut larger, mut smaller) = (None::<(u64, Pieces)>, None::<(u64, Pieces)>);
        loop {
            let pieces = self.build(threshold);
            if self.too_many(&pieces) && self.only_alphabet(&pieces) {
                return pieces;
            }
            // Threshold 1 keeps whole words and nothing else, so it only ever fills.
            let side = if self.too_many(&pieces) || threshold == 1 { &mut larger } else { &mut smaller };
            *side = Some((threshold, pieces));
            threshold = match (&larger, &smaller) {
                (Some((low, more)), Some((high, pieces))) if high - low == 1 || self.close_enough(pieces) => {
                    return self.fill(pieces, more);
                }
                (Some((low, _)), Some((high, _))) => u64::midpoint(*low, *high),
                (Some(_), None) => threshold * 2,
                (None, _) => threshold / 2,
            };
        }
    }

    /// Adds the most frequent of `more` that `pieces` lacks, the shorter first, up to the size.
    fn fill(&self, pieces: &Pieces<'a>, more: &Pieces<'a>) -> Pieces<'a> {
        let present: HashSet<&[char]> = pieces.iter().map(|&(_, piece)| piece).collect();
        let mut more: Pieces = more.iter().filter(|(_, piece)| !present.contains(piece)).copied().collect();
        more.sort_unstable_by_key(|&(count, piece)| (Reverse(count), piece.len(), piece));
        more.truncate(self.miss(pieces));
        [pieces.as_slice(), &more].concat()
    }
}
