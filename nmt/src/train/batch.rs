//! Pairs as a backend's batch.

use std::iter::once;

use pipe_kernels::{Batch, NO_TOKEN, noise::draw};

use crate::{EOS, Pair};

/// `key` and `first`, the place of the first pair in its update, decide the dropout.
pub fn pack(pairs: &[Pair], key: u32, first: usize, loss_scale: f32) -> Batch {
    let mut batch = Batch { loss_scale, ..Batch::default() };
    for (place, Pair { source, target }) in (first as u32..).zip(pairs) {
        let [of_source, of_target] = [0, 1].map(|side| draw(key, 2 * place + side));
        batch.source.push(source.iter().copied().chain(once(EOS)), 0, |position| draw(of_source, position));
        batch.target.push(once(NO_TOKEN).chain(target.iter().copied()), 0, |position| draw(of_target, position));
        batch.labels.extend(target.iter().copied().chain(once(EOS)));
    }
    batch
}
