//! Copies of targets, as ordinary files.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use pipe_cache::{Artifact, Cache, Member, Memo, Record, Session};

use super::board::Board;
use super::files::{copy_tree, files_under};
use super::manifest::output_of;
use super::{Delivered, Project};
use crate::Plan;
use crate::plan::{StepId, StepInput, Target};

/// The artifacts that a target stands for under `out`, by name: for a bare step, all its ports.
pub fn parts(plan: &Plan, target: &Target) -> Vec<(String, StepInput)> {
    let step = &plan.graph[target.step];
    let others = step.outputs.0.iter().enumerate().skip(1).filter(|_| target.name == step.name);
    let others = others.map(|(index, (port, _))| (format!("{}.{port}", step.name), plan.output(target.step, index)));
    std::iter::once((target.name.clone(), target.artifact.clone())).chain(others).collect()
}

/// One artifact that a target stands for.
struct Part {
    name: String,
    artifact: StepInput,
    /// Only the first part of a target repeats its step's summary.
    is_first: bool,
    delivered: Option<Result<Delivered>>,
}

/// Hands over each target as soon as its step has a result.
pub struct Targets<'a> {
    project: &'a Project,
    out: Option<&'a Path>,
    order: Vec<StepId>,
    parts: HashMap<StepId, Vec<Part>>,
}

impl<'a> Targets<'a> {
    pub fn new(plan: &Plan, project: &'a Project, out: Option<&'a Path>) -> Targets<'a> {
        let mut all: HashMap<StepId, Vec<Part>> = HashMap::new();
        for target in &plan.targets {
            let wanted = parts(plan, target).into_iter().take(if out.is_some() { usize::MAX } else { 1 });
            let parts = all.entry(target.step).or_default();
            wanted.for_each(|(name, artifact)| {
                parts.push(Part { name, artifact, is_first: parts.is_empty(), delivered: None })
            });
        }
        Targets { project, out, order: plan.targets.iter().map(|target| target.step).collect(), parts: all }
    }

    /// False if bytes that are needed for it are missing or damaged.
    pub fn deliver(&mut self, id: StepId, record: &Record, session: Option<&Session>) -> bool {
        self.parts.get_mut(&id).into_iter().flatten().all(|part| {
            part.delivered = deliver(self.project, self.out, part, record, session).transpose();
            part.delivered.is_some()
        })
    }

    /// The targets delivered, in the order asked for, and the first error in delivering one.
    pub fn finish(mut self, board: &Board) -> (Vec<Delivered>, Option<anyhow::Error>) {
        let (mut delivered, mut error) = (Vec::new(), None);
        for id in self.order.into_iter().filter(|&id| board.result(id).is_some()) {
            for part in self.parts.remove(&id).into_iter().flatten().filter_map(|part| part.delivered) {
                match part {
                    Ok(part) => delivered.push(part),
                    Err(cause) => error = error.or(Some(cause)),
                }
            }
        }
        (delivered, error)
    }
}

fn deliver(
    project: &Project,
    out: Option<&Path>,
    part: &Part,
    record: &Record,
    session: Option<&Session>,
) -> Result<Option<Delivered>> {
    let artifact = output_of(record, &part.artifact)?;
    let path = out.map(|out| copy_path(out, &part.name));
    let obtain = |member: &Member| match session {
        Some(session) => session.obtain(member),
        None => {
            let object = project.cache.object_path(&member.hash);
            Ok(member.is_at(&object)?.then_some(object))
        }
    };
    if !path.as_ref().is_some_and(|path| is_current(path, &artifact, &project.memo)) {
        for member in artifact.members.values() {
            if obtain(member)?.is_none() {
                return Ok(None);
            }
        }
        path.iter().try_for_each(|path| write(path, &artifact, &project.cache))?;
    }
    let summary = record.attachments.get("summary").filter(|_| part.is_first && out.is_some());
    let summary = summary.map(obtain).transpose()?.flatten().map(fs::read_to_string).transpose()?.unwrap_or_default();
    Ok(Some(Delivered { name: part.name.clone(), path, summary, artifact }))
}

/// Where the copy of a target lies.
pub fn copy_path(out: &Path, name: &str) -> PathBuf {
    out.join(name.replace('/', "."))
}

/// Whether `path` holds the artifact and nothing else.
pub fn is_current(path: &Path, artifact: &Artifact, memo: &Memo) -> bool {
    files_under(path).is_ok_and(|files| {
        let holds = |(file, member): (&PathBuf, &Member)| {
            file.metadata().is_ok_and(|file| file.len() == member.size) && memo.describe(file).ok() == Some(*member)
        };
        files.keys().eq(artifact.members.keys()) && files.values().zip(artifact.members.values()).all(holds)
    })
}

/// Replaces `path` with a copy of checked objects. No reader sees half of it.
fn write(path: &Path, artifact: &Artifact, cache: &Cache) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let cannot = || format!("cannot write {}", path.display());
    fs::create_dir_all(folder).with_context(cannot)?;
    let staging = tempfile::Builder::new().prefix(".pipe-").tempdir_in(folder).with_context(cannot)?;
    let (new, old) = (staging.path().join("new"), staging.path().join("old"));
    let objects = artifact.members.iter().map(|(name, member)| (name.clone(), cache.object_path(&member.hash)));
    copy_tree(artifact.file().is_none(), objects.collect(), &new)?;
    // Only a file replaces a file in one move. Another run may be replacing the same folder.
    let mut placed = fs::rename(&new, path);
    for attempt in 0..3 {
        placed = placed.or_else(|_| {
            let _ = fs::rename(path, old.with_extension(attempt.to_string()));
            fs::rename(&new, path)
        });
    }
    placed.with_context(cannot)
}
