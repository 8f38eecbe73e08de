//! What a run would do, and why, found without running or writing anything.

mod causes;
mod estimate;
mod history;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::Result;
use pipe_cache::{Artifact, Hash, Holder, Record, Snapshot, Stored};

pub use estimate::Estimate;

use super::Project;
use super::board::Board;
use super::export::{copy_path, is_current, parts};
use super::manifest::{output_of, select};
use super::resolve::Resolver;
use crate::Plan;
use crate::plan::{Source, StepId, StepInput};
use history::History;

/// The options of the run in question.
#[derive(Default)]
pub struct Intent<'a> {
    pub force: &'a [StepId],
    pub retrain: bool,
    pub out: Option<&'a Path>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    Cached,
    WillRun,
    /// It is cached if the steps before it give the bytes that they gave before.
    MayRun,
    /// Some process is computing it in this folder, which holds its `log`.
    Running {
        holder: Holder,
        folder: PathBuf,
    },
    /// A run would stop here with this message.
    Refused(String),
}

#[derive(Clone, Debug)]
pub struct Surveyed {
    pub id: StepId,
    pub state: State,
    /// Unknown until every input is made.
    pub key: Option<Hash>,
    /// The trajectory's key, and how far along it the step goes.
    pub trajectory: Option<(Hash, u64)>,
    /// Its result. A step that has one still runs if the bytes are needed and gone.
    pub record: Option<Stored<Record>>,
    /// For a step that is not cached, the result that it last had.
    pub earlier: Option<Stored<Record>>,
    /// Where it would carry on from.
    pub snapshot: Option<Stored<Snapshot>>,
    /// Whether a step that differs only in its extent saved that snapshot. If not, the op may turn it down.
    pub snapshot_suits: bool,
    /// Why it is not cached: `beam: 4 -> 8`, `data/train.en changed`, `after vocab`.
    pub causes: Vec<String>,
    /// The log of an attempt under this key that failed.
    pub failed_log: Option<PathBuf>,
    /// The step that does the same work first.
    twin: Option<StepId>,
    /// What each input holds, where that is known.
    pub inputs: Vec<Option<Artifact>>,
}

pub struct Survey<'a> {
    plan: &'a Plan,
    project: &'a Project,
    /// The needed steps, producers first.
    pub steps: Vec<Surveyed>,
    history: History<'a>,
}

/// An `Err` means that the inputs are wrong.
pub fn survey<'a>(plan: &'a Plan, project: &'a Project, intent: &Intent) -> Result<Survey<'a>> {
    let resolver = Resolver::new(plan, project, rayon::current_num_threads())?;
    let mut board = Board::new(resolver, intent.force, intent.retrain);
    board.resolve();
    let mut survey = Survey { plan, project, steps: Vec::new(), history: History::new(project) };
    // What each step gives if no step gives new bytes.
    let mut supposed: HashMap<StepId, Stored<Record>> = HashMap::new();
    let mut first_with_key = BTreeMap::new();
    for &id in &board.resolver.needed {
        let mut step = look_at(&board, id)?;
        if step.record.is_none() {
            step.explain(&board, &survey.history, intent);
            step.twin = step.key.map(|key| *first_with_key.entry(key).or_insert(id)).filter(|&first| first != id);
        }
        if let (State::WillRun, Some(twin)) = (&step.state, step.twin) {
            step.state = State::MayRun;
            step.causes = vec![format!("shares the result of {}", plan.graph[twin].name)];
        }
        let mut result = step.record.clone();
        if step.key.is_none()
            && let Some(Ok(manifest)) = board.resolver.manifest(id, |producer| supposed.get(&producer))
        {
            result = board.resolver.choose(id, &manifest, |producer| supposed.get(&producer))?;
            if result.is_some() && !intent.force.contains(&id) {
                step.state = State::MayRun;
            }
        }
        supposed.extend(result.or_else(|| step.earlier.clone()).map(|record| (id, record)));
        survey.steps.push(step);
    }
    survey.find_lost_bytes(intent.out);
    Ok(survey)
}

