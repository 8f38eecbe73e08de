//! Which checkpoints a run holds, and the files that hold them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use pipe_nmt::train::Checkpoint;

use crate::model::{CHECKPOINTS, checkpoint_path};

/// Checkpoints fall on the multiples of `every`, and on a run's last update.
#[derive(Clone, Copy)]
pub struct Grid {
    pub every: u64,
    pub keep: u64,
}

impl Grid {
    /// The last `keep` checkpoints of a run that ends at `end`.
    pub fn window(&self, end: u64) -> Vec<u64> {
        let count = end.div_ceil(self.every);
        (count.saturating_sub(self.keep) + 1..=count).map(|number| end.min(number * self.every)).collect()
    }

    /// Those that end at `best` or, if it came too early for that, the first ones of a run that ends at `end`.
    pub fn best_window(&self, best: u64, end: u64) -> Vec<u64> {
        self.window(best.max(end.min(self.keep * self.every)))
    }
}

/// The checkpoints that a running step has, by update.
pub struct Checkpoints {
    /// Where this step writes its own.
    scratch: PathBuf,
    files: BTreeMap<u64, PathBuf>,
    writing: Option<JoinHandle<pipe_nmt::Result<()>>>,
}

impl Checkpoints {
    pub fn new(scratch: &Path) -> Result<Self> {
        fs::create_dir(scratch.join(CHECKPOINTS))?;
        Ok(Self { scratch: scratch.to_owned(), files: BTreeMap::new(), writing: None })
    }

    pub fn updates(&self) -> BTreeSet<u64> {
        self.files.keys().copied().collect()
    }

    /// From now on it has just these, in a snapshot.
    pub fn take_from(&mut self, snapshot: &Path, updates: impl IntoIterator<Item = u64>) {
        self.files = updates.into_iter().map(|update| (update, checkpoint_path(snapshot, update))).collect();
    }

    /// Writes it in the background.
    pub fn add(&mut self, update: u64, checkpoint: Checkpoint) -> Result<()> {
        self.settle()?;
        let path = checkpoint_path(&self.scratch, update);
        self.files.insert(update, path.clone());
        self.writing = Some(thread::spawn(move || checkpoint.write(&path)));
        Ok(())
    }

    fn settle(&mut self) -> Result<()> {
        match self.writing.take() {
            Some(writing) => Ok(writing.join().map_err(|_| anyhow!("writing a checkpoint failed"))??),
            None => Ok(()),
        }
    }

    /// Deletes the others. It never waits for the one being written, which is always wanted.
    pub fn retain(&mut self, wanted: &BTreeSet<u64>) -> Result<()> {
        for (update, path) in self.files.extract_if(.., |update, _| !wanted.contains(update)) {
            if path == checkpoint_path(&self.scratch, update) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// Links every checkpoint into a snapshot's or an output's folder.
    pub fn link_into(&mut self, folder: &Path) -> Result<()> {
        self.settle()?;
        fs::create_dir_all(folder.join(CHECKPOINTS))?;
        for (&update, path) in &self.files {
            std::os::unix::fs::symlink(path, checkpoint_path(folder, update))?;
        }
        Ok(())
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        // The step has failed already if a write is still under way; its folder is about to be removed.
        let _ = self.settle();
    }
}

#[cfg(test)]
mod tests {
    use super::Grid;

    #[test]
    fn windows_count_the_last_update_as_a_checkpoint() {
        let grid = Grid { every: 100, keep: 3 };
        assert_eq!(grid.window(40), [40]);
        assert_eq!(grid.window(200), [100, 200]);
        assert_eq!(grid.window(500), [300, 400, 500]);
        assert_eq!(grid.window(501), [400, 500, 501]);
        assert_eq!(grid.best_window(600, 900), [400, 500, 600]);
        assert_eq!(grid.best_window(100, 900), [100, 200, 300]);
        assert_eq!(grid.best_window(100, 250), [100, 200, 250]);
    }
}
