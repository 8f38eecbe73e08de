//! Where each step of a run stands, and what follows when one gets a result, fails, or turns out to have lost its bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use petgraph::Direction::{Incoming, Outgoing};
use petgraph::visit::{Dfs, Walker};
use pipe_cache::{Hash, Record, Root, RootStep, Session, Stored};

use super::execute::{Mode, Stats};
use super::manifest::Manifest;
use super::resolve::Resolver;
use super::{Failure, Status, StepReport};
use crate::plan::StepId;

#[derive(Default)]
enum State {
    /// Some producer has no result yet.
    #[default]
    Unresolved,
    /// Queued or running.
    Due(Mode),
    Done,
    Failed(Failure),
}

#[derive(Default)]
struct Node {
    state: State,
    manifest: Option<Arc<Manifest>>,
    /// The result; while the step is not done, the one that it had before, if any.
    record: Option<Stored<Record>>,
    /// The step's stats, if this run ran it.
    ran: Option<Stats>,
    seconds: f64,
    /// Why the result differs from an earlier one although the user changed nothing.
    surprise: Option<String>,
}

pub struct Board<'a> {
    pub resolver: Resolver<'a>,
    force: &'a [StepId],
    retrain: bool,
    nodes: BTreeMap<StepId, Node>,
    /// Steps whose producers may all be done by now.
    to_resolve: BTreeSet<StepId>,
    /// Steps that are due and not running.
    pub queue: BTreeSet<StepId>,
    /// Steps that have got a result since this was last emptied.
    pub newly_done: Vec<StepId>,
    /// Results made by this run, which hold over any other of their key.
    made: BTreeMap<Hash, Stored<Record>>,
    /// As it was when the run began.
    root: Root,
}

