//! Finds the earlier result that a step is best compared with.

use std::path::Path;

use pipe_cache::{Artifact, Record, Root, Stored};

use super::causes::Outline;
use crate::plan::Step;
use crate::run::Project;

pub struct History<'a> {
    project: &'a Project,
    own: Root,
    /// The recipe's other profiles and variables, then the other recipes of its folder; each the latest first.
    others: Vec<Root>,
}

impl<'a> History<'a> {
    pub fn new(project: &'a Project) -> History<'a> {
        let mut others = project.cache.project_roots(&project.recipe);
        others.sort_by_key(|root| Path::new(&root.recipe) != project.recipe);
        History { project, own: project.cache.root(&project.recipe, &project.variant), others }
    }

    fn result(&self, root: &Root, name: &str) -> Option<Stored<Record>> {
        let used = root.steps.get(name)?;
        self.project.cache.records(&used.key).into_iter().find(|record| record.hash == used.record)
    }

    /// Of an op's results under any name, the one that took longest, and so tells most about its speed.
    pub fn longest(&self, op: &str) -> Option<Stored<Record>> {
        let roots = std::iter::once(&self.own).chain(&self.others);
        let results = roots.flat_map(|root| root.steps.keys().filter_map(move |name| self.result(root, name)));
        results.filter(|record| record.manifest["op"] == op).max_by(|a, b| a.seconds.total_cmp(&b.seconds))
    }

    /// The step's result when this very command last ran, or else the nearest of its name; and what has changed.
    pub fn explain(&self, step: &Step, inputs: &[Option<Artifact>]) -> (Option<Stored<Record>>, Vec<String>) {
        let now = Outline::of_step(step, inputs);
        let compare = |root: &Root| {
            let record = self.result(root, &step.name)?;
            let changes = now.changes_since(&Outline::of_record(&record, root.inputs.get(&step.name)));
            Some((record, changes))
        };
        let nearest = || {
            let alike =
                self.others.iter().filter_map(compare).filter(|(record, _)| record.manifest["op"] == step.call.op);
            alike.min_by_key(|(_, changes)| changes.len())
        };
        match compare(&self.own).or_else(nearest) {
            Some((record, changes)) => (Some(record), changes),
            None if self.own.steps.contains_key(&step.name) => (None, Vec::new()),
            None => (None, vec!["new".to_owned()]),
        }
    }
}
