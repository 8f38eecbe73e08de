//! Which GPUs a run may use.

use anyhow::{Result, bail};
use clap::ValueEnum;
use pipe_engine::run::{Devices, Gpu};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DeviceChoice {
    /// The GPUs if there are any, else the CPU
    Auto,
    Cpu,
    Cuda,
}

impl Devices for DeviceChoice {
    fn gpus(&self, wanted: bool) -> Result<Vec<Gpu>> {
        match (self, wanted) {
            (DeviceChoice::Cpu, _) | (DeviceChoice::Auto, false) => Ok(Vec::new()),
            (DeviceChoice::Auto, true) => Ok(Vec::new()),
            (DeviceChoice::Cuda, _) => bail!("this build of pipe has no CUDA backend\nhint: use --device cpu"),
        }
    }
}
