//! The fused CPU backend: threaded by the caller's rayon pool, and vectorised for the instruction set found at run
//! time. Its results do not depend on the number of threads, nor a row's on the other rows.

mod attention;
mod buffer;
mod dropout;
mod embed;
mod forward;
mod kept;
mod kernels;
mod linear;
mod memory;
mod microkernel;
mod newton_schulz;
mod norm;
mod optimiser;
mod pack;
mod product;
mod quantise;
mod recall;
mod select;
mod simd;
mod softmax;
mod tile;

use kernels::CpuKernels;
use simd::{Element, Simd};

use crate::{Backend, Device, Error, Layout, Precision, Result, fused::Fused};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    Portable,
    Avx2,
    Avx512,
}

impl InstructionSet {
    /// Slowest first.
    pub const ALL: [Self; 3] = [Self::Portable, Self::Avx2, Self::Avx512];

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    /// The fastest that this CPU has.
    pub fn best() -> Self {
        Self::ALL.into_iter().rfind(|&set| open(set, None).is_ok()).unwrap_or(Self::Portable)
    }
}

/// The CPU as a device. Without a `precision`, it takes bf16 if the CPU multiplies that natively.
pub fn open(set: InstructionSet, precision: Option<Precision>) -> Result<Box<dyn Device>> {
    open_with(set, precision, false)
}

/// The CPU as a device for search alone, whose linear layers and logits multiply 8-bit integers.
pub fn open_int8(set: InstructionSet) -> Result<Box<dyn Device>> {
    open_with(set, None, true)
}

fn open_with(set: InstructionSet, precision: Option<Precision>, int8: bool) -> Result<Box<dyn Device>> {
    fn device<S: Simd>(s: S, set: InstructionSet, int8: bool) -> Box<dyn Device> {
        Box::new(CpuDevice { s, set, bytes: s.bytes().filter(|_| int8) })
    }
    let in_f32 = match set {
        InstructionSet::Portable => device(simd::Portable, set, int8),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx2 if let Some(s) = simd::Avx2::detect() => device(s, set, int8),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx512 if let Some(s) = simd::Avx512::detect() => match s.with_bf16() {
            _ if int8 && s.bytes().is_none() => return open_int8(InstructionSet::Avx2),
            Some(s) if precision != Some(Precision::F32) => return Ok(device(s, set, int8)),
            _ => device(s, set, int8),
        },
        _ => return Err(Error::Device(format!("this CPU does not have {}", set.name()))),
    };
    match precision {
        Some(Precision::Bf16) => Err(Error::Device("bf16 needs a CPU with AVX-512 BF16, or a GPU".into())),
        _ => Ok(in_f32),
    }
}

struct CpuDevice<S: Simd> {
    s: S,
    set: InstructionSet,
    bytes: Option<S::Bytes>,
}

impl<S: Simd> Device for CpuDevice<S> {
    fn name(&self) -> String {
        format!("cpu ({})", self.set.name())
    }

    fn precision(&self) -> Precision {
        S::Element::PRECISION
    }

    fn search_rows(&self) -> usize {
        2 * product::TASK_ROWS
    }

    fn backend(&self, layout: &Layout) -> Result<Box<dyn Backend>> {
        Ok(Box::new(Fused::new(CpuKernels::new(self.s, self.bytes, layout)?)))
    }
}
