//! The pieces for one threshold, found on a suffix tree instead of by counting substrings.
//!
//! Tensor2Tensor counts every substring that starts where a piece starts, keeps the frequent ones, longest first, and
//! takes a kept string's count from its prefixes. On the tree of all suffixes of all words, that is one pass from the
//! leaves up, in which a node either is kept or hands its count to its parent. A string inside an edge is never kept,
//! as the node below it takes its whole count. A suffix's longest match is its deepest kept ancestor.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::counts::Tally;
use super::escape::{END, escape};

/// Longer pre-tokens, in escaped characters, teach no pieces: their substrings would cost the square of their length.
const LONGEST_WORD: usize = 500;

const ROUNDS: usize = 4;

/// The distinct escaped pre-tokens, end to end.
pub(super) struct Words {
    text: Vec<char>,
    /// Word `i` lies from `bounds[i]` to `bounds[i + 1]`. The most frequent come first.
    bounds: Vec<u32>,
    counts: Vec<u64>,
}

impl Words {
    pub fn new(pretokens: &Tally) -> Result<Self> {
        let mut by_count: Vec<(&str, u64)> = pretokens.iter().collect();
        by_count.par_sort_unstable_by_key(|&(_, count)| std::cmp::Reverse(count));
        let mut words = Self { text: Vec::new(), bounds: vec![0], counts: Vec::with_capacity(by_count.len()) };
        let mut escaped = String::new();
        for (pretoken, count) in by_count {
            escaped.clear();
            escape(pretoken, |_| true, &mut escaped);
            if escaped.chars().count() <= LONGEST_WORD {
                words.text.extend(escaped.chars());
                ensure!(
                    words.text.len() < i32::MAX as usize,
                    "the distinct words hold over 2 billion characters\nhint: learn the vocabulary from a sample"
                );
                words.bounds.push(words.text.len() as u32);
                words.counts.push(count);
            }
        }
        words.text.shrink_to_fit();
        Ok(words)
    }

    /// The count of the word with this rank by frequency, from 0.
    pub fn count_at_rank(&self, rank: usize) -> Option<u64> {
        self.counts.get(rank).copied()
    }

    fn span(&self, word: usize) -> std::ops::Range<usize> {
        self.bounds[word] as usize..self.bounds[word + 1] as usize
    }
}

#[derive(Clone, Copy)]
struct Node {
    /// How many nodes back the parent is; 0 for a single character.
    parent_offset: u32,
    /// Where in the text the node's string occurs, and its length.
    start: u32,
    length: u32,
    /// The count of the suffixes that have this as their deepest node.
    suffixes: u64,
}

/// A suffix on its way down the tree.
#[derive(Clone, Copy)]
struct Suffix {
    next: char,
    start: u32,
    count: u64,
}

/// The suffix tree of the words, without the strings that occur fewer than `floor` times. Parents precede children.
pub(super) struct Substrings<'a> {
    words: &'a Words,
    floor: u64,
    nodes: Vec<Node>,
    /// The deepest node of the suffix at each position of the text.
    node_at: Vec<AtomicU32>,
}

impl<'a> Substrings<'a> {
    pub fn new(words: &'a Words, floor: u64) -> Self {
        let node_at = words.text.iter().map(|_| AtomicU32::new(0)).collect();
        let mut tree = Self { words, floor, nodes: Vec::new(), node_at };
        let (starts, sizes) = positions_by_char(&words.text);
        let mut rest = starts.as_slice();
        let groups: Vec<&[u32]> = sizes.iter().filter_map(|&size| rest.split_off(..size)).collect();
        let subtrees: Vec<Vec<Node>> = groups.par_iter().with_max_len(1).map(|group| tree.subtree(group)).collect();
        tree.nodes.reserve_exact(subtrees.iter().map(Vec::len).sum());
        for (group, nodes) in groups.into_iter().zip(subtrees) {
            for &start in group {
                *tree.node_at[start as usize].get_mut() += tree.nodes.len() as u32;
            }
            tree.nodes.extend(nodes);
        }
        tree
    }

    pub fn floor(&self) -> u64 {
        self.floor
    }

    /// The nodes under one first character, given its positions in rising order.
    fn subtree(&self, starts: &[u32]) -> Vec<Node> {
        let mut word = 0;
        let suffix_at = |&start: &u32| {
            while self.words.bounds[word + 1] <= start {
                word += 1;
            }
            Suffix { next: END, start, count: self.words.counts[word] }
        };
        let mut nodes = Vec::new();
        let mut suffixes: Vec<Suffix> = starts.iter().map(suffix_at).collect();
        self.grow(&mut suffixes, 1, 0, &mut nodes);
        nodes
    }