fn look_at(board: &Board, id: StepId) -> Result<Surveyed> {
    let (resolver, report) = (&board.resolver, board.report(id));
    let cache = &resolver.project.cache;
    let content = |input: &StepInput| match input.source {
        Source::Step { step, .. } => output_of(board.result(step)?, input).ok(),
        Source::Path { .. } => Some(select(resolver.files.members(&input.source), input)),
    };
    let mut step = Surveyed {
        id,
        state: report.error.map_or(State::WillRun, |failure| State::Refused(failure.message)),
        key: report.key,
        trajectory: board.trajectory(id),
        record: board.result(id).cloned(),
        earlier: None,
        snapshot: None,
        snapshot_suits: false,
        causes: Vec::new(),
        failed_log: None,
        twin: None,
        inputs: resolver.plan.graph[id].inputs.iter().map(content).collect(),
    };
    if step.record.is_some() {
        step.state = State::Cached;
    }
    if let Some((manifest, mode)) = board.due(id) {
        step.failed_log = Some(cache.log_path(&manifest.key.to_string())).filter(|log| log.is_file());
        if let Some((holder, folder)) = cache.work_in_progress(&manifest.lease_name(), &manifest.key) {
            step.state = State::Running { holder, folder };
        }
        if let Some((trajectory, extent)) = manifest.trajectory.filter(|_| mode != super::execute::Mode::Force) {
            let is_whole = |snapshot: &Snapshot| {
                !snapshot.lasting || snapshot.members.values().all(|file| cache.object_size(&file.hash) == file.size)
            };
            let (mut snapshots, settings) = (cache.snapshots_anywhere(&trajectory)?, Some(manifest.settings()));
            snapshots.sort_by_key(|snapshot| (std::cmp::Reverse(snapshot.position), snapshot.settings != settings));
            step.snapshot = snapshots.into_iter().find(|snapshot| snapshot.position <= extent && is_whole(snapshot));
            step.snapshot_suits = step.snapshot.as_ref().is_some_and(|snapshot| snapshot.settings == settings);
        }
    }
    Ok(step)
}

impl Surveyed {
    fn explain(&mut self, board: &Board, history: &History, intent: &Intent) {
        let graph = &board.resolver.plan.graph;
        (self.earlier, self.causes) = history.explain(&graph[self.id], &self.inputs);
        if intent.force.contains(&self.id) {
            self.causes = vec!["forced".to_owned()];
        }
        let mut open = board.resolver.plan.producers(self.id);
        open.retain(|&producer| board.result(producer).is_none());
        if !open.is_empty() {
            let names: Vec<_> = open.iter().map(|&producer| graph[producer].name.as_str()).collect();
            self.causes.push(format!("after {}", names.join(", ")));
        } else if self.causes.is_empty() {
            self.causes.push("its result is no longer in the cache".to_owned());
        }
    }
}

impl Survey<'_> {
    /// `None` for a step that the targets do not need.
    pub fn get(&self, id: StepId) -> Option<&Surveyed> {
        self.steps.binary_search_by_key(&id, |step| step.id).ok().map(|index| &self.steps[index])
    }

    /// How a step differs here from one of another survey.
    pub fn differences(&self, step: &Surveyed, before: &Survey, other: &Surveyed) -> Vec<String> {
        let old = causes::Outline::of_step(&before.plan.graph[other.id], &other.inputs);
        causes::Outline::of_step(&self.plan.graph[step.id], &step.inputs).changes_since(&old)
    }

    /// Marks the steps that have a record, but whose bytes are needed and gone. Bytes are not checked for damage.
    fn find_lost_bytes(&mut self, out: Option<&Path>) {
        let (plan, project) = (self.plan, self.project);
        // Each step's wanted outputs, with who wants them and whether for certain.
        let mut wanted: HashMap<StepId, Vec<(StepInput, String, bool)>> = HashMap::new();
        for target in &plan.targets {
            let record = self.get(target.step).and_then(|step| step.record.as_ref());
            for (name, part) in parts(plan, target) {
                let copy = record.and_then(|record| output_of(record, &part).ok()).zip(out);
                if !copy.is_some_and(|(artifact, out)| is_current(&copy_path(out, &name), &artifact, &project.memo)) {
                    wanted.entry(target.step).or_default().push((part, "it is a target".to_owned(), true));
                }
            }
        }
        for step in self.steps.iter_mut().rev() {
            if let Some(record) = &step.record {
                let is_lost = |part: &StepInput| {
                    let members = output_of(record, part).map(|artifact| artifact.members).unwrap_or_default();
                    members.values().any(|file| project.cache.object_size(&file.hash) != file.size)
                };
                let lost = wanted.remove(&step.id).into_iter().flatten().filter(|(part, ..)| is_lost(part));
                let Some((_, need, is_certain)) = lost.max_by_key(|(.., is_certain)| *is_certain) else { continue };
                step.state = if is_certain { State::WillRun } else { State::MayRun };
                step.causes = vec![format!("its output is no longer in the cache, and {need}")];
                step.earlier = step.record.clone();
            }
            let planned = &plan.graph[step.id];
            let is_check = plan.checked_by(step.id).next().is_some();
            for input in planned.inputs.iter().filter(|_| !is_check) {
                if let (Source::Step { step: producer, .. }, State::WillRun | State::MayRun) =
                    (&input.source, &step.state)
                {
                    let need = (input.clone(), format!("{} reads it", planned.name), step.state == State::WillRun);
                    wanted.entry(*producer).or_default().push(need);
                }
            }
        }
    }
}
