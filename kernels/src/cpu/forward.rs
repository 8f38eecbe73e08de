//! The factors of a forward product, in whichever form the mode and the precision call for.

use std::sync::Arc;

use super::{
    buffer::Buffer,
    kept::Kept,
    kernels::CpuKernels,
    memory::Pooled,
    pack::{self, Floats, Matrix, Packed, Shape},
    product::{Factors, Left},
    quantise::{Integers, quantise_rows},
    simd::Simd,
};
use crate::{Param, Result, Slot, fused::Mode};

/// A weight packed for one use.
pub struct PackedWeight {
    pub memory: Pooled,
    pub shape: Shape,
}

impl PackedWeight {
    pub fn view(&self) -> Packed<'_> {
        Packed { words: self.memory.view(), shape: self.shape }
    }
}

/// The transpose of a weight. Inference keeps it; training, whose weights move, does not.
pub enum ForwardWeight {
    Kept(Arc<Kept>, Param),
    Fresh(PackedWeight),
}

impl<S: Simd> CpuKernels<S> {
    pub(super) fn kept_mut(kept: &mut Arc<Kept>) -> &mut Kept {
        Arc::get_mut(kept).expect("weights do not change while a replica or a tensor uses them")
    }

    /// Packs a weight for inference, unless that is done.
    pub(super) fn keep(&mut self, weight: Param) {
        if !self.kept.has(weight) {
            Self::kept_mut(&mut self.kept).fill(self.s, self.bytes, weight, self.slots.get(Slot::Weight, weight));
        }
    }

    pub(super) fn forward_weight(&mut self, weight: Param) -> Result<ForwardWeight> {
        if self.mode == Mode::Infer {
            self.keep(weight);
            return Ok(ForwardWeight::Kept(self.kept.clone(), weight));
        }
        let shape = Shape::new::<S>(weight.cols, weight.rows);
        let mut memory = self.pool.take(4 * shape.size())?;
        pack::pack_transposed(self.s, Floats(self.slots.matrix(Slot::Weight, weight)), shape, memory.view_mut());
        Ok(ForwardWeight::Fresh(PackedWeight { memory, shape }))
    }

    /// `x` as bytes, if products multiply those.
    pub(super) fn quantised(&self, x: &Buffer) -> Result<Option<Buffer>> {
        self.bytes.map(|bytes| quantise_rows(self.s, bytes, &self.pool, x)).transpose()
    }

    /// `x` is the rows as [`Buffer::words`] gives them: those of [`Self::quantised`], if there are any.
    pub(super) fn factors<'a>(&self, x: Matrix<'a, f32>, weight: &'a ForwardWeight) -> Factors<'a, S> {
        let (right, terms) = match weight {
            ForwardWeight::Kept(kept, param) => kept.get(*param),
            ForwardWeight::Fresh(weight) => (weight.view(), &[][..]),
        };
        let integers = self.bytes.map(|bytes| Integers { s: self.s, bytes, rows: x, terms });
        Factors { left: Left::Rows(x.values, x.stride), right, integers }
    }
}
