//! How an op is defined: one struct of parameters that implements [`Op`].

mod catalogue;
mod info;
mod input;
mod planner;
mod reference;
pub(crate) mod shape;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use catalogue::{Catalogue, OpDef};
pub use info::{FILE, FOLDER, Info, OUT, Outputs};
pub(crate) use input::input_slot;
pub use input::{Accepts, Any, File, Handle, Input, Labelled, List};
pub use planner::{PlanError, Planner};
pub use reference::Parameter;

use crate::Context;

/// An operation. The implementing struct holds its parameters: serde gives their parsing and defaults, schemars their
/// ranges and documentation, and each [`Input`] among them is an input port.
///
/// The key is made of the struct as [`Op::plan`] leaves it, and [`Op::run`] receives that same struct. So whatever can
/// affect a result is keyed, and a changed default changes the key.
pub trait Op: Serialize + DeserializeOwned + JsonSchema {
    /// The value of `op` in a recipe.
    const NAME: &'static str;
    /// Raised when the op's meaning changes.
    const VERSION: u32 = 1;
    /// Parameters that never affect the result.
    const UNKEYED: &'static [&'static str] = &[];
    /// The integer parameter that says how far to go. Steps that differ only in it share their snapshots.
    const EXTENT: Option<&'static str> = None;
    /// Parameters and inputs that affect the result, but not the snapshots on the way to it.
    const OFF_TRAJECTORY: &'static [&'static str] = &[];
    /// Whether an op without an extent saves snapshots. They serve only to resume that very step, and go when it ends.
    const RESUMES: bool = false;

    /// Parameters added after a release, each with the value at which the op acts as before and keeps its old keys.
    /// An `Option` needs no entry: `None` is never keyed.
    fn neutral() -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// Checks the parameters before any step runs, copies into them any fact about an input that `run` needs, and
    /// declares the outputs.
    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError>;

    /// What the step can use. Asked after [`Op::plan`]; never keyed.
    fn resources(&self) -> Resources {
        Resources::default()
    }

    /// What these keyed parameters make a step cost, inputs and extent apart. Only the ratio of two costs is used.
    fn cost(_params: &Value) -> Option<Cost> {
        Some(Cost { time: 1.0, size: 1.0 })
    }

    /// Writes every declared output.
    fn run(&self, context: &dyn Context) -> anyhow::Result<()>;
}

/// The time that a step takes and the size of its outputs, in any units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub time: f64,
    pub size: f64,
}

/// What a step asks of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resources {
    /// The most threads that it can use; `None` for as many as there are.
    pub threads: Option<usize>,
    /// An estimate of its peak memory, in bytes.
    pub memory: u64,
    /// How many GPUs it uses, where there are any.
    pub gpus: usize,
    /// A time limit for cluster jobs, in seconds.
    pub seconds: Option<u64>,
}

impl Default for Resources {
    fn default() -> Self {
        Self { threads: Some(1), memory: 64 << 20, gpus: 0, seconds: None }
    }
}

impl Resources {
    /// For an op that can use every thread.
    pub fn parallel() -> Self {
        Self { threads: None, ..Self::default() }
    }
}
