//! Layer normalisation.

use rayon::prelude::*;

use super::{
    buffer::{BAND, Buffer},
    kernels::CpuKernels,
    simd::{Simd, for_vectors},
};
use crate::{NORM_EPSILON, Norm, Result, Slot};

/// A row's mean, and one over its deviation, in every lane.
#[derive(Clone, Copy)]
struct Moments<S: Simd> {
    mean: S::Vector,
    scale: S::Vector,
}

impl<S: Simd> Moments<S> {
    #[inline(always)]
    fn of(s: S, x: &[f32]) -> Self {
        let share = 1.0 / x.len() as f32;
        let mut sum = s.zero();
        for_vectors!(at in x.len() => {
            sum = s.add(sum, s.load(&x[at]));
        });
        let mean = s.splat(s.sum_lanes(sum) * share);
        let (mut squares, ones) = (s.zero(), [1.0; 16]);
        for_vectors!(at in x.len() => {
            // Lanes past the row's end must add nothing.
            let centred = s.mul(s.sub(s.load(&x[at]), mean), s.load(&ones[..at.length]));
            squares = s.mul_add(centred, centred, squares);
        });
        Self { mean, scale: s.splat((s.sum_lanes(squares) * share + NORM_EPSILON).sqrt().recip()) }
    }

    #[inline(always)]
    fn normalise(self, s: S, x: &[f32]) -> S::Vector {
        s.mul(s.sub(s.load(x), self.mean), self.scale)
    }
}

impl<S: Simd> CpuKernels<S> {
    pub(super) fn normalise(&mut self, stream: &Buffer, norm: Norm) -> Result<Buffer> {
        let (s, x) = (self.s, stream.matrix::<f32>());
        let (gain, bias) = (self.slots.get(Slot::Weight, norm.gain), self.slots.get(Slot::Weight, norm.bias));
        let mut out = stream.sibling::<S::Element>(&self.pool, x.cols)?;
        out.fill_rows(
            s,
            #[inline(always)]
            |row, out: &mut [S::Element]| {
                let x = x.row(row);
                let moments = Moments::of(s, x);
                for_vectors!(at in x.len() => {
                    let y = s.mul_add(moments.normalise(s, &x[at]), s.load(&gain[at]), s.load(&bias[at]));
                    s.narrow(&mut out[at], y);
                });
            },
        );
        Ok(out)
    }

    pub(super) fn normalise_backward(
        &mut self,
        gradient: &Buffer,
        stream: &Buffer,
        norm: Norm,
        sum: Option<Buffer>,
    ) -> Result<Buffer> {
        let (s, x, dy, width) = (self.s, stream.matrix::<f32>(), gradient.matrix::<S::Element>(), stream.cols);
        let gain = self.slots.get(Slot::Weight, norm.gain);
        let adds = sum.is_some();
        let mut out = sum.map_or_else(|| stream.sibling::<f32>(&self.pool, width), Ok)?;
        // Each band's share of the gain's gradient, then of the bias's.
        let mut shares = Buffer::new::<f32>(&self.pool, stream.side, stream.rows.div_ceil(BAND), 2 * width)?;
        let bands = out.values_mut::<f32>().par_chunks_mut(BAND * width);
        bands.zip(shares.values_mut::<f32>().par_chunks_mut(2 * width)).enumerate().for_each(|(band, (out, share))| {
            share.fill(0.0);
            let (of_gain, of_bias) = share.split_at_mut(width);
            s.run(
                #[inline(always)]
                || {
                    for (row, out) in (band * BAND..).zip(out.chunks_exact_mut(width)) {
                        let (x, dy) = (x.row(row), dy.row(row));
                        let moments = Moments::of(s, x);
                        let (mut total, mut along) = (s.zero(), s.zero());
                        for_vectors!(at in width => {
                            let (normal, dy) = (moments.normalise(s, &x[at]), s.widen(&dy[at]));
                            s.add_to(&mut of_gain[at], s.mul(dy, normal));
                            s.add_to(&mut of_bias[at], dy);
                            let scaled = s.mul(dy, s.load(&gain[at]));
                            (total, along) = (s.add(total, scaled), s.mul_add(scaled, normal, along));
                        });
                        let total = s.splat(s.sum_lanes(total) / width as f32);
                        let along = s.splat(s.sum_lanes(along) / width as f32);
                        for_vectors!(at in width => {
                            let scaled = s.mul(s.widen(&dy[at]), s.load(&gain[at]));
                            let centred = s.sub(scaled, s.mul_add(moments.normalise(s, &x[at]), along, total));
                            let before = if adds { s.load(&out[at]) } else { s.zero() };
                            s.store(&mut out[at], s.mul_add(centred, moments.scale, before));
                        });
                    }
                },
            );
        });
        for share in shares.values_mut::<f32>().chunks_exact(2 * width) {
            for (param, share) in [norm.gain, norm.bias].into_iter().zip(share.chunks_exact(width)) {
                self.slots.get_mut(Slot::Gradient, param).iter_mut().zip(share).for_each(|(sum, part)| *sum += part);
            }
        }
        Ok(out)
    }
}
