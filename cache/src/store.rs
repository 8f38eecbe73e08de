//! A cache folder: its format marker, its permissions and where things lie in it.

use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::Hash;
use crate::disk::{self, Disk};
use crate::owner::unique_name;

pub(crate) const MARKER: &str = "FORMAT";
/// A file that only takes room, which the collector gives up in order to work on a full disk.
pub(crate) const BALLAST: &str = "ballast";
const BALLAST_BYTES: usize = 128 << 10;
const AREAS: [&str; 10] =
    [MARKER, BALLAST, "objects", "records", "trajectories", "roots", "leases", "work", "logs", "notes"];
pub(crate) const FORMAT: &str = "pipe-cache 1";

#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
    pub(crate) disk: Disk,
    pub(crate) sources: Vec<std::sync::Arc<crate::remote::Source>>,
}

impl Cache {
    /// Opens the cache in `folder`, making one if the folder is absent or empty.
    pub fn open(folder: &Path) -> Result<Cache> {
        let folder = std::path::absolute(folder).context("the cache folder has no name")?;
        let is_new = !has_marker(&folder)?;
        if is_new {
            create(&folder).with_context(|| format!("cannot make a cache in {}", folder.display()))?;
        }
        let cache = Cache::open_existing(&folder)?;
        if is_new {
            cache.restore_ballast();
        }
        Ok(cache)
    }

    /// Opens the cache to its folder's group. Only the caller's own files change, and only those that are pipe's.
    pub fn share(&self) -> Result<()> {
        let is_home =
            std::env::home_dir().is_some_and(|home| home.canonicalize().is_ok_and(|home| home == self.folder));
        ensure!(!is_home, "{} is your home folder\nhint: give the cache a folder of its own", self.folder.display());
        let disk = Disk::shared(&fs::metadata(&self.folder)?);
        disk.grant_own(&self.folder)?;
        AREAS.iter().try_for_each(|area| disk.grant_all(&self.area(area)))?;
        let is_shared = fs::metadata(&self.folder)?.mode() & 0o020 != 0;
        ensure!(is_shared, "only the owner of {} can share it", self.folder.display());
        Ok(())
    }

    pub(crate) fn restore_ballast(&self) {
        // The cache works without it.
        let _ = self.disk.write(&self.area(BALLAST), &vec![b'.'; BALLAST_BYTES]);
    }

    /// Opens a cache and changes nothing in it.
    pub fn open_existing(folder: &Path) -> Result<Cache> {
        ensure!(has_marker(folder)?, "{} is not a pipe cache: it has no {MARKER} file", folder.display());
        Ok(Cache { folder: folder.canonicalize()?, disk: permissions(folder)?, sources: Vec::new() })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where an object lies, if it is present. Its bytes are unchecked: see [`crate::Session::checked`].
    pub fn object_path(&self, hash: &Hash) -> PathBuf {
        self.area("objects").join(hash.sharded())
    }

    pub(crate) fn area(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

/// Refuses a marker that names any other format.
pub(crate) fn check_format(marker: &[u8], place: &dyn std::fmt::Display) -> Result<()> {
    let found: String = String::from_utf8_lossy(marker).trim().chars().take(80).collect();
    ensure!(
        found == FORMAT,
        "the cache in {place} has the format {found:?}, and this pipe reads only {FORMAT:?}\n\
         hint: upgrade pipe, or name another cache"
    );
    Ok(())
}

fn has_marker(folder: &Path) -> Result<bool> {
    match disk::read_document(&folder.join(MARKER)) {
        Ok(marker) => check_format(&marker, &folder.display()).map(|()| true),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error).with_context(|| format!("cannot open the cache in {}", folder.display())),
    }
}

/// A group-writable folder is shared. Any other is private until its owner opens `objects` to others.
fn permissions(folder: &Path) -> Result<Disk> {
    let top = fs::metadata(folder)?;
    if top.mode() & 0o020 != 0 {
        return Ok(Disk::like(&top));
    }
    Ok(fs::metadata(folder.join("objects")).map_or(Disk::PRIVATE, |objects| Disk::like(&objects)))
}

fn create(folder: &Path) -> Result<()> {
    if let Some(parent) = folder.parent() {
        fs::create_dir_all(parent)?;
    }
    Disk::PRIVATE.make_folder(folder)?;
    let foreign = disk::list(folder).into_iter().find(|(name, _)| !name.starts_with('.') && name != "lost+found");
    if let Some((name, _)) = foreign {
        // Another process may have made the cache just now.
        if has_marker(folder)? {
            return Ok(());
        }
        bail!("the folder already holds other files, such as {name:?}\nhint: name a new or empty folder");
    }
    let disk = permissions(folder)?;
    let draft = folder.join(format!(".{}", unique_name()));
    let written = disk.write(&draft, format!("{FORMAT}\n").as_bytes()).and_then(|()| disk.seal(&draft));
    written.and_then(|()| disk.publish(&draft, &folder.join(MARKER))).inspect_err(|_| drop(disk::remove(&draft)))
}
