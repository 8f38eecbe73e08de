//! Embeddings plus positions.

use super::{
    buffer::Buffer,
    dropout::RowMask,
    kernels::CpuKernels,
    simd::{Simd, for_vectors},
};
use crate::{Dropout, Embedding, NO_TOKEN, Result, Side, Slot, position_signal};

impl<S: Simd> CpuKernels<S> {
    pub(super) fn embed_rows(&mut self, side: Side, embedding: Embedding, dropout: Dropout) -> Result<Buffer> {
        let (s, rows, width) = (self.s, self.batch.side(side), embedding.table.cols);
        let known = self.positions.len() / width;
        let needed = rows.positions.iter().max().map_or(0, |&last| last as usize + 1);
        self.positions.extend((known..needed).flat_map(|position| position_signal(position, width)));

        let (positions, table) = (&self.positions, self.slots.matrix(Slot::Weight, embedding.table));
        let offset = embedding.offset.map(|offset| self.slots.get(Slot::Weight, offset));
        let mut out = Buffer::new::<f32>(&self.pool, side, rows.len(), width)?;
        out.fill_rows(
            s,
            #[inline(always)]
            |row, out: &mut [f32]| {
                let (mask, token) = (RowMask::new(dropout, rows.noise[row]), rows.tokens[row]);
                let position = &positions[rows.positions[row] as usize * width..][..width];
                for_vectors!(at in width => {
                    let mut sum = s.load(&position[at]);
                    if token != NO_TOKEN {
                        sum = s.mul_add(s.load(&table.row(token as usize)[at]), s.splat((width as f32).sqrt()), sum);
                    }
                    if let Some(offset) = offset {
                        sum = s.add(sum, s.load(&offset[at]));
                    }
                    s.store(&mut out[at], mask.apply(s, at.start, sum));
                });
            },
        );
        Ok(out)
    }

    /// On one thread: rows of one token add to the same place, and the work is slight.
    pub(super) fn embed_rows_backward(&mut self, gradient: &Buffer, embedding: Embedding, dropout: Dropout) {
        let (s, rows, width) = (self.s, self.batch.side(gradient.side), gradient.cols);
        let (gradient, all) = (gradient.matrix::<f32>(), self.slots.all_mut(Slot::Gradient));
        s.run(
            #[inline(always)]
            || {
                for (row, &token) in rows.tokens.iter().enumerate() {
                    let mask = RowMask::new(dropout, rows.noise[row]);
                    for_vectors!(at in width => {
                        let kept = mask.apply(s, at.start, s.load(&gradient.row(row)[at]));
                        if token != NO_TOKEN {
                            let of_token = &mut all[embedding.table.offset + token as usize * width..][..width];
                            s.add_to(&mut of_token[at], s.mul(kept, s.splat((width as f32).sqrt())));
                        }
                        if let Some(offset) = embedding.offset {
                            s.add_to(&mut all[offset.range()][at], kept);
                        }
                    });
                }
            },
        );
    }
}
