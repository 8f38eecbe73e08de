//! One process's presence in a cache: its scratch space, its heartbeat, and the objects that it needs to stay.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::disk::{self, Disk};
use crate::owner::unique_name;
use crate::{Cache, Hash, Owner};

/// How long a heartbeat may stand still before its owner counts as dead.
pub(crate) static PATIENCE: LazyLock<Duration> = LazyLock::new(|| {
    let seconds = std::env::var("PIPE_LEASE_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    Duration::from_secs(seconds.unwrap_or(120).max(1))
});

/// The file `work/<session>/pulse`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Pulse {
    pub owner: Owner,
    pub counter: u64,
    /// How far the work under each lease is.
    pub notes: BTreeMap<Hash, String>,
}

pub struct Session {
    cache: Cache,
    pub(crate) id: String,
    pub(crate) folder: PathBuf,
    names: AtomicU64,
    pub(crate) pulse: Arc<Mutex<Pulse>>,
    heart: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
    pins: Mutex<(File, HashSet<Hash>)>,
    /// Objects that this session wrote or has hashed.
    pub(crate) sound: Mutex<HashSet<Hash>>,
}

impl Session {
    pub fn start(cache: &Cache) -> Result<Session> {
        cache.clear_ended_sessions();
        let id = unique_name();
        let folder = cache.area("work").join(&id);
        let disk = cache.disk;
        let pulse = Pulse { owner: Owner::current().clone(), counter: 0, notes: BTreeMap::new() };
        disk.make_folder(&folder)?;
        let pins = beat(disk, &folder, &pulse).and_then(|()| disk.create(&folder.join("pins")));
        let pins = pins.inspect_err(|_| drop(disk::remove(&folder)))?;

        let pulse = Arc::new(Mutex::new(pulse));
        let (stop, stopped) = mpsc::channel();
        let (shared, home) = (pulse.clone(), folder.clone());
        let heart = std::thread::spawn(move || {
            while stopped.recv_timeout(*PATIENCE / 24) == Err(RecvTimeoutError::Timeout) {
                shared.lock().unwrap().counter += 1;
                let pulse = shared.lock().unwrap().clone();
                // A missed beat is harmless, and many of them only hand the work to someone else.
                let _ = beat(disk, &home, &pulse);
            }
        });
        Ok(Session {
            cache: cache.clone(),
            id,
            folder,
            names: AtomicU64::new(0),
            pulse,
            heart: Some((stop, heart)),
            pins: Mutex::new((pins, HashSet::new())),
            sound: Mutex::default(),
        })
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// An unused path on the cache's file system. Whatever is there goes when the session ends.
    pub(crate) fn draft(&self) -> PathBuf {
        self.folder.join(self.names.fetch_add(1, Ordering::Relaxed).to_string())
    }

    /// A sealed file that holds `bytes`, ready to be published.
    pub(crate) fn sealed_draft(&self, bytes: &[u8]) -> Result<PathBuf> {
        let draft = self.draft();
        self.cache.disk.write(&draft, bytes)?;
        self.cache.disk.seal(&draft)?;
        Ok(draft)
    }

    /// Creates a file in scratch space, to append to, that all users of the cache may read.
    pub fn create_file(&self, path: &Path) -> Result<File> {
        self.cache.disk.create(path)
    }

    /// An empty folder from which files can be moved into the cache.
    pub(crate) fn scratch_at(&self, folder: PathBuf) -> Result<Scratch> {
        self.cache.disk.make_folder(&folder)?;
        Ok(Scratch(folder))
    }

    /// A place for a log that outlasts the session.
    pub fn log_path(&self, name: &str) -> Result<PathBuf> {
        self.cache.disk.make_folder(&self.cache.area("logs"))?;
        Ok(self.cache.log_path(name))
    }

    /// Leaves a message for another process.
    pub fn leave_note(&self, name: &str, note: &impl Serialize) -> Result<()> {
        self.cache.disk.publish(&self.sealed_draft(&serde_json::to_vec(note)?)?, &self.note_path(name))
    }

    /// Reads and removes a message, if there is one.
    pub fn take_note<T: serde::de::DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        // Listing the folder makes an NFS client see new files in it.
        let path = self.note_path(name);
        let is_there = disk::list(&self.cache.area("notes")).iter().any(|(_, note)| *note == path);
        let note = if is_there { disk::read_json(&path) } else { None };
        note.map(|note| disk::remove(&path).map(|()| note)).transpose()
    }

    fn note_path(&self, name: &str) -> PathBuf {
        self.cache.area("notes").join(name)
    }

    /// Moves the log of a failed step to where it outlasts the session.
    pub fn keep_log(&self, key: &Hash, log: &Path) -> Result<PathBuf> {
        let path = self.log_path(&key.to_string())?;
        self.cache.disk.seal(log)?;
        self.cache.disk.publish(log, &path)?;
        Ok(path)
    }

    /// Gives up the session's leases and scratch space now, for a process that exits with work still running.
    pub fn abandon(&self) {
        let _ = disk::remove(&self.folder);
    }

    /// Keeps these objects, present or to come, from being collected while the session lasts.
    pub fn pin(&self, hashes: impl IntoIterator<Item = Hash>) -> Result<()> {
        let mut pins = self.pins.lock().unwrap();
        let new: Vec<Hash> = hashes.into_iter().filter(|hash| !pins.1.contains(hash)).collect();
        if !new.is_empty() {
            // Each line starts afresh, so that a failed write cannot spoil the next.
            let lines: String = new.iter().map(|hash| format!("\n{hash}\n")).collect();
            // Closing a handle makes the bytes visible to other NFS clients.
            disk::append(&pins.0.try_clone()?, &self.folder.join("pins"), lines.as_bytes())?;
            self.await_collector();
            pins.1.extend(new);
        }
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some((stop, heart)) = self.heart.take() {
            drop(stop);
            let _ = heart.join();
        }
        let _ = disk::remove(&self.folder);
    }
}

/// A folder that is removed when this is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = disk::remove(&self.0);
    }
}

fn beat(disk: Disk, folder: &Path, pulse: &Pulse) -> Result<()> {
    let draft = folder.join(format!("pulse.{}", pulse.counter));
    disk.write(&draft, &serde_json::to_vec(pulse)?)?;
    disk::rename(&draft, &folder.join("pulse"))
}

impl Cache {
    /// Where the log of this name lies, if there is one. That of a failed step is named by its key.
    pub fn log_path(&self, name: &str) -> PathBuf {
        self.area("logs").join(format!("{name}.log"))
    }

    pub(crate) fn pulse(&self, session: &str) -> Option<Pulse> {
        let plain = session.bytes().all(|byte| byte.is_ascii_hexdigit());
        plain.then(|| disk::read_json(&self.area("work").join(session).join("pulse")))?
    }

    /// Frees the scratch space of processes that were killed on this machine.
    fn clear_ended_sessions(&self) {
        for (session, folder) in disk::list(&self.area("work")) {
            if self.pulse(&session).is_some_and(|pulse| pulse.owner.is_gone()) {
                let _ = disk::remove(&folder);
            }
        }
    }
}
