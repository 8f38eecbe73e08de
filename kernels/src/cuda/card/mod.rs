//! Real GPUs. Nothing of NVIDIA's is linked: the driver, NVRTC and cuBLASLt are loaded when first needed.

mod blas;
mod compiler;
mod discovery;
mod driver;
mod libraries;
mod memo;

use std::{fmt, fs};

pub use blas::BlasLibrary;
pub use compiler::{Compiled, Compiler};
pub use discovery::{Found, discover};
use driver::Driver;
use memo::Memo;

use super::{
    CudaDevice, Settings,
    check::{Verdict, against_cpu},
};
use crate::{Device, Error, Precision, Result};

/// [`Card::open`], of the visible card with this number.
pub fn open(ordinal: usize, precision: Option<Precision>) -> Result<Box<dyn Device>> {
    let card = match discover()? {
        Found::Cards(cards) => cards.into_iter().nth(ordinal).ok_or("too few are visible".into()),
        Found::Nothing(reason) => Err(reason),
    };
    let card = card.map_err(|reason| Error::Device(format!("there is no GPU {ordinal}: {reason}")))?;
    Ok(Box::new(card.open(precision)?))
}

#[derive(Clone, Debug)]
pub struct Card {
    /// Its number among the visible GPUs.
    pub ordinal: usize,
    pub name: String,
    /// The compute capability times ten: 61 for a GTX 1080 Ti, 90 for an H100.
    pub architecture: u32,
    /// In bytes.
    pub memory: usize,
    /// The latest CUDA that the driver serves.
    pub driver: (u32, u32),
    uuid: [u8; 16],
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let gibibytes = self.memory as f64 / f64::from(1 << 30);
        write!(f, "GPU {}: {} (sm_{}, {gibibytes:.0} GiB)", self.ordinal, self.name, self.architecture)
    }
}

/// The libraries that suit a card.
pub struct Libraries {
    pub compiler: Compiler,
    pub blas: BlasLibrary,
}

impl Card {
    /// Those that it can compute in, the fastest first.
    pub fn precisions(&self) -> &'static [Precision] {
        if self.architecture >= 80 { &[Precision::Bf16, Precision::F32] } else { &[Precision::F32] }
    }

    /// The major versions of CUDA that serve both this card and its driver.
    fn majors(&self) -> Result<&'static [u32]> {
        let (major, minor) = self.driver;
        let problem = match (self.architecture, major) {
            (..60, _) => "the card is too old: the kernels need Pascal (GTX 10 series) or later".into(),
            (_, ..12) => format!(
                "the driver serves only CUDA {major}.{minor}, and 12 is needed\n\
                 hint: upgrade NVIDIA's driver to version 525 or later"
            ),
            (..75, _) | (_, 12) => return Ok(&[12]),
            _ => return Ok(&[13, 12]),
        };
        Err(Error::Device(problem))
    }

    /// An error says why the card cannot be used, and how to mend that.
    pub fn libraries(&self) -> Result<Libraries> {
        let majors = self.majors()?;
        match (Compiler::find(majors, self.architecture), BlasLibrary::find(majors)) {
            (Ok(compiler), Ok(blas)) => Ok(Libraries { compiler, blas }),
            (Err(first), Err(second)) => Err(Error::Device(format!("{first}\n{second}"))),
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    /// Opens the card, in its fastest precision unless one is given. The first time with this binary, driver and
    /// libraries, it must pass [`Card::check`], so that wrong arithmetic never reaches a result.
    pub fn open(&self, precision: Option<Precision>) -> Result<CudaDevice> {
        let (libraries, precision) = (self.libraries()?, precision.unwrap_or(self.precisions()[0]));
        let device = self.open_unchecked(&libraries, precision)?;
        // The kernel module's version is finer than the CUDA version that the driver reports.
        let driver = (self.driver, fs::read_to_string("/sys/module/nvidia/version").ok());
        let build = std::env::current_exe().and_then(fs::metadata).ok().map(|file| (file.len(), file.modified().ok()));
        let checked = (build, self.uuid, driver, &libraries.blas.version);
        Memo::of_user().recall_or(&format!("{checked:?}\n{}", libraries.compiler.describe(precision)), || {
            match against_cpu(&device)?.iter().find(|verdict| !verdict.passed()) {
                None => Ok(Vec::new()),
                Some(verdict) => Err(Error::Device(format!(
                    "{self} computes wrongly: {verdict}\n\
                     hint: `pipe doctor` shows every check; `--device cpu` runs without the GPU"
                ))),
            }
        })?;
        Ok(device)
    }

    /// Compares every kernel with the CPU's.
    pub fn check(&self, libraries: &Libraries, precision: Precision) -> Result<Vec<Verdict>> {
        against_cpu(&self.open_unchecked(libraries, precision)?)
    }

    fn open_unchecked(&self, libraries: &Libraries, precision: Precision) -> Result<CudaDevice> {
        if !self.precisions().contains(&precision) {
            return Err(Error::Device(format!(
                "{self} has no bf16, which needs Ampere (sm_80) or later\nhint: set `precision` to \"auto\" or \"f32\""
            )));
        }
        let Libraries { compiler, blas } = libraries;
        let cubin =
            Memo::of_user().recall_or(&compiler.describe(precision), || Ok(compiler.compile(precision)?.cubin))?;
        let settings = Settings::for_memory(self.memory, precision);
        let driver = Driver::open(self.ordinal, &cubin, blas.clone())?;
        Ok(CudaDevice::new(format!("{}, fused CUDA", self.name), settings, Box::new(driver)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuda_versions_follow_the_card_and_the_driver() {
        let majors = |architecture, driver| {
            let card = Card { ordinal: 0, name: String::new(), architecture, memory: 0, driver, uuid: [0; 16] };
            card.majors().map_err(|error| error.to_string())
        };
        assert_eq!(majors(61, (13, 0)).unwrap(), [12]);
        assert_eq!(majors(90, (12, 4)).unwrap(), [12]);
        assert_eq!(majors(75, (13, 0)).unwrap(), [13, 12]);
        assert!(majors(80, (11, 4)).unwrap_err().contains("upgrade NVIDIA's driver"));
        assert!(majors(37, (11, 4)).unwrap_err().contains("too old"));
    }
}
