//! What a run tells of itself, as it goes and at its end.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pipe_cache::{Artifact, Hash, Holder, Session};
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ran,
    Cached,
    Failed,
    Skipped,
}

#[derive(Clone, Debug, Default, Serialize, serde::Deserialize)]
pub struct Failure {
    pub message: String,
    /// The last lines of the step's log.
    pub log_tail: String,
    /// Where all of the log is.
    pub log: Option<PathBuf>,
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure { message: format!("{error:#}"), ..Failure::default() }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct StepReport {
    pub name: String,
    pub op: String,
    pub status: Status,
    /// Unknown for a step whose inputs were never made.
    pub key: Option<Hash>,
    /// The time that this invocation spent on it.
    pub seconds: f64,
    pub outputs: BTreeMap<String, Hash>,
    pub stats: BTreeMap<String, Value>,
    /// Whether the engine added the step, rather than the recipe.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub implicit: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Failure>,
}

/// A target that was built.
#[derive(Clone, Debug, Serialize)]
pub struct Delivered {
    pub name: String,
    /// Its copy, if the run made copies.
    pub path: Option<PathBuf>,
    pub summary: String,
    #[serde(skip)]
    pub artifact: Artifact,
}

pub struct Report {
    /// The needed steps, producers first.
    pub steps: Vec<StepReport>,
    pub targets: Vec<Delivered>,
    /// What stopped the run or spoilt its end, other than a failed step.
    pub error: Option<anyhow::Error>,
    /// Keeps the targets' bytes from being collected.
    pub(super) _session: Option<Arc<Session>>,
}

pub enum Event<'a> {
    /// `device` is `cpu`, the name of a GPU, or `Slurm`.
    Started {
        step: &'a str,
        device: &'a str,
    },
    /// A `total` of 0 means unknown.
    Progress {
        step: &'a str,
        done: u64,
        total: u64,
        message: &'a str,
    },
    /// Another process is computing the step.
    Waiting {
        step: &'a str,
        holder: &'a Holder,
    },
    /// The step no longer runs or waits, though it may start again.
    Stopped {
        step: &'a str,
    },
    /// Where the events of a step with an extent are, as JSON lines. This comes now and then while any process computes
    /// the step, and once it has a result.
    History {
        step: &'a str,
        events: &'a Path,
    },
    /// The step ran, or failed.
    Finished(&'a StepReport),
    Warning {
        step: &'a str,
        message: &'a str,
    },
    Note(&'a str),
}

pub trait Observer: Send + Sync {
    fn observe(&self, event: Event);
}
