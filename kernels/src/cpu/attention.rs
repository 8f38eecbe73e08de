//! Attention within each sentence, one head at a time in cache. Weights are held as `[keys, queries]`: each lane is
//! a query, so a softmax needs no sum across lanes. The backward pass computes them again.

use std::ops::Range;

use rayon::prelude::*;

use super::{
    buffer::Buffer,
    kernels::CpuKernels,
    memory::with_scratch,
    microkernel::{self, Operand, Reals, Step},
    pack::{Matrix, transposed_block},
    simd::{LANES, Simd, for_vectors, vectors},
    tile::Tile,
};
use crate::{Attention, Dropout, Result, Rows};

/// An f32 matrix in scratch memory, with room to pad its rows and columns to 16. What the padding holds reaches
/// only the padding of a product.
struct Block<'a> {
    values: &'a mut [f32],
    rows: usize,
    cols: usize,
}

fn room(rows: usize, cols: usize) -> usize {
    rows.next_multiple_of(LANES) * cols.next_multiple_of(LANES)
}

impl<'a> Block<'a> {
    #[inline(always)]
    fn stride(&self) -> usize {
        self.cols.next_multiple_of(LANES)
    }

    #[inline(always)]
    fn at(&mut self, row: usize, col: usize) -> &mut [f32] {
        let start = row * self.stride() + col;
        &mut self.values[start..start + LANES]
    }

    fn copy_of<S: Simd>(s: S, source: Matrix<S::Element>, values: &'a mut [f32]) -> Self {
        let block = Self { values, rows: source.rows, cols: source.cols };
        let stride = block.stride();
        s.outline(
            #[inline(always)]
            || {
                for row in 0..source.rows {
                    let (from, to) = (source.row(row), &mut block.values[row * stride..][..stride]);
                    for_vectors!(at in from.len() => {
                        s.store(&mut to[at.start..][..LANES], s.widen(&from[at]));
                    });
                }
            },
        );
        block
    }

    fn transpose_of<S: Simd>(s: S, source: Matrix<S::Element>, values: &'a mut [f32]) -> Self {
        let mut block = Self { values, rows: source.cols, cols: source.rows };
        s.outline(
            #[inline(always)]
            || {
                for row in vectors(source.rows) {
                    for col in vectors(source.cols) {
                        for (lane, column) in transposed_block(s, source, row, col).into_iter().enumerate() {
                            s.store(block.at(col + lane, row), column);
                        }
                    }
                }
            },
        );
        block
    }

    /// `left · right`, or with `transposed`, `leftᵀ · right`.
    fn product<S: Simd>(s: S, left: &Block, transposed: bool, right: &Block, values: &'a mut [f32]) -> Self {
        let (rows, across, down) =
            if transposed { (left.cols, 1, left.stride()) } else { (left.rows, left.stride(), 1) };
        let mut out = Tile::whole(values, rows.next_multiple_of(LANES), right.stride());
        s.outline(
            #[inline(always)]
            || {
                for col in vectors(right.cols) {
                    for row in (0..rows).step_by(if S::WIDE { 8 } else { 4 }) {
                        let step = Step {
                            left: Operand { words: &left.values[row * across..], across, down },
                            right: Operand { words: &right.values[col..], across: 0, down: right.stride() },
                            depth: right.rows,
                            resume: false,
                            concludes: true,
                            ahead: (std::ptr::null(), 0),
                        };
                        if S::WIDE {
                            microkernel::multiply::<S, _, 8, 1>((s, Reals::<S, false>(s)), step, &mut out, (row, col));
                        } else {
                            microkernel::multiply::<S, _, 4, 1>((s, Reals::<S, false>(s)), step, &mut out, (row, col));
                        }
                    }
                }
            },
        );
        Self { values, rows, cols: right.cols }
    }

    /// Writes it into the columns from `first` on of a sentence's rows.
    fn write<S: Simd>(self, s: S, out: &mut [S::Element], first: usize) {
        s.outline(
            #[inline(always)]
            || {
                for (row, out) in out.chunks_exact_mut(out.len() / self.rows).enumerate() {
                    let out = &mut out[first..first + self.cols];
                    let from = &self.values[row * self.stride()..][..self.cols];
                    for_vectors!(at in self.cols => {
                        s.narrow(&mut out[at], s.load(&from[at]));
                    });
                }
            },
        );
    }
}

/// One head of one sentence.
struct Head<'a, S: Simd> {
    s: S,
    attention: Attention,
    index: usize,
    queries: Matrix<'a, S::Element>,
    keys: Matrix<'a, S::Element>,
    values: Matrix<'a, S::Element>,
    /// Of each query's row.
    noise: &'a [u32],
}

