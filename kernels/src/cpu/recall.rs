//! The key-value caches of search.

use bytemuck::cast_slice;
use rayon::prelude::*;

use super::{
    buffer::Buffer,
    kernels::CpuKernels,
    memory::with_scratch,
    pack::Matrix,
    simd::{Element, LANES, Simd, vectors},
};
use crate::{Attention, CacheId, Result};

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

/// One query's attention over `slots`, whose rows in `cache` are a key and then a value. `size` is the head's.
#[inline(always)]
fn attend_row<S: Simd>(
    s: S,
    (query, cache, slots): (&[S::Element], Matrix<S::Element>, &[u32]),
    (size, scale): (usize, f32),
    weights: &mut [f32],
    out: &mut [S::Element],
) {
    let (per_word, width) = (S::Element::PER_WORD, out.len());
    let (query_words, cache_words): (&[f32], &[f32]) = (cast_slice(query), cast_slice(cache.values));
    slots.iter().for_each(|&slot| s.prefetch_all(cache.row(slot as usize)));
    for (first, out) in (0..).step_by(size).zip(out.chunks_exact_mut(size)) {
        let query = &query_words[first / per_word..][..size / per_word];
        for (weights, slots) in weights.as_chunks_mut::<LANES>().0.iter_mut().zip(slots.chunks(LANES)) {
            let mut products = [s.splat(f32::NEG_INFINITY); LANES];
            for (product, &slot) in products.iter_mut().zip(slots) {
                let key = &cache_words[(slot as usize * cache.stride + first) / per_word..][..query.len()];
                *product = s.zero();
                for at in vectors(query.len()) {
                    *product = s.dot_words(s.load(&query[at..]), s.load(&key[at..]), *product);
                }
            }
            s.store(weights, s.mul(sum_each(s, products), s.splat(scale)));
        }
        let (mut max, mut sum) = (s.splat(f32::NEG_INFINITY), s.zero());
        for weights in weights.as_chunks::<LANES>().0 {
            max = s.max(max, s.load(weights));
        }
        let max = s.splat(s.max_lane(max));
        for weights in weights.as_chunks_mut::<LANES>().0 {
            let powers = s.exp(s.sub(s.load(weights), max));
            s.store(weights, powers);
            sum = s.add(sum, powers);
        }
        let share = s.splat(s.sum_lanes(sum).recip());
        for (part, out) in out.chunks_mut(4 * LANES).enumerate() {
            let mut mixed = [s.zero(); 4];
            for (&weight, &slot) in weights.iter().zip(slots) {
                let value =
                    &cache.values[slot as usize * cache.stride + width + first + part * 4 * LANES..][..out.len()];
                for (mixed, value) in mixed.iter_mut().zip(value.chunks(LANES)) {
                    *mixed = s.mul_add(s.splat(weight), s.widen(value), *mixed);
                }
            }
            for (out, mixed) in out.chunks_mut(LANES).zip(mixed) {
                s.narrow(out, s.mul(mixed, share));
            }
        }
    }
}

impl<S: Simd> CpuKernels<S> {
    pub(super) fn store_in_cache(&mut self, id: CacheId, x: &Buffer, width: usize) -> Result<()> {
        let plan = &self.batch.side(id.side).cache;
        let cache = match self.caches.remove(&id) {
            Some(cache) if cache.rows >= plan.capacity => cache,
            outgrown => {
                let mut cache =
                    Buffer::new::<S::Element>(&self.pool, id.side, plan.capacity.next_power_of_two(), 2 * width)?;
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
        let (s, plan, cache) = (self.s, &self.batch.side(id.side).cache, self.caches[&id].matrix());
        let mut out = queries.sibling::<S::Element>(&self.pool, attention.width())?;
        let queries = queries.matrix();
        out.values_mut().par_chunks_mut(attention.width()).enumerate().with_min_len(4).for_each(|(row, out)| {
            let slots = plan.reads_of(row);
            let (inputs, scale) = ((queries.row(row), cache, slots), attention.scale());
            with_scratch([slots.len().next_multiple_of(LANES)], |[weights]| {
                s.run(
                    #[inline(always)]
                    // The usual sizes get loops without checks.
                    || match attention.head_size {
                        32 => attend_row(s, inputs, (32, scale), weights, out),
                        64 => attend_row(s, inputs, (64, scale), weights, out),
                        size => attend_row(s, inputs, (size, scale), weights, out),
                    },
                )
            })
        });
        Ok(out)
    }
}
