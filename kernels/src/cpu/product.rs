//! Matrix products. Each output is one chain of multiply-adds in order of depth, so it is the same bits whatever
//! the number of rows, the tiling or the threads.

use rayon::prelude::*;

use super::{
    memory::with_scratch,
    microkernel::{self, Arithmetic, Operand, Reals, Step},
    pack::{Matrix, PANEL, Packed},
    quantise::Integers,
    simd::{Element, LANES, Simd},
    tile::{Tile, pieces},
};

/// The rows of one task: each block of the right side is read from beyond L1 once for this many.
pub const TASK_ROWS: usize = 96;
pub const TASK_COLS: usize = 4 * PANEL;
/// The most rows of a micro-kernel.
const KERNEL_ROWS: usize = 6;

#[derive(Clone, Copy)]
pub enum Left<'a> {
    /// Row-major words, with this many between rows.
    Rows(&'a [f32], usize),
    /// The transpose of a packed matrix.
    Columns(Packed<'a>),
}

impl<'a> Left<'a> {
    pub fn rows<E: Element>(matrix: Matrix<'a, E>) -> Self {
        Self::Rows(bytemuck::cast_slice(matrix.values), matrix.stride / E::PER_WORD)
    }

    /// The view from `(row, word)` on, and how many of the `remaining` rows one micro-kernel should take.
    #[inline(always)]
    fn at(&self, row: usize, word: usize, remaining: usize) -> (Operand<'a>, usize) {
        let (operand, remaining) = match *self {
            Self::Rows(words, stride) => {
                (Operand { words: &words[row * stride + word..], across: stride, down: 1 }, remaining)
            }
            Self::Columns(Packed { words, shape }) => {
                let start = row / LANES * shape.group_size() + word * LANES + row % LANES;
                (Operand { words: &words[start..], across: 1, down: LANES }, remaining.min(LANES - row % LANES))
            }
        };
        // Two middling kernels beat a full one and a thin one.
        (operand, if remaining <= KERNEL_ROWS { remaining } else { KERNEL_ROWS.min(remaining.div_ceil(2)) })
    }
}

#[derive(Clone, Copy)]
pub struct Factors<'a, S: Simd> {
    pub left: Left<'a>,
    pub right: Packed<'a>,
    /// Present if the words hold bytes, not elements.
    pub integers: Option<Integers<'a, S>>,
}

impl<'a, S: Simd> Factors<'a, S> {
    pub fn new(left: Left<'a>, right: Packed<'a>) -> Self {
        Self { left, right, integers: None }
    }
}

/// Sets a tile of `left · right` on this thread, within [`Simd::run`]. Its columns are whole [`PANEL`]s.
pub fn multiply_tile<S: Simd>(s: S, Factors { left, right, integers }: Factors<S>, out: &mut Tile<f32>) {
    match integers {
        Some(integers) => run_kernels((s, integers), left, right, out),
        None => run_kernels((s, Reals::<S, true>(s)), left, right, out),
    }
}

fn run_kernels<S: Simd>(how: (S, impl Arithmetic<S>), left: Left, right: Packed, out: &mut Tile<f32>) {
    let (vectors, block) = if S::WIDE { (PANEL / LANES, 128) } else { (1, 256) };
    let (shape, rows) = (right.shape, out.rows());
    let block = shape.words.div_ceil(shape.words.div_ceil(block));
    let kernels = rows.len().div_ceil(KERNEL_ROWS);
    let advance = (vectors * LANES).div_ceil(kernels).min(LANES);
    let cols = out.cols();
    // Depth is outermost, so that one block of the left side stays in L2 while the right side streams past.
    for depth in pieces(0..shape.words, block) {
        for col in cols.clone().step_by(vectors * LANES) {
            let start = |col: usize, word: usize| col / LANES * shape.group_size() + word * LANES;
            let next = match col + vectors * LANES {
                next if next < cols.end => start(next, depth.start),
                _ if depth.end < shape.words => start(cols.start, depth.end),
                next => start(next, 0),
            };
            let panel = right.words;
            let right = Operand { words: &panel[start(col, depth.start)..], across: shape.group_size(), down: LANES };
            let (mut row, mut kernel) = (rows.start, 0);
            while row < rows.end {
                // The kernels share out the fetching of the next block, group by group.
                let ahead = next + kernel % vectors * shape.group_size() + kernel / vectors * advance * block;
                let (left, height) = left.at(row, depth.start, rows.end - row);
                let ahead = (panel.as_ptr().wrapping_add(ahead), advance);
                let (resume, concludes) = (depth.start > 0, depth.end == shape.words);
                run_kernel(
                    how,
                    Step { left, right, depth: depth.len(), resume, concludes, ahead },
                    height,
                    out,
                    (row, col),
                );
                (row, kernel) = (row + height, kernel + 1);
            }
        }
    }
}

