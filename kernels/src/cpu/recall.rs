//! The key-value caches of search.

use rayon::prelude::*;

use super::{
    buffer::Buffer,
    kernels::CpuKernels,
    memory::with_scratch,
    pack::Matrix,
    simd::{LANES, Simd, vectors},
};
use crate::{Attention, CacheId, Result};

/// One query's attention over `slots`, whose rows in `cache` are a key and then a value.
#[inline(always)]
fn attend_row<S: Simd>(
    s: S,
    (query, cache, slots): (&[S::Element], Matrix<S::Element>, &[u32]),
    attention: Attention,
    [widened, weights]: [&mut [f32]; 2],
    out: &mut [S::Element],
) {
    let size = attention.head_size;
    for (first, out) in (0..).step_by(size).zip(out.chunks_exact_mut(size)) {
        for col in vectors(size) {
            s.store(
                &mut widened[col..],
                s.mul(s.widen(&query[first..first + size][col..]), s.splat(attention.scale())),
            );
        }
        let mut max = f32::NEG_INFINITY;
        for (weight, &slot) in weights.iter_mut().zip(slots) {
            let (key, mut sum) = (&cache.row(slot as usize)[first..first + size], s.zero());
            for col in vectors(size) {
                sum = s.mul_add(s.load(&widened[col..]), s.widen(&key[col..]), sum);
            }
            *weight = s.sum_lanes(sum);
            max = if *weight > max { *weight } else { max };
        }
        weights[slots.len()..].fill(f32::NEG_INFINITY);
        let mut sum = s.zero();
        for weights in weights.as_chunks_mut::<LANES>().0 {
            let powers = s.exp(s.sub(s.load(weights), s.splat(max)));
            s.store(weights, powers);
            sum = s.add(sum, powers);
        }
        let share = s.splat(s.sum_lanes(sum).recip());
        for col in vectors(size) {
            let (start, mut mixed) = (attention.width() + first, s.zero());
            for (&weight, &slot) in weights.iter().zip(slots) {
                mixed =
                    s.mul_add(s.splat(weight), s.widen(&cache.row(slot as usize)[start + col..start + size]), mixed);
            }
            s.narrow(&mut out[col..], s.mul(mixed, share));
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
            with_scratch([attention.head_size, slots.len().next_multiple_of(LANES)], |scratch| {
                s.run(
                    #[inline(always)]
                    || attend_row(s, (queries.row(row), cache, slots), attention, scratch, out),
                )
            })
        });
        Ok(out)
    }
}
