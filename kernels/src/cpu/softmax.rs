//! What is done with logits: the loss in training, and the choice of tokens in search.

use rayon::prelude::*;

use super::{
    buffer::Buffer,
    kernels::CpuKernels,
    linear::PackedWeight,
    memory::with_scratch,
    pack::{Matrix, PANEL},
    product::{Left, multiply},
    simd::{LANES, Simd},
    tile::{Tile, pieces},
};
use crate::{Candidate, Linear, Param, Result, Selection, Side, Smoothing, fused::Mode, noise};

/// The most rows whose logits exist at once.
const LOSS_ROWS: usize = 384;

/// Rows of logits are padded to whole panels with minus infinity, which no softmax notices.
type Panels = [[f32; PANEL]];

/// The greatest value in each lane.
#[inline(always)]
fn maxima<S: Simd>(s: S, logits: &Panels) -> S::Vector {
    let mut best = [s.splat(f32::NEG_INFINITY); PANEL / LANES];
    for panel in logits {
        for (best, logits) in best.iter_mut().zip(panel.as_chunks::<LANES>().0) {
            *best = s.max(*best, s.load(logits));
        }
    }
    s.max(s.max(best[0], best[1]), s.max(best[2], best[3]))
}

/// The logarithm of the softmax's denominator.
#[inline(always)]
fn log_sum_exp<S: Simd>(s: S, logits: &[f32]) -> f32 {
    let max = s.max_lane(maxima(s, logits.as_chunks().0));
    let mut sum = s.zero();
    for logits in logits.as_chunks::<LANES>().0 {
        sum = s.add(sum, s.exp(s.sub(s.load(logits), s.splat(max))));
    }
    max + s.sum_lanes(sum).ln()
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
    let (max, gold) = (s.max_lane(maxima(s, logits.as_chunks().0)), logits[label]);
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

/// Keeps in `best` the highest of `ranks`, with their ranks in place of log-probabilities. Token 0 is left out.
#[inline(always)]
fn keep_best<S: Simd>(s: S, ranks: &[f32], best: &mut [Candidate]) {
    // Should the ranks be NaN, the result is still a set of real tokens.
    for (token, candidate) in (1..).zip(best.iter_mut()) {
        *candidate = Candidate { token, log_probability: f32::NEG_INFINITY };
    }
    // More lanes than are wanted reach this bound, so few vectors need a closer look.
    let mut tops = s.lanes(maxima(s, ranks.as_chunks().0));
    tops.sort_unstable_by(|a, b| b.total_cmp(a));
    let mut bound = tops.get(best.len()).map_or(f32::NEG_INFINITY, |top| top.next_down());
    for (index, ranks) in ranks.as_chunks::<LANES>().0.iter().enumerate() {
        if !s.any_above(s.load(ranks), bound) {
            continue;
        }
        for (token, &rank) in ((index * LANES) as u32..).zip(ranks) {
            if rank > bound && token != 0 {
                let mut place = best.len() - 1;
                while place > 0 && best[place - 1].log_probability < rank {
                    best[place] = best[place - 1];
                    place -= 1;
                }
                best[place] = Candidate { token, log_probability: rank };
                bound = bound.max(best[best.len() - 1].log_probability);
            }
        }
    }
}

/// Sets `out` to the logarithm of the members' mean probabilities.
#[inline(always)]
fn mean_log_probabilities<S: Simd>(s: S, members: &[Matrix<f32>], row: usize, out: &mut [f32]) {
    for (seen, member) in members.iter().enumerate() {
        let logits = padded_row(member, row);
        let offset = log_sum_exp(s, logits) + (members.len() as f32).ln();
        for (out, logit) in out.iter_mut().zip(&logits[..member.cols]) {
            let own = logit - offset;
            *out = if seen == 0 { own } else { out.max(own) + (-(*out - own).abs()).exp().ln_1p() };
        }
    }
    out[members[0].cols..].fill(f32::NEG_INFINITY);
}

#[inline(always)]
fn padded_row<'a>(logits: &Matrix<'a, f32>, row: usize) -> &'a [f32] {
    &logits.values[row * logits.stride..][..logits.stride]
}

impl<S: Simd> CpuKernels<S> {
    pub(super) fn logits_of(&self, x: Matrix<S::Element>, table: &PackedWeight) -> Result<Buffer> {
        let shape = table.view().shape;
        let mut logits = Buffer::new::<f32>(&self.pool, Side::Target, x.rows, shape.padded_cols())?;
        multiply(self.s, Left::rows(x), table.view(), logits.tile());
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
        let (s, forward) = (self.s, self.forward_weight(table)?);
        let mut backward = match mode {
            Mode::Train => Some((self.backward_weight(table)?, x.sibling::<S::Element>(&self.pool, x.cols)?)),
            Mode::Infer => None,
        };
        let mut losses = [0.0; LOSS_ROWS];
        for rows in pieces(0..x.rows, x.rows.div_ceil(x.rows.div_ceil(LOSS_ROWS))) {
            let inputs = x.matrix::<S::Element>().part(rows.clone(), 0..x.cols);
            let mut logits = self.logits_of(inputs, &forward)?;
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

    pub(super) fn best_tokens(&self, logits: &[&Buffer], selection: &Selection) -> Vec<Candidate> {
        let (s, members) = (self.s, logits.iter().map(|member| member.matrix::<f32>()).collect::<Vec<_>>());
        let Matrix { rows, stride, .. } = members[0];
        let mut best = vec![Candidate::default(); rows * selection.count];
        best.par_chunks_mut(selection.count).enumerate().for_each(|(row, best)| {
            with_scratch([stride; 2], |[mean, noisy]| {
                s.run(
                    #[inline(always)]
                    || {
                        let (scores, offset) = if let [only] = &members[..] {
                            (padded_row(only, row), log_sum_exp(s, padded_row(only, row)))
                        } else {
                            mean_log_probabilities(s, &members, row, mean);
                            (&*mean, 0.0)
                        };
                        let ranks = selection.noise.as_ref().map_or(scores, |keys| {
                            for (token, (noisy, score)) in (0..).zip(noisy.iter_mut().zip(scores)) {
                                *noisy = (score - offset) / selection.temperature + noise::gumbel(keys[row], token);
                            }
                            noisy
                        });
                        keep_best(s, ranks, best);
                        for candidate in best {
                            candidate.log_probability = scores[candidate.token as usize] - offset;
                        }
                    },
                )
            })
        });
        best
    }
}
