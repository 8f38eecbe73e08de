//! Roots: the results that each recipe last used. They protect those from collection, and settle a choice of records.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::{Cache, Hash, Owner, Session, disk};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Root {
    pub user: String,
    pub recipe: String,
    /// The profile and whatever else tells this use of the recipe from others.
    pub variant: String,
    /// Microseconds since 1970, when the steps last changed.
    pub changed: u64,
    pub steps: BTreeMap<String, RootStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RootStep {
    pub key: Hash,
    pub record: Hash,
}

impl Cache {
    /// A project is one user's folder of recipes.
    fn project_folder(&self, recipe: &Path) -> PathBuf {
        let project = recipe.parent().unwrap_or(recipe);
        let id = Hash::of(format!("{} {}", rustix::process::getuid().as_raw(), project.display()));
        self.area("roots").join(id.to_string())
    }

    fn root_path(&self, recipe: &Path, variant: &str) -> PathBuf {
        let id = Hash::of(format!("{}\n{variant}", recipe.display()));
        self.project_folder(recipe).join(id.to_string())
    }

    /// This user's root for a recipe, given by its canonical path; empty if it has none yet.
    pub fn root(&self, recipe: &Path, variant: &str) -> Root {
        let steps = disk::read_json(&self.root_path(recipe, variant)).map(|root: Root| root.steps);
        Root {
            user: Owner::current().user.clone(),
            recipe: recipe.to_string_lossy().into_owned(),
            variant: variant.to_owned(),
            changed: 0,
            steps: steps.unwrap_or_default(),
        }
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
    pub fn save_root(&self, root: &Root) -> Result<()> {
        let root = Root { changed: std::time::UNIX_EPOCH.elapsed()?.as_micros() as u64, ..root.clone() };
        let path = self.cache().root_path(Path::new(&root.recipe), &root.variant);
        self.cache().disk.publish(&self.sealed_draft(&serde_json::to_vec(&root)?)?, &path)
    }
}
