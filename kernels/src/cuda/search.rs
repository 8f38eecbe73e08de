//! Key-value caches and the choice of tokens. Only the chosen tokens leave the device.

use super::{
    buffer::Buffer,
    commands::{BLOCK, LARGEST_BLOCK, WARP, arguments, launch, on_elements, on_rows},
    gpu::{Command, Element, Span},
    state::State,
};
use crate::{Attention, CacheId, Candidate, Result, Selection};

const RECALL_WARPS: usize = 4;

impl State {
    /// The cache, grown if the batch names more slots than it has.
    fn cache(&mut self, id: CacheId, width: usize) -> Result<Span> {
        let len = self.cache_slots[id.side as usize] * 2 * width;
        let old = self.caches.get(&id).map(|cache| cache.span);
        if let Some(old) = old.filter(|old| old.len >= len) {
            return Ok(old);
        }
        let new = self.with_room(|state| state.queue.allocate(len + len / 4, state.settings.real()))?;
        let span = new.span;
        if let Some(old) = old {
            self.queue.push(Command::Copy { from: old, to: span.slice(..old.len) });
        }
        self.caches.insert(id, new);
        // This frees the old cache before the next layer's grows.
        self.queue.flush()?;
        Ok(span)
    }

    pub fn store_in_cache(&mut self, id: CacheId, x: &Buffer, width: usize) -> Result<()> {
        let (cache, slots) = (self.cache(id, width)?, self.side(id.side).writes);
        let keys = x.columns_from(x.cols - 2 * width);
        self.queue.push(on_elements("remember", x.real_rows, 2 * width, &[&keys, &x.cols, &slots, &cache]));
        Ok(())
    }

    pub fn attend_to_cache(&mut self, id: CacheId, queries: &Buffer, attention: Attention) -> Result<Buffer> {
        let Attention { heads, head_size, .. } = attention;
        let cache = self.cache(id, attention.width())?;
        let (mixed, inputs) = (self.real_buffer(queries.side, attention.width())?, self.side(id.side));
        let team = (head_size / 8).next_power_of_two();
        let sizes = arguments(&[&queries.rows, &heads, &head_size, &team, &attention.scale()]);
        let memory = arguments(&[&queries.span(), &queries.cols, &cache, &inputs.reads, &inputs.read_ends]);
        let grid = [(queries.rows * heads).div_ceil(RECALL_WARPS), 1];
        self.queue.push(launch("recall", grid, RECALL_WARPS * WARP, &[&sizes, &memory, &mixed.span()]));
        Ok(mixed)
    }

    pub fn choose_tokens(&self, logits: &[&Buffer], selection: &Selection) -> Result<Vec<Candidate>> {
        let Buffer { real_rows: rows, cols: pitch, real_cols: vocabulary, .. } = *logits[0];
        assert!(selection.count < vocabulary, "the padding token is never chosen");
        let ensemble = (logits.len() > 1).then(|| self.pool.take(rows * pitch, Element::F32)).transpose()?;
        let chosen = self.pool.take(2 * rows * selection.count, Element::U32)?;
        let noise = selection.noise.as_ref().map(|keys| {
            let noise = self.pool.take(rows, Element::U32)?;
            self.queue.upload(noise.span, keys).map(|()| noise)
        });
        let noise = noise.transpose()?;

        if let Some(ensemble) = &ensemble {
            for (index, model) in logits.iter().enumerate() {
                let values = arguments(&[&model.span(), &pitch, &vocabulary, &(index == 0), &ensemble.span]);
                self.queue.push(on_rows("blend", [rows, pitch], LARGEST_BLOCK, &[&values]));
            }
        }
        let scores = ensemble.as_ref().map_or(logits[0].span(), |ensemble| ensemble.span);
        let how = arguments(&[&selection.count, &noise.as_ref().map(|noise| noise.span), &selection.temperature]);
        self.queue.push(on_rows(
            "select_tokens",
            [rows, pitch],
            BLOCK,
            &[&scores, &pitch, &vocabulary, &how, &chosen.span],
        ));

        let words: Vec<u32> = self.queue.download(chosen.span)?;
        Ok(words
            .chunks_exact(2)
            .map(|pair| Candidate { token: pair[0], log_probability: f32::from_bits(pair[1]) })
            .collect())
    }
}