    /// Adds the node for suffixes that share their first `length` characters, and all the nodes below it.
    fn grow(&self, suffixes: &mut [Suffix], mut length: u32, parent: usize, nodes: &mut Vec<Node>) {
        let char_at = |suffix: &Suffix, offset: u32| self.words.text[(suffix.start + offset) as usize];
        let mut ended;
        loop {
            ended = char_at(&suffixes[0], length - 1) == END;
            if !ended {
                suffixes.iter_mut().for_each(|suffix| suffix.next = char_at(suffix, length));
            }
            // Single characters always get a node, since their counts order the alphabet.
            if ended || length == 1 || suffixes.iter().any(|suffix| suffix.next != suffixes[0].next) {
                break;
            }
            length += 1;
        }
        let node = nodes.len();
        nodes.push(Node { parent_offset: (node - parent) as u32, start: suffixes[0].start, length, suffixes: 0 });
        suffixes.sort_unstable_by_key(|suffix| suffix.next);
        for group in suffixes.chunk_by_mut(|a, b| a.next == b.next) {
            let count: u64 = group.iter().map(|suffix| suffix.count).sum();
            if !ended && count >= self.floor {
                self.grow(group, length + 1, node, nodes);
            } else {
                nodes[node].suffixes += count;
                group.iter().for_each(|suffix| self.node_at[suffix.start as usize].store(node as u32, Relaxed));
            }
        }
    }

    /// The kept strings and the single characters, with their remaining counts, for a threshold not under the floor.
    pub fn pieces(&self, threshold: u64) -> Vec<(u64, &'a [char])> {
        let is_piece = |node: &Node, count: u64| count >= threshold || node.length == 1;
        // The first vocabulary is the alphabet, so a piece starts at every position.
        let mut counts: Vec<u64> = self.nodes.iter().map(|node| node.suffixes).collect();
        let mut longest_match = vec![0u16; self.nodes.len()];
        for round in 1..=ROUNDS {
            for (index, node) in self.nodes.iter().enumerate().rev() {
                if !is_piece(node, counts[index]) {
                    counts[index - node.parent_offset as usize] += counts[index];
                }
            }
            if round < ROUNDS {
                for (index, node) in self.nodes.iter().enumerate() {
                    let inherited = longest_match[index - node.parent_offset as usize];
                    longest_match[index] = if is_piece(node, counts[index]) { node.length as u16 } else { inherited };
                }
                counts = self.count_piece_starts(&longest_match);
            }
        }
        let kept = self.nodes.iter().zip(counts).filter(|&(node, count)| is_piece(node, count));
        kept.map(|(node, count)| (count, &self.words.text[node.start as usize..][..node.length as usize])).collect()
    }

    /// Segments every word, and adds its count to the node of each suffix at which a piece starts.
    fn count_piece_starts(&self, longest_match: &[u16]) -> Vec<u64> {
        // Each share has counts for the whole tree, so it must have the work to pay for them.
        let shares = (self.node_at.len() / (4 * self.nodes.len() + 1)).clamp(1, rayon::current_num_threads());
        let words = self.words.counts.len();
        let count_share = |share: usize| {
            let mut counts = vec![0; self.nodes.len()];
            for word in words * share / shares..words * (share + 1) / shares {
                let mut rest = self.words.span(word);
                while !rest.is_empty() {
                    let node = self.node_at[rest.start].load(Relaxed) as usize;
                    counts[node] += self.words.counts[word];
                    rest.start += longest_match[node] as usize;
                }
            }
            counts
        };
        let add = |mut sum: Vec<u64>, more: Vec<u64>| {
            sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
            sum
        };
        (0..shares).into_par_iter().map(count_share).reduce_with(add).unwrap_or_default()
    }
}

/// The positions of the text, grouped by their character and rising within a group, and the sizes of the groups.
fn positions_by_char(text: &[char]) -> (Vec<u32>, Vec<usize>) {
    let mut next = vec![0u32; text.iter().max().map_or(0, |&c| c as usize + 1)];
    text.iter().for_each(|&c| next[c as usize] += 1);
    let sizes = next.iter().filter(|&&size| size > 0).map(|&size| size as usize).collect();
    next.iter_mut().fold(0, |start, size| start + std::mem::replace(size, start));
    let mut positions = vec![0; text.len()];
    for (position, &c) in text.iter().enumerate() {
        positions[next[c as usize] as usize] = position as u32;
        next[c as usize] += 1;
    }
    (positions, sizes)
}
