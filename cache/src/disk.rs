//! Every change to a cache folder goes through this module, which sets permissions, syncs, and injects failures.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::owner::unique_name;

/// Records, snapshots and roots are read whole, so anything larger is treated as damaged.
pub(crate) const DOCUMENT_LIMIT: u64 = 256 << 20;

/// Writes with the permissions of one cache, whatever the umask.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Disk {
    folder_mode: u32,
    /// The group to give new entries, in a cache that a group may read.
    group: Option<u32>,
}

impl Disk {
    pub const PRIVATE: Disk = Disk { folder_mode: 0o700, group: None };

    /// New entries are to be as accessible as the folder that `model` describes.
    pub fn like(model: &fs::Metadata) -> Disk {
        let group = (model.mode() & 0o070 != 0).then(|| model.gid());
        let inherit_group = if group.is_some() { 0o2000 } else { 0 };
        Disk { folder_mode: model.mode() & 0o777 | 0o700 | inherit_group, group }
    }

    fn grant(&self, file: &File, mode: u32) -> io::Result<()> {
        if self.group.is_some() {
            // Fails for a user outside the group, whose files the mode alone must then serve.
            let _ = std::os::unix::fs::fchown(file, None, self.group);
        }
        match file.set_permissions(Permissions::from_mode(mode)) {
            // Some mounts fix every mode themselves.
            Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::PermissionDenied) => Ok(()),
            result => result,
        }
    }

    /// Gives these permissions to the entry at `path`, if it is the caller's own and no link.
    pub fn grant_own(&self, path: &Path) -> Result<()> {
        let Ok(entry) = fs::symlink_metadata(path) else { return Ok(()) };
        if entry.uid() == crate::user_id() && (entry.is_dir() || entry.is_file()) {
            let mode = if entry.is_dir() { self.folder_mode } else { self.folder_mode & 0o444 | entry.mode() & 0o200 };
            attempt("change the mode of", path, || self.grant(&File::open(path)?, mode))?;
        }
        Ok(())
    }

    /// The same for all under it too.
    pub fn grant_all(&self, path: &Path) -> Result<()> {
        self.grant_own(path)?;
        if path.is_symlink() { Ok(()) } else { list(path).iter().try_for_each(|(_, child)| self.grant_all(child)) }
    }

    /// Open to the group of the folder that `model` describes, and to nobody else.
    pub fn shared(model: &fs::Metadata) -> Disk {
        Disk { folder_mode: 0o2770, group: Some(model.gid()) }
    }

    /// Makes a folder and its parents. No other user ever sees one with the wrong mode, even after a crash.
    pub fn make_folder(&self, path: &Path) -> Result<()> {
        if path.is_dir() {
            return Ok(());
        }
        let parent = path.parent().context("a cache folder has no parent")?;
        self.make_folder(parent)?;
        let made = attempt("create", path, || {
            if self.folder_mode == 0o700 {
                return fs::DirBuilder::new().mode(0o700).create(path);
            }
            let draft = parent.join(format!(".{}", unique_name()));
            fs::create_dir(&draft)?;
            let placed = self.grant(&File::open(&draft)?, self.folder_mode).and_then(|()| fs::rename(&draft, path));
            placed.inspect_err(|_| drop(fs::remove_dir(&draft)))
        });
        if path.is_dir() { Ok(()) } else { made }
    }

    /// Creates a file that only its owner can change.
    pub fn create(&self, path: &Path) -> Result<File> {
        attempt("create", path, || {
            let file = OpenOptions::new().append(true).create_new(true).mode(0o600).open(path)?;
            self.grant(&file, self.folder_mode & 0o644)?;
            Ok(file)
        })
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        append(&self.create(path)?, path, bytes)
    }

    /// Makes a finished file read-only and durable.
    pub fn seal(&self, path: &Path) -> Result<()> {
        attempt("sync", path, || {
            let file = File::open(path)?;
            self.grant(&file, self.folder_mode & 0o444)?;
            file.sync_all()
        })
    }

    /// Moves a sealed file to its place, durably, replacing what is there.
    pub fn publish(&self, draft: &Path, path: &Path) -> Result<()> {
        self.put(draft, path).and_then(|()| sync_parent(path))
    }

    /// The same, except that a power cut may undo it.
    pub fn put(&self, draft: &Path, path: &Path) -> Result<()> {
        self.in_folder(path, || rename(draft, path))
    }

    /// Gives `draft` the further name `path` unless that is taken, and tells whether it did.
    pub fn claim(&self, draft: &Path, path: &Path) -> Result<bool> {
        self.in_folder(path, || {
            attempt("link", path, || match fs::hard_link(draft, path) {
                Ok(()) => Ok(true),
                // NFS reports a link as taken when it repeats a request that succeeded.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    let ours = fs::metadata(draft)?.ino();
                    Ok(fs::symlink_metadata(path).is_ok_and(|there| there.ino() == ours))
                }
                Err(error) => Err(error),
            })
        })
    }

    /// Runs `place` with the folder of `path` present. Another process may replace or remove an empty folder.
    fn in_folder<T>(&self, path: &Path, place: impl Fn() -> Result<T>) -> Result<T> {
        let mut tries = 0;
        loop {
            tries += 1;
            match self.make_folder(path.parent().unwrap_or(path)).and_then(|()| place()) {
                Err(error) if tries < 3 && has_kind(&error, ErrorKind::NotFound) => {}
                result => return result,
            }
        }
    }
}

