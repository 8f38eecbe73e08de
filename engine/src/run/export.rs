//! Copies of targets, as ordinary files.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use pipe_cache::{Artifact, Cache, Member, Memo, Record, Session};

use super::board::Board;
use super::files::{copy_tree, files_under, replace_whole};
use super::manifest::output_of;
use super::{Delivered, Project};
use crate::Plan;
use crate::plan::{Source, StepId, StepInput, Target};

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

struct Place<'a> {
    plan: &'a Plan,
    project: &'a Project,
    out: Option<&'a Path>,
    /// The plan's files and folders, where they really lie, with their labels.
    inputs: OnceCell<BTreeMap<PathBuf, &'a str>>,
}

/// Hands over each target as soon as its step has a result.
pub struct Targets<'a> {
    place: Place<'a>,
    order: Vec<StepId>,
    parts: HashMap<StepId, Vec<Part>>,
}

impl<'a> Targets<'a> {
    pub fn new(plan: &'a Plan, project: &'a Project, out: Option<&'a Path>) -> Targets<'a> {
        let mut all: HashMap<StepId, Vec<Part>> = HashMap::new();
        for target in &plan.targets {
            let wanted = parts(plan, target).into_iter().take(if out.is_some() { usize::MAX } else { 1 });
            let parts = all.entry(target.step).or_default();
            wanted.for_each(|(name, artifact)| {
                parts.push(Part { name, artifact, is_first: parts.is_empty(), delivered: None })
            });
        }
        let order = plan.targets.iter().map(|target| target.step).collect();
        Targets { place: Place { plan, project, out, inputs: OnceCell::new() }, order, parts: all }
    }

    /// False if bytes that are needed for it are missing or damaged.
    pub fn deliver(&mut self, id: StepId, record: &Record, session: Option<&Session>) -> bool {
        self.parts.get_mut(&id).into_iter().flatten().all(|part| {
            part.delivered = deliver(&self.place, part, record, session).transpose();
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
    place @ &Place { project, out, .. }: &Place,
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
    let mut set_aside = None;
    if !path.as_ref().is_some_and(|path| is_current(path, &artifact, &project.memo)) {
        for member in artifact.members.values() {
            if obtain(member)?.is_none() {
                return Ok(None);
            }
        }
        if let Some(path) = &path {
            let cannot = || format!("cannot write {}", path.display());
            place.check_holds_no_input(path).with_context(cannot)?;
            set_aside = set_aside_additions(path, &artifact).with_context(cannot)?;
            write(path, &artifact, &project.cache).with_context(cannot)?;
        }
    }
    let summary = record.attachments.get("summary").filter(|_| part.is_first && out.is_some());
    let summary = summary.map(obtain).transpose()?.flatten().map(fs::read_to_string).transpose()?;
    let note = set_aside.map(|folder| format!("files that were added to the old copy are now in {}", folder.display()));
    let summary = Vec::from_iter(summary.into_iter().chain(note)).join("\n");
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

impl Place<'_> {
    fn check_holds_no_input(&self, path: &Path) -> Result<()> {
        let Ok(path) = path.canonicalize() else { return Ok(()) };
        let inputs = self.inputs.get_or_init(|| {
            let inputs = self.plan.graph.node_weights().flat_map(|step| &step.inputs);
            let real = inputs.filter_map(|input| match &input.source {
                Source::Path { path, .. } => Some((path.canonicalize().ok()?, input.label.as_str())),
                Source::Step { .. } => None,
            });
            real.collect()
        });
        match inputs.range(path.clone()..).next().filter(|(file, _)| file.starts_with(&path)) {
            Some((_, label)) => {
                bail!("that would replace {label}, an input\nhint: move the input, or choose another --out")
            }
            None => Ok(()),
        }
    }
}

/// Where the names of the files in a folder's copy are listed, to tell them from the user's.
fn list_path(copy: &Path) -> PathBuf {
    copy.with_file_name(format!(".{}.files", copy.file_name().unwrap_or_default().display()))
}

/// Moves to a new folder beside `path` the files in it that belong to neither the old copy nor the new.
fn set_aside_additions(path: &Path, artifact: &Artifact) -> Result<Option<PathBuf>> {
    if !path.symlink_metadata().is_ok_and(|entry| entry.is_dir()) {
        return Ok(None);
    }
    let listed = fs::read(list_path(path)).ok().and_then(|list| serde_json::from_slice(&list).ok());
    let mut copied: HashSet<String> = listed.unwrap_or_default();
    copied.extend(artifact.members.keys().cloned());
    let mut additions = Vec::new();
    // Another run may be replacing the folder.
    for entry in walkdir::WalkDir::new(path).into_iter().flatten().filter(|entry| !entry.file_type().is_dir()) {
        let name = entry.path().strip_prefix(path)?;
        if !copied.contains(&*name.to_string_lossy()) {
            additions.push(name.to_owned());
        }
    }
    if additions.is_empty() {
        return Ok(None);
    }
    let mut places = (1..).map(|number| path.with_added_extension(format!("kept-{number}")));
    let kept = places.find(|place| !place.exists()).expect("the numbers do not end");
    for name in additions {
        fs::create_dir_all(kept.join(&name).parent().unwrap_or(&kept))?;
        fs::rename(path.join(&name), kept.join(&name))?;
    }
    Ok(Some(kept))
}

/// Replaces `path` with a copy of checked objects.
fn write(path: &Path, artifact: &Artifact, cache: &Cache) -> Result<()> {
    let objects = artifact.members.iter().map(|(name, member)| (name.clone(), cache.object_path(&member.hash)));
    let is_folder = artifact.file().is_none();
    replace_whole(path, |new| copy_tree(is_folder, objects.collect(), new))?;
    if is_folder {
        fs::write(list_path(path), serde_json::to_vec(&Vec::from_iter(artifact.members.keys()))?)?;
    }
    Ok(())
}
