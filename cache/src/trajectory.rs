//! Trajectories: the snapshots from which a long computation resumes or is extended.
//!
//! A snapshot names every file needed to carry on, so resuming never mixes two chains. The files of passing snapshots
//! lie in the trajectory's own folder, where the lease holder can free them without asking who else needs them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{Cache, Hash, Lease, Member, Members, Session, Stored, disk};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub trajectory: Hash,
    /// Stands for the key, less the extent, of the step that saved it. It is sure to suit a step that has the same.
    pub settings: Option<Hash>,
    /// How far along the extent this is, such as a count of updates.
    pub position: u64,
    /// The snapshot that the computation last saved or resumed from.
    pub previous: Option<Hash>,
    /// A lasting snapshot is never pruned, and its files are ordinary objects.
    pub lasting: bool,
    /// The time spent from position 0.
    pub seconds: f64,
    #[serde(deserialize_with = "crate::artifact::checked_members")]
    pub members: Members,
}

impl Cache {
    pub(crate) fn trajectory_folder(&self, trajectory: &Hash) -> PathBuf {
        self.area("trajectories").join(trajectory.to_string())
    }

    /// Where a file of a passing snapshot lies, unless it is an ordinary object. Its bytes are unchecked.
    fn passing_path(&self, trajectory: &Hash, member: &Member) -> PathBuf {
        self.trajectory_folder(trajectory).join("objects").join(member.hash.to_string())
    }

    /// Where the checked bytes of a snapshot's member lie, if they are in this cache.
    pub fn snapshot_file(&self, snapshot: &Snapshot, name: &str) -> Option<PathBuf> {
        let member = snapshot.members.get(name)?;
        let places = [self.passing_path(&snapshot.trajectory, member), self.object_path(&member.hash)];
        places.into_iter().find(|place| member.is_at(place).unwrap_or(false))
    }

    /// The snapshots of a trajectory, furthest first. Their files are unchecked.
    pub fn snapshots(&self, trajectory: &Hash) -> Vec<Stored<Snapshot>> {
        let mut snapshots = Stored::<Snapshot>::read_all(&self.trajectory_folder(trajectory));
        snapshots.retain(|snapshot| snapshot.trajectory == *trajectory);
        snapshots.sort_by_key(|snapshot| std::cmp::Reverse(snapshot.position));
        snapshots
    }
}

impl Session {
    /// Brings in the furthest lasting snapshot not beyond `position`, if a source has it.
    /// Returns the members that had to be fetched.
    pub fn fetch_snapshot(&self, trajectory: &Hash, position: u64) -> Result<Vec<Member>> {
        let mut fetched = Vec::new();
        let snapshots =
            if self.cache().sources.is_empty() { Vec::new() } else { self.cache().snapshots_anywhere(trajectory)? };
        'snapshots: for snapshot in
            snapshots.iter().filter(|snapshot| snapshot.lasting && snapshot.position <= position)
        {
            for member in snapshot.members.values() {
                if self.checked(member)?.is_none() {
                    let Some(_) = self.obtain(member)? else { continue 'snapshots };
                    fetched.push(*member);
                }
            }
            self.adopt_snapshot(snapshot)?;
            break;
        }
        Ok(fetched)
    }

    /// Files a snapshot whose files are stored.
    fn adopt_snapshot(&self, snapshot: &Stored<Snapshot>) -> Result<()> {
        let path = self.cache().trajectory_folder(&snapshot.trajectory).join(snapshot.hash.to_string());
        self.cache().disk.publish(&self.sealed_draft(&snapshot.bytes)?, &path)
    }
}

/// The right to extend the trajectory that a lease names.
pub struct Trajectory<'a> {
    lease: &'a Lease,
    folder: PathBuf,
}

