//! The loop that starts due steps as the budget and their leases allow, and takes in their outcomes.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pipe_cache::{Hash, Lease, LeaseWatch, Session};

use super::board::Board;
use super::budget::{Budget, Grant};
use super::execute::{Job, Mode, Outcome};
use super::export::Targets;
use super::files::member_path;
use super::manifest::Manifest;
use super::pool::{Reserve, dormant_pool};
use super::resolve::Resolver;
use super::{Event, Options, Project, Report};
use crate::Plan;
use crate::plan::{Source, StepId};

/// How often the loop looks for an interruption.
const TICK: Duration = Duration::from_millis(50);
/// The longest pause between two looks at a lease that another process holds.
const SLOWEST_POLL: Duration = Duration::from_secs(2);
/// How long an interrupted run waits for steps that have no snapshot to save.
const GRACE: Duration = Duration::from_secs(2);
/// How often results are rooted, so that a killed run's are safe from collection too.
const ROOT_INTERVAL: Duration = Duration::from_secs(5);

struct Running {
    manifest: Arc<Manifest>,
    grant: Grant,
    reserve: Reserve,
    cancelled: Arc<AtomicBool>,
    started: Instant,
}

struct Scheduler<'a> {
    plan: &'a Plan,
    options: &'a Options,
    board: Board<'a>,
    targets: Targets<'a>,
    /// A cache that cannot be written still gives hits.
    session: Result<Arc<Session>, String>,
    /// Made when the first step has to run.
    budget: Option<Budget>,
    shorter_siblings: HashMap<StepId, Vec<StepId>>,
    running: BTreeMap<StepId, Running>,
    /// For steps that another process is computing: when the wait began, and when to look again.
    waiting: HashMap<StepId, (Instant, Instant)>,
    watch: LeaseWatch,
    outcomes: (Sender<(StepId, Outcome)>, Receiver<(StepId, Outcome)>),
    rooted: Instant,
}

/// Builds the plan's targets. An `Err` means that the inputs are wrong, and that nothing ran.
pub fn run(plan: &Plan, project: &Project, options: &Options) -> Result<Report> {
    let resolver = Resolver::new(plan, project, options.threads)?;
    let mut scheduler = Scheduler {
        plan,
        options,
        shorter_siblings: resolver.shorter_siblings(),
        board: Board::new(resolver, options),
        targets: Targets::new(plan, project, options.out.as_deref()),
        session: Session::start(&project.cache).map(Arc::new).map_err(|error| format!("{error:#}")),
        budget: None,
        running: BTreeMap::new(),
        waiting: HashMap::new(),
        watch: LeaseWatch::default(),
        outcomes: channel(),
        rooted: Instant::now(),
    };
    let error = scheduler.drive().err();
    scheduler.stop_running_steps();
    scheduler.save_root();
    if let Some(session) = scheduler.session.as_ref().ok().filter(|_| !scheduler.running.is_empty()) {
        session.abandon();
    }
    let Scheduler { board, targets, session, .. } = scheduler;
    let (targets, undelivered) = targets.finish(&board);
    let steps = board.resolver.needed.iter().map(|&id| board.report(id)).collect();
    Ok(Report { steps, targets, error: error.or(undelivered), _session: session.ok() })
}

