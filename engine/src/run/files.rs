//! Users' files and folders as artifacts.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use pipe_cache::{Hash, Member, Members, Session};
use rayon::prelude::*;

use super::Project;
use crate::Plan;
use crate::plan::{Source, StepId};

/// The files of a folder by member name, or the one file `path` as the member `""`. Links are followed.
pub fn files_under(path: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in walkdir::WalkDir::new(path).follow_links(true) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            let shown = entry.path().display();
            ensure!(entry.file_type().is_file(), "{shown} is not a regular file");
            let name = entry.path().strip_prefix(path)?.to_str();
            files.insert(name.with_context(|| format!("the name of {shown} is not UTF-8"))?.into(), entry.into_path());
        }
    }
    Ok(files)
}

/// Where the member `name` of the artifact at `path` lies.
pub fn member_path(path: &Path, name: &str) -> PathBuf {
    if name.is_empty() { path.to_owned() } else { path.join(name) }
}

/// Copies an artifact's files, given by member name, to a new file or folder that the user may change.
pub fn copy_tree(is_folder: bool, files: BTreeMap<String, PathBuf>, to: &Path) -> Result<()> {
    if is_folder {
        fs::create_dir_all(to).with_context(|| format!("cannot write {}", to.display()))?;
    }
    files.iter().try_for_each(|(name, file)| pipe_cache::copy_out(file, &member_path(to, name)))
}

/// Puts at `path` the file or folder that `create` makes, in place of what is there. No reader sees half of it.
pub fn replace_whole(path: &Path, create: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let staging = tempfile::Builder::new().prefix(".pipe-").tempdir_in(folder)?;
    let (new, old) = (staging.path().join("new"), |attempt: u8| staging.path().join(attempt.to_string()));
    create(&new)?;
    // Only a file replaces a file in one move. Another run may be replacing the same folder.
    let mut placed = fs::rename(&new, path);
    for attempt in 0..3 {
        placed = placed.or_else(|_| {
            let _ = fs::rename(path, old(attempt));
            fs::rename(&new, path)
        });
    }
    Ok(placed.inspect_err(|_| drop(fs::rename(old(0), path)))?)
}

/// The content of every path that the needed steps read.
pub struct UserFiles(HashMap<Source, Members>);

impl UserFiles {
    pub fn hash(plan: &Plan, needed: &[StepId], project: &Project, threads: usize) -> Result<UserFiles> {
        let inputs = needed.iter().flat_map(|&step| &plan.graph[step].inputs);
        let paths: BTreeMap<_, _> = inputs
            .filter_map(|input| match &input.source {
                Source::Path { path, pinned } => Some(((path, pinned), &input.source)),
                Source::Step { .. } => None,
            })
            .collect();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(paths.len()).max(1)).build()?;
        let hashed = paths.into_par_iter().map(|((path, pinned), source)| {
            Ok((source.clone(), describe(path, pinned.as_deref().map(str::parse).transpose()?, project)?))
        });
        pool.install(|| hashed.collect::<Result<_>>()).map(UserFiles)
    }

    pub fn members(&self, source: &Source) -> &Members {
        &self.0[source]
    }
}

fn describe(path: &Path, pinned: Option<Hash>, project: &Project) -> Result<Members> {
    let Some(hash) = pinned else {
        let describe = |(name, file): (String, PathBuf)| Ok((name, project.memo.describe(&file)?));
        return files_under(path)?.into_par_iter().map(describe).collect();
    };
    let file = match path.exists() {
        true => project.memo.describe(path)?,
        // The checksum stands in for the file.
        false => Member { hash, size: project.cache.object_size(&hash) },
    };
    ensure!(
        file.hash == hash,
        "{} does not match its pinned checksum: the recipe has {hash}, the file {}\n\
         hint: restore the file, or pin the new checksum if the change is meant",
        path.display(),
        file.hash
    );
    Ok([(String::new(), file)].into())
}

/// Copies a user's file into the cache, where steps read it, unless it is there.
pub fn bring_in(session: &Session, path: &Path, expected: &Member) -> Result<()> {
    let shown = path.display();
    if !path.exists() {
        ensure!(session.obtain(expected)?.is_some(), "{shown} is needed, and is neither there nor in the cache");
    } else if session.checked(expected)?.is_none() {
        ensure!(session.store_copy(path)? == *expected, "{shown} changed during the run\nhint: run again");
    }
    Ok(())
}
