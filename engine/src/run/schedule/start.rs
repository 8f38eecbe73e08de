//! Which due steps start now, where, and with how many threads.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pipe_cache::Hash;

use super::{Running, Scheduler};
use crate::plan::{Source, StepId};
use crate::run::Event;
use crate::run::budget::{Budget, Grant};
use crate::run::execute::{Job, Mode, Outcome};
use crate::run::files::member_path;
use crate::run::pool::{Reserve, dormant_pool};
use crate::run::slurm::{Slurm, submitter_lease};

/// The longest pause between two looks at a lease that another process holds.
const SLOWEST_POLL: Duration = Duration::from_secs(2);

impl Scheduler<'_> {
    pub(super) fn start_steps(&mut self) -> Result<()> {
        self.waiting.retain(|&id, _| self.board.queue.contains(&id) && self.board.has_inputs(id));
        if self.board.queue.is_empty() && self.running.is_empty() {
            return Ok(());
        }
        let mut budget = match self.budget.take() {
            Some(budget) => budget,
            None => self.first_budget()?,
        };
        for patient in [true, false] {
            let mut from = StepId::new(0);
            while let Some(&id) = self.board.queue.range(from..).next().filter(|_| self.has_room(&budget)) {
                from = StepId::new(id.index() + 1);
                if !(patient && (self.yields_to_shorter(id) || self.board.awaits_check(id)))
                    && let Err(error) = self.try_start(id, &mut budget)
                {
                    self.conclude(id, Outcome::Failed(error.into()), 0.0);
                }
            }
            // With nothing under way, a check or a shorter step that has not started never will, or needs the other.
            if !self.running.is_empty() || !self.waiting.is_empty() || !self.board.newly_done.is_empty() {
                break;
            }
        }
        // Threads that no step can start on go to the running ones, the least served first.
        while self.board.newly_done.is_empty()
            && let Some(step) =
                self.running.values_mut().filter(|step| step.reserve.len() > 0).min_by_key(|step| step.grant.threads)
            && budget.grow(&mut step.grant)
        {
            // A step works with however many workers it has.
            let _ = step.reserve.start_one();
        }
        self.budget = Some(budget);
        Ok(())
    }

    fn has_room(&self, budget: &Budget) -> bool {
        !budget.is_spent() || self.options.slurm.as_ref().is_some_and(|slurm| self.may_submit(slurm))
    }

    fn may_submit(&self, slurm: &Slurm) -> bool {
        self.running.values().filter(|running| running.is_job).count() < slurm.site.max_jobs
    }

    fn first_budget(&self) -> Result<Budget> {
        let mut open = self.board.resolver.needed.iter().filter(|&&id| !self.board.is_settled(id));
        let gpus = self.options.devices.gpus(open.any(|&id| self.plan.graph[id].resources.gpus > 0))?;
        Ok(Budget::new(self.options.threads, self.options.memory, gpus))
    }

    /// Whether a step that goes less far along the same trajectory is still to run.
    fn yields_to_shorter(&self, id: StepId) -> bool {
        let Some(siblings) = self.shorter_siblings.get(&id) else { return false };
        let trajectory = |id| self.board.due(id).and_then(|(manifest, _)| manifest.trajectory);
        let is_shorter = |other| trajectory(other).zip(trajectory(id)).is_some_and(|(a, b)| a.0 == b.0 && a.1 < b.1);
        siblings.iter().any(|&sibling| !self.board.is_settled(sibling))
            || self.shorter_siblings.keys().any(|&other| is_shorter(other))
    }

    fn try_start(&mut self, id: StepId, budget: &mut Budget) -> Result<()> {
        let Some((manifest, mode)) = self.board.due(id) else { return Ok(()) };
        let name = manifest.lease_name();
        if !self.board.has_inputs(id)
            || self.running.contains_key(&id)
            || self.running.values().any(|running| running.manifest.lease_name() == name)
            || self.waiting.get(&id).is_some_and(|(_, next)| Instant::now() < *next)
        {
            return Ok(());
        }
        let session = self.session.clone().map_err(|error| anyhow!(error))?;
        // The holder of a trajectory may have finished this step, and gone on to a longer one.
        if self.waiting.contains_key(&id)
            && mode == Mode::First
            && let Some(record) = session.cache().records(&manifest.key).into_iter().next()
        {
            self.conclude(id, Outcome::Found(record), 0.0);
            return Ok(());
        }
        let slurm = self.options.slurm.clone().filter(|slurm| slurm.takes(&manifest));
        let is_job = slurm.is_some();
        let grant = match &slurm {
            Some(slurm) => self.may_submit(slurm).then(Grant::default),
            None => budget.take(&manifest.resources),
        };
        let Some(grant) = grant else { return Ok(()) };
        // A step is also under way while its job is queued, and a job should not be queued only to wait.
        let (wanted, other) =
            if is_job { (submitter_lease(&manifest), name) } else { (name, submitter_lease(&manifest)) };
        let holder = session.cache().holder(&other, &mut self.watch);
        let started = match holder.map_or_else(|| session.lease(wanted, &mut self.watch), |holder| Ok(Err(holder))) {
            Ok(Ok(lease)) => {
                let job = Job {
                    host: self.options.host.clone(),
                    session,
                    manifest: manifest.clone(),
                    mode,
                    lease,
                    originals: self.originals(id),
                    threads: grant.pool.max(1),
                    gpus: grant.gpus.clone(),
                    cancelled: Arc::default(),
                };
                self.start(id, job, &grant, slurm).map(Some)
            }
            Ok(Err(holder)) => {
                let now = Instant::now();
                let (since, next) = self.waiting.entry(id).or_insert((now, now));
                *next = now + (since.elapsed() / 10).min(SLOWEST_POLL);
                self.observe(Event::Waiting { step: &manifest.name, holder: &holder });
                Ok(None)
            }
            Err(error) => Err(error),
        };
        let Ok(Some((reserve, cancelled))) = started else {
            budget.give_back(grant);
            return started.map(drop);
        };
        self.board.queue.remove(&id);
        self.waiting.remove(&id);
        self.running.insert(id, Running { manifest, grant, reserve, is_job, cancelled, started: Instant::now() });
        Ok(())
    }

    fn start(
        &self,
        id: StepId,
        job: Job,
        grant: &Grant,
        slurm: Option<Arc<Slurm>>,
    ) -> Result<(Reserve, Arc<AtomicBool>)> {
        let (pool, mut reserve) = dormant_pool(job.threads)?;
        // A step on a GPU or a cluster only feeds it, and has its share of threads from the start.
        let threads = if grant.gpus.is_empty() && slurm.is_none() { grant.threads } else { job.threads };
        (0..threads).try_for_each(|_| reserve.start_one())?;
        let (outcomes, cancelled) = (self.outcomes.0.clone(), job.cancelled.clone());
        pool.spawn(move || {
            let outcome = match slurm {
                Some(slurm) => slurm.execute(job),
                None => job.execute(),
            };
            // The scheduler may have given up waiting.
            let _ = outcomes.send((id, outcome));
        });
        Ok((reserve, cancelled))
    }

    fn originals(&self, id: StepId) -> HashMap<Hash, PathBuf> {
        let mut originals = HashMap::new();
        for source in self.plan.graph[id].inputs.iter().map(|input| &input.source) {
            if let Source::Path { path, .. } = source {
                let members = self.board.resolver.files.members(source);
                originals.extend(members.iter().map(|(name, member)| (member.hash, member_path(path, name))));
            }
        }
        originals
    }
}
