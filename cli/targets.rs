//! The arguments that say what to build, which `pipe run` and `pipe status` share.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use clap::Args;
use pipe_cache::Hash;
use pipe_engine::plan::StepId;
use pipe_engine::run::Project;
use pipe_engine::{Catalogue, Plan};

use crate::failure::Failure;
use crate::project::RecipeArgs;

#[derive(Args)]
pub struct BuildArgs {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// What to build, as STEP or STEP.PORT [default: the recipe's targets]
    #[arg(value_name = "STEP")]
    targets: Vec<String>,
    /// Run this step even if it is cached; other projects keep the earlier result
    #[arg(long, value_name = "STEP")]
    force: Vec<String>,
    /// Where a run leaves copies of the targets, in a folder for each recipe and profile
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    /// Print one JSON object that describes every step
    #[arg(long)]
    pub json: bool,
}

pub struct Build {
    pub plan: Plan,
    pub project: Project,
    pub force: Vec<StepId>,
    pub out: PathBuf,
}

impl BuildArgs {
    pub fn prepare(&self, catalogue: &Catalogue) -> Result<Build, Failure> {
        let plan = self.recipe.plan(&self.targets, catalogue)?;
        let force = self.force.iter().map(|name| self.forced(name, &plan, catalogue));
        let force = force.collect::<Result<Vec<_>, _>>()?.concat();
        let project = self.recipe.project(&plan)?;
        let out = out_folder(&self.out, &plan, &project);
        Ok(Build { plan, project, force, out })
    }

    /// The needed step of this name, or those that it stands for as a target: a matrix's, or a sub-recipe's.
    fn forced(&self, name: &str, plan: &Plan, catalogue: &Catalogue) -> Result<Vec<StepId>, Failure> {
        let needed = plan.needed();
        let find = |name: &str| {
            let unneeded = || anyhow!("the targets do not need `{name}`\nhint: name it as a target too");
            needed.iter().copied().find(|&id| plan.graph[id].name == name).ok_or_else(|| Failure::Usage(unneeded()))
        };
        if let Ok(step) = find(name) {
            return Ok(vec![step]);
        }
        let named = self.recipe.plan(&[name.to_owned()], catalogue)?;
        named.targets.iter().map(|target| find(&named.graph[target.step].name)).collect()
    }
}

/// The folder under `top` for this recipe and profile. Its name has no extension.
pub fn out_folder(top: &Path, plan: &Plan, project: &Project) -> PathBuf {
    let profile = plan.profile.as_deref().unwrap_or("default").replace(['/', '.'], "_");
    top.join(recipe_folder(&project.recipe)).join(profile)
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
