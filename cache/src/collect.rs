//! Garbage collection, safe beside running steps.
//!
//! The collector removes files only under its lease, having read the pins and then the roots under that lease.
//! A session that adds a pin waits for the lease of that moment to end before it looks for the object. So either the
//! collector sees the pin, or the session sees that the object is gone.

use std::collections::{HashMap, HashSet};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::inventory::{Inventory, listing, present};
use crate::{Cache, Hash, Lease, LeaseWatch, Member, Root, Session, disk, now};

static COLLECTOR: LazyLock<Hash> = LazyLock::new(|| Hash::of("collector"));
/// Runs wait while the collector holds its lease, so it lets go this often.
const BATCH: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(5);
const DAY: u64 = 24 * 3600;
const LOG_DAYS: u64 = 30;

/// What to give up, of the results that no root and no running process uses. With neither limit, no result goes.
#[derive(Clone, Copy, Default)]
pub struct Policy {
    /// Results unused for this long.
    pub older_than: Option<Duration>,
    /// Results that are cheapest to remake for their size, until the cache takes no more than this many bytes.
    pub max_bytes: Option<u64>,
    pub dry_run: bool,
}

#[derive(Default)]
pub struct Collected {
    /// For each op whose results went: their bytes, and the seconds that they took.
    pub by_op: std::collections::BTreeMap<String, (u64, f64)>,
    /// What ended processes and old failures had left.
    pub leftover_bytes: u64,
    pub remaining_bytes: u64,
}

/// An object, or all the passing snapshots of a trajectory.
#[derive(Default)]
struct Candidate {
    /// The op that made it; empty if no record or snapshot names it.
    op: String,
    size: u64,
    seconds_per_byte: f64,
    last_used: u64,
}

impl Candidate {
    /// Counts it as part of a result. What several results share is worth as much as the dearest of them.
    fn belongs_to(&mut self, op: &str, seconds: f64, result_size: u64, used: u64) {
        let seconds_per_byte = seconds / result_size.max(1) as f64;
        if self.op.is_empty() || seconds_per_byte > self.seconds_per_byte {
            (self.op, self.seconds_per_byte) = (op.to_owned(), seconds_per_byte);
        }
        self.last_used = self.last_used.max(used);
    }
}

fn size_of<'m>(members: impl Iterator<Item = &'m Member>) -> u64 {
    members.fold(0, |sum, member| sum.saturating_add(member.size))
}

/// Everything that could go, cheapest first.
fn candidates(inventory: &Inventory, roots: &[Root]) -> Vec<(Hash, Candidate)> {
    let unnamed = |size, last_used| Candidate { size, last_used, ..Candidate::default() };
    let objects = inventory.objects.iter().map(|object| (object.hash, unnamed(object.size, object.arrived)));
    let passing = inventory.passing.iter().filter(|(_, files)| !files.is_empty()).map(|(trajectory, files)| {
        let latest = files.iter().map(|file| file.arrived).max().unwrap_or(0);
        (*trajectory, unnamed(files.iter().map(|file| file.size).sum(), latest))
    });
    let mut all: HashMap<Hash, Candidate> = objects.chain(passing).collect();

    let released = |hash| roots.iter().filter_map(|root| root.released.get(hash)).copied().max().unwrap_or(0);
    for record in inventory.records.values() {
        let (op, size) = (record.manifest["op"].as_str().unwrap_or("?"), size_of(record.members()));
        let used = released(&record.hash);
        for member in record.members() {
            all.entry(member.hash).and_modify(|object| object.belongs_to(op, record.seconds, size, used));
        }
    }
    for snapshot in &inventory.snapshots {
        let (size, used) = (size_of(snapshot.members.values()), released(&snapshot.trajectory));
        let own_folder = (!snapshot.lasting).then_some(snapshot.trajectory);
        for hash in snapshot.members.values().map(|member| member.hash).chain(own_folder) {
            all.entry(hash).and_modify(|files| files.belongs_to("snapshots", snapshot.seconds, size, used));
        }
    }
    let mut all: Vec<_> = all.into_iter().collect();
    all.sort_by(|(a, one), (b, other)| one.seconds_per_byte.total_cmp(&other.seconds_per_byte).then(a.cmp(b)));
    all
}

impl Cache {
    /// Frees room. Records are always kept, so a result whose bytes went is still a hit until they are needed.
    pub fn collect(&self, policy: Policy) -> Result<Collected> {
        let mut collected = Collected { leftover_bytes: self.clear_leftovers(policy)?, ..Collected::default() };
        let session = (!policy.dry_run).then(|| self.start_even_if_full()).transpose()?;
        let inventory = Inventory::take(self)?;
        collected.remaining_bytes = inventory.bytes(|_| true);
        let is_due = |candidate: &Candidate, remaining: u64| {
            let age = now().saturating_sub(candidate.last_used);
            // A copy into the cache may bring objects before their records.
            candidate.op.is_empty() && age > DAY
                || policy.older_than.is_some_and(|limit| age >= limit.as_secs())
                || policy.max_bytes.is_some_and(|limit| remaining > limit)
        };

        let mut queue = candidates(&inventory, &self.all_roots()?).into_iter().peekable();
        while queue.peek().is_some() {
            let lease = session.as_ref().map(Session::become_collector).transpose()?;
            let mut kept = self.all_pins()?;
            kept.extend(inventory.kept_by(self, &self.all_roots()?));
            let started = Instant::now();
            while let Some((hash, candidate)) = queue.next_if(|_| started.elapsed() < BATCH) {
                if kept.contains(&hash) || !is_due(&candidate, collected.remaining_bytes) {
                    continue;
                }
                let is_trajectory = inventory.passing.contains_key(&hash);
                let goes = match session.as_ref().zip(lease.as_ref()) {
                    Some((session, lease)) => session.discard(hash, is_trajectory, lease)?,
                    None => self.holder(&hash, &mut LeaseWatch::default()).is_none(),
                };
                if goes {
                    let op = if candidate.op.is_empty() { "copies of inputs".to_owned() } else { candidate.op };
                    let (bytes, seconds) = collected.by_op.entry(op).or_default();
                    *bytes += candidate.size;
                    *seconds += candidate.size as f64 * candidate.seconds_per_byte;
                    collected.remaining_bytes = collected.remaining_bytes.saturating_sub(candidate.size);
                }
            }
        }
        if let Some(session) = &session {
            session.clear_dead_leases()?;
            self.restore_ballast();
        }
        Ok(collected)
    }

