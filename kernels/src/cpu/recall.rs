//! The key-value caches of search.

use rayon::prelude::*;

use super::{
    buffer::{BAND, Buffer},
    kernels::CpuKernels,
    memory::with_scratch,
    pack::Matrix,
    simd::{Element, LANES, Simd, for_vectors},
};
use crate::{Attention, CacheId, Result};

/// The fewest slots that a cache grows to, once it outgrows its first [`FIRST_SLOTS`]. Unused ones take no memory.
const MANY_SLOTS: usize = 1 << 12;
const FIRST_SLOTS: usize = 1 << 8;

/// Lane `i` of the result is the sum of the lanes of `vectors[i]`.
#[inline(always)]
fn sum_each<S: Simd>(s: S, mut vectors: [S::Vector; LANES]) -> S::Vector {
    for half in [8, 4, 2, 1] {
        for index in 0..half {
            let [low, high] = s.zip(vectors[index], vectors[index + half]);
            vectors[index] = s.add(low, high);
        }
    }
    vectors[0]
}

/// `HEADS` neighbouring heads of one query, in words. Their weights lie slot by slot, so a vector holds some of each.
struct Heads<'a, S, const HEADS: usize> {
    s: S,
    query: &'a [f32],
    /// From these heads' first key on. A slot's values follow its keys after half the `stride`.
    cache: &'a [f32],
    stride: usize,
    slots: &'a [u32],
    /// The words of one head. With several heads, whole vectors.
    size: usize,
}

impl<S: Simd, const HEADS: usize> Heads<'_, S, HEADS> {
    #[inline(always)]
    fn weigh(&self, scale: f32, weights: &mut [[f32; LANES]]) {
        let Self { s, size, .. } = *self;
        let (query, mut max, mut sum) = (&self.query[..HEADS * size], s.splat(f32::NEG_INFINITY), s.zero());
        for (weights, slots) in weights.iter_mut().zip(self.slots.chunks(LANES / HEADS)) {
            let mut products = [s.splat(f32::NEG_INFINITY); LANES];
            for place in 0..LANES / HEADS {
                let Some(&slot) = slots.get(place) else { break };
                let keys = &self.cache[slot as usize * self.stride..][..HEADS * size];
                for head in 0..HEADS {
                    let (query, key, mut product) = (&query[head * size..], &keys[head * size..], s.zero());
                    for_vectors!(at in size => {
                        product = s.dot_words(s.load(&query[at]), s.load(&key[at]), product);
                    });
                    products[place * HEADS + head] = product;
                }
            }
            let scores = s.mul(sum_each(s, products), s.splat(scale));
            s.store(weights, scores);
            max = s.max(max, scores);
        }
        let max = s.fold_lanes::<true, HEADS>(max);
        for weights in &mut *weights {
            let powers = s.exp(s.sub(s.load(weights), max));
            s.store(weights, powers);
            sum = s.add(sum, powers);
        }
        let share = s.div(s.splat(1.0), s.fold_lanes::<false, HEADS>(sum));
        for weights in weights {
            *weights = s.lanes(s.mul(s.load(weights), share));
        }
    }

    #[inline(always)]
    fn mix(&self, weights: &[f32], out: &mut [f32]) {
        let Self { s, size, .. } = *self;
        // As many words as there are registers to sum.
        let part = if S::WIDE { 8 * LANES } else { 4 * LANES }.min(HEADS * size);
        for first in (0..HEADS * size).step_by(part) {
            let length = if HEADS > 1 { part } else { part.min(size - first) };
            let mut mixed = [[s.zero(); 2]; 8];
            for (weights, &slot) in weights.as_chunks::<HEADS>().0.iter().zip(self.slots) {
                let values = &self.cache[slot as usize * self.stride + self.stride / 2 + first..][..length];
                for (vector, mixed) in mixed.iter_mut().enumerate() {
                    if vector * LANES < length {
                        let weight = s.splat(weights[(first + vector * LANES) / size % HEADS]);
                        let [even, odd] = s.elements(s.load(&values[vector * LANES..]));
                        *mixed = [s.mul_add(weight, even, mixed[0]), s.mul_add(weight, odd, mixed[1])];
                    }
                }
            }
            for (vector, [even, odd]) in mixed.into_iter().enumerate() {
                if vector * LANES < length {
                    s.store(&mut out[first..first + length][vector * LANES..], s.words(even, odd));
                }
            }
        }
    }
}

