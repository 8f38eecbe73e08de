//! Adam and Muon, each in one pass that also decays, averages and clears the gradient.

use rayon::prelude::*;

use super::{
    kernels::CpuKernels,
    memory::with_scratch,
    pack::{Matrix, Packed, Shape, pack_tile, pack_transposed_tile},
    product::{Factors, Left, multiply_tile},
    simd::{Element, LANES, Simd, vectors},
    tile::Tile,
};
use crate::{Adam, Muon, NEWTON_SCHULZ, Role, Slot, Update, strips};

/// The same rectangle of one parameter in every [`Slot`].
struct Part<'a> {
    slots: [Tile<'a, f32>; Slot::COUNT],
    shrink: f32,
    average_share: Option<f32>,
    muon: Option<Muon>,
}

/// `weight = weight·shrink − change`, and the average follows.
#[inline(always)]
fn descend<S: Simd>(s: S, weight: &mut [f32], average: &mut [f32], change: S::Vector, shrink: f32, share: Option<f32>) {
    let moved = s.sub(s.mul(s.load(weight), s.splat(shrink)), change);
    s.store(weight, moved);
    if let Some(share) = share {
        let before = s.load(average);
        s.store(average, s.mul_add(s.sub(moved, before), s.splat(share), before));
    }
}

impl Part<'_> {
    #[inline(always)]
    fn adam<S: Simd>(&mut self, s: S, Adam { step, beta1, beta2, epsilon }: Adam) {
        for row in self.slots[0].rows() {
            let [weight, gradient, momentum, variance, average] = self.slots.each_mut().map(|slot| slot.row(row));
            for col in vectors(weight.len()) {
                let g = s.load(&gradient[col..]);
                let m = s.mul_add(s.load(&momentum[col..]), s.splat(beta1), s.mul(g, s.splat(1.0 - beta1)));
                let v = s.mul_add(s.load(&variance[col..]), s.splat(beta2), s.mul(s.mul(g, g), s.splat(1.0 - beta2)));
                s.store(&mut gradient[col..], s.zero());
                s.store(&mut momentum[col..], m);
                s.store(&mut variance[col..], v);
                let change = s.div(s.mul(m, s.splat(step)), s.add(s.sqrt(v), s.splat(epsilon)));
                descend(s, &mut weight[col..], &mut average[col..], change, self.shrink, self.average_share);
            }
        }
    }

    fn muon<S: Simd>(&mut self, s: S, muon: Muon) {
        let (rows, cols) = (self.slots[0].rows(), self.slots[0].cols().len());
        let (short, long) = (rows.len().min(cols), rows.len().max(cols));
        let words = rows.len() * cols / S::Element::PER_WORD;
        let packed = Shape::new::<S>(long, short).size().max(Shape::new::<S>(short, long).size());
        let sums =
            (rows.len() * Shape::new::<S>(0, cols).padded_cols()).max(short * Shape::new::<S>(0, short).padded_cols());
        with_scratch([words, short * short, packed, sums], |[x, square, packed, sums]| {
            s.run(
                #[inline(always)]
                || {
                    let x: &mut [S::Element] = bytemuck::cast_slice_mut(x);
                    let mut squares = s.zero();
                    for (row, x) in rows.clone().zip(x.chunks_exact_mut(cols)) {
                        let [_, gradient, momentum, ..] = self.slots.each_mut().map(|slot| slot.row(row));
                        for col in vectors(cols) {
                            let g = s.load(&gradient[col..]);
                            let m = s.mul_add(s.load(&momentum[col..]), s.splat(muon.momentum), g);
                            s.store(&mut gradient[col..], s.zero());
                            s.store(&mut momentum[col..], m);
                            let ahead = s.mul_add(m, s.splat(muon.momentum), g);
                            s.narrow(&mut x[col..], ahead);
                            squares = s.mul_add(ahead, ahead, squares);
                        }
                    }
                    let scale = s.splat((s.sum_lanes(squares).sqrt() + Muon::EPSILON).recip());
                    for x in x.chunks_mut(LANES) {
                        s.narrow(x, s.mul(s.widen(x), scale));
                    }
                    let square = &mut bytemuck::cast_slice_mut(square)[..short * short];
                    for &coefficients in NEWTON_SCHULZ {
                        Round { s, packed, sums }.run(x, (rows.len(), cols), square, coefficients);
                    }
                    let step = s.splat(muon.step * (long as f32).sqrt());
                    for (row, x) in rows.zip(x.chunks_exact(cols)) {
                        let [weight, .., average] = self.slots.each_mut().map(|slot| slot.row(row));
                        for col in vectors(cols) {
                            let change = s.mul(s.widen(&x[col..]), step);
                            descend(
                                s,
                                &mut weight[col..],
                                &mut average[col..],
                                change,
                                self.shrink,
                                self.average_share,
                            );
                        }
                    }
                },
            )
        });
    }
}