impl<'a> Board<'a> {
    pub fn new(resolver: Resolver<'a>, force: &'a [StepId], retrain: bool) -> Board<'a> {
        let project = resolver.project;
        Board {
            nodes: resolver.needed.iter().map(|&id| (id, Node::default())).collect(),
            to_resolve: resolver.needed.iter().copied().collect(),
            queue: BTreeSet::new(),
            newly_done: Vec::new(),
            made: BTreeMap::new(),
            root: project.cache.root(&project.recipe, &project.variant),
            resolver,
            force,
            retrain,
        }
    }

    fn node(&mut self, id: StepId) -> &mut Node {
        self.nodes.entry(id).or_default()
    }

    pub fn result(&self, id: StepId) -> Option<&Stored<Record>> {
        let node = self.nodes.get(&id)?;
        node.record.as_ref().filter(|_| matches!(node.state, State::Done))
    }

    /// What a step is to run, and why, if it is queued or running.
    pub fn due(&self, id: StepId) -> Option<(Arc<Manifest>, Mode)> {
        let node = &self.nodes[&id];
        let State::Due(mode) = node.state else { return None };
        Some((node.manifest.clone()?, mode))
    }

    pub fn is_settled(&self, id: StepId) -> bool {
        matches!(self.nodes[&id].state, State::Done | State::Failed(_))
    }

    /// Finds each step that can be keyed by now in the cache, or queues it. Returns those that failed instead.
    pub fn resolve(&mut self) -> Vec<StepId> {
        let mut failed = Vec::new();
        while let Some(id) = self.to_resolve.pop_first() {
            if self.nodes.get(&id).is_some_and(|node| matches!(node.state, State::Unresolved))
                && let Some(manifest) = self.resolver.manifest(id, |producer| self.result(producer))
                && let Err(error) = manifest.and_then(|manifest| self.look_up(id, manifest))
            {
                self.fail(id, error.into());
                failed.push(id);
            }
        }
        failed
    }

    fn look_up(&mut self, id: StepId, manifest: Manifest) -> Result<()> {
        let manifest = Arc::new(manifest);
        self.node(id).manifest = Some(manifest.clone());
        let producers = self.resolver.plan.graph.neighbors_directed(id, Incoming);
        self.node(id).surprise = producers.into_iter().find_map(|producer| self.nodes[&producer].surprise.clone());

        let made = self.made.get(&manifest.key).cloned();
        if made.is_none() && self.force.contains(&id) {
            self.enqueue(id, Mode::Force);
            return Ok(());
        }
        let choose = || self.resolver.choose(id, &manifest, |step| self.result(step));
        if let Some(record) = made.map_or_else(choose, |made| Ok(Some(made)))? {
            // A hit under another key than last time may still be an upgrade's doing.
            if self.root.steps.get(&manifest.name).is_some_and(|used| used.key != manifest.key) {
                self.notice_upgrade(id, &manifest);
            }
            self.settle(id, record);
        } else {
            self.notice_upgrade(id, &manifest);
            if let Node { surprise: Some(surprise), record: Some(earlier), .. } = &self.nodes[&id]
                && manifest.call.extent.is_some()
                && !self.retrain
            {
                return Err(anyhow!(
                    "{surprise}, so this step's cached result no longer applies. It took {:.2} hours on {}.\n\
                     hint: to compute it again, add --retrain; the old result stays in the cache",
                    earlier.seconds / 3600.0,
                    earlier.device.escape_debug()
                ));
            }
            self.enqueue(id, Mode::First);
        }
        Ok(())
    }

    /// Recalls the result that a step had when the recipe last ran, and sees whether its op has changed since.
    fn notice_upgrade(&mut self, id: StepId, manifest: &Manifest) {
        let used = self.root.steps.get(&manifest.name).map(|used| (used.key, used.record));
        let cache = &self.resolver.project.cache;
        let node = self.node(id);
        if let (None, Some((key, record))) = (&node.record, used) {
            node.record = cache.records(&key).into_iter().find(|earlier| earlier.hash == record);
        }
        let call = &manifest.call;
        if let Some(earlier) = node.record.as_ref().map(|record| &record.manifest)
            && earlier["op"] == call.op
            && earlier["version"] != call.version
        {
            let (op, old, new) = (&call.op, &earlier["version"], call.version);
            node.surprise = Some(format!("this pipe has version {new} of the op `{op}`, not version {old}"));
        }
    }

    fn enqueue(&mut self, id: StepId, mode: Mode) {
        self.node(id).state = State::Due(mode);
        self.queue.insert(id);
    }

    fn settle(&mut self, id: StepId, record: Stored<Record>) {
        let node = self.node(id);
        if node.record.as_ref().is_some_and(|earlier| earlier.outputs == record.outputs) {
            node.surprise = None;
        }
        (node.state, node.record) = (State::Done, Some(record));
        self.queue.remove(&id);
        self.newly_done.push(id);
        self.to_resolve.extend(self.resolver.plan.graph.neighbors_directed(id, Outgoing));
    }

    /// Takes the result of a step that was due, and that this process `ran` or else found.
    pub fn finish(&mut self, id: StepId, record: Stored<Record>, ran: Option<Stats>) {
        let (graph, node) = (&self.resolver.plan.graph, self.node(id));
        node.ran = ran.or(node.ran.take());
        let is_rebuilt = matches!(node.state, State::Due(Mode::Rebuild(_)));
        if is_rebuilt && node.record.as_ref().is_some_and(|lost| lost.outputs != record.outputs) {
            node.surprise = Some(format!("the lost output of `{}` came out different when rebuilt", graph[id].name));
            for later in Dfs::new(graph, id).iter(graph).skip(1) {
                self.nodes.entry(later).and_modify(|node| node.state = State::Unresolved);
                self.queue.remove(&later);
            }
        }
        self.made.insert(record.key(), record.clone());
        self.settle(id, record);
    }

    pub fn fail(&mut self, id: StepId, failure: Failure) {
        self.node(id).state = State::Failed(failure);
        self.queue.remove(&id);
    }

    /// Puts a step that stopped without a result back in the queue.
    pub fn requeue(&mut self, id: StepId) {
        if self.due(id).is_some() {
            self.queue.insert(id);
        }
    }

    pub fn add_seconds(&mut self, id: StepId, seconds: f64) {
        self.node(id).seconds += seconds;
    }

    /// Has a step run again, because the bytes of its result are needed and gone.
    pub fn rebuild(&mut self, id: StepId) {
        if let Some(lost) = self.result(id).map(|record| record.hash) {
            self.enqueue(id, Mode::Rebuild(lost));
        }
    }

    /// Whether some check of a step has yet to end.
    pub fn awaits_check(&self, id: StepId) -> bool {
        self.resolver.plan.checks(id).any(|check| self.nodes.contains_key(&check) && !self.is_settled(check))
    }

    /// Takes a check out of the run if the steps that it is for have their inputs, since lost bytes are not worth
    /// rebuilding for a check alone. False for any other step.
    pub fn drop_if_check(&mut self, id: StepId) -> bool {
        let checked: Vec<_> = self.resolver.plan.checked_by(id).filter_map(|step| self.nodes.get(&step)).collect();
        if checked.is_empty() || checked.iter().any(|node| matches!(node.state, State::Unresolved)) {
            return false;
        }
        self.nodes.remove(&id);
        self.resolver.needed.retain(|&other| other != id);
        true
    }

    /// Whether every producer of a step has a result, and none is being rebuilt.
    pub fn has_inputs(&self, id: StepId) -> bool {
        let mut producers = self.resolver.plan.graph.neighbors_directed(id, Incoming);
        producers.all(|producer| self.result(producer).is_some())
    }

    /// Files the results got since the last call, if they came from another cache, and keeps their bytes from being
    /// collected.
    pub fn keep_new_results(&self, session: &Session) -> Result<()> {
        let records = || self.newly_done.iter().filter_map(|&id| self.result(id));
        session.pin(records().flat_map(|record| record.members()).map(|member| member.hash))?;
        records().try_for_each(|record| session.adopt(record))
    }

    /// The trajectory that a step lies on, and its extent, once it is keyed.
    pub fn trajectory(&self, id: StepId) -> Option<(Hash, u64)> {
        self.nodes[&id].manifest.as_ref()?.trajectory
    }

    /// Puts this run's results in the recipe's root. Until a run completes, the root keeps those that a surprise
    /// displaced, so that the next run sees the surprise too.
    pub fn save_root(&self, session: &Session) -> Result<()> {
        let (plan, project) = (self.resolver.plan, self.resolver.project);
        let is_complete = self.nodes.keys().all(|&id| self.result(id).is_some());
        let names: BTreeSet<&String> = plan.graph.node_weights().map(|step| &step.name).collect();
        // A helper's name is its step's, a colon and more.
        let is_passed_over = |name: &str| {
            name.match_indices(':').map(|(at, _)| &name[..at]).chain([name]).any(|step| plan.passed_over.contains(step))
        };
        let stays = |name: &String| !is_complete || names.contains(name) || is_passed_over(name);
        session.update_root(&project.recipe, &project.variant, |root| {
            root.steps.retain(|name, _| stays(name));
            root.inputs.retain(|name, _| stays(name));
            root.trajectories.retain(|name, _| stays(name));
            for (&id, node) in self.nodes.iter().filter(|(_, node)| is_complete || node.surprise.is_none()) {
                let Some(manifest) = &node.manifest else { continue };
                let used = self.result(id).map(|record| RootStep { key: manifest.key, record: record.hash });
                root.steps.extend(used.map(|used| (manifest.name.clone(), used)));
                if used.is_some() {
                    let places = manifest.call.input_places().into_iter();
                    let labels = places.map(|(place, slot)| (place, manifest.labels[slot].clone()));
                    root.inputs.insert(manifest.name.clone(), labels.collect());
                }
                root.trajectories.extend(manifest.trajectory.map(|(key, _)| (manifest.name.clone(), key)));
            }
        })
    }

    pub fn report(&self, id: StepId) -> StepReport {
        let (step, node, record) = (&self.resolver.plan.graph[id], &self.nodes[&id], self.result(id));
        let (status, error) = match &node.state {
            State::Done if node.ran.is_some() => (Status::Ran, None),
            State::Done => (Status::Cached, None),
            State::Failed(failure) => (Status::Failed, Some(failure.clone())),
            State::Unresolved | State::Due(_) => (Status::Skipped, None),
        };
        let mut cached = record.map(|record| record.stats.clone()).unwrap_or_default();
        cached.iter_mut().filter(|(name, _)| name.ends_with("_run")).for_each(|(_, count)| *count = 0.into());
        let outputs = record.iter().flat_map(|record| &record.outputs);
        StepReport {
            name: step.name.clone(),
            op: step.call.op.clone(),
            status,
            key: node.manifest.as_ref().map(|manifest| manifest.key),
            seconds: node.seconds,
            outputs: outputs.map(|(port, artifact)| (port.clone(), artifact.hash())).collect(),
            stats: node.ran.clone().unwrap_or(cached),
            implicit: step.implicit,
            warnings: record.map(|record| record.warnings.clone()).unwrap_or_default(),
            error,
        }
    }
}
