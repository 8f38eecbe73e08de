//! Pairs each forward kernel with its backward one on dfdx's tape.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use dfdx::prelude::{Backward, Cpu, OwnedTape, PutTape, Rank0, Tape, ZerosTensor};

use super::{Kernels, Mode};
use crate::{
    Attention, CacheId, Dropout, Embedding, Error, Linear, Norm, Param, Pass, Result, Side, Smoothing, Tensor,
};

/// Where the consumers of a tensor leave its gradient for its producer. It is apart from the value, so that a value
/// which no backward kernel reads is freed during the forward pass.
type Gradient<K> = Rc<Cell<Option<<K as Kernels>::Buffer>>>;

pub(super) struct Node<K: Kernels> {
    pub value: K::Buffer,
    gradient: Gradient<K>,
    /// For the output of `rectified`: see [`Kernels::linear_backward`].
    gate: Option<f32>,
}

impl<K: Kernels> Node<K> {
    fn linear_backward(&self, kernels: &mut K, gradient: &K::Buffer, linear: Linear) -> Result<()> {
        let sum = kernels.linear_backward(gradient, &self.value, linear, self.gate, self.gradient.take())?;
        self.gradient.set(Some(sum));
        Ok(())
    }
}

pub(super) struct FusedPass<K> {
    kernels: Rc<RefCell<K>>,
    mode: Mode,
    tape: OwnedTape<f32, Cpu>,
    /// The first error of a backward kernel, which the tape's own error type cannot carry.
    failure: Rc<RefCell<Option<Error>>>,
}

impl<K: Kernels> FusedPass<K> {
    pub fn new(kernels: Rc<RefCell<K>>, mode: Mode) -> Self {
        Self { kernels, mode, tape: OwnedTape::default(), failure: Rc::default() }
    }

    pub fn backward(self) -> Result<()> {
        Cpu::default().zeros::<Rank0>().put_tape(self.tape).backward();
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Wraps an op's output and, in training, records how its gradient goes back to the op's inputs.
    fn record(
        &mut self,
        value: K::Buffer,
        gate: Option<f32>,
        backward: impl FnOnce(&mut K, K::Buffer) -> Result<()> + 'static,
    ) -> Tensor {
        let gradient = Gradient::<K>::default();
        if self.mode == Mode::Train {
            let (kernels, gradient, failure) = (self.kernels.clone(), gradient.clone(), self.failure.clone());
            self.tape.add_backward_op(move |_| {
                let mut failure = failure.borrow_mut();
                if let (None, Some(gradient)) = (&*failure, gradient.take()) {
                    *failure = backward(&mut kernels.borrow_mut(), gradient).err();
                }
                Ok(())
            });
        }
        Tensor::new(Node::<K> { value, gradient, gate })
    }

    fn project(&mut self, x: &Tensor, linear: Linear, rectify: Option<Dropout>) -> Result<Tensor> {
        let x = x.inner::<Node<K>>();
        let y = self.kernels.borrow_mut().linear(&x.value, linear, rectify)?;
        let gate = rectify.map(|dropout| dropout.scale());
        Ok(self.record(y, gate, move |kernels, gradient| x.linear_backward(kernels, &gradient, linear)))
    }

    fn constant(value: K::Buffer) -> Tensor {
        Tensor::new(Node::<K> { value, gradient: Rc::default(), gate: None })
    }
}

impl<K: Kernels> Pass for FusedPass<K> {
    fn embed(&mut self, side: Side, embedding: Embedding, dropout: Dropout) -> Result<Tensor> {
        let stream = self.kernels.borrow_mut().embed(side, embedding, dropout)?;
        Ok(self.record(stream, None, move |kernels, gradient| kernels.embed_backward(&gradient, embedding, dropout)))
    }

    fn norm(&mut self, stream: &Tensor, norm: Norm) -> Result<Tensor> {
        let stream = stream.inner::<Node<K>>();
        let y = self.kernels.borrow_mut().norm(&stream.value, norm)?;
        Ok(self.record(y, None, move |kernels, gradient| {
            let sum = kernels.norm_backward(&gradient, &stream.value, norm, stream.gradient.take())?;
            stream.gradient.set(Some(sum));
            Ok(())
        }))
    }

    fn linear(&mut self, x: &Tensor, linear: Linear) -> Result<Tensor> {
        self.project(x, linear, None)
    }

    fn rectified(&mut self, x: &Tensor, linear: Linear, dropout: Dropout) -> Result<Tensor> {
        self.project(x, linear, Some(dropout))
    }

    fn residual(&mut self, stream: &Tensor, x: &Tensor, linear: Linear, dropout: Dropout) -> Result<Tensor> {
        let (stream, x) = (stream.inner::<Node<K>>(), x.inner::<Node<K>>());
        let y = self.kernels.borrow_mut().residual(&stream.value, &x.value, linear, dropout)?;
        let stream_gradient = stream.gradient.clone();
        Ok(self.record(y, None, move |kernels, gradient| {
            let branch = kernels.residual_backward(&gradient, dropout)?;
            // The stream's other consumer, its norm, comes earlier and so adds to this later.
            stream_gradient.set(Some(gradient));
            x.linear_backward(kernels, &branch, linear)
        }))
    }

    fn attention(&mut self, queries: &Tensor, memory: Option<&Tensor>, attention: Attention) -> Result<Tensor> {
        let (queries, memory) = (queries.inner::<Node<K>>(), memory.map(Tensor::inner::<Node<K>>));
        let y = self.kernels.borrow_mut().attention(&queries.value, memory.as_ref().map(|m| &m.value), attention)?;
        Ok(self.record(y, None, move |kernels, gradient| {
            let (of_queries, of_memory) =
                kernels.attention_backward(&gradient, &queries.value, memory.as_ref().map(|m| &m.value), attention)?;
            queries.gradient.set(Some(of_queries));
            if let Some(memory) = memory {
                memory.gradient.set(of_memory);
            }
            Ok(())
        }))
    }

    fn loss(&mut self, x: &Tensor, table: Param, smoothing: Smoothing) -> Result<()> {
        let x = x.inner::<Node<K>>();
        x.gradient.set(self.kernels.borrow_mut().loss(&x.value, table, smoothing, self.mode)?);
        Ok(())
    }

    fn remember(&mut self, cache: CacheId, x: &Tensor, width: usize) -> Result<()> {
        self.kernels.borrow_mut().remember(cache, &x.inner::<Node<K>>().value, width)
    }

    fn recall(&mut self, cache: CacheId, queries: &Tensor, attention: Attention) -> Result<Tensor> {
        self.kernels.borrow_mut().recall(cache, &queries.inner::<Node<K>>().value, attention).map(Self::constant)
    }

    fn logits(&mut self, x: &Tensor, table: Param) -> Result<Tensor> {
        self.kernels.borrow_mut().logits(&x.inner::<Node<K>>().value, table).map(Self::constant)
    }
}
