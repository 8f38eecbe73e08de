//! The backend made of dfdx's own ops, which dfdx differentiates by itself, on any dfdx device. It is plain, not
//! fast: it is what the fused backends are checked against.

mod optimiser;
mod pass;
mod select;

use std::collections::HashMap;

use dfdx::prelude::{Backward, Device as DfdxDevice, PutTape};
use pass::StockPass;

use crate::{
    Backend, Batch, CacheId, Candidate, Device, Error, Layout, Model, Param, Pass, Precision, Result, Selection, Side,
    Slot, Tensor, Update,
};

type Matrix<D> = dfdx::tensor::Tensor<(usize, usize), f32, D>;

/// What a [`Tensor`] of this backend holds.
struct Sided<D: DfdxDevice<f32>> {
    matrix: Matrix<D>,
    side: Side,
}

fn matrix_of<D: DfdxDevice<f32>>(tensor: &Tensor) -> Matrix<D> {
    tensor.inner::<Sided<D>>().matrix.clone()
}

fn side_of<D: DfdxDevice<f32>>(tensor: &Tensor) -> Side {
    tensor.inner::<Sided<D>>().side
}

/// The stock backend on dfdx's `Cpu`.
pub fn on_cpu() -> Box<dyn Device> {
    Box::new(StockDevice { device: dfdx::tensor::Cpu::default(), name: "cpu (stock dfdx)".into() })
}

/// The stock backend on dfdx's `Cuda`.
#[cfg(feature = "dfdx-cuda")]
pub fn on_gpu(ordinal: usize) -> Result<Box<dyn Device>> {
    let device = dfdx::tensor::Cuda::try_build(ordinal, 0);
    let device = device.map_err(|error| Error::Device(format!("dfdx could not open GPU {ordinal}: {error}")))?;
    Ok(Box::new(StockDevice { device, name: "GPU (stock dfdx)".into() }))
}

#[cfg(not(feature = "dfdx-cuda"))]
pub fn on_gpu(_ordinal: usize) -> Result<Box<dyn Device>> {
    let hint = "hint: build with `--features dfdx-cuda`, or add `--device cpu`";
    Err(Error::Device(format!("this build cannot run `--backend dfdx` on a GPU\n{hint}")))
}

pub struct StockDevice<D> {
    pub device: D,
    pub name: String,
}

impl<D: DfdxDevice<f32>> Device for StockDevice<D> {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    fn search_rows(&self) -> usize {
        128
    }

    fn backend(&self, layout: &Layout) -> Result<Box<dyn Backend>> {
        Ok(Box::new(Stock {
            device: self.device.clone(),
            layout: layout.clone(),
            slots: HashMap::new(),
            caches: HashMap::new(),
            loss: 0.0,
        }))
    }
}

struct Stock<D: DfdxDevice<f32>> {
    device: D,
    layout: Layout,
    slots: HashMap<(Slot, Param), Matrix<D>>,
    /// dfdx cannot write into part of a tensor, so these stay on the host: a key and a value for each slot.
    caches: HashMap<CacheId, Vec<Vec<f32>>>,
    loss: f64,
}

impl<D: DfdxDevice<f32>> Stock<D> {
    fn get(&mut self, slot: Slot, param: Param) -> Matrix<D> {
        self.slots.entry((slot, param)).or_insert_with(|| self.device.zeros_like(&(param.rows, param.cols))).clone()
    }

    fn matrix(&self, values: Vec<f32>, cols: usize) -> Matrix<D> {
        let rows = values.len() / cols;
        self.device.tensor_from_vec(values, (rows, cols))
    }
}

impl<D: DfdxDevice<f32>> Backend for Stock<D> {
    fn write(&mut self, slot: Slot, param: Param, values: &[f32]) -> Result<()> {
        self.slots.insert((slot, param), self.matrix(values.to_vec(), param.cols));
        Ok(())
    }

    fn read(&mut self, slot: Slot, param: Param) -> Result<Vec<f32>> {
        Ok(self.get(slot, param).as_vec())
    }

    fn accumulate(&mut self, batch: &Batch, model: Model) -> Result<()> {
        let mut pass = StockPass::new(self, batch);
        model(&mut pass)?;
        let (objective, tape) = pass.finish();
        let objective = objective.ok_or_else(|| Error::Device("the model computed no loss".into()))?;
        let mut gradients = (objective.put_tape(tape) * batch.loss_scale).backward();
        for entry in self.layout.clone().entries() {
            let weight = self.get(Slot::Weight, entry.param);
            gradients.try_alloc_for(&weight).map_err(|error| Error::Device(error.to_string()))?;
            let sum = self.get(Slot::Gradient, entry.param) + gradients.get(&weight);
            self.slots.insert((Slot::Gradient, entry.param), sum);
        }
        Ok(())
    }

    fn infer<'a>(&'a mut self, batch: &'a Batch) -> Result<Box<dyn Pass + 'a>> {
        Ok(Box::new(StockPass::new(self, batch)))
    }

    fn take_loss(&mut self) -> Result<f64> {
        Ok(std::mem::take(&mut self.loss))
    }

    fn update(&mut self, update: &Update) -> Result<()> {
        for entry in self.layout.clone().entries() {
            self.update_entry(entry, update);
        }
        Ok(())
    }

    fn select(&mut self, logits: &[Tensor], selection: &Selection) -> Result<Vec<Candidate>> {
        Ok(select::best_tokens(logits.iter().map(matrix_of::<D>), selection))
    }

    fn values(&mut self, tensor: &Tensor) -> Result<Vec<f32>> {
        Ok(matrix_of::<D>(tensor).as_vec())
    }
}
