//! The arguments that name a recipe and a cache.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use pipe_cache::{Cache, Memo};
use pipe_engine::recipe::{self, Request};
use pipe_engine::run::Project;
use pipe_engine::{Catalogue, Plan};

use crate::failure::Failure;
use crate::progress::say;

#[derive(Args)]
pub struct RecipeArgs {
    /// The recipe, a TOML file
    pub recipe: PathBuf,
    /// The profile to use [default: demo, if the recipe has it]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Set one of the recipe's variables
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    #[command(flatten)]
    pub cache: CacheArgs,
}

#[derive(Args)]
pub struct CacheArgs {
    /// The cache folder [default: ~/.cache/pipe/store]
    #[arg(long, env = "PIPE_CACHE", value_name = "DIR")]
    cache: Option<PathBuf>,
}

impl RecipeArgs {
    /// Plans these targets, or else the recipe's own.
    pub fn plan(&self, targets: &[String], catalogue: &Catalogue) -> Result<Plan, Failure> {
        let request = Request {
            recipe: self.recipe.clone(),
            profile: self.profile.clone(),
            sets: self.set.clone(),
            targets: targets.to_vec(),
        };
        let plan = recipe::plan(&request, catalogue).map_err(|error| Failure::Recipe(error.into()))?;
        plan.warnings.iter().for_each(|warning| say(warning.trim_end()));
        Ok(plan)
    }

    pub fn project(&self, plan: &Plan) -> Result<Project, Failure> {
        let recipe = self.recipe.canonicalize().with_context(|| format!("cannot find {}", self.recipe.display()));
        Ok(Project {
            recipe: recipe.map_err(Failure::Usage)?,
            cache: self.cache.open()?,
            memo: Memo::new(user_folder("XDG_CACHE_HOME", ".cache").map(|folder| folder.join("hashes"))),
            variant: plan.profile.iter().chain(&self.set).cloned().collect::<Vec<_>>().join(" "),
        })
    }
}

impl CacheArgs {
    pub fn folder(&self) -> Result<PathBuf, Failure> {
        let folder = self.cache.clone().or_else(|| Some(user_folder("XDG_CACHE_HOME", ".cache")?.join("store")));
        folder.context("there is no home folder for the cache\nhint: name one with --cache").map_err(Failure::Usage)
    }

    pub fn open(&self) -> Result<Cache, Failure> {
        Cache::open(&self.folder()?).map_err(|error| match error.downcast_ref::<std::io::Error>() {
            Some(_) => Failure::Work(error),
            None => Failure::Usage(error),
        })
    }
}

/// pipe's folder in the one that `variable` names, or else in `fallback` under the home folder.
fn user_folder(variable: &str, fallback: &str) -> Option<PathBuf> {
    let named = std::env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    Some(named.or_else(|| Some(std::env::home_dir()?.join(fallback)))?.join("pipe"))
}
