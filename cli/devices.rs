//! Which GPUs a run may use.

use anyhow::{Result, bail};
use clap::ValueEnum;
use pipe_engine::run::{Devices, Gpu};
use pipe_kernels::cuda::card::{Card, Found, discover};

use crate::progress::say;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DeviceChoice {
    /// The GPUs if there are any, else the CPU
    Auto,
    Cpu,
    #[value(alias = "gpu")]
    Cuda,
}

const USE_THE_CPU: &str = "hint: `--device cpu` runs without a GPU, and `pipe doctor` shows what was found";

impl Devices for DeviceChoice {
    fn gpus(&self, wanted: bool) -> Result<Vec<Gpu>> {
        if matches!((self, wanted), (DeviceChoice::Cpu, _) | (DeviceChoice::Auto, false)) {
            return Ok(Vec::new());
        }
        match discover() {
            Ok(Found::Cards(cards)) => usable(cards),
            Ok(Found::Nothing(_)) if *self == DeviceChoice::Auto => Ok(Vec::new()),
            Ok(Found::Nothing(reason)) => bail!("`--device cuda` found no GPU: {reason}\n{USE_THE_CPU}"),
            Err(error) => bail!("{error}\n{USE_THE_CPU}"),
        }
    }
}

/// A card that cannot be used is passed over if another can, and never in favour of the CPU.
fn usable(cards: Vec<Card>) -> Result<Vec<Gpu>> {
    let (mut gpus, mut problems) = (Vec::new(), Vec::new());
    for card in cards {
        match card.libraries() {
            Ok(_) => gpus.push(Gpu { ordinal: card.ordinal, name: card.to_string() }),
            Err(error) => problems.push(format!("{card} cannot be used: {error}")),
        }
    }
    if gpus.is_empty() {
        bail!("{}\n{USE_THE_CPU}", problems[0]);
    }
    problems.iter().for_each(|problem| say(format_args!("warning: {problem}")));
    Ok(gpus)
}
