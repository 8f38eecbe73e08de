//! What a device must provide to become a fused backend.

use crate::{
    Attention, Batch, CacheId, Candidate, Dropout, Embedding, Linear, Norm, Param, Replica, Result, Selection, Side,
    Slot, Smoothing, Update,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Train,
    Infer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Begun {
    /// The pass's ops must now be called.
    Awaiting,
    /// The device replayed a training pass that it had recorded.
    Replayed,
}

/// Forward kernels mean what their namesakes in [`crate::Pass`] and [`crate::Backend`] do. Backward kernels take the
/// gradient of the output, add to the parameters' gradients, and give the gradient of the input.
pub trait Kernels: 'static {
    /// A matrix with one row for each token of a side, which it remembers. Streams, their gradients and logits are
    /// f32; the rest is in the device's precision. Dropping it frees it for reuse.
    type Buffer: 'static;

    fn write(&mut self, slot: Slot, param: Param, values: &[f32]) -> Result<()>;
    fn read(&mut self, slot: Slot, param: Param) -> Result<Vec<f32>>;
    fn values(&mut self, buffer: &Self::Buffer) -> Result<Vec<f32>>;
    fn take_loss(&mut self) -> Result<f64>;
    fn update(&mut self, update: &Update) -> Result<()>;

    fn write_for_inference(&mut self, param: Param, values: &[f32]) -> Result<()> {
        self.write(Slot::Weight, param, values)
    }

    fn replica(&mut self, _softmax: Param) -> Option<Replica> {
        None
    }

    /// Takes the batch that the following ops work on.
    fn begin(&mut self, batch: &Batch, mode: Mode) -> Result<Begun>;

    /// Follows the last backward kernel of a training pass that was not replayed, or its failure.
    fn end_training_pass(&mut self, outcome: Result<()>) -> Result<()> {
        outcome
    }

    fn embed(&mut self, side: Side, embedding: Embedding, dropout: Dropout) -> Result<Self::Buffer>;
    fn embed_backward(&mut self, gradient: &Self::Buffer, embedding: Embedding, dropout: Dropout) -> Result<()>;

    fn norm(&mut self, stream: &Self::Buffer, norm: Norm) -> Result<Self::Buffer>;
    /// Adds to `sum`, the stream's gradient so far, if there is one.
    fn norm_backward(
        &mut self,
        gradient: &Self::Buffer,
        stream: &Self::Buffer,
        norm: Norm,
        sum: Option<Self::Buffer>,
    ) -> Result<Self::Buffer>;

    /// With `rectify`, ReLU and that dropout follow.
    fn linear(&mut self, x: &Self::Buffer, linear: Linear, rectify: Option<Dropout>) -> Result<Self::Buffer>;
    fn residual(
        &mut self,
        stream: &Self::Buffer,
        x: &Self::Buffer,
        linear: Linear,
        dropout: Dropout,
    ) -> Result<Self::Buffer>;
    /// Takes a stream's gradient back through the dropout of `residual`, to the output of its linear layer.
    fn residual_backward(&mut self, gradient: &Self::Buffer, dropout: Dropout) -> Result<Self::Buffer>;
    /// Adds to `sum`, the gradient of `x` so far, if there is one. `gate` says that `x` was rectified: its gradient
    /// is then multiplied by `gate` where `x` is positive and is zero elsewhere, which undoes ReLU and dropout.
    fn linear_backward(
        &mut self,
        gradient: &Self::Buffer,
        x: &Self::Buffer,
        linear: Linear,
        gate: Option<f32>,
        sum: Option<Self::Buffer>,
    ) -> Result<Self::Buffer>;

    fn attention(
        &mut self,
        queries: &Self::Buffer,
        memory: Option<&Self::Buffer>,
        attention: Attention,
    ) -> Result<Self::Buffer>;
    /// The gradients of `queries` and `memory`.
    fn attention_backward(
        &mut self,
        gradient: &Self::Buffer,
        queries: &Self::Buffer,
        memory: Option<&Self::Buffer>,
        attention: Attention,
    ) -> Result<(Self::Buffer, Option<Self::Buffer>)>;

    /// In training it goes backward at once, a few rows of logits at a time, and gives the gradient of `x`.
    fn loss(
        &mut self,
        x: &Self::Buffer,
        table: Param,
        smoothing: Smoothing,
        mode: Mode,
    ) -> Result<Option<Self::Buffer>>;

    fn remember(&mut self, cache: CacheId, x: &Self::Buffer, width: usize) -> Result<()>;
    fn recall(&mut self, cache: CacheId, queries: &Self::Buffer, attention: Attention) -> Result<Self::Buffer>;
    fn logits(&mut self, x: &Self::Buffer, table: Param) -> Result<Self::Buffer>;
    fn select(&mut self, logits: &[&Self::Buffer], selection: &Selection) -> Result<Vec<Candidate>>;
}