    fn start_even_if_full(&self) -> Result<Arc<Session>> {
        // Collecting takes a few small files, and is wanted most when there is no room for them.
        disk::remove(&self.area(crate::store::BALLAST))?;
        Session::start(self).map(Arc::new)
    }

    fn all_pins(&self) -> Result<HashSet<Hash>> {
        let mut pins = HashSet::new();
        for (_, session) in listing(&self.area("work"))?.iter().filter(|(name, _)| !name.starts_with('.')) {
            let path = session.join("pins");
            let lines = present(disk::read_document(&path), &path)?.unwrap_or_default();
            pins.extend(String::from_utf8_lossy(&lines).lines().filter_map(|line| line.parse::<Hash>().ok()));
        }
        Ok(pins)
    }

    /// Removes the scratch space of dead processes, and old logs of failures.
    fn clear_leftovers(&self, policy: Policy) -> Result<u64> {
        let age = |path: &Path| path.symlink_metadata().map_or(0, |file| now().saturating_sub(file.mtime() as u64));
        // Each heartbeat changes the session's folder. A day leaves room for any difference between clocks.
        let is_dead = |(session, folder): &(String, PathBuf)| {
            age(folder) > DAY || self.pulse(session).is_some_and(|pulse| pulse.owner.is_gone())
        };
        let log_limit = policy.older_than.map_or(LOG_DAYS * DAY, |limit| limit.as_secs());
        let logs = [listing(&self.area("logs"))?, listing(&self.area("notes"))?].concat();
        let logs = logs.into_iter().filter(|(_, log)| age(log) >= log_limit.max(DAY));
        let mut freed = 0;
        for (_, path) in listing(&self.area("work"))?.into_iter().filter(is_dead).chain(logs) {
            let size = tree_size(&path);
            // Folders that another user's step made may be closed to us. That user's next run clears them.
            if policy.dry_run || disk::remove(&path).is_ok() {
                freed += size;
            }
        }
        Ok(freed)
    }
}

fn tree_size(path: &Path) -> u64 {
    match path.symlink_metadata() {
        Ok(entry) if entry.is_dir() => disk::list(path).iter().map(|(_, child)| tree_size(child)).sum(),
        entry => entry.map_or(0, |file| file.len()),
    }
}

impl Session {
    fn become_collector(self: &Arc<Session>) -> Result<Lease> {
        let mut watch = LeaseWatch::default();
        loop {
            match self.lease(*COLLECTOR, &mut watch)? {
                Ok(lease) => return Ok(lease),
                Err(_) => std::thread::sleep(POLL * 10),
            }
        }
    }

    /// Waits out a collector that may have read the pins before the latest were added.
    pub(crate) fn await_collector(&self) {
        let (cache, mut watch) = (self.cache(), LeaseWatch::default());
        let Some(first) = cache.holder(&COLLECTOR, &mut watch) else { return };
        let since = Instant::now();
        while cache.holder(&COLLECTOR, &mut watch).is_some_and(|holder| holder.tenure == first.tenure) {
            std::thread::sleep(POLL.max(since.elapsed() / 20));
        }
        // If it fell silent, it loses its lease: it then removes nothing more, and holds nobody else up.
        cache.revoke(&COLLECTOR, &first);
    }

    /// Removes an object, or the passing snapshots of a trajectory unless a step is running on it.
    fn discard(self: &Arc<Session>, hash: Hash, is_trajectory: bool, collector: &Lease) -> Result<bool> {
        ensure!(collector.is_held(), "another collector has taken over");
        let cache = self.cache();
        if !is_trajectory {
            return disk::remove(&cache.object_path(&hash)).map(|()| true);
        }
        let Ok(_lease) = self.lease(hash, &mut LeaseWatch::default())? else { return Ok(false) };
        let folder = cache.trajectory_folder(&hash);
        for snapshot in cache.snapshots(&hash).iter().filter(|snapshot| !snapshot.lasting) {
            disk::remove(&folder.join(snapshot.hash.to_string()))?;
        }
        disk::remove(&folder.join("objects")).map(|()| true)
    }

    /// Taking a dead lease and letting it go removes it without a race.
    fn clear_dead_leases(self: &Arc<Session>) -> Result<()> {
        let files = listing(&self.cache().area("leases"))?;
        let mut names = files.iter().filter_map(|(file, _)| file.split('.').next()?.parse().ok());
        names.try_for_each(|name| self.lease(name, &mut LeaseWatch::default()).map(drop))
    }
}
