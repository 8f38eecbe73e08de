//! `pipe run`

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use pipe_cache::Hash;
use pipe_engine::Plan;
use pipe_engine::run::Report;

use crate::failure::Failure;
use crate::machine::MachineArgs;
use crate::project::RecipeArgs;
use crate::summary;

/// Build a recipe's targets, running only the steps that are not cached
#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// What to build, as STEP or STEP.PORT [default: the recipe's targets]
    #[arg(value_name = "STEP")]
    targets: Vec<String>,
    #[command(flatten)]
    machine: MachineArgs,
    /// Run this step even if it is cached; other projects keep the earlier result
    #[arg(long, value_name = "STEP")]
    force: Vec<String>,
    /// Where to leave copies of the targets, in a folder for each recipe and profile
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    /// Print one JSON object that describes every step
    #[arg(long)]
    json: bool,
    /// Carry on in the background, after logout too; running the command again follows its steps
    #[arg(long, conflicts_with = "json")]
    detach: bool,
}

impl Run {
    pub fn execute(&self) -> Result<(), Failure> {
        let started = Instant::now();
        let (ended, failure) = match self.build() {
            Ok(Some((plan, report, failure))) => (Some((plan, report)), failure),
            Ok(None) => return Ok(()),
            Err(failure) => (None, Some(failure)),
        };
        let ended = ended.as_ref().map(|(plan, report)| (plan, report));
        if self.json {
            summary::print_json(ended, failure.as_ref().map(Failure::to_string));
        } else if let Some((plan, report)) = ended {
            summary::print_results(plan, report);
        }
        if let Some((_, report)) = ended {
            summary::print_tally(report, started.elapsed());
        }
        failure.map_or(Ok(()), Err)
    }

    /// `None` if the work was left to a detached process.
    fn build(&self) -> Result<Option<(Plan, Report, Option<Failure>)>, Failure> {
        let catalogue = pipe_ops::catalogue();
        let plan = self.recipe.plan(&self.targets, &catalogue)?;
        let mut force = Vec::new();
        if !self.force.is_empty() {
            let (named, needed) = (self.recipe.plan(&self.force, &catalogue)?, plan.needed());
            for name in named.targets.iter().map(|target| &named.graph[target.step].name) {
                let step = needed.iter().find(|&&step| plan.graph[step].name == *name);
                let unneeded = || anyhow::anyhow!("the targets do not need `{name}`\nhint: name it as a target too");
                force.push(*step.ok_or_else(|| Failure::Usage(unneeded()))?);
            }
        }
        let project = self.recipe.project(&plan)?;
        let profile = plan.profile.as_deref().unwrap_or("default").replace(['/', '.'], "_");
        let out = self.out.join(recipe_folder(&project.recipe)).join(profile);
        if self.detach {
            // A wrong site file is told now, not in the log.
            self.machine.slurm(&project)?;
            let log = out.with_extension("log");
            if let Some(pid) = crate::cluster::detach(&log)? {
                summary::print(format_args!("process {pid} carries on, writing to {}", log.display()));
                return Ok(None);
            }
        }
        let (report, failure) = self.machine.run(catalogue, &plan, &project, Some(out), force)?;
        Ok(Some((plan, report, failure)))
    }
}

/// Tells recipes apart under `out`: by their path from the current folder, or else by name and a hash of their place.
fn recipe_folder(recipe: &Path) -> PathBuf {
    let bare = recipe.with_extension("");
    if let Some(inside) = std::env::current_dir().ok().and_then(|here| bare.strip_prefix(here).ok()) {
        return inside.to_owned();
    }
    let place = Hash::of(recipe.as_os_str().as_encoded_bytes()).to_string();
    format!("{}-{}", bare.file_name().unwrap_or_default().display(), &place[..6]).into()
}