impl<S: Simd> Head<'_, S> {
    /// The softmax of the scores, before dropout.
    #[inline(always)]
    fn weights<'a>(&self, keys: &Block, spare: &mut [f32], values: &'a mut [f32]) -> Block<'a> {
        // A window on this hides a key from the queries before it.
        const FUTURE: [[f32; LANES]; 2] = [[f32::NEG_INFINITY; LANES], [0.0; LANES]];
        let s = self.s;
        let mut weights = Block::product(s, keys, false, &Block::transpose_of(s, self.queries, spare), values);
        for query in vectors(weights.cols) {
            let (mut max, mut sum) = (s.splat(f32::NEG_INFINITY), s.zero());
            for key in 0..weights.rows {
                let hidden = if self.attention.is_causal() { key.saturating_sub(query).min(LANES) } else { 0 };
                let mask = s.load(&FUTURE.as_flattened()[LANES - hidden..]);
                let cell = weights.at(key, query);
                let score = s.mul_add(s.load(cell), s.splat(self.attention.scale()), mask);
                s.store(cell, score);
                max = s.max(max, score);
            }
            for key in 0..weights.rows {
                let cell = weights.at(key, query);
                let power = s.exp(s.sub(s.load(cell), max));
                s.store(cell, power);
                sum = s.add(sum, power);
            }
            let share = s.div(s.splat(1.0), sum);
            for key in 0..weights.rows {
                let cell = weights.at(key, query);
                s.store(cell, s.mul(s.load(cell), share));
            }
        }
        weights
    }

    #[inline(always)]
    fn drop_weights(&self, weights: &mut Block) {
        let (s, dropout) = (self.s, self.attention.dropout);
        if dropout.rate == 0.0 {
            return;
        }
        for query in vectors(weights.cols) {
            let mut keys = [0; LANES];
            for (key, &noise) in keys.iter_mut().zip(&self.noise[query..]) {
                *key = dropout.key(noise);
            }
            for key in 0..weights.rows {
                let column = Dropout::attention_column(self.index, key) as u32;
                let cell = weights.at(key, query);
                s.store(cell, s.mul(s.load(cell), s.kept(keys, [column; LANES], dropout.threshold(), dropout.scale())));
            }
        }
    }

    #[inline(always)]
    fn forward(&self, [first, second, square]: [&mut [f32]; 3], out: &mut [S::Element]) {
        let s = self.s;
        let mut weights = self.weights(&Block::copy_of(s, self.keys, first), second, square);
        self.drop_weights(&mut weights);
        let mixed = Block::product(s, &weights, true, &Block::copy_of(s, self.values, first), second);
        mixed.write(s, out, self.index * self.attention.head_size);
    }

    /// `write(part, block)` takes the gradient of the queries (part 0), the keys (1) and the values (2).
    #[inline(always)]
    fn backward(&self, gradient: Matrix<S::Element>, scratch: [&mut [f32]; 6], mut write: impl FnMut(usize, Block)) {
        let (s, [of_keys, first, second, square, second_square, third_square]) = (self.s, scratch);
        let keys = Block::copy_of(s, self.keys, of_keys);
        let mut weights = self.weights(&keys, first, square);
        second_square.copy_from_slice(weights.values);
        let mut dropped = Block { values: second_square, ..weights };
        self.drop_weights(&mut dropped);
        write(2, Block::product(s, &dropped, false, &Block::copy_of(s, gradient, first), second));

        let (values, transposed) = (Block::copy_of(s, self.values, first), Block::transpose_of(s, gradient, second));
        let mut scores = Block::product(s, &values, false, &transposed, third_square);
        for query in vectors(scores.cols) {
            let mut total = s.zero();
            for key in 0..scores.rows {
                let cell = scores.at(key, query);
                let weighted = s.mul(s.load(cell), s.load(dropped.at(key, query)));
                s.store(cell, weighted);
                total = s.add(total, weighted);
            }
            for key in 0..scores.rows {
                let cell = scores.at(key, query);
                let centred = s.sub(s.load(cell), s.mul(s.load(weights.at(key, query)), total));
                s.store(cell, s.mul(centred, s.splat(self.attention.scale())));
            }
        }
        write(0, Block::product(s, &scores, true, &keys, first));
        write(1, Block::product(s, &scores, false, &Block::copy_of(s, self.queries, first), second));
    }
}

/// The inputs of one attention op.
struct Inputs<'a, S: Simd> {
    s: S,
    attention: Attention,
    queries: (Matrix<'a, S::Element>, &'a Rows),
    memory: (Matrix<'a, S::Element>, &'a Rows),
}

impl<'a, S: Simd> Inputs<'a, S> {
    fn columns(&self, first: usize, head: usize) -> Range<usize> {
        let start = first + head * self.attention.head_size;
        start..start + self.attention.head_size
    }

