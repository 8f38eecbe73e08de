//! Moves what a recipe needs between caches, without running anything.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow};
use pipe_cache::{Artifact, Member, Remote, Session};
use rayon::prelude::*;

use super::Project;
use super::board::Board;
use super::manifest::output_of;
use super::resolve::Resolver;
use crate::Plan;
use crate::plan::{Source, StepId, StepInput};

#[derive(Debug, Default)]
pub struct Transferred {
    /// The steps that have a result.
    pub steps: usize,
    /// The names of those that have none, checks apart.
    pub steps_to_run: Vec<String>,
    pub files: usize,
    pub bytes: u64,
    /// Steps whose bytes were wanted, and are missing or damaged.
    pub incomplete: BTreeSet<String>,
}

impl Transferred {
    fn count(&mut self, size: u64) {
        self.files += 1;
        self.bytes += size;
    }
}

/// The results that the cache and its sources hold for a plan.
pub struct Transfer<'a> {
    plan: &'a Plan,
    board: Board<'a>,
    session: Session,
}

impl<'a> Transfer<'a> {
    pub fn new(plan: &'a Plan, project: &'a Project) -> Result<Transfer<'a>> {
        let mut board = Board::new(Resolver::new(plan, project, rayon::current_num_threads())?, &[], true);
        let session = Session::start(&project.cache)?;
        match board.resolve().first().and_then(|&id| board.report(id).error) {
            Some(failure) => Err(anyhow!(failure.message)),
            None => Ok(Transfer { plan, board, session }),
        }
    }

    fn tally(&self) -> Transferred {
        let needed = &self.board.resolver.needed;
        let open = needed.iter().filter(|&&id| self.board.result(id).is_none());
        let steps = needed.len() - open.clone().count();
        let open = open.filter(|&&id| self.plan.checked_by(id).next().is_none());
        let steps_to_run: Vec<_> = open.map(|&id| self.plan.graph[id].name.clone()).collect();
        Transferred { steps, steps_to_run, ..Transferred::default() }
    }

    /// Sends every record, and the bytes of the artifacts for which `sends(artifact, is_target)` holds. A step's log
    /// and last snapshot go only with all its outputs.
    pub fn push(&self, remote: &Remote, sends: impl Fn(&Artifact, bool) -> bool) -> Result<Transferred> {
        let mut tally = self.tally();
        remote.prepare()?;
        for &id in &self.board.resolver.needed {
            let Some(record) = self.board.result(id) else { continue };
            let targets = || self.plan.targets.iter().filter(|target| target.step == id);
            let is_target = targets().any(|target| target.name == self.plan.graph[id].name);
            let mut artifacts: Vec<_> = record.outputs.values().filter(|out| sends(out, is_target)).cloned().collect();
            let mut is_whole = artifacts.len() == record.outputs.len();
            for target in targets() {
                let artifact = Some(output_of(record, &target.artifact)?).filter(|artifact| sends(artifact, true));
                is_whole |= record.outputs.values().all(|output| Some(output) == artifact.as_ref());
                artifacts.extend(artifact);
            }
            let outputs = artifacts.iter().flat_map(|artifact| artifact.members.values());
            if !self.send(remote, outputs, &mut tally)? {
                tally.incomplete.insert(self.plan.graph[id].name.clone());
            }
            if is_whole {
                self.send(remote, record.attachments.values(), &mut tally)?;
            }
            if let Some((trajectory, extent)) = self.board.trajectory(id).filter(|_| is_whole)
                && let snapshots = self.session.cache().snapshots(&trajectory)
                && let Some(last) = snapshots.iter().find(|snapshot| snapshot.lasting && snapshot.position <= extent)
                && self.send(remote, last.members.values(), &mut tally)?
            {
                remote.send_snapshot(last)?;
            }
            remote.send_record(record)?;
        }
        Ok(tally)
    }

    /// False if the bytes of some member are not to be had.
    fn send<'m>(
        &self,
        remote: &Remote,
        members: impl Iterator<Item = &'m Member>,
        tally: &mut Transferred,
    ) -> Result<bool> {
        transfer_each(members, tally, |member| {
            self.session.obtain(member)?.map(|file| remote.send_object(member, &file)).transpose()
        })
    }

    fn fetch<'m>(&self, members: impl Iterator<Item = &'m Member>, tally: &mut Transferred) -> Result<bool> {
        transfer_each(members, tally, |member| match self.session.checked(member)? {
            Some(_) => Ok(Some(false)),
            None => Ok(self.session.obtain(member)?.map(|_| true)),
        })
    }

    /// Fetches every record, but only the bytes that a run would read: the targets, and what the steps still to run
    /// start from.
    pub fn pull(&mut self) -> Result<Transferred> {
        let mut tally = self.tally();
        self.board.keep_new_results(&self.session)?;
        let mut wanted: BTreeMap<StepId, Vec<StepInput>> = BTreeMap::new();
        for target in &self.plan.targets {
            let parts = super::export::parts(self.plan, target).into_iter().map(|(_, artifact)| artifact);
            wanted.entry(target.step).or_default().extend(parts);
            let summary = self.board.result(target.step).and_then(|record| record.attachments.get("summary"));
            self.fetch(summary.into_iter(), &mut tally)?;
        }
        // Consumers come first, since a step whose bytes are not to be had must run, and so needs its own inputs.
        for &id in self.board.resolver.needed.iter().rev() {
            let Some(parts) = wanted.remove(&id) else { continue };
            if let Some(record) = self.board.result(id) {
                let artifacts = parts.iter().map(|part| output_of(record, part)).collect::<Result<Vec<_>>>()?;
                if self.fetch(artifacts.iter().flat_map(|artifact| artifact.members.values()), &mut tally)? {
                    continue;
                }
                tally.incomplete.insert(self.plan.graph[id].name.clone());
            }
            for input in &self.plan.graph[id].inputs {
                if let Source::Step { step, .. } = input.source {
                    wanted.entry(step).or_default().push(input.clone());
                }
            }
            if let Some((trajectory, extent)) = self.board.trajectory(id) {
                self.session.fetch_snapshot(&trajectory, extent)?.iter().for_each(|member| tally.count(member.size));
            }
        }
        self.board.save_root(&self.session)?;
        Ok(tally)
    }
}

/// `transfer` tells whether it moved a member's bytes, or `None` if there are none to move. True if none were lacking.
fn transfer_each<'m>(
    members: impl Iterator<Item = &'m Member>,
    tally: &mut Transferred,
    transfer: impl Fn(&Member) -> Result<Option<bool>> + Sync,
) -> Result<bool> {
    let members: BTreeMap<_, _> = members.map(|member| (member.hash, member)).collect();
    let moved = members.into_par_iter().map(|(_, member)| Ok((member.size, transfer(member)?)));
    let moved = moved.collect::<Result<Vec<_>>>()?;
    moved.iter().filter(|(_, moved)| *moved == Some(true)).for_each(|(size, _)| tally.count(*size));
    Ok(moved.iter().all(|(_, moved)| moved.is_some()))
}
