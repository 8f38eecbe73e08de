//! Runs every kernel on small inputs, on a device and on the CPU, and compares the results.

mod cases;
mod fixture;

use std::fmt;

use crate::{
    Device, Precision, Result,
    cpu::{self, InstructionSet},
};

pub struct Verdict {
    pub name: &'static str,
    /// The result that differs most.
    pub worst: String,
    /// The length of its difference from the CPU's, over the length of the CPU's.
    pub error: f64,
    pub tolerance: f64,
}

impl Verdict {
    /// A NaN does not.
    pub fn passed(&self) -> bool {
        self.error <= self.tolerance
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, worst, error, tolerance } = self;
        write!(f, "{name}: off by {error:.1e} in {worst}, of {tolerance:.0e} allowed")
    }
}

fn relative_error(found: &[f32], expected: &[f32]) -> f64 {
    let length = |values: &mut dyn Iterator<Item = f32>| values.map(|x| f64::from(x).powi(2)).sum::<f64>().sqrt();
    let difference = length(&mut found.iter().zip(expected).map(|(found, expected)| found - expected));
    if found.len() != expected.len() || difference.is_nan() {
        return f64::INFINITY;
    }
    difference / length(&mut expected.iter().copied()).max(f64::MIN_POSITIVE)
}

/// The earlier cases use fewer kernels, so the first failure tells most.
pub fn against_cpu(device: &dyn Device) -> Result<Vec<Verdict>> {
    let reference = &*cpu::open(InstructionSet::best(), Some(Precision::F32))?;
    let tolerance = match device.precision() {
        Precision::F32 => 1e-4,
        Precision::Bf16 => 5e-2,
    };
    let judge = |&(name, case): &(&'static str, cases::Case)| {
        let results = case(device)?.into_iter().zip(case(reference)?);
        let errors = results.map(|((label, found), (_, expected))| (label, relative_error(&found, &expected)));
        let (worst, error) = errors.max_by(|a, b| a.1.total_cmp(&b.1)).expect("every case has results");
        Ok(Verdict { name, worst, error, tolerance })
    };
    cases::ALL.iter().map(judge).collect()
}
