//! Longest-match lookup of pieces: a double-array trie over bytes.

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Slot {
    /// The child for byte `b` is in slot `base + b`, if that slot names this one as its parent.
    base: u32,
    parent: u32,
    /// The piece that ends here.
    id: u32,
}

const FREE: Slot = Slot { base: 0, parent: NONE, id: NONE };

#[derive(Clone)]
pub(super) struct Trie(Vec<Slot>);

impl Trie {
    /// Builds from distinct, non-empty pieces and their ids.
    pub fn new(mut pieces: Vec<(&[u8], u32)>) -> Self {
        pieces.sort_unstable();
        // The root is slot 0. Bases start at 1, so no child lands there.
        let mut slots = vec![FREE; 257];
        let mut first_free = 1;
        let mut pending = vec![(0, 0, pieces.as_slice())];
        while let Some((node, depth, mut below)) = pending.pop() {
            if let [(piece, id), rest @ ..] = below
                && piece.len() == depth
            {
                slots[node].id = *id;
                below = rest;
            }
            let children: Vec<_> =
                below.chunk_by(|a, b| a.0[depth] == b.0[depth]).map(|run| (run[0].0[depth] as usize, run)).collect();
            let Some(&(lowest, _)) = children.first() else { continue };
            let is_free = |slot: usize| slots.get(slot).is_none_or(|slot| slot.parent == NONE);
            // Old holes are given up, which keeps the search short.
            first_free = first_free.max(slots.len().saturating_sub(1024));
            while !is_free(first_free) {
                first_free += 1;
            }
            let mut base = first_free.saturating_sub(lowest).max(1);
            while !children.iter().all(|&(byte, _)| is_free(base + byte)) {
                base += 1;
            }
            slots.resize(slots.len().max(base + 256), FREE);
            slots[node].base = base as u32;
            for (byte, run) in children {
                slots[base + byte].parent = node as u32;
                pending.push((base + byte, depth + 1, run));
            }
        }
        Self(slots)
    }

    /// The id and length of the longest piece that starts `text`.
    #[inline]
    pub fn longest(&self, text: &[u8]) -> Option<(u32, usize)> {
        let (mut node, mut base) = (0, self.0[0].base);
        let mut best = (NONE, 0);
        for (at, &byte) in text.iter().enumerate() {
            let child = base + u32::from(byte);
            let slot = &self.0[child as usize];
            if slot.parent != node {
                break;
            }
            best = if slot.id == NONE { best } else { (slot.id, at + 1) };
            (node, base) = (child, slot.base);
        }
        (best.0 != NONE).then_some(best)
    }
}
