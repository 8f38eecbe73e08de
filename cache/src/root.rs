//! Roots: the results that each recipe last used. They protect those from collection, and settle a choice of records.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::inventory::{entries, present};
use crate::{Cache, Hash, Owner, Session, disk};

/// How many released results a root remembers.
const MOST_RELEASED: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Root {
    pub user: String,
    pub recipe: String,
    /// The profile and whatever else tells this use of the recipe from others.
    pub variant: String,
    /// Microseconds since 1970, when the steps last changed.
    pub changed: u64,
    pub steps: BTreeMap<String, RootStep>,
    /// For each of their records, the value of `changed` when the root came to name it.
    pub chosen: BTreeMap<Hash, u64>,
    /// For each step, what the recipe called each of its inputs. This only serves to explain a rerun.
    pub inputs: BTreeMap<String, BTreeMap<String, String>>,
    /// The trajectories that steps lie on, finished or not.
    pub trajectories: BTreeMap<String, Hash>,
    /// The inputs of a job that is yet to run.
    pub objects: BTreeSet<Hash>,
    /// The records and trajectories that it no longer names, each with the time, in seconds, when it ceased to.
    pub released: BTreeMap<Hash, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RootStep {
    pub key: Hash,
    pub record: Hash,
}

impl Root {
    /// When it came to name a record; 0 if it does not say.
    pub fn chosen_at(&self, record: &Hash) -> u64 {
        self.chosen.get(record).copied().unwrap_or_default()
    }

    fn names(&self) -> BTreeSet<Hash> {
        self.steps.values().map(|step| step.record).chain(self.trajectories.values().copied()).collect()
    }
}

impl Cache {
    /// A project is one user's folder of recipes.
    fn project_folder(&self, recipe: &Path) -> PathBuf {
        let project = recipe.parent().unwrap_or(recipe);
        let id = Hash::of(format!("{} {}", crate::user_id(), project.display()));
        self.area("roots").join(id.to_string())
    }

    fn root_path(&self, recipe: &Path, variant: &str) -> PathBuf {
        let id = Hash::of(format!("{}\n{variant}", recipe.display()));
        self.project_folder(recipe).join(id.to_string())
    }

    /// This user's root for a recipe, given by its canonical path; empty if it has none yet.
    pub fn root(&self, recipe: &Path, variant: &str) -> Root {
        disk::read_json(&self.root_path(recipe, variant)).unwrap_or_default()
    }

    /// Every user's roots. One that cannot be read is an error, since what it keeps is unknown.
    pub(crate) fn all_roots(&self) -> Result<Vec<Root>> {
        Ok(self.root_files()?.into_iter().map(|(_, root)| root).collect())
    }

    fn root_files(&self) -> Result<Vec<(PathBuf, Root)>> {
        let mut roots = Vec::new();
        for path in entries(&self.area("roots"), 1)?.into_iter().map(|entry| entry.path) {
            let Some(bytes) = present(disk::read_document(&path), &path)? else { continue };
            let root = serde_json::from_slice(&bytes).ok();
            let damaged = || format!("{} is damaged\nhint: remove it, and run its recipe again", path.display());
            roots.push((path.clone(), root.with_context(damaged)?));
        }
        Ok(roots)
    }

    /// Removes this user's roots for the recipes at or under `path`.
    pub fn forget(&self, path: &Path) -> Result<Vec<Root>> {
        let mut roots = self.root_files()?;
        roots.retain(|(file, root)| {
            let recipe = Path::new(&root.recipe);
            recipe.starts_with(path) && *file == self.root_path(recipe, &root.variant)
        });
        roots.into_iter().map(|(file, root)| disk::remove(&file).map(|()| root)).collect()
    }

    /// This user's roots for all recipes in the folder of `recipe`, the latest first.
    pub fn project_roots(&self, recipe: &Path) -> Vec<Root> {
        let files = disk::list(&self.project_folder(recipe));
        let mut roots: Vec<Root> = files.iter().filter_map(|(_, path)| disk::read_json(path)).collect();
        roots.sort_by_key(|root| std::cmp::Reverse(root.changed));
        roots
    }
}

impl Session {
    pub fn remove_root(&self, recipe: &Path, variant: &str) -> Result<()> {
        disk::remove(&self.cache().root_path(recipe, variant))
    }

    /// Changes this user's root for a recipe. Nothing is written unless it then keeps something else.
    pub fn update_root(&self, recipe: &Path, variant: &str, change: impl FnOnce(&mut Root)) -> Result<()> {
        let old = self.cache().root(recipe, variant);
        let mut root = old.clone();
        change(&mut root);
        if root == old {
            return Ok(());
        }
        let before = old.names();
        root.released.extend(before.difference(&root.names()).map(|name| (*name, crate::now())));
        let mut released = Vec::from_iter(root.released);
        released.sort_by_key(|(_, time)| std::cmp::Reverse(*time));
        let changed = std::time::UNIX_EPOCH.elapsed()?.as_micros() as u64;
        let since = |record: &Hash| if before.contains(record) { old.chosen_at(record) } else { changed };
        let root = Root {
            chosen: root.steps.values().map(|step| (step.record, since(&step.record))).collect(),
            user: Owner::current().user.clone(),
            recipe: recipe.to_string_lossy().into_owned(),
            variant: variant.to_owned(),
            changed,
            released: released.into_iter().take(MOST_RELEASED).collect(),
            ..root
        };
        let path = self.cache().root_path(recipe, variant);
        self.cache().disk.publish(&self.sealed_draft(&serde_json::to_vec(&root)?)?, &path)
    }
}
