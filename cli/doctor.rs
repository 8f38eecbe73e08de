//! `pipe doctor`

use std::fmt::Display;
use std::io::Write;

use anyhow::anyhow;
use clap::Args;
use pipe_kernels::cpu::{self, InstructionSet};
use pipe_kernels::cuda::card::{Card, Found, discover};
use pipe_kernels::{Error, Precision, Result};

use crate::failure::Failure;

/// Show the CPU features, GPUs and libraries found, and check each GPU kernel against the CPU
#[derive(Args)]
pub struct Doctor {}

impl Doctor {
    /// Fails if a GPU is there but cannot be used, or computes wrongly.
    pub fn execute(&self) -> std::result::Result<(), Failure> {
        show_cpu();
        let outcomes = match discover() {
            Ok(Found::Cards(cards)) => cards.iter().map(examine).map(show_problem).collect(),
            Ok(Found::Nothing(reason)) => {
                show(0, format_args!("GPU: none, since {reason}"));
                Vec::new()
            }
            Err(error) => {
                show(0, "GPU");
                vec![show_problem(Err(error))]
            }
        };
        if outcomes.contains(&false) { Err(Failure::Work(anyhow!("a GPU cannot be used"))) } else { Ok(()) }
    }
}

/// A reader that has left, such as `head`, is no reason to stop.
fn show(depth: usize, text: impl Display) {
    for line in text.to_string().lines() {
        let _ = writeln!(std::io::stdout(), "{:indent$}{line}", "", indent = 2 * depth);
    }
}

/// Whether there was none.
fn show_problem(outcome: Result<()>) -> bool {
    outcome.inspect_err(|error| show(1, format_args!("problem: {error}"))).is_ok()
}

fn show_cpu() {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    show(0, format_args!("CPU: {}, {threads} threads", std::env::consts::ARCH));
    let sets = InstructionSet::ALL.into_iter().rev().filter(|&set| cpu::open(set, None).is_ok());
    show(1, format_args!("kernels: {}", sets.map(InstructionSet::name).collect::<Vec<_>>().join(", ")));
    let has_bf16 = cpu::open(InstructionSet::best(), Some(Precision::Bf16)).is_ok();
    show(1, format_args!("precisions: {}", if has_bf16 { "bf16, f32" } else { "f32" }));
}

fn examine(card: &Card) -> Result<()> {
    show(0, card);
    show(1, format_args!("driver: for CUDA {}.{}", card.driver.0, card.driver.1));
    let libraries = card.libraries()?;
    show(1, format_args!("NVRTC: {}, {}", libraries.compiler.version, libraries.compiler.path.display()));
    show(1, format_args!("cuBLASLt: {}, {}", libraries.blas.version, libraries.blas.path.display()));
    let mut failures = 0;
    for &precision in card.precisions() {
        show(1, format_args!("kernels in {}, against the CPU", format!("{precision:?}").to_lowercase()));
        for verdict in card.check(&libraries, precision)? {
            show(2, format_args!("{:6} {verdict}", if verdict.passed() { "ok" } else { "FAILED" }));
            failures += usize::from(!verdict.passed());
        }
    }
    if failures > 0 { Err(Error::Device(format!("{failures} of the checks failed"))) } else { Ok(()) }
}