#[inline(always)]
fn run_kernel<S: Simd>(
    how: (S, impl Arithmetic<S>),
    step: Step,
    height: usize,
    out: &mut Tile<f32>,
    at: (usize, usize),
) {
    macro_rules! by_height {
        ($($rows:literal)*) => {
            match height {
                $($rows => how.1.outline(
                    #[inline(always)]
                    || {
                        // A constant stride spares the kernel's loop some registers.
                        let step = Step { right: Operand { down: LANES, ..step.right }, ..step };
                        if S::WIDE {
                            microkernel::multiply::<S, _, $rows, 4>(how, step, out, at);
                        } else {
                            microkernel::multiply::<S, _, $rows, 1>(how, step, out, at);
                        }
                    },
                ),)*
                _ => unreachable!("`Left::at` gives one to six rows"),
            }
        };
    }
    by_height!(1 2 3 4 5 6);
}

/// Cuts an output into enough tasks to keep every thread busy to the end.
fn tasks<T>(out: Tile<T>) -> Vec<Tile<T>> {
    let (rows, cols, threads) = (out.rows().len(), out.cols().len(), rayon::current_num_threads());
    let wanted = if threads == 1 { 1 } else { 4 * threads };
    let (mut height, mut width) = (TASK_ROWS, TASK_COLS);
    while rows.div_ceil(height) * cols.div_ceil(width) < wanted && width > PANEL {
        width /= 2;
    }
    if rows.div_ceil(height) * cols.div_ceil(width) < wanted {
        height /= 2;
    }
    if rows > height {
        height = rows.div_ceil(rows.div_ceil(height)).next_multiple_of(LANES);
    }
    out.grid(height, width)
}

/// Sets `out`, whose columns are whole [`PANEL`]s, to `left · right` on all threads.
pub fn multiply<S: Simd>(s: S, factors: Factors<S>, out: Tile<f32>) {
    tasks(out).into_par_iter().for_each(|mut tile| s.run(|| multiply_tile(s, factors, &mut tile)));
}

/// Computes `left · right` on all threads. `finish(row, col, sums, out)`, which should be `#[inline(always)]`, turns
/// the sums from `(row, col)` on into that stretch of `out` while they are still in cache.
pub fn multiply_then<S: Simd, T: Send>(
    s: S,
    factors: Factors<S>,
    out: Tile<T>,
    finish: impl Fn(usize, usize, &[f32], &mut [T]) + Sync,
) {
    tasks(out).into_par_iter().for_each(|mut tile| {
        let (rows, col) = (tile.rows(), tile.cols().start);
        let width = tile.cols().len().next_multiple_of(PANEL);
        with_scratch([rows.len() * width], |[scratch]| {
            let mut sums = Tile::standing_for(scratch, rows.clone(), col..col + width);
            s.run(
                #[inline(always)]
                || {
                    multiply_tile(s, factors, &mut sums);
                    for row in rows {
                        finish(row, col, sums.row(row), tile.row(row));
                    }
                },
            );
        });
    });
}
