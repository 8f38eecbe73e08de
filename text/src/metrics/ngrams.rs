//! Counting the n-grams that a hypothesis shares with its references.

use foldhash::HashMap;

/// A character or a word, as a number.
pub(super) type Symbol = u32;

/// Numbers the words of one sentence and its references.
pub(super) struct WordIds<'a>(HashMap<&'a str, Symbol>);

impl<'a> WordIds<'a> {
    pub fn with_capacity(words: usize) -> Self {
        Self(HashMap::with_capacity_and_hasher(words, Default::default()))
    }

    pub fn of(&mut self, word: &'a str) -> Symbol {
        let next = self.0.len() as Symbol;
        *self.0.entry(word).or_insert(next)
    }
}

/// One distinct n-gram of the hypothesis.
#[derive(Clone, Copy, Default)]
struct Ngram {
    /// n - 1.
    order: u32,
    in_hypothesis: u32,
    in_this_reference: u32,
    in_best_reference: u32,
}

/// A trie of the hypothesis's n-grams. A reference walks it, and stops at the first symbol that leaves it.
#[derive(Default)]
pub(super) struct Matcher {
    children: HashMap<u64, u32>,
    ngrams: Vec<Ngram>,
    max_order: usize,
}

const ROOT: u32 = u32::MAX;

fn edge(parent: u32, symbol: Symbol) -> u64 {
    u64::from(parent) << 32 | u64::from(symbol)
}

impl Matcher {
    pub fn index(&mut self, hypothesis: &[Symbol], max_order: usize) {
        self.children.clear();
        self.ngrams.clear();
        self.max_order = max_order;
        for start in 0..hypothesis.len() {
            let mut node = ROOT;
            for (order, &symbol) in (0..max_order as u32).zip(&hypothesis[start..]) {
                node = *self.children.entry(edge(node, symbol)).or_insert_with(|| {
                    self.ngrams.push(Ngram { order, ..Ngram::default() });
                    self.ngrams.len() as u32 - 1
                });
                self.ngrams[node as usize].in_hypothesis += 1;
            }
        }
    }

    /// Adds to `matches[n - 1]` the hypothesis's n-grams, each clipped to its highest count in any one reference.
    pub fn count<'a>(&mut self, references: impl IntoIterator<Item = &'a [Symbol]>, matches: &mut [f64]) {
        for reference in references {
            for start in 0..reference.len() {
                let mut node = ROOT;
                for &symbol in reference[start..].iter().take(self.max_order) {
                    let Some(&child) = self.children.get(&edge(node, symbol)) else { break };
                    self.ngrams[child as usize].in_this_reference += 1;
                    node = child;
                }
            }
            for ngram in &mut self.ngrams {
                ngram.in_best_reference = ngram.in_best_reference.max(std::mem::take(&mut ngram.in_this_reference));
            }
        }
        for ngram in &mut self.ngrams {
            let clipped = ngram.in_hypothesis.min(std::mem::take(&mut ngram.in_best_reference));
            matches[ngram.order as usize] += f64::from(clipped);
        }
    }
}

/// The number of 1-grams, 2-grams and so on in `symbols`.
pub(super) fn totals(symbols: &[Symbol]) -> impl Iterator<Item = f64> {
    (0..).map(|shorter| symbols.len().saturating_sub(shorter) as f64)
}
