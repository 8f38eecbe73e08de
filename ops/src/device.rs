//! Opens the device on which a step runs its model.

use anyhow::{Context as _, Result, bail};
use pipe_engine::context::Device as Place;
use pipe_kernels::cpu::{self, InstructionSet};
use pipe_kernels::cuda::card;
use pipe_kernels::{Device, stock};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Names an instruction set to use in place of the CPU's best.
const INSTRUCTION_SET: &str = "PIPE_CPU";

/// What products multiply. Stored weights are always f32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Precision {
    /// bf16 where the device multiplies it natively, else f32.
    #[default]
    Auto,
    F32,
    Bf16,
    /// 8-bit integers: faster and a little less exact. Only for search, which then runs on the CPU.
    Int8,
}

pub fn instruction_set() -> Result<InstructionSet> {
    let Some(name) = std::env::var_os(INSTRUCTION_SET) else { return Ok(InstructionSet::best()) };
    let known = InstructionSet::ALL.map(InstructionSet::name).join(", ");
    let named = InstructionSet::ALL.into_iter().find(|set| name == set.name());
    named.with_context(|| format!("{INSTRUCTION_SET} is {name:?}, but must be one of {known}"))
}

/// `backend` is the value of `--backend`.
pub fn open(place: Place, backend: Option<&str>, precision: Precision) -> Result<Box<dyn Device>> {
    let stock = backend == Some("dfdx");
    if stock && matches!(precision, Precision::Bf16 | Precision::Int8) {
        bail!("the dfdx backend computes in f32 only\nhint: leave out `precision`, or `--backend dfdx`");
    }
    let precision = match precision {
        Precision::Auto => None,
        Precision::F32 => Some(pipe_kernels::Precision::F32),
        Precision::Bf16 => Some(pipe_kernels::Precision::Bf16),
        Precision::Int8 => return Ok(cpu::open_int8(instruction_set()?)?),
    };
    match place {
        Place::Cpu if stock => Ok(stock::on_cpu()),
        Place::Cpu => Ok(cpu::open(instruction_set()?, precision)?),
        Place::Cuda(ordinal) if stock => Ok(stock::on_gpu(ordinal)?),
        Place::Cuda(ordinal) => Ok(card::open(ordinal, precision)?),
    }
}

/// Opens a step's device, and notes in its record which it was.
pub fn for_step(context: &dyn pipe_engine::Context, precision: Precision) -> Result<Box<dyn Device>> {
    let device = open(context.device(), context.backend(), precision)?;
    let precision =
        if precision == Precision::Int8 { "int8".into() } else { format!("{:?}", device.precision()).to_lowercase() };
    context.log(&format!("on {}, in {precision}", device.name()));
    context.stat("device", device.name().into());
    context.stat("precision", precision.into());
    Ok(device)
}
