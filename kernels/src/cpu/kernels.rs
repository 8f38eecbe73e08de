//! One model's state on the CPU, and the way from [`Kernels`] to the file that holds each kernel.

use std::{collections::HashMap, rc::Rc};

use super::{
    buffer::Buffer,
    linear::PackedWeight,
    memory::{Memory, Pool},
    pack::{Matrix, Source},
    simd::{Simd, vectors},
};
use crate::{
    Attention, Batch, CacheId, Candidate, Dropout, Embedding, Layout, Linear, Norm, Param, Result, Selection, Side,
    Slot, Smoothing, Update,
    fused::{Begun, Kernels, Mode},
};

/// One flat buffer for each [`Slot`]. Those that a use never touches take no memory.
pub struct Slots([Memory; Slot::COUNT]);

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
        self.0[slot as usize].view_mut()
    }

    pub fn each_mut(&mut self) -> [&mut [f32]; Slot::COUNT] {
        self.0.each_mut().map(Memory::view_mut)
    }
}

pub struct CpuKernels<S> {
    pub(super) s: S,
    pub(super) layout: Layout,
    pub(super) slots: Slots,
    pub(super) pool: Pool,
    /// By [`Param::index`]: weights packed for inference, until they change.
    pub(super) packed: Vec<Option<Rc<PackedWeight>>>,
    /// The signals of as many positions as have been needed.
    pub(super) positions: Vec<f32>,
    pub(super) caches: HashMap<CacheId, Buffer>,
    pub(super) batch: Batch,
    pub(super) mode: Mode,
    pub(super) loss: f64,
}

impl<S: Simd> CpuKernels<S> {
    pub fn new(s: S, layout: &Layout) -> Result<Self> {
        let slot = || Memory::new(4 * layout.size());
        Ok(Self {
            s,
            layout: layout.clone(),
            slots: Slots([slot()?, slot()?, slot()?, slot()?, slot()?]),
            pool: Pool::default(),
            packed: vec![None; layout.entries().len()],
            positions: Vec::new(),
            caches: HashMap::new(),
            batch: Batch::default(),
            mode: Mode::Infer,
            loss: 0.0,
        })
    }
}

impl<S: Simd> Kernels for CpuKernels<S> {
    type Buffer = Buffer;

    fn write(&mut self, slot: Slot, param: Param, values: &[f32]) -> Result<()> {
        self.slots.get_mut(slot, param).copy_from_slice(values);
        self.packed[param.index] = None;
        Ok(())
    }

    fn read(&mut self, slot: Slot, param: Param) -> Result<Vec<f32>> {
        Ok(self.slots.get(slot, param).to_vec())
    }

    fn values(&mut self, buffer: &Buffer) -> Result<Vec<f32>> {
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
        self.packed.fill(None);
        self.apply_update(update);
        Ok(())
    }

    fn begin(&mut self, batch: &Batch, mode: Mode) -> Result<Begun> {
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
        let table = self.forward_weight(table)?;
        self.logits_of(x.matrix(), &table)
    }

    fn select(&mut self, logits: &[&Buffer], selection: &Selection) -> Result<Vec<Candidate>> {
        Ok(self.best_tokens(logits, selection))
    }
}
