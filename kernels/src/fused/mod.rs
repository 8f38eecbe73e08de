//! A backend made of a device's own kernels, with dfdx's tape driving the backward pass.

mod kernels;
mod pass;

use std::{cell::RefCell, rc::Rc};

pub use kernels::{Begun, Kernels, Mode};
use pass::{FusedPass, Node};

use crate::{Backend, Batch, Candidate, Model, Param, Pass, Replica, Result, Selection, Slot, Tensor, Update};

pub struct Fused<K> {
    kernels: Rc<RefCell<K>>,
}

impl<K: Kernels> Fused<K> {
    pub fn new(kernels: K) -> Self {
        Self { kernels: Rc::new(RefCell::new(kernels)) }
    }
}

impl<K: Kernels> Backend for Fused<K> {
    fn write(&mut self, slot: Slot, param: Param, values: &[f32]) -> Result<()> {
        self.kernels.borrow_mut().write(slot, param, values)
    }

    fn write_for_inference(&mut self, param: Param, values: &[f32]) -> Result<()> {
        self.kernels.borrow_mut().write_for_inference(param, values)
    }

    fn replica(&mut self, softmax: Param) -> Option<Replica> {
        self.kernels.borrow_mut().replica(softmax)
    }

    fn read(&mut self, slot: Slot, param: Param) -> Result<Vec<f32>> {
        self.kernels.borrow_mut().read(slot, param)
    }

    fn accumulate(&mut self, batch: &Batch, model: Model) -> Result<()> {
        if self.kernels.borrow_mut().begin(batch, Mode::Train)? == Begun::Replayed {
            return Ok(());
        }
        let mut pass = FusedPass::new(self.kernels.clone(), Mode::Train);
        let outcome = model(&mut pass).and_then(|()| pass.backward());
        self.kernels.borrow_mut().end_training_pass(outcome)
    }

    fn infer<'a>(&'a mut self, batch: &'a Batch) -> Result<Box<dyn Pass + 'a>> {
        self.kernels.borrow_mut().begin(batch, Mode::Infer)?;
        Ok(Box::new(FusedPass::new(self.kernels.clone(), Mode::Infer)))
    }

    fn take_loss(&mut self) -> Result<f64> {
        self.kernels.borrow_mut().take_loss()
    }

    fn update(&mut self, update: &Update) -> Result<()> {
        self.kernels.borrow_mut().update(update)
    }

    fn select(&mut self, logits: &[Tensor], selection: &Selection) -> Result<Vec<Candidate>> {
        let nodes: Vec<Rc<Node<K>>> = logits.iter().map(Tensor::inner).collect();
        let buffers: Vec<_> = nodes.iter().map(|node| &node.value).collect();
        self.kernels.borrow_mut().select(&buffers, selection)
    }

    fn values(&mut self, tensor: &Tensor) -> Result<Vec<f32>> {
        self.kernels.borrow_mut().values(&tensor.inner::<Node<K>>().value)
    }
}
