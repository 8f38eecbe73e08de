//! One model's state on the CPU, and the way from [`Kernels`] to the file that holds each kernel.

use std::{collections::HashMap, sync::Arc};

use super::{
    buffer::Buffer,
    kept::Kept,
    memory::{Memory, Pool},
    pack::{Matrix, Source},
    simd::{Simd, vectors},
};
use crate::{
    Attention, Batch, CacheId, Candidate, Dropout, Embedding, Error, Layout, Linear, Norm, Param, Replica, Result,
    Role, Selection, Side, Slot, Smoothing, Update,
    fused::{Begun, Fused, Kernels, Mode},
};

/// One flat buffer for each [`Slot`]. Those that a use never touches take no memory.
#[derive(Clone)]
pub struct Slots(Arc<[Memory; Slot::COUNT]>);

impl Slots {
    pub fn get(&self, slot: Slot, param: Param) -> &[f32] {
        &self.0[slot as usize].view()[param.range()]
    }

    pub fn matrix(&self, slot: Slot, param: Param) -> Matrix<'_, f32> {
        Matrix::dense(self.get(slot, param), param.rows, param.cols)
    }

    pub fn get_mut(&mut self, slot: Slot, param: Param) -> &mut [f32] {
        &mut self.all_mut(slot)[param.range()]
    }

    pub fn all_mut(&mut self, slot: Slot) -> &mut [f32] {
        self.own()[slot as usize].view_mut()
    }

    pub fn each_mut(&mut self) -> [&mut [f32]; Slot::COUNT] {
        self.own().each_mut().map(Memory::view_mut)
    }

    fn own(&mut self) -> &mut [Memory; Slot::COUNT] {
        Arc::get_mut(&mut self.0).expect("a model does not change while it has replicas")
    }
}

pub struct CpuKernels<S: Simd> {
    pub(super) s: S,
    /// Present if products multiply 8-bit integers.
    pub(super) bytes: Option<S::Bytes>,
    pub(super) layout: Layout,
    pub(super) slots: Slots,
    pub(super) pool: Pool,
    pub(super) kept: Arc<Kept>,
    /// The signals of as many positions as have been needed.
    pub(super) positions: Vec<f32>,
    pub(super) caches: HashMap<CacheId, Buffer>,
    pub(super) batch: Batch,
    pub(super) mode: Mode,
    pub(super) loss: f64,
}

impl<S: Simd> CpuKernels<S> {
    pub fn new(s: S, bytes: Option<S::Bytes>, layout: &Layout) -> Result<Self> {
        let slot = || Memory::new(4 * layout.size());
        let slots = Slots(Arc::new([slot()?, slot()?, slot()?, slot()?, slot()?]));
        Ok(Self::over(s, bytes, layout.clone(), slots, Arc::new(Kept::new::<S>(layout, bytes.is_some())?)))
    }

    fn over(s: S, bytes: Option<S::Bytes>, layout: Layout, slots: Slots, kept: Arc<Kept>) -> Self {
        let (pool, positions, caches, batch) = Default::default();
        Self { s, bytes, layout, slots, pool, kept, positions, caches, batch, mode: Mode::Infer, loss: 0.0 }
    }
}

impl<S: Simd> Kernels for CpuKernels<S> {
    type Buffer = Buffer;

    fn write(&mut self, slot: Slot, param: Param, values: &[f32]) -> Result<()> {
        self.slots.get_mut(slot, param).copy_from_slice(values);
        Self::kept_mut(&mut self.kept).forget(param);
        Ok(())
    }

    fn write_for_inference(&mut self, param: Param, values: &[f32]) -> Result<()> {
        self.slots.0[Slot::Weight as usize].expect_sparse_use();
        if self.layout.entries()[param.index].role != Role::Matrix {
            return self.write(Slot::Weight, param, values);
        }
        Self::kept_mut(&mut self.kept).fill(self.s, self.bytes, param, values);
        Ok(())
    }

    fn replica(&mut self, softmax: Param) -> Option<Replica> {
        let layout = self.layout.clone();
        let matrices = layout.entries().iter().filter(|entry| entry.role == Role::Matrix).map(|entry| entry.param);
        matrices.chain([softmax]).for_each(|weight| self.keep(weight));
        let (s, bytes, slots, kept) = (self.s, self.bytes, self.slots.clone(), self.kept.clone());
        Some(Box::new(move || Box::new(Fused::new(Self::over(s, bytes, layout, slots, kept)))))
    }

    fn read(&mut self, slot: Slot, param: Param) -> Result<Vec<f32>> {
        Ok(self.slots.get(slot, param).to_vec())
    }

