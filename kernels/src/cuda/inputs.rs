//! A batch as the kernels read it: one upload of words, whose layout in training depends on the capacities alone.

use std::ops::Range;

use super::gpu::{Element, Span};
use crate::{Batch, NO_TOKEN, Rows, Side, fused::Mode};

/// The rows of attention's tallest tile. Every capacity is a multiple.
pub const TILE_ROWS: usize = 32;

/// The rows that a side is padded to. Few capacities mean few recordings and product plans; beyond 512 rows they
/// add at most a sixteenth.
fn capacity(rows: usize) -> usize {
    rows.next_multiple_of((rows.next_power_of_two() / 32).max(TILE_ROWS))
}

/// `T` is a range of the words on the host, and then a span on the device.
pub struct Inputs<T = Span> {
    sides: [SideInputs<T>; 2],
    /// [`NO_TOKEN`] in padding rows.
    pub labels: T,
    loss_scale: T,
}

pub struct SideInputs<T = Span> {
    pub rows: usize,
    pub real_rows: usize,
    pub tokens: T,
    pub positions: T,
    pub noise: T,
    /// For each side, the first and the end of the rows there of each row's sentence. Padding rows have none.
    pub sentences: [T; 2],
    /// The rows that have a token, with equal tokens together, and where each group ends.
    pub by_token: T,
    pub group_ends: T,
    pub writes: T,
    pub reads: T,
    pub read_ends: T,
}

#[derive(Default)]
struct Words(Vec<u32>);

impl Words {
    /// Adds `len` words: `values`, and then as many of `filler` as it takes.
    fn add(&mut self, len: usize, values: impl IntoIterator<Item = u32>, filler: u32) -> Range<usize> {
        let start = self.0.len();
        self.0.extend(values.into_iter().chain(std::iter::repeat(filler)).take(len));
        start..start + len
    }

    fn add_sentences(&mut self, capacity: usize, own: &Rows, other: &Rows) -> Range<usize> {
        // Bounds are read in aligned pairs.
        self.0.resize(self.0.len().next_multiple_of(2), 0);
        let bounds = own.sentences().zip(other.sentences());
        let bounds = bounds.flat_map(|(own, other)| own.flat_map(move |_| [other.start as u32, other.end as u32]));
        self.add(2 * capacity, bounds, other.len() as u32)
    }

    fn add_side(&mut self, batch: &Batch, side: Side, mode: Mode) -> SideInputs<Range<usize>> {
        let own = batch.side(side);
        let rows = capacity(own.len());
        // What a mode does not use takes no room.
        let if_mode = |wanted: Mode, len: usize| if mode == wanted { len } else { 0 };

        let token = |row: u32| own.tokens[row as usize];
        let mut by_token: Vec<u32> =
            (0..if_mode(Mode::Train, own.len()) as u32).filter(|&row| token(row) != NO_TOKEN).collect();
        by_token.sort_unstable_by_key(|&row| (token(row), row));
        let group_ends = by_token.chunk_by(|&a, &b| token(a) == token(b)).scan(0, |end, group| {
            *end += group.len() as u32;
            Some(*end)
        });

        let cache = &own.cache;
        let read_rows = if_mode(Mode::Infer, capacity(batch.target.len()));
        SideInputs {
            rows,
            real_rows: own.len(),
            tokens: self.add(rows, own.tokens.iter().copied(), NO_TOKEN),
            positions: self.add(rows, own.positions.iter().copied(), 0),
            noise: self.add(rows, own.noise.iter().copied(), 0),
            sentences: [&batch.source, &batch.target].map(|other| self.add_sentences(rows, own, other)),
            by_token: self.add(if_mode(Mode::Train, rows), by_token.iter().copied(), 0),
            group_ends: self.add(if_mode(Mode::Train, rows), group_ends, by_token.len() as u32),
            writes: self.add(if_mode(Mode::Infer, cache.writes.len()), cache.writes.iter().copied(), 0),
            reads: self.add(if_mode(Mode::Infer, cache.reads.len()), cache.reads.iter().copied(), 0),
            read_ends: self.add(read_rows, cache.read_ends.iter().copied(), cache.reads.len() as u32),
        }
    }
}

impl Inputs<Range<usize>> {
    pub fn pack(batch: &Batch, mode: Mode) -> (Self, Vec<u32>) {
        let mut words = Words::default();
        let inputs = Self {
            sides: [Side::Source, Side::Target].map(|side| words.add_side(batch, side, mode)),
            labels: words.add(capacity(batch.target.len()), batch.labels.iter().copied(), NO_TOKEN),
            loss_scale: words.add(1, [], batch.loss_scale.to_bits()),
        };
        (inputs, words.0)
    }

    /// The inputs once their words are in `memory`.
    pub fn at(self, memory: Span) -> Inputs {
        let at = |range: Range<usize>| memory.slice(range);
        let sides = self.sides.map(|side| SideInputs {
            rows: side.rows,
            real_rows: side.real_rows,
            tokens: at(side.tokens),
            positions: at(side.positions),
            noise: at(side.noise),
            sentences: side.sentences.map(at),
            by_token: at(side.by_token),
            group_ends: at(side.group_ends),
            writes: at(side.writes),
            reads: at(side.reads),
            read_ends: at(side.read_ends),
        });
        Inputs { sides, labels: at(self.labels), loss_scale: at(self.loss_scale) }
    }
}

impl Inputs {
    pub fn side(&self, side: Side) -> &SideInputs {
        &self.sides[side as usize]
    }

    pub fn loss_scale(&self) -> Span {
        Span { element: Element::F32, ..self.loss_scale }
    }

    pub fn capacities(&self) -> [usize; 2] {
        self.sides.each_ref().map(|side| side.rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capacities_are_few_tight_and_whole_tiles() {
        assert_eq!([0, 1, 32, 33, 2_300, 16_384].map(capacity), [0, 32, 32, 64, 2_304, 16_384]);
        for rows in 513..20_000 {
            let capacity = capacity(rows);
            assert!(capacity.is_multiple_of(TILE_ROWS) && (rows..=rows + rows / 16).contains(&capacity), "{rows}");
        }
    }
}
