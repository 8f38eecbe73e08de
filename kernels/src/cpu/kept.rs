//! Weights packed once for inference, which the replicas of a model share.

use std::ops::Range;

use super::{
    memory::Memory,
    pack::{self, Floats, Matrix, Packed, Shape},
    quantise::{BYTES_PER_WORD, ColumnTerms, quantise_weight},
    simd::Simd,
};
use crate::{Entry, Layout, Param, Result, Role};

struct Place {
    shape: Shape,
    /// The packed words and then, if they are bytes, their [`ColumnTerms`].
    words: Range<usize>,
    is_current: bool,
}

/// Has room for the transpose of every table and matrix. Only those that are filled take memory.
pub struct Kept {
    memory: Memory,
    /// By [`Param::index`].
    places: Vec<Place>,
}

impl Kept {
    pub fn new<S: Simd>(layout: &Layout, in_bytes: bool) -> Result<Self> {
        let mut end = 0;
        let place = |&Entry { param, role, .. }: &Entry| {
            let (cols, start) = (if role == Role::Vector { 0 } else { param.rows }, end);
            let shape = if in_bytes {
                Shape { cols, words: param.cols / BYTES_PER_WORD }
            } else {
                Shape::new::<S>(param.cols, cols)
            };
            end += shape.size() + if in_bytes { 2 * shape.padded_cols() } else { 0 };
            Place { shape, words: start..end, is_current: false }
        };
        let places = layout.entries().iter().map(place).collect();
        Ok(Self { memory: Memory::new(4 * end)?, places })
    }

    pub fn has(&self, param: Param) -> bool {
        self.places[param.index].is_current
    }

    pub fn forget(&mut self, param: Param) {
        self.places[param.index].is_current = false;
    }

    pub fn fill<S: Simd>(&mut self, s: S, bytes: Option<S::Bytes>, param: Param, weight: &[f32]) {
        let (place, weight) = (&mut self.places[param.index], Matrix::dense(weight, param.rows, param.cols));
        let (words, terms) = self.memory.view_mut()[place.words.clone()].split_at_mut(place.shape.size());
        match bytes {
            Some(bytes) => quantise_weight((s, bytes), weight, place.shape, (words, bytemuck::cast_slice_mut(terms))),
            None => pack::pack_transposed(s, Floats(weight), place.shape, words),
        }
        place.is_current = true;
    }

    pub fn get(&self, param: Param) -> (Packed<'_>, &[ColumnTerms]) {
        let Place { shape, words, .. } = &self.places[param.index];
        let (words, terms) = self.memory.view()[words.clone()].split_at(shape.size());
        (Packed { words, shape: *shape }, bytemuck::cast_slice(terms))
    }
}
