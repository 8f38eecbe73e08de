//! Layer normalisation.

use rayon::prelude::*;

use super::{
    buffer::{BAND, Buffer},
    kernels::CpuKernels,
    simd::{Simd, vectors},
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
        for col in vectors(x.len()) {
            sum = s.add(sum, s.load(&x[col..]));
        }
        let mean = s.splat(s.sum_lanes(sum) * share);
        let (mut squares, ones) = (s.zero(), [1.0; 16]);
        for col in vectors(x.len()) {
            // Lanes past the row's end must add nothing.
            let centred = s.mul(s.sub(s.load(&x[col..]), mean), s.load(&ones[..(x.len() - col).min(16)]));
            squares = s.mul_add(centred, centred, squares);
        }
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
                for col in vectors(x.len()) {
                    let y = s.mul_add(moments.normalise(s, &x[col..]), s.load(&gain[col..]), s.load(&bias[col..]));
                    s.narrow(&mut out[col..], y);
                }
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
                        for col in vectors(width) {
                            let (normal, dy) = (moments.normalise(s, &x[col..]), s.widen(&dy[col..]));
                            s.add_to(&mut of_gain[col..], s.mul(dy, normal));
                            s.add_to(&mut of_bias[col..], dy);
                            let scaled = s.mul(dy, s.load(&gain[col..]));
                            (total, along) = (s.add(total, scaled), s.mul_add(scaled, normal, along));
                        }
                        let total = s.splat(s.sum_lanes(total) / width as f32);
                        let along = s.splat(s.sum_lanes(along) / width as f32);
                        for col in vectors(width) {
                            let scaled = s.mul(s.widen(&dy[col..]), s.load(&gain[col..]));
                            let centred = s.sub(scaled, s.mul_add(moments.normalise(s, &x[col..]), along, total));
                            let before = if adds { s.load(&out[col..]) } else { s.zero() };
                            s.store(&mut out[col..], s.mul_add(centred, moments.scale, before));
                        }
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
