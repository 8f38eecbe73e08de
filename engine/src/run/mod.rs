//! Carries out a plan: finds what is cached, and runs the rest in parallel.

mod board;
mod budget;
mod execute;
mod export;
mod files;
mod manifest;
mod pool;
mod report;
mod resolve;
mod schedule;
mod slurm;
mod step_context;
mod survey;
mod transfer;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use pipe_cache::{Cache, Memo};

pub use files::{copy_tree, files_under, replace_whole};
pub use report::{Delivered, Event, Failure, Observer, Report, Status, StepReport};
pub use schedule::run;
pub use slurm::{Order, Site, Slurm};
pub use step_context::{LIVE_EVENTS, SNAPSHOT_EVENTS, SNAPSHOT_LOG};
pub use survey::{Estimate, Intent, State, Survey, Surveyed, survey};
pub use transfer::{Transfer, Transferred};

use crate::Catalogue;

/// A GPU that steps may use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gpu {
    /// Its number among those visible to the process.
    pub ordinal: usize,
    pub name: String,
}

/// The machine's GPUs. They are asked for only once some step has to run.
pub trait Devices {
    /// `wanted` tells whether any step that may yet run can use one. An error stops the run.
    fn gpus(&self, wanted: bool) -> anyhow::Result<Vec<Gpu>>;
}

/// What steps need from the process that they run in.
pub struct Host {
    pub catalogue: Catalogue,
    pub backend: Option<String>,
    pub observer: Box<dyn Observer>,
    /// Set, as by a signal handler, to stop the run.
    pub interrupted: Arc<AtomicBool>,
    /// Where steps keep temporary files, if not in the cache.
    pub scratch: Option<PathBuf>,
}

/// Where a run's recipe and results lie.
pub struct Project {
    pub cache: Cache,
    pub memo: Memo,
    /// The canonical path of the recipe.
    pub recipe: PathBuf,
    /// The profile and the variables set.
    pub variant: String,
}

pub struct Options {
    pub host: Arc<Host>,
    pub devices: Box<dyn Devices>,
    /// Takes the costly steps, if given.
    pub slurm: Option<Arc<Slurm>>,
    pub threads: usize,
    pub memory: u64,
    /// The folder for copies of the targets. Without one, their bytes are checked and left in the cache.
    pub out: Option<PathBuf>,
    /// Steps to run even if they are cached.
    pub force: Vec<crate::plan::StepId>,
    /// Whether training may be redone because of an upgrade, or of lost bytes that came back different.
    pub retrain: bool,
}
