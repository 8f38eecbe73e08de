//! A step with its inputs settled: all that is needed to key it, and to run it anywhere.

use anyhow::{Context as _, Result};
use pipe_cache::{Artifact, Hash, Members, Record};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::key::Call;
use crate::op::Resources;
use crate::plan::{Source, Step, StepInput};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Manifest {
    pub name: String,
    pub call: Call,
    pub inputs: Vec<Artifact>,
    /// What the recipe calls each input.
    pub labels: Vec<String>,
    /// Each port with its type.
    pub outputs: Vec<(String, String)>,
    pub resources: Resources,
    pub key: Hash,
    /// The trajectory's key, and how far along it the step goes. A step that resumes without an extent has a
    /// trajectory of its own, under its key, and goes to `u64::MAX`.
    pub trajectory: Option<(Hash, u64)>,
}

impl Manifest {
    pub fn new(step: &Step, inputs: Vec<Artifact>) -> Manifest {
        let fingerprints = fingerprints(&inputs);
        let key = Hash::of_json(&step.call.keyed(&fingerprints));
        let shared = step.call.trajectory(&fingerprints).map(|(keyed, extent)| (Hash::of_json(&keyed), extent));
        Manifest {
            name: step.name.clone(),
            call: step.call.clone(),
            inputs,
            labels: step.inputs.iter().map(|input| input.label.clone()).collect(),
            outputs: step.outputs.0.iter().map(|(port, info)| (port.clone(), info.kind.clone())).collect(),
            resources: step.resources,
            key,
            trajectory: shared.or(step.call.resumes.then_some((key, u64::MAX))),
        }
    }

    /// The document whose hash is the key.
    pub fn keyed(&self) -> Value {
        self.call.keyed(&fingerprints(&self.inputs))
    }

    /// Stands for all of the key but the extent.
    pub fn settings(&self) -> Hash {
        let mut call = self.call.clone();
        call.unkeyed.extend(call.extent.take());
        Hash::of_json(&call.keyed(&fingerprints(&self.inputs)))
    }

    /// Steps of one trajectory share a lease.
    pub fn lease_name(&self) -> Hash {
        self.trajectory.map_or(self.key, |(trajectory, _)| trajectory)
    }
}

fn fingerprints(inputs: &[Artifact]) -> Vec<Value> {
    inputs.iter().map(Artifact::fingerprint).collect()
}

/// What an input takes of its producer's result.
pub fn output_of(record: &Record, input: &StepInput) -> Result<Artifact> {
    let whole = match &input.source {
        Source::Step { port, .. } => record.outputs.get(port),
        Source::Path { .. } => None,
    };
    let artifact = whole.map(|whole| select(&whole.members, input));
    let artifact = artifact.filter(|artifact| input.member.is_none() || !artifact.members.is_empty());
    artifact.with_context(|| format!("{} is not among the outputs of its step", input.label))
}

/// The part of `whole` that an input takes.
pub fn select(whole: &Members, input: &StepInput) -> Artifact {
    let mut members = subtree(whole, input.member.as_deref().unwrap_or(""));
    if let Some(only) = &input.only {
        members.retain(|name, _| only.iter().any(|kept| within(name, kept).is_some()));
    }
    Artifact { kind: input.info.kind.clone(), members }
}

/// The file or folder `member` as a tree of its own.
pub fn subtree(whole: &Members, member: &str) -> Members {
    whole.iter().filter_map(|(name, file)| Some((within(name, member)?.to_owned(), *file))).collect()
}

/// `name` relative to the file or folder `outer`.
fn within<'a>(name: &'a str, outer: &str) -> Option<&'a str> {
    let rest = name.strip_prefix(outer)?;
    if outer.is_empty() || rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
}

/// The inverse of [`within`].
pub fn nest(outer: &str, name: &str) -> String {
    if outer.is_empty() || name.is_empty() { format!("{outer}{name}") } else { format!("{outer}/{name}") }
}