/// One query's attention over `slots`, whose rows in `cache` are a key and then a value. `size` is the head's.
#[inline(always)]
fn attend_row<S: Simd, const HEADS: usize>(
    s: S,
    (query, cache, slots): (&[f32], Matrix<f32>, &[u32]),
    (size, scale): (usize, f32),
    weights: &mut [f32],
    out: &mut [f32],
) {
    let size = size / S::Element::PER_WORD;
    let weights = &mut weights.as_chunks_mut().0[..(slots.len() * HEADS).div_ceil(LANES)];
    for (first, out) in (0..).step_by(HEADS * size).zip(out.chunks_exact_mut(HEADS * size)) {
        let (query, stride, cache) = (&query[first..], cache.stride, &cache.values[first..]);
        let heads = Heads::<S, HEADS> { s, query, cache, stride, slots, size };
        heads.weigh(scale, weights);
        heads.mix(weights.as_flattened(), out);
    }
}

impl<S: Simd> CpuKernels<S> {
    pub(super) fn store_in_cache(&mut self, id: CacheId, x: &Buffer, width: usize) -> Result<()> {
        let plan = &self.batch.side(id.side).cache;
        let cache = match self.caches.remove(&id) {
            Some(cache) if cache.rows >= plan.capacity => cache,
            outgrown => {
                let least = if plan.capacity <= FIRST_SLOTS { FIRST_SLOTS } else { MANY_SLOTS };
                let slots = plan.capacity.next_power_of_two().max(least);
                let mut cache = Buffer::new::<S::Element>(&self.pool, id.side, slots, 2 * width)?;
                let kept = outgrown.as_ref().map_or(&[][..], |old| old.matrix::<S::Element>().values);
                cache.values_mut()[..kept.len()].copy_from_slice(kept);
                cache
            }
        };
        let (values, x) = (self.caches.entry(id).or_insert(cache).values_mut::<S::Element>(), x.matrix::<S::Element>());
        for (row, &slot) in plan.writes.iter().enumerate() {
            values[slot as usize * 2 * width..][..2 * width].copy_from_slice(&x.row(row)[x.cols - 2 * width..]);
        }
        Ok(())
    }

    pub(super) fn attend_cached(&self, id: CacheId, queries: &Buffer, attention: Attention) -> Result<Buffer> {
        let (s, plan, cache) = (self.s, &self.batch.side(id.side).cache, self.caches[&id].words());
        let mut out = queries.sibling::<S::Element>(&self.pool, attention.width())?;
        let (queries, scale, words) = (queries.words(), attention.scale(), cache.cols / 2);
        let height = BAND.min(queries.rows.div_ceil(rayon::current_num_threads()).max(4));
        let bands = bytemuck::cast_slice_mut(out.values_mut::<S::Element>()).par_chunks_mut(height * words);
        bands.enumerate().for_each(|(band, out): (_, &mut [f32])| {
            let rows = band * height..band * height + out.len() / words;
            let longest = rows.clone().map(|row| plan.reads_of(row).len()).max().unwrap_or(0);
            with_scratch([4 * longest + LANES], |[weights]| {
                s.run(
                    #[inline(always)]
                    || {
                        for (row, out) in rows.zip(out.chunks_exact_mut(words)) {
                            let inputs @ (.., slots) = (queries.row(row), cache, plan.reads_of(row));
                            // The hypotheses of one sentence share most slots, which are then in cache.
                            for (place, &slot) in plan.reads_of((row + 1).min(queries.rows - 1)).iter().enumerate() {
                                if slots.get(place) != Some(&slot) {
                                    s.prefetch_all(cache.row(slot as usize));
                                }
                            }
                            // The usual sizes get loops without checks.
                            match (attention.head_size, attention.heads % 4) {
                                (32, 0) => attend_row::<S, 4>(s, inputs, (32, scale), weights, out),
                                (64, 0) => attend_row::<S, 4>(s, inputs, (64, scale), weights, out),
                                (size, _) => attend_row::<S, 1>(s, inputs, (size, scale), weights, out),
                            }
                        }
                    },
                )
            })
        });
        Ok(out)
    }
}
