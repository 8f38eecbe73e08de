//! Logits, and the loss.

use rayon::prelude::*;

use super::{
    buffer::Buffer,
    kernels::CpuKernels,
    pack::PANEL,
    product::{Factors, multiply},
    simd::{LANES, Simd},
    tile::{Tile, pieces},
};
use crate::{Linear, Param, Result, Side, Smoothing, fused::Mode};

/// The most rows whose logits exist at once.
const LOSS_ROWS: usize = 384;

/// The greatest value in each lane. Rows of logits are padded to whole panels with minus infinity, which no softmax
/// notices.
#[inline(always)]
pub fn maxima<S: Simd>(s: S, logits: &[f32]) -> S::Vector {
    let mut best = [s.splat(f32::NEG_INFINITY); PANEL / LANES];
    for panel in logits.as_chunks::<PANEL>().0 {
        for (best, logits) in best.iter_mut().zip(panel.as_chunks::<LANES>().0) {
            *best = s.max(*best, s.load(logits));
        }
    }
    s.max(s.max(best[0], best[1]), s.max(best[2], best[3]))
}

/// One row's cross-entropy. Leaves its gradient, times `scale`, in `gradient`.
#[inline(always)]
fn row_loss<S: Simd>(
    s: S,
    logits: &mut [f32],
    vocabulary: usize,
    (label, smoothing): (usize, Smoothing),
    scale: f32,
    gradient: &mut [S::Element],
) -> f32 {
    let (max, gold) = (s.max_lane(maxima(s, logits)), logits[label]);
    let (mut total, mut sum) = (s.zero(), s.zero());
    let (whole, rest) = logits[..vocabulary].as_chunks_mut::<LANES>();
    for logits in whole {
        let value = s.load(logits);
        let power = s.exp(s.sub(value, s.splat(max)));
        (total, sum) = (s.add(total, value), s.add(sum, power));
        s.store(logits, power);
    }
    let (mut total, mut sum) = (s.sum_lanes(total), s.sum_lanes(sum));
    for logit in rest {
        total += *logit;
        *logit = (*logit - max).exp();
        sum += *logit;
    }
    let (factor, floor) = (s.splat(scale / sum), s.splat(-scale * smoothing.other));
    logits[label] -= (smoothing.gold - smoothing.other) * sum;
    logits[vocabulary..].fill(0.0);
    for (gradient, powers) in gradient.as_chunks_mut::<LANES>().0.iter_mut().zip(logits.as_chunks::<LANES>().0) {
        s.narrow(gradient, s.mul_add(s.load(powers), factor, floor));
    }
    gradient[vocabulary..].fill(bytemuck::Zeroable::zeroed());
    max + sum.ln() - smoothing.gold * gold - smoothing.other * (total - gold)
}

impl<S: Simd> CpuKernels<S> {
    /// Logits that are yet to be computed: see [`Buffer::table`].
    pub(super) fn postpone_logits(&mut self, x: &Buffer, table: Param) -> Result<Buffer> {
        let mut logits = match self.quantised(x)? {
            Some(quantised) => quantised,
            None => {
                let mut copy = x.sibling::<S::Element>(&self.pool, x.cols)?;
                copy.values_mut().copy_from_slice(x.matrix::<S::Element>().values);
                copy
            }
        };
        logits.table = Some(self.forward_weight(table)?);
        Ok(logits)
    }

    pub(super) fn postponed<'a>(&self, logits: &'a Buffer) -> Factors<'a, S> {
        self.factors(logits.words(), logits.table.as_ref().expect("logits come from `postpone_logits`"))
    }

    pub(super) fn logits_of(&self, factors: Factors<S>, rows: usize) -> Result<Buffer> {
        let shape = factors.right.shape;
        let mut logits = Buffer::new::<f32>(&self.pool, Side::Target, rows, shape.padded_cols())?;
        multiply(self.s, factors, logits.tile());
        for row in logits.values_mut::<f32>().chunks_exact_mut(shape.padded_cols()) {
            row[shape.cols..].fill(f32::NEG_INFINITY);
        }
        logits.cols = shape.cols;
        Ok(logits)
    }

    pub(super) fn cross_entropy(
        &mut self,
        x: &Buffer,
        table: Param,
        smoothing: Smoothing,
        mode: Mode,
    ) -> Result<Option<Buffer>> {
        let (s, forward, quantised) = (self.s, self.forward_weight(table)?, self.quantised(x)?);
        let words = quantised.as_ref().unwrap_or(x).words();
        let mut backward = match mode {
            Mode::Train => Some((self.backward_weight(table)?, x.sibling::<S::Element>(&self.pool, x.cols)?)),
            Mode::Infer => None,
        };
        let mut losses = [0.0; LOSS_ROWS];
        for rows in pieces(0..x.rows, x.rows.div_ceil(x.rows.div_ceil(LOSS_ROWS))) {
            let inputs = x.matrix::<S::Element>().part(rows.clone(), 0..x.cols);
            let mut logits =
                self.logits_of(self.factors(words.part(rows.clone(), 0..words.cols), &forward), rows.len())?;
            let (stride, labels, scale) = (logits.stride, &self.batch.labels[rows.clone()], self.batch.loss_scale);
            let mut gradient = logits.sibling::<S::Element>(&self.pool, stride)?;
            let each_row = logits.values_mut().par_chunks_mut(stride).zip(gradient.values_mut().par_chunks_mut(stride));
            each_row.zip(labels).zip(&mut losses[..]).for_each(|(((logits, gradient), &label), loss)| {
                *loss = s.run(
                    #[inline(always)]
                    || row_loss(s, logits, table.rows, (label as usize, smoothing), scale, gradient),
                );
            });
            drop(logits);
            self.loss += losses[..rows.len()].iter().copied().map(f64::from).sum::<f64>();
            if let Some((weight, of_x)) = &mut backward {
                let out = Tile::whole(&mut of_x.values_mut()[rows.start * x.cols..], rows.len(), x.cols);
                self.input_gradient(gradient.matrix(), weight, None, false, out);
                self.add_weight_gradient(gradient.matrix(), inputs, Linear { weight: table, bias: None })?;
            }
        }
        Ok(backward.map(|(_, of_x)| of_x))
    }
}
