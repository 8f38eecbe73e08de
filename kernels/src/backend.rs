//! The traits that every backend implements.

use std::{any::Any, rc::Rc};

use crate::{
    Attention, Batch, CacheId, Dropout, Embedding, Layout, Linear, Norm, Param, Side, Slot, Smoothing, Update,
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The pass changed no gradient and no loss, so it can be tried again in parts.
    #[error("the device is out of memory")]
    OutOfMemory,
    #[error("{0}")]
    Device(String),
}

pub type Result<T> = std::result::Result<T, Error>;

/// What products multiply. Sums, weights and the residual stream are always f32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    F32,
    Bf16,
}

/// Somewhere to run models, in one precision.
pub trait Device {
    /// For people: the hardware and the kind of kernels.
    fn name(&self) -> String;

    fn precision(&self) -> Precision;

    /// How many hypotheses a search step should hold to keep the device busy.
    fn search_rows(&self) -> usize;

    /// Makes room for one model, with every [`Slot`] zero.
    fn backend(&self, layout: &Layout) -> Result<Box<dyn Backend>>;
}

/// A model's forward pass, down to its loss.
pub type Model<'a> = &'a dyn Fn(&mut dyn Pass) -> Result<()>;

/// Makes, on any thread, a backend that infers with the weights of another.
pub type Replica = Box<dyn FnOnce() -> Box<dyn Backend> + Send>;

/// One model's weights on a device.
pub trait Backend {
    fn write(&mut self, slot: Slot, param: Param, values: &[f32]) -> Result<()>;

    /// Sets a weight that will be neither read nor trained, and so may be kept only as inference wants it.
    fn write_for_inference(&mut self, param: Param, values: &[f32]) -> Result<()> {
        self.write(Slot::Weight, param, values)
    }

    fn read(&mut self, slot: Slot, param: Param) -> Result<Vec<f32>>;

    /// `None` unless searches side by side go faster on this device than one that has it all. `softmax` is the table
    /// that gives logits. No slot may change while a replica lives.
    fn replica(&mut self, _softmax: Param) -> Option<Replica> {
        None
    }

    /// Runs `model` forward and backward, adding to the gradients and the loss. `model` must ask for the same ops
    /// at every call, since a backend may record them once and replay them. It may return before the work is done.
    fn accumulate(&mut self, batch: &Batch, model: Model) -> Result<()>;

    /// Starts a pass that records no gradients.
    fn infer<'a>(&'a mut self, batch: &'a Batch) -> Result<Box<dyn Pass + 'a>>;

    /// The sum of the cross-entropies of all tokens since the last call.
    fn take_loss(&mut self) -> Result<f64>;

    fn update(&mut self, update: &Update) -> Result<()>;

    /// The `selection.count` best tokens of each row, best first, the lower id first on ties. `logits` has one
    /// tensor for each model of an ensemble on this device, whose probabilities are averaged.
    fn select(&mut self, logits: &[Tensor], selection: &Selection) -> Result<Vec<Candidate>>;

    /// A tensor's rows end to end, for checking one backend against another.
    fn values(&mut self, tensor: &Tensor) -> Result<Vec<f32>>;
}

/// The ops of one pass over a batch. A tensor has one row for each token of a side. The *stream* is the residual
/// one: it comes from `embed` or `residual`, and goes only to `norm` and, once, to `residual`.
pub trait Pass {
    /// `[rows, width]`, a stream.
    fn embed(&mut self, side: Side, embedding: Embedding, dropout: Dropout) -> Result<Tensor>;

    fn norm(&mut self, stream: &Tensor, norm: Norm) -> Result<Tensor>;

    fn linear(&mut self, x: &Tensor, linear: Linear) -> Result<Tensor>;

    /// `dropout(relu(linear(x)))`.
    fn rectified(&mut self, x: &Tensor, linear: Linear, dropout: Dropout) -> Result<Tensor>;

    /// `stream + dropout(linear(x))`, a stream.
    fn residual(&mut self, stream: &Tensor, x: &Tensor, linear: Linear, dropout: Dropout) -> Result<Tensor>;

    /// Queries are the first `width` columns of `queries`. Keys and values are the last `2·width` columns of
    /// `memory` or, without one, of `queries`. Neither tensor may feed another op.
    fn attention(&mut self, queries: &Tensor, memory: Option<&Tensor>, attention: Attention) -> Result<Tensor>;

    /// Adds the cross-entropy of `softmax(x·tableᵀ)` against the batch's labels to the loss.
    fn loss(&mut self, x: &Tensor, table: Param, smoothing: Smoothing) -> Result<()>;

    /// Search only: stores the last `2·width` columns of `x` in the slots that the side's [`crate::CachePlan`] writes.
    fn remember(&mut self, cache: CacheId, x: &Tensor, width: usize) -> Result<()>;

    /// Search only: attention of each target row over the slots that it reads. There is no dropout.
    fn recall(&mut self, cache: CacheId, queries: &Tensor, attention: Attention) -> Result<Tensor>;

    /// Search only: `x·tableᵀ`, for [`Backend::select`].
    fn logits(&mut self, x: &Tensor, table: Param) -> Result<Tensor>;
}

/// A matrix that a backend owns. Only backends of the device that made it can use it.
#[derive(Clone)]
pub struct Tensor(Rc<dyn Any>);

impl Tensor {
    pub(crate) fn new<T: Any>(inner: T) -> Self {
        Self(Rc::new(inner))
    }

    pub(crate) fn inner<T: Any>(&self) -> Rc<T> {
        self.0.clone().downcast().expect("a tensor stays with the device that made it")
    }
}

/// Which next tokens a search step wants. Token 0, the padding, is never one.
#[derive(Clone, Debug)]
pub struct Selection {
    /// Less than the vocabulary's size.
    pub count: usize,
    /// For sampling, a key for each row: tokens then rank by `log_probability / temperature + noise::gumbel(key, id)`.
    pub noise: Option<Vec<u32>>,
    pub temperature: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Candidate {
    pub token: u32,
    pub log_probability: f32,
}
