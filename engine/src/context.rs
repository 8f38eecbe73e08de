//! What a running op sees of the engine.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;

use crate::op::Handle;

/// Snapshots at multiples of this are kept for good, so that a shorter run need not start again from nothing.
pub const MILESTONE: u64 = 100_000;

/// Where a step computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Cpu,
    /// The GPU with this ordinal, among those visible to the process.
    Cuda(usize),
}

/// A saved state from which a step of the same trajectory can carry on.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// How far the state has come, in units of the op's extent.
    pub position: u64,
    /// A read-only folder with the files that were saved.
    pub path: PathBuf,
}

/// The engine's services to one running step. An `&Input<_>` serves wherever a `&Handle` is asked for.
pub trait Context: Sync {
    /// The verified, read-only bytes of an input: a file for an artifact of one file, else a folder of its members.
    fn path(&self, input: &Handle) -> Result<PathBuf>;
    /// The type of an input, such as `text` or `corpus`.
    fn kind(&self, input: &Handle) -> &str;
    /// What the recipe calls an input (`data/train.en`, `@vocab`). Not keyed, so for messages only.
    fn label(&self, input: &Handle) -> &str;

    /// Where to write an output: create a file there, or a folder of members.
    fn output(&self, port: &str) -> PathBuf;
    /// Makes `input_member` of an input the `member` of an output, without copying. `""` is the whole artifact.
    fn pass(&self, input: &Handle, input_member: &str, port: &str, member: &str) -> Result<()>;
    /// An empty folder, removed when the step ends.
    fn scratch(&self) -> &Path;

    /// The size of the rayon pool in which the op runs. Workers join as cores fall free, so tasks must not wait for
    /// each other to start, as those of `rayon::broadcast` do.
    fn threads(&self) -> usize;
    fn device(&self) -> Device;
    /// The ordinals of all the GPUs that the step may use.
    fn gpus(&self) -> Vec<usize> {
        match self.device() {
            Device::Cpu => Vec::new(),
            Device::Cuda(ordinal) => vec![ordinal],
        }
    }
    /// The value of `--backend`, if given.
    fn backend(&self) -> Option<&str>;
    /// Fails once the run has been interrupted. An op saves a snapshot if it can, then returns this error.
    fn check_cancelled(&self) -> Result<()>;

    /// Reports progress, with a short message such as `loss 3.21, 41k tok/s`. A `total` of 0 means unknown.
    fn progress(&self, done: u64, total: u64, message: &str);
    fn log(&self, line: &str);
    /// Shows a warning, and stores it in the record.
    fn warn(&self, message: &str);
    /// Stores a structured event, such as a point of a loss curve.
    fn event(&self, event: Value);
    /// Drops the events of this `type` that came with a snapshot.
    fn forget_events(&self, kind: &str);
    /// Sets one of the step's `stats`. One named `*_run` counts this invocation's work, and reads 0 on a cache hit.
    fn stat(&self, name: &str, value: Value);
    /// Sets the text that the closing summary shows for a target, cached or not.
    fn summary(&self, text: &str);

    /// Carries on from the latest snapshot of this step's trajectory that is not beyond `position` and that `suits`.
    /// Its log and events become the step's.
    fn resume(&self, position: u64, suits: &dyn Fn(&Snapshot) -> Result<bool>) -> Result<Option<Snapshot>>;
    /// Stores the files in `folder` as the snapshot at `position`. The folder is consumed. Here and in outputs, a
    /// symbolic link to a file of an input or of the latest snapshot costs no copy.
    fn save_snapshot(&self, position: u64, folder: &Path) -> Result<Snapshot>;
}