/// One round of Newton-Schulz on this thread.
struct Round<'a, S> {
    s: S,
    packed: &'a mut [f32],
    sums: &'a mut [f32],
}

impl<S: Simd> Round<'_, S> {
    /// A tall `x` is multiplied from the right by the same symmetric matrix that its transpose would be from the left.
    #[inline(always)]
    fn run(
        mut self,
        x: &mut [S::Element],
        (rows, cols): (usize, usize),
        square: &mut [S::Element],
        (a, b, c): (f32, f32, f32),
    ) {
        let (s, short, wide) = (self.s, rows.min(cols), rows <= cols);
        if wide {
            let shape = Shape::new::<S>(cols, rows);
            pack_transposed_tile(s, Matrix::dense(x, rows, cols), shape.tile(self.packed));
            self.multiply(Some(Matrix::dense(x, rows, cols)), shape);
        } else {
            let shape = self.pack(Matrix::dense(x, rows, cols));
            self.multiply(None, shape);
        }
        self.keep(square, short, |_, _, gram, _| gram);

        let shape = self.pack(Matrix::dense(square, short, short));
        self.multiply(Some(Matrix::dense(square, short, short)), shape);
        let mut diagonal = [0.0; 2 * LANES];
        diagonal[LANES] = a;
        self.keep(
            square,
            short,
            #[inline(always)]
            |row, col, squared, gram| {
                let identity =
                    if row / LANES * LANES == col { s.load(&diagonal[LANES - row % LANES..]) } else { s.zero() };
                s.mul_add(squared, s.splat(c), s.mul_add(gram, s.splat(b), identity))
            },
        );

        let (x_matrix, square) = (Matrix::dense(x, rows, cols), Matrix::dense(square, short, short));
        let (left, right) = if wide { (square, x_matrix) } else { (x_matrix, square) };
        let shape = self.pack(right);
        self.multiply(Some(left), shape);
        self.keep(x, cols, |_, _, product, _| product);
    }

    #[inline(always)]
    fn pack(&mut self, right: Matrix<S::Element>) -> Shape {
        let shape = Shape::new::<S>(right.rows, right.cols);
        pack_tile(self.s, right, shape.tile(self.packed));
        shape
    }

    /// Leaves in the sums `left`, or else the packed matrix's transpose, times the packed matrix.
    fn multiply(&mut self, left: Option<Matrix<S::Element>>, shape: Shape) {
        let right = Packed { words: self.packed, shape };
        let (left, rows) = left.map_or((Left::Columns(right), shape.cols), |left| (Left::rows(left), left.rows));
        multiply_tile(self.s, Factors::new(left, right), &mut Tile::whole(self.sums, rows, shape.padded_cols()));
    }

    /// Sets each vector of `out` to `value(row, col, sum, its old value)`.
    #[inline(always)]
    fn keep(
        &self,
        out: &mut [S::Element],
        cols: usize,
        value: impl Fn(usize, usize, S::Vector, S::Vector) -> S::Vector,
    ) {
        let (s, stride) = (self.s, Shape::new::<S>(0, cols).padded_cols());
        for (row, (out, sums)) in out.chunks_exact_mut(cols).zip(self.sums.chunks_exact(stride)).enumerate() {
            for col in vectors(cols) {
                let old = s.widen(&out[col..]);
                s.narrow(&mut out[col..], value(row, col, s.load(&sums[col..]), old));
            }
        }
    }
}

impl<S: Simd> CpuKernels<S> {
    pub(super) fn apply_update(&mut self, update: &Update) {
        let (s, mut rest) = (self.s, self.slots.each_mut());
        let mut parts = Vec::new();
        for entry in self.layout.entries() {
            let (param, muon) = (entry.param, update.muon.filter(|_| entry.role == Role::Matrix));
            let (height, width) = match strips(param).next() {
                Some(strip) if muon.is_some() => (strip.rows, strip.cols),
                _ => ((1usize << 15).div_ceil(param.cols), param.cols),
            };
            let mut grids = rest.each_mut().map(|rest| {
                let values = rest.split_off_mut(..param.size()).expect("the slots hold the whole layout");
                Tile::whole(values, param.rows, param.cols).grid(height, width)
            });
            let shrink = if entry.role == Role::Vector { 1.0 } else { update.shrink };
            while !grids[0].is_empty() {
                let slots = grids.each_mut().map(|grid| grid.pop().expect("every slot is cut alike"));
                parts.push(Part { slots, shrink, average_share: update.average_share, muon });
            }
        }
        parts.into_par_iter().with_max_len(1).for_each(|mut part| match part.muon {
            Some(muon) => part.muon(s, muon),
            None => s.run(
                #[inline(always)]
                || part.adam(s, update.adam),
            ),
        });
    }
}