impl Scheduler<'_> {
    fn observe(&self, event: Event) {
        self.options.host.observer.observe(event);
    }

    fn drive(&mut self) -> Result<()> {
        loop {
            self.take_in_results()?;
            if self.options.host.interrupted.load(Ordering::Relaxed) {
                return Err(anyhow!("interrupted"));
            }
            self.start_steps()?;
            if self.running.is_empty() && self.waiting.is_empty() && self.board.newly_done.is_empty() {
                return Ok(());
            }
            if self.board.newly_done.is_empty() {
                self.receive_outcomes();
            }
            if self.rooted.elapsed() > ROOT_INTERVAL {
                self.save_root();
            }
        }
    }

    /// Keys the steps that new results lead to, keeps those results' bytes, and delivers the targets among them.
    fn take_in_results(&mut self) -> Result<()> {
        for id in self.board.resolve() {
            self.observe(Event::Finished(&self.board.report(id)));
        }
        let done = std::mem::take(&mut self.board.newly_done);
        if let Ok(session) = &self.session {
            let records = done.iter().filter_map(|&id| self.board.result(id));
            session.pin(records.flat_map(|record| record.members()).map(|member| member.hash))?;
        }
        for id in done {
            if let Some(record) = self.board.result(id)
                && !self.targets.deliver(id, record, self.session.as_deref().ok())
            {
                self.rebuild(id);
            }
        }
        // A rebuild that came out different leaves later steps working on the wrong bytes.
        for (&id, running) in &self.running {
            if self.board.due(id).is_none_or(|(manifest, _)| manifest.key != running.manifest.key) {
                running.cancelled.store(true, Ordering::Relaxed);
            }
        }
        Ok(())
    }

    fn rebuild(&mut self, id: StepId) {
        if self.board.result(id).is_some() {
            let name = &self.plan.graph[id].name;
            self.observe(Event::Note(&format!("the output of `{name}` is missing or damaged: rebuilding it")));
            self.board.rebuild(id);
        }
    }

    fn start_steps(&mut self) -> Result<()> {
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
            while let Some(&id) = self.board.queue.range(from..).next().filter(|_| !budget.is_spent()) {
                from = StepId::new(id.index() + 1);
                if !(patient && self.yields_to_shorter(id))
                    && let Err(error) = self.try_start(id, &mut budget)
                {
                    self.conclude(id, Outcome::Failed(error.into()), 0.0);
                }
            }
            // With nothing under way, a shorter step that has not started never will, or needs the longer one.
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
        let Some(grant) = budget.take(&manifest.resources) else { return Ok(()) };
        let started = match session.lease(name, &mut self.watch) {
            Ok(Ok(lease)) => self.start(id, session, &manifest, mode, lease, &grant).map(Some),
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
        self.running.insert(id, Running { manifest, grant, reserve, cancelled, started: Instant::now() });
        Ok(())
    }

    fn start(
        &self,
        id: StepId,
        session: Arc<Session>,
        manifest: &Arc<Manifest>,
        mode: Mode,
        lease: Lease,
        grant: &Grant,
    ) -> Result<(Reserve, Arc<AtomicBool>)> {
        let (pool, mut reserve) = dormant_pool(grant.pool)?;
        // A step on a GPU only feeds it, and has its share of threads from the start.
        (0..if grant.gpus.is_empty() { grant.threads } else { grant.pool }).try_for_each(|_| reserve.start_one())?;
        let cancelled = Arc::new(AtomicBool::new(false));
        let job = Job {
            host: self.options.host.clone(),
            session,
            manifest: manifest.clone(),
            mode,
            lease,
            originals: self.originals(id),
            threads: grant.pool,
            gpus: grant.gpus.clone(),
            cancelled: cancelled.clone(),
        };
        let outcomes = self.outcomes.0.clone();
        pool.spawn(move || drop(outcomes.send((id, job.execute()))));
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

    fn receive_outcomes(&mut self) {
        let first = self.outcomes.1.recv_timeout(TICK).ok();
        for (id, outcome) in first.into_iter().chain(self.outcomes.1.try_iter()).collect::<Vec<_>>() {
            let Some(running) = self.running.remove(&id) else { continue };
            if let Some(budget) = &mut self.budget {
                budget.give_back(running.grant);
            }
            let is_wanted = self.board.due(id).is_some_and(|(manifest, _)| manifest.key == running.manifest.key);
            let outcome = if is_wanted { outcome } else { Outcome::Stopped };
            self.conclude(id, outcome, running.started.elapsed().as_secs_f64());
        }
    }

    fn conclude(&mut self, id: StepId, outcome: Outcome, seconds: f64) {
        let step = &self.plan.graph[id];
        self.waiting.remove(&id);
        self.observe(Event::Stopped { step: &step.name });
        let is_news = matches!(outcome, Outcome::Ran(..) | Outcome::Failed(_));
        if is_news {
            self.board.add_seconds(id, seconds);
        }
        match outcome {
            Outcome::Ran(record, stats) => self.board.finish(id, record, Some(stats)),
            Outcome::Found(record) => self.board.finish(id, record, None),
            Outcome::Failed(failure) => self.board.fail(id, failure),
            Outcome::Stopped => self.board.requeue(id),
            Outcome::Missing(slots) => {
                for slot in slots {
                    if let Source::Step { step: producer, .. } = step.inputs[slot].source {
                        self.rebuild(producer);
                    }
                }
                self.board.requeue(id);
            }
        }
        if is_news {
            self.observe(Event::Finished(&self.board.report(id)));
        }
    }

    /// Waits for steps that save a snapshot, and briefly for the others.
    fn stop_running_steps(&mut self) {
        let since = Instant::now();
        self.running.values().for_each(|running| running.cancelled.store(true, Ordering::Relaxed));
        let is_saving = |running: &Running| running.manifest.trajectory.is_some();
        if self.running.values().any(is_saving) {
            self.observe(Event::Note("stopping: saving the work done so far (interrupt again to give it up)"));
        }
        while self.running.values().any(|running| is_saving(running) || since.elapsed() < GRACE) {
            self.receive_outcomes();
        }
    }

    fn save_root(&mut self) {
        self.rooted = Instant::now();
        if let Ok(session) = &self.session
            && let Some(Err(error)) = self.board.changed_root().map(|root| session.save_root(root))
        {
            self.observe(Event::Note(&format!("these results are not protected from `pipe cache gc`: {error:#}")));
        }
    }
}
