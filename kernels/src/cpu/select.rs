//! The choice of tokens in search.

use rayon::prelude::*;

use super::{
    buffer::Buffer,
    kernels::CpuKernels,
    memory::with_scratch,
    pack::{Matrix, PANEL},
    product::{Factors, TASK_COLS, TASK_ROWS, multiply_tile},
    simd::{LANES, Simd},
    softmax::maxima,
    tile::{Tile, pieces},
};
use crate::{Candidate, Result, Selection, noise};

/// A softmax's denominator is summed in spans of this many tokens, so it is the same however threads share them.
const SPAN: usize = 8 * TASK_COLS;

/// A softmax's denominator so far: in each lane, `sum · e^max`.
#[derive(Clone, Copy)]
struct Denominator<S: Simd> {
    max: S::Vector,
    sum: S::Vector,
}

impl<S: Simd> Denominator<S> {
    #[inline(always)]
    fn new(s: S) -> Self {
        Self { max: s.splat(f32::MIN), sum: s.zero() }
    }

    /// `tops` are the [`maxima`] of `logits`.
    #[inline(always)]
    fn add(&mut self, s: S, logits: &[f32], tops: S::Vector) {
        let (max, mut sum) = (s.max(self.max, tops), s.zero());
        for logits in logits.as_chunks::<LANES>().0 {
            sum = s.add(sum, s.exp(s.sub(s.load(logits), max)));
        }
        *self = Self { max, sum: s.mul_add(self.sum, s.exp(s.sub(self.max, max)), sum) };
    }

    #[inline(always)]
    fn logarithm(self, s: S) -> f32 {
        let max = s.max_lane(self.max);
        max + s.sum_lanes(s.mul(self.sum, s.exp(s.sub(self.max, s.splat(max))))).ln()
    }
}

/// `ln(e^a + e^b)`.
#[inline(always)]
fn log_add(a: f32, b: f32) -> f32 {
    a.max(b) + (-(a - b).abs()).exp().ln_1p()
}

/// Should the ranks be NaN, the choice is still a set of real tokens.
fn unchosen(count: usize) -> impl Iterator<Item = Candidate> + Clone {
    (1..=count as u32).map(|token| Candidate { token, log_probability: f32::NEG_INFINITY })
}

/// Merges the tokens from `first` on into `best`, which holds ranks in place of log-probabilities. `tops` are the
/// [`maxima`] of `ranks`. Token 0 is left out.
#[inline(always)]
fn keep_best<S: Simd>(s: S, first: usize, ranks: &[f32], tops: S::Vector, best: &mut [Candidate]) {
    let last = best.len() - 1;
    let mut bound = best[last].log_probability;
    if s.lanes_above(tops, bound) == 0 {
        return;
    }
    if bound == f32::NEG_INFINITY {
        // A bound that more lanes reach than are wanted leaves few values to look at.
        for top in s.lanes(tops).map(f32::next_down) {
            let is_reached = s.lanes_above(tops, top).count_ones() as usize > best.len();
            bound = bound.max(if is_reached { top } else { bound });
        }
    }
    for (panel, ranks) in ranks.as_chunks::<PANEL>().0.iter().enumerate() {
        let mut above = 0;
        for (vector, ranks) in ranks.as_chunks::<LANES>().0.iter().enumerate() {
            above |= u64::from(s.lanes_above(s.load(ranks), bound)) << (vector * LANES);
        }
        while above != 0 {
            let lane = above.trailing_zeros() as usize;
            let (token, rank) = ((first + panel * PANEL + lane) as u32, ranks[lane]);
            above &= above - 1;
            if rank > bound && token != 0 {
                let mut place = last;
                while place > 0 && best[place - 1].log_probability < rank {
                    best[place] = best[place - 1];
                    place -= 1;
                }
                best[place] = Candidate { token, log_probability: rank };
                bound = bound.max(best[last].log_probability);
            }
        }
    }
}

/// What some spans of some rows' logits come to.
struct Digest {
    /// For each row, with logits in place of log-probabilities.
    best: Vec<Candidate>,
    /// For each span, the logarithm of each row's denominator.
    denominators: Vec<f32>,
}

/// Computes logits a tile at a time, and is done with each while it is in cache.
fn digest<S: Simd>(s: S, factors: Factors<S>, [rows, cols]: [std::ops::Range<usize>; 2], count: usize) -> Digest {
    let mut best: Vec<_> = unchosen(count).cycle().take(rows.len() * count).collect();
    let (vocabulary, mut denominators) = (factors.right.shape.cols, Vec::new());
    with_scratch([rows.len() * TASK_COLS], |[scratch]| {
        s.run(
            #[inline(always)]
            || {
                for span in pieces(cols, SPAN) {
                    let mut sums = vec![Denominator::new(s); rows.len()];
                    for cols in pieces(span, TASK_COLS) {
                        let mut tile = Tile::standing_for(scratch, rows.clone(), cols.clone());
                        multiply_tile(s, factors, &mut tile);
                        for ((row, sum), best) in rows.clone().zip(&mut sums).zip(best.chunks_exact_mut(count)) {
                            let logits = tile.row(row);
                            if cols.end > vocabulary {
                                logits[vocabulary - cols.start..].fill(f32::NEG_INFINITY);
                            }
                            let tops = maxima(s, logits);
                            sum.add(s, logits, tops);
                            keep_best(s, cols.start, logits, tops, best);
                        }
                    }
                    for sum in sums {
                        denominators.push(sum.logarithm(s));
                    }
                }
            },
        )
    });
    Digest { best, denominators }
}

