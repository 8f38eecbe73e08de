//! The loop that starts due steps as the budget and their leases allow, and takes in their outcomes.

mod start;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pipe_cache::{LeaseWatch, Session};

use super::board::Board;
use super::budget::{Budget, Grant};
use super::execute::Outcome;
use super::export::Targets;
use super::manifest::Manifest;
use super::pool::Reserve;
use super::resolve::Resolver;
use super::{Event, Options, Project, Report};
use crate::Plan;
use crate::plan::{Source, StepId};

/// How often the loop looks for an interruption.
const TICK: Duration = Duration::from_millis(50);
/// How long an interrupted run waits for steps that have no snapshot to save.
const GRACE: Duration = Duration::from_secs(2);
/// How often results are rooted, so that a killed run's are safe from collection too.
const ROOT_INTERVAL: Duration = Duration::from_secs(5);
/// How often the observer is shown the events of steps under way.
const HISTORY_INTERVAL: Duration = Duration::from_secs(2);

type Ending = (StepId, Outcome);

struct Running {
    manifest: Arc<Manifest>,
    grant: Grant,
    reserve: Reserve,
    is_job: bool,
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
    outcomes: (Sender<Ending>, Receiver<Ending>),
    rooted: Instant,
    histories_shown: Instant,
}

/// Builds the plan's targets. An `Err` means that the inputs are wrong, and that nothing ran.
pub fn run(plan: &Plan, project: &Project, options: &Options) -> Result<Report> {
    let resolver = Resolver::new(plan, project, options.threads)?;
    let mut scheduler = Scheduler {
        plan,
        options,
        shorter_siblings: resolver.shorter_siblings(),
        board: Board::new(resolver, &options.force, options.retrain),
        targets: Targets::new(plan, project, options.out.as_deref()),
        session: Session::start(&project.cache).map(Arc::new).map_err(|error| format!("{error:#}")),
        budget: None,
        running: BTreeMap::new(),
        waiting: HashMap::new(),
        watch: LeaseWatch::default(),
        outcomes: channel(),
        rooted: Instant::now(),
        histories_shown: Instant::now(),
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
            if self.histories_shown.elapsed() > HISTORY_INTERVAL {
                self.histories_shown = Instant::now();
                self.running.keys().chain(self.waiting.keys()).for_each(|&id| self.show_history(id));
            }
        }
    }

    fn show_history(&self, id: StepId) {
        let step = &self.plan.graph[id];
        let (Ok(session), Some(_)) = (&self.session, &step.call.extent) else { return };
        let events = match self.board.result(id) {
            Some(record) => record.attachments.get("events").and_then(|events| session.obtain(events).ok()?),
            None => (self.board.due(id))
                .and_then(|(manifest, _)| session.cache().work_in_progress(&manifest.lease_name(), &manifest.key))
                .map(|(_, folder)| folder.join(super::LIVE_EVENTS)),
        };
        events.iter().for_each(|events| self.observe(Event::History { step: &step.name, events }));
    }

    /// Keys the steps that new results lead to, keeps those results' bytes, and delivers the targets among them.
    fn take_in_results(&mut self) -> Result<()> {
        for id in self.board.resolve() {
            self.observe(Event::Finished(&self.board.report(id)));
        }
        if let Ok(session) = &self.session {
            self.board.keep_new_results(session)?;
        }
        for id in std::mem::take(&mut self.board.newly_done) {
            self.show_history(id);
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
        if let Some(lost) = self.board.result(id) {
            let mut note = format!("the output of `{}` is missing or damaged: rebuilding it", self.plan.graph[id].name);
            if lost.seconds > 600.0 {
                let hours = lost.seconds / 3600.0;
                note += &format!(". It took {hours:.1} hours; if another cache has it, stop and add --read-cache");
            }
            self.observe(Event::Note(&note));
            self.board.rebuild(id);
        }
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
            Outcome::Missing(_) if self.board.drop_if_check(id) => {}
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

    /// Waits for steps that save a snapshot or cancel a job, and briefly for the others.
    fn stop_running_steps(&mut self) {
        let since = Instant::now();
        self.running.values().for_each(|running| running.cancelled.store(true, Ordering::Relaxed));
        let is_saving = |running: &Running| running.manifest.trajectory.is_some() && !running.is_job;
        if self.running.values().any(is_saving) {
            self.observe(Event::Note("stopping: saving the work done so far (interrupt again to give it up)"));
        }
        while self.running.values().any(|running| is_saving(running) || running.is_job || since.elapsed() < GRACE) {
            self.receive_outcomes();
        }
    }

    fn save_root(&mut self) {
        self.rooted = Instant::now();
        if let Ok(session) = &self.session
            && let Err(error) = self.board.save_root(session)
        {
            self.observe(Event::Note(&format!("these results are not protected from `pipe cache gc`: {error:#}")));
        }
    }
}
