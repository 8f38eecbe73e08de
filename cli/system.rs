//! Gets a system from a recipe or a folder, for the commands that use one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use pipe_engine::plan::{Source, StepInput, Target};
use pipe_engine::run::{Project, Report};
use pipe_ops::system::{System, Trace};
use tempfile::TempDir;

use crate::failure::Failure;
use crate::machine::MachineArgs;
use crate::progress::say;
use crate::project::RecipeArgs;

/// While this lives, so do the files of a system that came from a cache.
pub struct Held {
    _links: TempDir,
    _report: Report,
}

pub fn from_folder(folder: &Path) -> Result<System, Failure> {
    let read = || fs::read_dir(folder).map_err(anyhow::Error::from).and_then(|_| System::read(folder));
    read().with_context(|| cannot_load(folder)).map_err(Failure::Usage)
}

pub fn cannot_load(place: &Path) -> String {
    format!("cannot load {}", place.display())
}

/// The system that ends in `step`. Of the recipe, only what it is made of is built.
pub fn from_recipe(
    recipe: &RecipeArgs,
    step: &str,
    machine: &MachineArgs,
    resumable: bool,
) -> Result<(System, Held), Failure> {
    let catalogue = pipe_ops::catalogue();
    let mut plan = recipe.outline(&[step.to_owned()], &catalogue)?;
    let [end] = &plan.targets[..] else {
        let names: Vec<_> = plan.targets.iter().take(6).map(|target| format!("`{}`", target.name)).collect();
        let (count, names) = (plan.targets.len(), names.join(", "));
        return Err(Failure::Usage(anyhow!("`{step}` stands for {count} steps, such as {names}\nhint: name one step")));
    };
    let trace = Trace::new(&plan, &end.artifact, resumable).map_err(Failure::Usage)?;
    trace.warning.iter().for_each(|warning| say(format_args!("warning: {warning}")));

    let name = |index: usize| format!("{} ({index})", trace.inputs[index].label);
    let target = |(index, input): (usize, &StepInput)| match input.source {
        Source::Step { step, .. } => Some(Target { name: name(index), step, artifact: input.clone() }),
        Source::Path { .. } => None,
    };
    plan.targets = trace.inputs.iter().enumerate().filter_map(target).collect();
    let mut inputs = plan.needed().into_iter().flat_map(|id| &plan.graph[id].inputs).chain(&trace.inputs);
    if inputs.any(|input| matches!(&input.source, Source::Path { path, pinned: None } if !path.exists())) {
        // This fails, and shows the recipe's line.
        recipe.plan(&[step.to_owned()], &catalogue)?;
    }
    let project = recipe.project(&plan)?;
    let (report, failure) = machine.run(catalogue, &plan, &project, None, Vec::new())?;
    failure.map_or(Ok(()), Err)?;

    let links = tempfile::tempdir().context("cannot create a temporary folder")?;
    let locate = |(index, input): (usize, &StepInput)| match &input.source {
        Source::Step { .. } => link(&name(index), &report, &project, links.path().join(index.to_string())),
        Source::Path { path, pinned } => users_file(path, pinned.as_deref(), &project),
    };
    let paths = trace.inputs.iter().enumerate().map(locate).collect::<Result<Vec<_>>>()?;
    Ok((trace.assemble(&paths)?, Held { _links: links, _report: report }))
}

/// Where a built target can be read: its one file in the cache, or `folder`, filled with links to its members.
fn link(target: &str, report: &Report, project: &Project, folder: PathBuf) -> Result<PathBuf> {
    let built = report.targets.iter().find(|built| built.name == target);
    let artifact = &built.with_context(|| format!("{target} was not built"))?.artifact;
    if let Some(file) = artifact.file() {
        return Ok(project.cache.object_path(&file.hash));
    }
    for (name, member) in &artifact.members {
        let (object, link) = (std::path::absolute(project.cache.object_path(&member.hash))?, folder.join(name));
        let made = link.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| std::os::unix::fs::symlink(object, &link))
            .with_context(|| format!("cannot write {}", link.display()))?;
    }
    Ok(folder)
}

fn users_file(path: &Path, pinned: Option<&str>, project: &Project) -> Result<PathBuf> {
    if let Some(pinned) = pinned {
        let hash = project.memo.describe(path)?.hash;
        ensure!(hash.to_string() == pinned, "{} does not match its pinned checksum", path.display());
    }
    Ok(path.to_owned())
}