/// The likeliest tokens of one model, whose logits never exist whole.
fn likeliest<S: Simd>(s: S, factors: Factors<S>, rows: usize, count: usize) -> Vec<Candidate> {
    let (cols, threads) = (factors.right.shape.padded_cols(), rayon::current_num_threads());
    let bands: Vec<_> = pieces(0..rows, rows.div_ceil(rows.div_ceil(TASK_ROWS))).collect();
    let stretches: Vec<_> = pieces(0..cols, cols.div_ceil(threads).next_multiple_of(SPAN)).collect();
    let of_band = |rows: std::ops::Range<usize>| {
        let of_stretch = |cols: &std::ops::Range<usize>| digest(s, factors, [rows.clone(), cols.clone()], count);
        let digests: Vec<_> = stretches.par_iter().map(of_stretch).collect();
        let mut chosen = Vec::with_capacity((rows.len() + digests.len()) * count);
        for row in 0..rows.len() {
            chosen.extend(digests.iter().flat_map(|digest| &digest.best[row * count..][..count]));
            chosen[row * count..].sort_by(|a: &Candidate, b| b.log_probability.total_cmp(&a.log_probability));
            chosen.truncate((row + 1) * count);
            let spans = digests.iter().flat_map(|digest| digest.denominators[row..].iter().step_by(rows.len()));
            let offset = spans.copied().reduce(log_add).expect("a vocabulary has a span");
            chosen[row * count..].iter_mut().for_each(|candidate| candidate.log_probability -= offset);
        }
        chosen
    };
    bands.into_par_iter().map(of_band).collect::<Vec<_>>().concat()
}

/// Sets `out` to the logarithm of the members' mean probabilities.
#[inline(always)]
fn mean_log_probabilities<S: Simd>(s: S, members: &[Matrix<f32>], row: usize, [out, offsets]: [&mut [f32]; 2]) {
    let rows: Vec<_> = members.iter().map(|member| &member.values[row * member.stride..][..member.stride]).collect();
    for (logits, offset) in rows.iter().zip(&mut *offsets) {
        let mut denominator = Denominator::new(s);
        denominator.add(s, logits, maxima(s, logits));
        *offset = denominator.logarithm(s) + (members.len() as f32).ln();
    }
    for (col, out) in (0..).step_by(LANES).zip(out.as_chunks_mut::<LANES>().0) {
        let (mut max, mut sum) = (s.splat(f32::MIN), s.zero());
        for (logits, &offset) in rows.iter().zip(&*offsets) {
            max = s.max(max, s.sub(s.load(&logits[col..]), s.splat(offset)));
        }
        if members.len() > 1 {
            for (logits, &offset) in rows.iter().zip(&*offsets) {
                sum = s.add(sum, s.exp(s.sub(s.sub(s.load(&logits[col..]), s.splat(offset)), max)));
            }
            max = s.add(max, s.ln(sum));
        }
        s.store(out, max);
    }
    out[members[0].cols..].fill(f32::NEG_INFINITY);
}

/// Sets `out` to `scores / temperature` plus each token's [`noise::gumbel`].
#[inline(always)]
fn add_gumbel_noise<'a, S: Simd>(s: S, scores: &[f32], temperature: f32, key: u32, out: &'a mut [f32]) -> &'a [f32] {
    for (token, out) in out.iter_mut().enumerate() {
        *out = noise::uniform(key, token as u32);
    }
    for (out, scores) in out.as_chunks_mut::<LANES>().0.iter_mut().zip(scores.as_chunks::<LANES>().0) {
        let negated = s.ln(s.sub(s.zero(), s.ln(s.load(out))));
        s.store(out, s.sub(s.div(s.load(scores), s.splat(temperature)), negated));
    }
    out
}

impl<S: Simd> CpuKernels<S> {
    pub(super) fn best_tokens(&self, logits: &[&Buffer], selection: &Selection) -> Result<Vec<Candidate>> {
        let (s, rows) = (self.s, logits[0].rows);
        if let ([only], None) = (logits, &selection.noise) {
            return Ok(likeliest(s, self.postponed(only), rows, selection.count));
        }
        let whole = |member: &&Buffer| self.logits_of(self.postponed(member), rows);
        let members = logits.iter().map(whole).collect::<Result<Vec<_>>>()?;
        let members: Vec<_> = members.iter().map(Buffer::matrix::<f32>).collect();
        let mut best: Vec<_> = unchosen(selection.count).cycle().take(rows * selection.count).collect();
        best.par_chunks_mut(selection.count).enumerate().for_each(|(row, best)| {
            with_scratch([members[0].stride, members[0].stride, members.len()], |[scores, noisy, offsets]| {
                s.run(
                    #[inline(always)]
                    || {
                        mean_log_probabilities(s, &members, row, [scores, offsets]);
                        let ranks = match &selection.noise {
                            Some(keys) => add_gumbel_noise(s, scores, selection.temperature, keys[row], noisy),
                            None => &*scores,
                        };
                        keep_best(s, 0, ranks, maxima(s, ranks), best);
                        for candidate in best {
                            candidate.log_probability = scores[candidate.token as usize];
                        }
                    },
                )
            })
        });
        Ok(best)
    }
}
