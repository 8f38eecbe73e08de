//! The arguments that name a recipe and a cache.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use pipe_cache::{Cache, Hash, Memo, Remote};
use pipe_engine::plan::StepId;
use pipe_engine::recipe::{self, RecipeError, Request};
use pipe_engine::run::Project;
use pipe_engine::{Catalogue, Plan};

use crate::config::{Config, path_in, user_folder};
use crate::failure::Failure;
use crate::progress::say;

#[derive(Args, Clone)]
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
    cache: CacheArgs,
    /// Another cache to take results from, and never write to: a folder, or s3://BUCKET/PREFIX
    #[arg(long, value_name = "PLACE")]
    read_cache: Vec<String>,
}

#[derive(Args, Clone)]
pub struct CacheArgs {
    /// The cache folder [default: $PIPE_CACHE, else the config file's, else ~/.cache/pipe/store]
    #[arg(long, global = true, value_name = "DIR")]
    cache: Option<PathBuf>,
}

impl RecipeArgs {
    /// Plans these targets, or else the recipe's own.
    pub fn plan(&self, targets: &[String], catalogue: &Catalogue) -> Result<Plan, Failure> {
        announce(recipe::plan(&self.request(targets)?, catalogue))
    }

    /// The same, whether or not their files are there.
    pub fn outline(&self, targets: &[String], catalogue: &Catalogue) -> Result<Plan, Failure> {
        announce(recipe::outline(&self.request(targets)?, catalogue))
    }

    fn request(&self, targets: &[String]) -> Result<Request, Failure> {
        let recipe = self.recipe.display();
        let mistake = if let Some(set) = targets.iter().find(|name| name.contains('=') && !name.contains('[')) {
            anyhow!("`{set}` is not a step\nhint: to set a variable, write `--set {set}`")
        } else if let Some(late) = targets.iter().find(|name| name.ends_with(".toml") && !self.recipe.is_file()) {
            anyhow!("{recipe} is not a recipe\nhint: the recipe comes first, as in `{late} {recipe}`")
        } else if self.recipe.is_dir() {
            anyhow!("{recipe} is a folder\nhint: name a recipe, which is a TOML file; `pipe init` writes one")
        } else {
            let (profile, sets) = (self.profile.clone(), self.set.clone());
            return Ok(Request { recipe: self.recipe.clone(), profile, sets, targets: targets.to_vec() });
        };
        Err(Failure::Usage(mistake))
    }

    /// Plans the one step of this name.
    pub fn plan_step(&self, name: &str, catalogue: &Catalogue) -> Result<(Plan, StepId), Failure> {
        // An implicit step is no target, and takes its name from the steps that the recipe's own targets need.
        if name.rsplit(']').next().is_some_and(|end| end.contains(':')) {
            let plan = self.plan(&[], catalogue)?;
            let id = plan.needed().into_iter().find(|&id| plan.graph[id].name == name);
            return Ok((plan, id.ok_or_else(|| Failure::Usage(anyhow!("the targets need no step `{name}`")))?));
        }
        let plan = self.plan(&[name.to_owned()], catalogue)?;
        let (id, count) = (plan.targets[0].step, plan.targets.len());
        if plan.targets.iter().any(|target| target.step != id) {
            let example = &plan.graph[id].name;
            return Err(Failure::Usage(anyhow!(
                "`{name}` stands for {count} steps\nhint: name one, as in `{example}`"
            )));
        }
        Ok((plan, id))
    }

    /// These arguments with another recipe or profile, and more variables set.
    pub fn varied(&self, recipe: Option<PathBuf>, profile: Option<String>, set: &[String]) -> RecipeArgs {
        let same = self.clone();
        let (recipe, profile) = (recipe.unwrap_or(same.recipe), profile.or(same.profile));
        RecipeArgs { recipe, profile, set: [&same.set, set].concat(), ..same }
    }

    pub fn project(&self, plan: &Plan) -> Result<Project, Failure> {
        let recipe = self.recipe.canonicalize().with_context(|| format!("cannot find {}", self.recipe.display()));
        let addresses = [self.read_cache.clone(), Config::load().map_err(Failure::Usage)?.read_caches].concat();
        let sources = addresses.iter().map(|address| Remote::source(address).map_err(Failure::Usage));
        let sources = sources.collect::<Result<Vec<_>, _>>()?;
        let mut cache = self.cache.open()?;
        sources.into_iter().for_each(|source| cache.add_source(source));
        Ok(Project {
            recipe: recipe.map_err(Failure::Usage)?,
            cache,
            memo: Memo::new(user_folder("XDG_CACHE_HOME", ".cache").map(|folder| folder.join("hashes"))),
            variant: Vec::from_iter(plan.profile.iter().cloned().chain(self.set.iter().map(|set| masked(set, plan))))
                .join(" "),
        })
    }
}

/// A `--set` as the cache and the report may hold it. A value that is an address, or part of a download's, may be a
/// credential, so a hash stands for it.
fn masked(set: &str, plan: &Plan) -> String {
    const SHORTEST_SECRET: usize = 6;
    let (name, value) = set.split_once('=').unwrap_or((set, ""));
    let mut addresses = plan.graph.node_weights().filter_map(|step| step.call.params.get("url")?.as_str());
    let words = value.split(|letter: char| "\"'{}[], =".contains(letter)).filter(|word| word.len() >= SHORTEST_SECRET);
    let is_secret = value.contains("://") || addresses.any(|address| words.clone().any(|word| address.contains(word)));
    if is_secret { format!("{name}=#{}", Hash::of(value).short()) } else { set.to_owned() }
}

fn announce(planned: Result<Plan, RecipeError>) -> Result<Plan, Failure> {
    let plan = planned.map_err(|error| Failure::Recipe(error.into()))?;
    plan.warnings.iter().for_each(|warning| say(warning.trim_end()));
    Ok(plan)
}

impl CacheArgs {
    pub fn folder(&self) -> Result<PathBuf, Failure> {
        let named = self.cache.clone().or(path_in("PIPE_CACHE")).or(Config::load().map_err(Failure::Usage)?.cache);
        let folder = named.or_else(|| Some(user_folder("XDG_CACHE_HOME", ".cache")?.join("store")));
        folder.context("there is no home folder for the cache\nhint: name one with --cache").map_err(Failure::Usage)
    }

    pub fn open(&self) -> Result<Cache, Failure> {
        Cache::open(&self.folder()?).map_err(Failure::of_setup)
    }
}
