//! What a cache holds, and what of it is in use. A read that fails is an error here: what is unseen would look unused.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{Cache, Hash, Record, Root, Snapshot, Stored, disk};

/// A file that is named by the hash of its bytes.
pub(crate) struct Entry {
    pub hash: Hash,
    pub path: PathBuf,
    pub size: u64,
    /// When it came to this cache, in seconds since 1970.
    pub arrived: u64,
    pub inode: u64,
}

/// The files named by a hash that lie `depth` folders below `folder`.
pub(crate) fn entries(folder: &Path, depth: usize) -> Result<Vec<Entry>> {
    let mut found = Vec::new();
    for (name, path) in listing(folder)? {
        let Some(file) = present(fs::symlink_metadata(&path), &path)? else { continue };
        match name.parse() {
            _ if depth > 0 && !file.is_file() && !name.starts_with('.') => found.extend(entries(&path, depth - 1)?),
            Ok(hash) if depth == 0 && !file.is_dir() => {
                found.push(Entry { hash, path, size: file.len(), arrived: file.ctime() as u64, inode: file.ino() })
            }
            _ => {}
        }
    }
    Ok(found)
}

/// A link is refused: it could lead out of the cache.
pub(crate) fn listing(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    ensure!(!folder.is_symlink(), "{} is a link, where a cache has a folder", folder.display());
    Ok(present(disk::try_list(folder), folder)?.unwrap_or_default())
}

/// `None` for what has gone meanwhile.
pub(crate) fn present<T>(result: std::io::Result<T>, path: &Path) -> Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

pub(crate) fn read_sound<T: serde::Serialize + serde::de::DeserializeOwned>(
    entry: &Entry,
) -> Result<Option<Stored<T>>> {
    let bytes = present(disk::read_document(&entry.path), &entry.path)?;
    Ok(bytes.and_then(Stored::parse).filter(|document| document.hash == entry.hash))
}

pub(crate) struct Inventory {
    pub objects: Vec<Entry>,
    /// The files in trajectories' own folders, by trajectory.
    pub passing: HashMap<Hash, Vec<Entry>>,
    pub records: HashMap<Hash, Stored<Record>>,
    pub snapshots: Vec<Stored<Snapshot>>,
}

impl Inventory {
    pub fn take(cache: &Cache) -> Result<Inventory> {
        let objects = entries(&cache.area("objects"), 1)?;
        let (mut passing, mut records, mut snapshots) = (HashMap::new(), HashMap::new(), Vec::new());
        for entry in entries(&cache.area("records"), 2)? {
            records.extend(read_sound::<Record>(&entry)?.map(|record| (record.hash, record)));
        }
        for (name, folder) in listing(&cache.area("trajectories"))? {
            let Some(trajectory) = name.parse().ok() else { continue };
            passing.insert(trajectory, entries(&folder.join("objects"), 0)?);
            for entry in entries(&folder, 0)? {
                snapshots.extend(read_sound::<Snapshot>(&entry)?);
            }
        }
        Ok(Inventory { objects, passing, records, snapshots })
    }

    /// The objects and the trajectories that these roots keep.
    pub fn kept_by<'r>(&self, cache: &Cache, roots: impl IntoIterator<Item = &'r Root>) -> HashSet<Hash> {
        let mut kept = HashSet::new();
        for root in roots {
            kept.extend(&root.objects);
            for step in root.steps.values() {
                // A record may have been made since the inventory was.
                let newer = if self.records.contains_key(&step.record) { Vec::new() } else { cache.records(&step.key) };
                let records = self.records.get(&step.record).into_iter().chain(&newer);
                kept.extend(records.flat_map(|record| record.members()).map(|member| member.hash));
            }
            for trajectory in root.trajectories.values() {
                kept.insert(*trajectory);
                let latest = cache.snapshots(trajectory);
                let snapshots =
                    self.snapshots.iter().filter(|snapshot| snapshot.trajectory == *trajectory).chain(&latest);
                kept.extend(snapshots.flat_map(|snapshot| snapshot.members.values()).map(|member| member.hash));
            }
        }
        kept
    }

    /// The bytes of the objects and trajectories for which `counts` holds. A file with two names counts once.
    pub fn bytes(&self, counts: impl Fn(&Hash) -> bool) -> u64 {
        let objects = self.objects.iter().filter(|object| counts(&object.hash));
        let passing = self.passing.iter().filter(|(trajectory, _)| counts(trajectory)).flat_map(|(_, files)| files);
        objects.chain(passing).map(|file| (file.inode, file.size)).collect::<HashMap<_, _>>().values().sum()
    }
}

/// How much room results take.
pub struct Usage {
    pub bytes: u64,
    /// The part that some root keeps.
    pub bytes_in_use: u64,
    pub records: usize,
    /// Each root, with the bytes that it keeps, alone or with others.
    pub roots: Vec<(Root, u64)>,
}

/// The outcome of reading every file.
#[derive(Default)]
pub struct Verified {
    pub files: usize,
    pub bytes: u64,
    pub damaged: Vec<PathBuf>,
}

impl Cache {
    pub fn usage(&self) -> Result<Usage> {
        let (inventory, roots) = (Inventory::take(self)?, self.all_roots()?);
        let bytes_of = |roots: &[Root]| {
            let kept = inventory.kept_by(self, roots);
            inventory.bytes(|hash| kept.contains(hash))
        };
        Ok(Usage {
            bytes: inventory.bytes(|_| true),
            bytes_in_use: bytes_of(&roots),
            records: inventory.records.len(),
            roots: roots.iter().map(|root| (root.clone(), bytes_of(std::slice::from_ref(root)))).collect(),
        })
    }

    /// Checks every object, record and snapshot against the hash that names it. `progress` is told the bytes read
    /// and the bytes in all. With `remove`, damaged files are removed.
    pub fn verify(&self, remove: bool, progress: impl Fn(u64, u64) + Sync) -> Result<Verified> {
        use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

        use rayon::prelude::*;

        let areas = [("objects", 1), ("records", 2), ("trajectories", 1), ("trajectories", 2)];
        let files = areas.into_iter().map(|(area, depth)| entries(&self.area(area), depth));
        let files: Vec<Entry> = files.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
        let (read, bytes) = (AtomicU64::new(0), files.iter().map(|file| file.size).sum());
        let damage = |file: &Entry| {
            let is_sound = crate::Member { hash: file.hash, size: file.size }.is_at(&file.path)?;
            progress(read.fetch_add(file.size, Relaxed) + file.size, bytes);
            // A file that was collected meanwhile is not damaged.
            Ok((!is_sound && file.path.symlink_metadata().is_ok()).then(|| file.path.clone()))
        };
        let damaged: Vec<PathBuf> =
            files.par_iter().map(damage).filter_map(Result::transpose).collect::<Result<_>>()?;
        damaged.iter().filter(|_| remove).try_for_each(|path| disk::remove(path))?;
        Ok(Verified { files: files.len(), bytes, damaged })
    }
}