    fn head(&self, sentence: usize, index: usize) -> Head<'a, S> {
        let ((queries, asking), (memory, asked)) = (self.queries, self.memory);
        let (rows, width) = (asking.sentence(sentence), self.attention.width());
        Head {
            s: self.s,
            attention: self.attention,
            index,
            queries: queries.part(rows.clone(), self.columns(0, index)),
            keys: memory.part(asked.sentence(sentence), self.columns(memory.cols - 2 * width, index)),
            values: memory.part(asked.sentence(sentence), self.columns(memory.cols - width, index)),
            noise: &asking.noise[rows],
        }
    }

    /// Asks for all of a sentence's rows at once, since a head reads only a cache line or two of each.
    #[inline(always)]
    fn prefetch(&self, sentence: usize) {
        for (matrix, rows) in [self.queries, self.memory] {
            let rows = rows.sentence(sentence);
            self.s.prefetch_all(&matrix.values[rows.start * matrix.stride..rows.end * matrix.stride]);
        }
    }

    /// The room for a head's queries or keys, and for its weights.
    fn room(&self, sentence: usize) -> (usize, usize) {
        let (queries, keys) = (self.queries.1.sentence(sentence).len(), self.memory.1.sentence(sentence).len());
        (room(queries.max(keys), self.attention.head_size), room(keys, queries))
    }
}

fn split_by_sentence<'a, T: bytemuck::Pod>(buffer: &'a mut Buffer, rows: &Rows) -> Vec<&'a mut [T]> {
    let (stride, mut rest) = (buffer.stride, buffer.values_mut());
    rows.sentences().filter_map(|rows| rest.split_off_mut(..rows.len() * stride)).collect()
}

impl<S: Simd> CpuKernels<S> {
    fn inputs<'a>(&'a self, queries: &'a Buffer, memory: Option<&'a Buffer>, attention: Attention) -> Inputs<'a, S> {
        let with_rows = |buffer: &'a Buffer| (buffer.matrix(), self.batch.side(buffer.side));
        Inputs { s: self.s, attention, queries: with_rows(queries), memory: with_rows(memory.unwrap_or(queries)) }
    }

    pub(super) fn attend(&self, queries: &Buffer, memory: Option<&Buffer>, attention: Attention) -> Result<Buffer> {
        let inputs = self.inputs(queries, memory, attention);
        let mut out = queries.sibling::<S::Element>(&self.pool, attention.width())?;
        split_by_sentence(&mut out, inputs.queries.1).into_par_iter().enumerate().for_each(|(sentence, out)| {
            let (flat, square) = inputs.room(sentence);
            with_scratch([flat, flat, square], |mut scratch| {
                inputs.s.run(
                    #[inline(always)]
                    || {
                        inputs.prefetch(sentence);
                        for head in 0..attention.heads {
                            inputs.head(sentence, head).forward(scratch.each_mut().map(|part| &mut **part), out);
                        }
                    },
                )
            })
        });
        Ok(out)
    }

    pub(super) fn attend_backward(
        &self,
        gradient: &Buffer,
        queries: &Buffer,
        memory: Option<&Buffer>,
        attention: Attention,
    ) -> Result<(Buffer, Option<Buffer>)> {
        let (inputs, gradient, width) = (self.inputs(queries, memory, attention), gradient.matrix(), attention.width());
        let mut of_queries = queries.sibling::<S::Element>(&self.pool, queries.cols)?;
        let mut of_memory = memory.map(|memory| memory.sibling::<S::Element>(&self.pool, memory.cols)).transpose()?;
        let mut apart = of_memory.iter_mut().flat_map(|buffer| split_by_sentence(buffer, inputs.memory.1));
        let sentences: Vec<_> =
            split_by_sentence(&mut of_queries, inputs.queries.1).into_iter().map(|own| (own, apart.next())).collect();
        sentences.into_par_iter().enumerate().for_each(|(sentence, (of_queries, mut of_memory))| {
            let (flat, square) = inputs.room(sentence);
            with_scratch([flat, flat, flat, square, square, square], |mut scratch| {
                inputs.s.run(
                    #[inline(always)]
                    || {
                        inputs.prefetch(sentence);
                        for head in 0..attention.heads {
                            let own = inputs.columns(0, head);
                            let gradient = gradient.part(inputs.queries.1.sentence(sentence), own.clone());
                            let write = |part: usize, block: Block| match (part, &mut of_memory) {
                                (1.., Some(of_memory)) => {
                                    block.write(inputs.s, of_memory, (part - 1) * width + own.start)
                                }
                                _ => block.write(inputs.s, of_queries, part * width + own.start),
                            };
                            inputs.head(sentence, head).backward(
                                gradient,
                                scratch.each_mut().map(|part| &mut **part),
                                write,
                            );
                        }
                    },
                )
            })
        });
        Ok((of_queries, of_memory))
    }
}
