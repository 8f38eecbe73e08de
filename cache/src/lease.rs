//! Leases spare work from being done twice. They need no file locks, and no result depends on them for its soundness.
//!
//! A lease is the file `leases/<name>.<generation>`, claimed with link(2). Taking over from a dead owner claims the
//! next generation, so that only one of several takers succeeds.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::owner::unique_name;
use crate::session::PATIENCE;
use crate::{Cache, Hash, Owner, Scratch, Session, disk};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct LeaseFile {
    session: String,
    owner: Owner,
    /// Differs each time that a lease is taken.
    tenure: String,
    /// The file's own inode, which a copy does not share.
    inode: u64,
}

/// Held until dropped, or until another process takes it over.
pub struct Lease {
    session: Arc<Session>,
    name: Hash,
    path: PathBuf,
    file: LeaseFile,
}

/// Who has a lease, and how far they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Holder {
    pub owner: Owner,
    pub note: String,
    pub(crate) tenure: String,
}

/// What a waiter has seen of others' heartbeats. Only the waiter's own clock is used.
#[derive(Default)]
pub struct LeaseWatch {
    last_change: HashMap<String, (Option<u64>, Instant)>,
}

impl LeaseWatch {
    /// The holder of the lease file at `path`, unless it is dead or the file is void.
    fn live_holder(&mut self, cache: &Cache, name: &Hash, path: &Path) -> Option<Holder> {
        let file: LeaseFile = disk::read_json(path)?;
        let has_ended = cache.area("work").join(&file.session).try_exists().is_ok_and(|exists| !exists);
        if has_ended || path.metadata().ok()?.ino() != file.inode || file.owner.is_gone() {
            return None;
        }
        // A pulse that cannot be read, as when NFS is replacing it, has only stood still.
        let pulse = cache.pulse(&file.session);
        let counter = pulse.as_ref().map(|pulse| pulse.counter);
        let seen = self.last_change.entry(file.session).or_insert((counter, Instant::now()));
        if counter > seen.0 {
            *seen = (counter, Instant::now());
        }
        let note = pulse.and_then(|mut pulse| pulse.notes.remove(name)).unwrap_or_default();
        let holder = Holder { owner: file.owner, note: note.replace(char::is_control, " "), tenure: file.tenure };
        (seen.1.elapsed() < *PATIENCE).then_some(holder)
    }
}

impl Cache {
    /// Who has a lease, if anyone alive has.
    pub fn holder(&self, name: &Hash, watch: &mut LeaseWatch) -> Option<Holder> {
        self.lease_files(name).iter().find_map(|(_, path)| watch.live_holder(self, name, path))
    }

    /// Who is computing `key` under the lease `name`, and the folder that [`Lease::scratch`] gave them.
    pub fn work_in_progress(&self, name: &Hash, key: &Hash) -> Option<(Holder, PathBuf)> {
        let holder = self.holder(name, &mut LeaseWatch::default())?;
        let is_plain = holder.tenure.bytes().all(|byte| byte.is_ascii_hexdigit());
        let sessions = disk::list(&self.area("work")).into_iter().filter(|_| is_plain);
        let folder =
            sessions.map(|(_, session)| session.join(scratch_name(&holder.tenure, key))).find(|at| at.is_dir());
        Some((holder, folder?))
    }

    /// Removes the lease of a holder that has been found dead, if it is still there.
    pub(crate) fn revoke(&self, name: &Hash, dead: &Holder) {
        for (_, path) in self.lease_files(name) {
            if disk::read_json(&path).is_some_and(|file: LeaseFile| file.tenure == dead.tenure) {
                let _ = disk::remove(&path);
            }
        }
    }

    /// The files of one lease, each with its generation.
    fn lease_files(&self, name: &Hash) -> Vec<(u32, PathBuf)> {
        let prefix = format!("{name}.");
        let generation = |(file, path): (String, PathBuf)| Some((file.strip_prefix(&prefix)?.parse().ok()?, path));
        disk::list(&self.area("leases")).into_iter().filter_map(generation).collect()
    }
}

impl Session {
    /// Takes a lease, or tells who has it. A waiter calls this again and again with one `watch`.
    pub fn lease(self: &Arc<Session>, name: Hash, watch: &mut LeaseWatch) -> Result<Result<Lease, Holder>> {
        let cache = self.cache();
        loop {
            let found = cache.lease_files(&name);
            if let Some(holder) = found.iter().find_map(|(_, path)| watch.live_holder(cache, &name, path)) {
                return Ok(Err(holder));
            }
            let generation = found.iter().map(|(generation, _)| generation.wrapping_add(1)).max().unwrap_or(0);
            let path = cache.area("leases").join(format!("{name}.{generation}"));
            let draft = self.draft();
            let handle = cache.disk.create(&draft)?;
            let file = LeaseFile {
                session: self.id.clone(),
                owner: Owner::current().clone(),
                tenure: unique_name(),
                inode: handle.metadata()?.ino(),
            };
            disk::append(&handle, &draft, &serde_json::to_vec(&file)?)?;
            // Closing makes the bytes visible to other NFS clients.
            drop(handle);
            let lease = cache.disk.claim(&draft, &path)?.then(|| Lease { session: self.clone(), name, path, file });
            disk::remove(&draft)?;
            let Some(lease) = lease else { continue };

            // The generations may have been cleared and begun again since they were listed.
            let mut others = cache.lease_files(&name);
            others.retain(|(_, path)| *path != lease.path);
            if let Some(holder) = others.iter().find_map(|(_, path)| watch.live_holder(cache, &name, path)) {
                return Ok(Err(holder));
            }
            others.iter().try_for_each(|(_, path)| disk::remove(path))?;
            return Ok(Ok(lease));
        }
    }
}

fn scratch_name(tenure: &str, key: &Hash) -> String {
    format!("{tenure}.{}", key.short())
}

impl Lease {
    /// An empty folder in which to compute `key`, where others can follow the work.
    pub fn scratch(&self, key: &Hash) -> Result<Scratch> {
        self.session.scratch_at(self.session.folder.join(scratch_name(&self.file.tenure, key)))
    }

    /// False once another process has taken the lease over.
    pub fn is_held(&self) -> bool {
        disk::read_json(&self.path).is_some_and(|file: LeaseFile| file == self.file)
    }

    /// Tells waiters how far the work is, from the next heartbeat on.
    pub fn set_note(&self, note: String) {
        self.session.pulse.lock().unwrap().notes.insert(self.name, note);
    }

    pub(crate) fn name(&self) -> Hash {
        self.name
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.session.pulse.lock().unwrap().notes.remove(&self.name);
        // One more try, since a lease left behind would hold others up until this process ends.
        let _ = (0..2).any(|_| !self.is_held() || disk::remove(&self.path).is_ok());
    }
}
