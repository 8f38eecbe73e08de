//! The fused CUDA backend.
//!
//! The ops turn into [`gpu::Command`]s: launches of the kernels in `source/`, and matrix products. A [`gpu::Gpu`] runs
//! them. [`card`] is the real one, and loads NVIDIA's libraries at run time; the tests have a stand-in on the CPU.

mod attention;
mod buffer;
pub mod card;
pub mod check;
mod commands;
pub mod gpu;
mod inputs;
mod kernels;
mod linear;
mod optimiser;
mod parameters;
mod pool;
mod queue;
mod search;
mod state;
mod stream;

use std::rc::Rc;

use gpu::{Element, Gpu};
use queue::Queue;
use state::State;

use crate::{Backend, Device, Layout, Precision, Result, fused::Fused};

macro_rules! sources {
    ($($name:literal),*) => {
        concat!($("#line 1 \"", $name, "\"\n", include_str!(concat!("source/", $name))),*)
    };
}

/// Every kernel. It needs a prelude before it, and `BF16` defined as 0 or 1.
pub const SOURCES: &str = sources!(
    "common.cu",
    "elements.cu",
    "stream.cu",
    "columns.cu",
    "attention.cu",
    "loss.cu",
    "search.cu",
    "update.cu"
);

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The one that the [`Gpu`]'s kernels were compiled for.
    pub precision: Precision,
    /// About the most logits, or values of Muon's strips, to hold at once.
    pub scratch_values: usize,
    /// See [`Device::search_rows`].
    pub search_rows: usize,
}

impl Settings {
    /// For a card with this many bytes.
    pub fn for_memory(memory: usize, precision: Precision) -> Self {
        // A hypothesis of the `big` model, at the longest length and in f32, needs about 64 MiB of cache.
        Self { precision, scratch_values: (memory / 256).min(80 << 20), search_rows: (memory >> 26).clamp(64, 2048) }
    }

    /// The kernels' `Real`.
    fn real(&self) -> Element {
        match self.precision {
            Precision::F32 => Element::F32,
            Precision::Bf16 => Element::Bf16,
        }
    }
}

pub struct CudaDevice {
    name: String,
    settings: Settings,
    queue: Rc<Queue>,
}

impl CudaDevice {
    pub fn new(name: String, settings: Settings, gpu: Box<dyn Gpu>) -> Self {
        Self { name, settings, queue: Queue::new(gpu) }
    }
}

impl Device for CudaDevice {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn precision(&self) -> Precision {
        self.settings.precision
    }

    fn search_rows(&self) -> usize {
        self.settings.search_rows
    }

    fn backend(&self, layout: &Layout) -> Result<Box<dyn Backend>> {
        Ok(Box::new(Fused::new(State::new(self.queue.clone(), self.settings, layout)?)))
    }
}