    fn values(&mut self, buffer: &Buffer) -> Result<Vec<f32>> {
        if buffer.table.is_some() {
            return self.values(&self.logits_of(self.postponed(buffer), buffer.rows)?);
        }
        let mut values = vec![0.0; buffer.rows * buffer.cols];
        for (row, values) in values.chunks_exact_mut(buffer.cols).enumerate() {
            if buffer.value_size == size_of::<f32>() {
                values.copy_from_slice(buffer.matrix().row(row));
            } else {
                let matrix = buffer.matrix::<S::Element>();
                vectors(buffer.cols).for_each(|col| self.s.store(&mut values[col..], matrix.vector(self.s, row, col)));
            }
        }
        Ok(values)
    }

    fn take_loss(&mut self) -> Result<f64> {
        Ok(std::mem::take(&mut self.loss))
    }

    fn update(&mut self, update: &Update) -> Result<()> {
        let kept = Self::kept_mut(&mut self.kept);
        self.layout.entries().iter().for_each(|entry| kept.forget(entry.param));
        self.apply_update(update);
        Ok(())
    }

    fn begin(&mut self, batch: &Batch, mode: Mode) -> Result<Begun> {
        if mode == Mode::Train && self.bytes.is_some() {
            return Err(Error::Device("int8 serves search, not training".into()));
        }
        (self.batch, self.mode) = (batch.clone(), mode);
        Ok(Begun::Awaiting)
    }

    fn embed(&mut self, side: Side, embedding: Embedding, dropout: Dropout) -> Result<Buffer> {
        self.embed_rows(side, embedding, dropout)
    }

    fn embed_backward(&mut self, gradient: &Buffer, embedding: Embedding, dropout: Dropout) -> Result<()> {
        self.embed_rows_backward(gradient, embedding, dropout);
        Ok(())
    }

    fn norm(&mut self, stream: &Buffer, norm: Norm) -> Result<Buffer> {
        self.normalise(stream, norm)
    }

    fn norm_backward(&mut self, gradient: &Buffer, stream: &Buffer, norm: Norm, sum: Option<Buffer>) -> Result<Buffer> {
        self.normalise_backward(gradient, stream, norm, sum)
    }

    fn linear(&mut self, x: &Buffer, linear: Linear, rectify: Option<Dropout>) -> Result<Buffer> {
        self.project(x, linear, rectify)
    }

    fn residual(&mut self, stream: &Buffer, x: &Buffer, linear: Linear, dropout: Dropout) -> Result<Buffer> {
        self.project_onto(stream, x, linear, dropout)
    }

    fn residual_backward(&mut self, gradient: &Buffer, dropout: Dropout) -> Result<Buffer> {
        self.drop_gradient(gradient, dropout)
    }

    fn linear_backward(
        &mut self,
        gradient: &Buffer,
        x: &Buffer,
        linear: Linear,
        gate: Option<f32>,
        sum: Option<Buffer>,
    ) -> Result<Buffer> {
        self.add_weight_gradient(gradient.matrix(), x.matrix(), linear)?;
        let (adds, weight) = (sum.is_some(), self.backward_weight(linear.weight)?);
        let mut out = sum.map_or_else(|| x.sibling::<S::Element>(&self.pool, x.cols), Ok)?;
        self.input_gradient(gradient.matrix(), &weight, gate.map(|scale| (x.matrix(), scale)), adds, out.tile());
        Ok(out)
    }

    fn attention(&mut self, queries: &Buffer, memory: Option<&Buffer>, attention: Attention) -> Result<Buffer> {
        self.attend(queries, memory, attention)
    }

    fn attention_backward(
        &mut self,
        gradient: &Buffer,
        queries: &Buffer,
        memory: Option<&Buffer>,
        attention: Attention,
    ) -> Result<(Buffer, Option<Buffer>)> {
        self.attend_backward(gradient, queries, memory, attention)
    }

    fn loss(&mut self, x: &Buffer, table: Param, smoothing: Smoothing, mode: Mode) -> Result<Option<Buffer>> {
        self.cross_entropy(x, table, smoothing, mode)
    }

    fn remember(&mut self, cache: CacheId, x: &Buffer, width: usize) -> Result<()> {
        self.store_in_cache(cache, x, width)
    }

    fn recall(&mut self, cache: CacheId, queries: &Buffer, attention: Attention) -> Result<Buffer> {
        self.attend_cached(cache, queries, attention)
    }

    fn logits(&mut self, x: &Buffer, table: Param) -> Result<Buffer> {
        self.postpone_logits(x, table)
    }

    fn select(&mut self, logits: &[&Buffer], selection: &Selection) -> Result<Vec<Candidate>> {
        self.best_tokens(logits, selection)
    }
}
