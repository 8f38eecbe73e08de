//! From a step and the results before it to its manifest, and from its key to one record.

use std::collections::HashMap;
use std::sync::OnceLock;

use anyhow::Result;
use pipe_cache::{Hash, Record, RootStep, Stored};

use super::Project;
use super::files::UserFiles;
use super::manifest::{Manifest, output_of, select};
use crate::Plan;
use crate::plan::{Source, StepId};

pub struct Resolver<'a> {
    pub plan: &'a Plan,
    pub project: &'a Project,
    /// The steps that the targets need, producers first.
    pub needed: Vec<StepId>,
    pub files: UserFiles,
    /// For each record that the project uses: when one of its recipes last took it up, and last changed at all.
    used: OnceLock<HashMap<Hash, (u64, u64)>>,
}

impl<'a> Resolver<'a> {
    pub fn new(plan: &'a Plan, project: &'a Project, threads: usize) -> Result<Resolver<'a>> {
        let needed = plan.needed();
        let files = UserFiles::hash(plan, &needed, project, threads)?;
        Ok(Resolver { plan, project, needed, files, used: OnceLock::new() })
    }

    /// `None` while some producer has no result.
    pub fn manifest<'r>(
        &self,
        id: StepId,
        result: impl Fn(StepId) -> Option<&'r Stored<Record>>,
    ) -> Option<Result<Manifest>> {
        let step = &self.plan.graph[id];
        let inputs = step.inputs.iter().map(|input| match input.source {
            Source::Step { step, .. } => Some(output_of(result(step)?, input)),
            Source::Path { .. } => Some(Ok(select(self.files.members(&input.source), input))),
        });
        Some(inputs.collect::<Option<Result<_>>>()?.map(|inputs| Manifest::new(step, inputs)))
    }

    /// The record to use for a step: the one that this project last used, else the one with most work downstream,
    /// else the one that was not forced, else the lowest hash.
    pub fn choose<'r>(
        &self,
        id: StepId,
        manifest: &Manifest,
        result: impl Fn(StepId) -> Option<&'r Stored<Record>>,
    ) -> Result<Option<Stored<Record>>> {
        let mut records = self.records(manifest)?;
        if records.len() < 2 {
            return Ok(records.pop());
        }
        if let Some(used) = self.last_used(&records) {
            return Ok(Some(used));
        }
        let differ = records.iter().any(|record| record.outputs != records[0].outputs);
        let work = |record: &Stored<Record>| if differ { self.work_downstream(id, record, &result) } else { 0.0 };
        let rank = |record: &Stored<Record>| (-work(record), record.forced);
        let ranked = records.into_iter().map(|record| (rank(&record), record));
        Ok(ranked.reduce(|best, next| if next.0 < best.0 { next } else { best }).map(|(_, record)| record))
    }

    /// The cache's own records of a step, or else those of its sources.
    fn records(&self, manifest: &Manifest) -> Result<Vec<Stored<Record>>> {
        let own = self.project.cache.records(&manifest.key);
        if own.is_empty() { self.project.cache.records_elsewhere(&manifest.key) } else { Ok(own) }
    }

    fn last_used(&self, records: &[Stored<Record>]) -> Option<Stored<Record>> {
        let used = self.used.get_or_init(|| {
            let mut used = HashMap::new();
            for root in self.project.cache.project_roots(&self.project.recipe) {
                for RootStep { record, .. } in root.steps.values() {
                    let when = (root.chosen_at(record), root.changed);
                    used.entry(*record).and_modify(|latest| *latest = when.max(*latest)).or_insert(when);
                }
            }
            used
        });
        records.iter().filter(|record| used.contains_key(&record.hash)).max_by_key(|record| used[&record.hash]).cloned()
    }

    /// The seconds of work in the plan that are cached if `record` is the result of step `id`.
    fn work_downstream<'r>(
        &self,
        id: StepId,
        record: &Stored<Record>,
        result: &impl Fn(StepId) -> Option<&'r Stored<Record>>,
    ) -> f64 {
        let mut supposed = HashMap::from([(id, record.clone())]);
        let mut seconds = 0.0;
        for &step in self.needed.iter().filter(|&&step| step != id && result(step).is_none()) {
            let Some(Ok(manifest)) = self.manifest(step, |from| supposed.get(&from).or(result(from))) else { continue };
            if let Some(record) = self.records(&manifest).into_iter().flatten().next() {
                seconds += record.seconds;
                supposed.insert(step, record);
            }
        }
        seconds
    }

    /// Every step that has an extent, with the steps to run before it: those that go less far along what is, by the
    /// plan alone, the same trajectory.
    pub fn shorter_siblings(&self) -> HashMap<StepId, Vec<StepId>> {
        let graph = &self.plan.graph;
        let trajectory = |&id: &StepId| {
            graph[id].call.extent.as_ref()?;
            let sources = graph[id].inputs.iter().map(|input| (&input.source, &input.member, &input.only));
            let sources: Vec<_> = sources.map(|source| format!("{source:?}").into()).collect();
            let (document, extent) = graph[id].call.trajectory(&sources)?;
            Some((id, Hash::of_json(&document), extent))
        };
        let steps: Vec<_> = self.needed.iter().filter_map(trajectory).collect();
        let shorter = |&(id, key, extent): &(StepId, _, u64)| {
            (id, steps.iter().filter(|other| other.1 == key && other.2 < extent).map(|other| other.0).collect())
        };
        steps.iter().map(shorter).collect()
    }
}
