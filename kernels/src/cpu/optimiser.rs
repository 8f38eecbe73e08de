//! Adam and Muon, each in one pass that also decays, averages and clears the gradient.

use rayon::prelude::*;

use super::{
    kernels::CpuKernels,
    memory::with_scratch,
    newton_schulz::Orthogonaliser,
    simd::{Element, LANES, Simd, for_vectors},
    tile::Tile,
};
use crate::{Adam, Muon, Role, Slot, Update, strips};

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
            for_vectors!(at in weight.len() => {
                let g = s.load(&gradient[at]);
                let m = s.mul_add(s.load(&momentum[at]), s.splat(beta1), s.mul(g, s.splat(1.0 - beta1)));
                let v = s.mul_add(s.load(&variance[at]), s.splat(beta2), s.mul(s.mul(g, g), s.splat(1.0 - beta2)));
                s.store(&mut gradient[at], s.zero());
                s.store(&mut momentum[at], m);
                s.store(&mut variance[at], v);
                let change = s.div(s.mul(m, s.splat(step)), s.add(s.sqrt(v), s.splat(epsilon)));
                descend(s, &mut weight[at], &mut average[at], change, self.shrink, self.average_share);
            });
        }
    }

    fn muon<S: Simd>(&mut self, s: S, muon: Muon) {
        let (rows, cols) = (self.slots[0].rows(), self.slots[0].cols().len());
        let long = rows.len().max(cols);
        let words = rows.len() * cols / S::Element::PER_WORD;
        let [squares, packed, sums] = Orthogonaliser::<S>::room(rows.len(), cols);
        with_scratch([words, squares, packed, sums], |[x, gram_space, packed, sums]| {
            s.run(
                #[inline(always)]
                || {
                    let x: &mut [S::Element] = bytemuck::cast_slice_mut(x);
                    let mut squares = s.zero();
                    for (row, x) in rows.clone().zip(x.chunks_exact_mut(cols)) {
                        let [_, gradient, momentum, ..] = self.slots.each_mut().map(|slot| slot.row(row));
                        for_vectors!(at in cols => {
                            let g = s.load(&gradient[at]);
                            let m = s.mul_add(s.load(&momentum[at]), s.splat(muon.momentum), g);
                            s.store(&mut gradient[at], s.zero());
                            s.store(&mut momentum[at], m);
                            let ahead = s.mul_add(m, s.splat(muon.momentum), g);
                            s.narrow(&mut x[at], ahead);
                            squares = s.mul_add(ahead, ahead, squares);
                        });
                    }
                    let scale = s.splat((s.sum_lanes(squares).sqrt() + Muon::EPSILON).recip());
                    for x in x.chunks_mut(LANES) {
                        s.narrow(x, s.mul(s.widen(x), scale));
                    }
                    Orthogonaliser { s, packed, sums }.run(x, (rows.len(), cols), bytemuck::cast_slice_mut(gram_space));
                    let step = s.splat(muon.step * (long as f32).sqrt());
                    for (row, x) in rows.zip(x.chunks_exact(cols)) {
                        let [weight, .., average] = self.slots.each_mut().map(|slot| slot.row(row));
                        for_vectors!(at in cols => {
                            let change = s.mul(s.widen(&x[at]), step);
                            descend(
                                s,
                                &mut weight[at],
                                &mut average[at],
                                change,
                                self.shrink,
                                self.average_share,
                            );
                        });
                    }
                },
            )
        });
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