pub(crate) fn has_kind(error: &anyhow::Error, kind: ErrorKind) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == kind)
}

pub(crate) fn append(mut file: &File, path: &Path, bytes: &[u8]) -> Result<()> {
    attempt("write", path, || file.write_all(bytes))
}

/// Copies, sharing blocks where the file system can.
pub(crate) fn copy(from: &mut (impl Read + ?Sized), mut to: &File, path: &Path) -> Result<()> {
    attempt("write", path, || io::copy(from, &mut to).map(drop))
}

pub(crate) fn rename(from: &Path, to: &Path) -> Result<()> {
    attempt("write", to, || fs::rename(from, to))
}

pub(crate) fn sync_parent(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    attempt("sync", folder, || match File::open(folder)?.sync_all() {
        // Not every network file system can sync a folder.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
        result => result,
    })
}

/// Removes a file or a whole folder, if it is there. Links are not followed.
pub(crate) fn remove(path: &Path) -> Result<()> {
    attempt("remove", path, || {
        let removed = fs::symlink_metadata(path).and_then(|entry| match entry.is_dir() {
            true => fs::remove_dir_all(path).or_else(|_| {
                unlock_folders(path);
                fs::remove_dir_all(path)
            }),
            false => fs::remove_file(path),
        });
        removed.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
    })
}

/// A step may leave read-only folders in its scratch space.
fn unlock_folders(path: &Path) {
    if let Some(entry) = fs::symlink_metadata(path).ok().filter(|entry| entry.is_dir()) {
        let _ = fs::set_permissions(path, Permissions::from_mode(entry.mode() | 0o700));
        list(path).iter().for_each(|(_, child)| unlock_folders(child));
    }
}

/// The names and paths in a folder, in order.
pub(crate) fn try_list(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into_owned(), entry.path());
    let mut names = fs::read_dir(folder)?.map(|entry| entry.map(named)).collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

/// As [`try_list`], but a folder that cannot be read is empty.
pub(crate) fn list(folder: &Path) -> Vec<(String, PathBuf)> {
    try_list(folder).unwrap_or_default()
}

/// Opens only a regular file: a pipe or a device might never end.
pub(crate) fn open_regular(path: &Path) -> io::Result<File> {
    regular_size(path)?;
    File::open(path)
}

fn regular_size(path: &Path) -> io::Result<u64> {
    let file = fs::metadata(path)?;
    if file.is_file() { Ok(file.len()) } else { Err(io::Error::other("not a regular file")) }
}

pub(crate) fn read_document(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(regular_size(path)?.min(DOCUMENT_LIMIT) as usize + 1);
    File::open(path)?.take(DOCUMENT_LIMIT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&read_document(path).ok()?).ok()
}

fn attempt<T>(verb: &str, path: &Path, change: impl FnOnce() -> io::Result<T>) -> Result<T> {
    injected_failure().and_then(|()| change()).with_context(|| format!("cannot {verb} {}", path.display()))
}

/// In debug builds, `PIPE_FAULT=full:N` fails the N-th change as a full disk does, and `PIPE_FAULT=kill:N` dies there.
fn injected_failure() -> io::Result<()> {
    use std::sync::LazyLock;
    use std::sync::atomic::{AtomicU64, Ordering};

    static CHANGES: AtomicU64 = AtomicU64::new(1);
    static FAULT: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("PIPE_FAULT").ok());
    if cfg!(debug_assertions)
        && let Some((kind, at)) = FAULT.as_deref().and_then(|fault| fault.split_once(':'))
        && at.parse() == Ok(CHANGES.fetch_add(1, Ordering::Relaxed))
    {
        eprintln!("injected fault {kind}:{at}");
        if kind == "kill" {
            rustix::process::kill_process(rustix::process::getpid(), rustix::process::Signal::KILL)?;
        }
        return Err(rustix::io::Errno::NOSPC.into());
    }
    Ok(())
}