impl<'a> Trajectory<'a> {
    pub fn new(lease: &'a Lease) -> Trajectory<'a> {
        Trajectory { lease, folder: lease.session().cache().trajectory_folder(&lease.name()) }
    }

    pub fn key(&self) -> Hash {
        self.lease.name()
    }

    fn own_path(&self, member: &Member) -> PathBuf {
        self.lease.session().cache().passing_path(&self.key(), member)
    }

    /// The path of a member's checked bytes: here, or else as [`Session::obtain`] finds them.
    pub fn obtain(&self, member: &Member) -> Result<Option<PathBuf>> {
        let path = self.own_path(member);
        if member.is_at(&path)? { Ok(Some(path)) } else { self.lease.session().obtain(member) }
    }

    /// Moves a finished file in from scratch space. It stays while a snapshot names it, starting with the next one.
    pub fn store_file(&self, path: &Path) -> Result<(Member, PathBuf)> {
        let session = self.lease.session();
        let (draft, member) = session.take_in(path)?;
        session.cache().disk.seal(&draft)?;
        session.cache().disk.publish(&draft, &self.own_path(&member))?;
        Ok((member, self.own_path(&member)))
    }

    /// Makes a file of this trajectory an ordinary object too, so that a record can name it.
    pub fn promote(&self, member: &Member) -> Result<()> {
        let session = self.lease.session();
        if session.checked(member)?.is_some() {
            return Ok(());
        }
        let (own, object) = (self.own_path(member), session.cache().object_path(&member.hash));
        if session.cache().disk.claim(&own, &object).unwrap_or(false) {
            return disk::sync_parent(&object);
        }
        // The object is damaged, or the file is another user's and cannot be linked.
        let copy = session.store_copy(&own).context("a checkpoint has gone from its trajectory")?;
        ensure!(copy.hash == member.hash, "{} is damaged", own.display());
        Ok(())
    }

    /// Publishes a snapshot whose files are stored, then prunes its chain to the last two and the lasting ones.
    pub fn save(&self, snapshot: Snapshot) -> Result<Stored<Snapshot>> {
        ensure!(self.lease.is_held(), "another process has taken this step over");
        let session = self.lease.session();
        if snapshot.lasting {
            snapshot.members.values().try_for_each(|member| self.promote(member))?;
        }
        let snapshot = Stored::new(snapshot)?;
        session.adopt_snapshot(&snapshot)?;

        let all = session.cache().snapshots(&self.key());
        let before = |later: &&Stored<Snapshot>| all.iter().find(|earlier| Some(earlier.hash) == later.previous);
        for old in std::iter::successors(Some(&snapshot), before).skip(2).filter(|old| !old.lasting) {
            self.remove(&self.folder.join(old.hash.to_string()))?;
        }
        self.free_unused_files(Some(&snapshot))?;
        Ok(snapshot)
    }

    /// Once a result is recorded, makes its last snapshot a lasting one, and drops the passing one before that.
    pub fn finish(&self, end: &Stored<Snapshot>) -> Result<()> {
        let previous = match end.lasting {
            true => end.previous,
            false => self.save(Snapshot { lasting: true, previous: Some(end.hash), ..Snapshot::clone(end) })?.previous,
        };
        if let Some(path) = previous.map(|previous| self.folder.join(previous.to_string()))
            && Stored::<Snapshot>::read(&path).is_some_and(|old| !old.lasting)
        {
            self.remove(&path)?;
        }
        self.free_unused_files(None)
    }

    /// Drops every snapshot, once the one result that they lead to is recorded.
    pub fn discard(&self) -> Result<()> {
        let snapshots = self.lease.session().cache().snapshots(&self.key());
        snapshots.iter().try_for_each(|snapshot| self.remove(&self.folder.join(snapshot.hash.to_string())))?;
        self.free_unused_files(None)
    }

    /// Frees the files that neither a passing snapshot nor `in_use` names.
    fn free_unused_files(&self, in_use: Option<&Stored<Snapshot>>) -> Result<()> {
        let snapshots = self.lease.session().cache().snapshots(&self.key());
        let live = snapshots.iter().filter(|snapshot| !snapshot.lasting).chain(in_use);
        let needed: HashSet<Hash> = live.flat_map(|snapshot| snapshot.members.values()).map(|file| file.hash).collect();
        let files = disk::list(&self.folder.join("objects"));
        let mut unused = files.iter().filter(|(name, _)| name.parse().is_ok_and(|hash| !needed.contains(&hash)));
        unused.try_for_each(|(_, path)| self.remove(path))
    }

    fn remove(&self, path: &Path) -> Result<()> {
        if self.lease.is_held() { disk::remove(path) } else { Ok(()) }
    }
}
