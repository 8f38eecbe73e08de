//! The typed graph of steps that a recipe stands for.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, Reversed};

use crate::key::Call;
use crate::op::{Info, Op, Outputs, PlanError, Planner, Resources};

pub type StepId = NodeIndex;

/// Where an input's bytes come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// An output of another step.
    Step { step: StepId, port: String },
    /// A user's file or folder, by absolute path, with the BLAKE3 hash (in hex) that the recipe pins for a file.
    Path { path: PathBuf, pinned: Option<String> },
}

/// One input of a step.
#[derive(Clone, Debug)]
pub struct StepInput {
    pub source: Source,
    /// Take this member of the source, a file or a folder, as the whole artifact.
    pub member: Option<String>,
    /// Then keep only these members, each a file or a folder. One that is absent is ignored.
    pub only: Option<Vec<String>>,
    /// Describes the artifact after that selection.
    pub info: Info,
    /// What the recipe calls it: `data/train.en`, `@corpus.source`.
    pub label: String,
}

impl StepInput {
    /// The step that makes it, unless it is a user's file.
    pub fn producer(&self) -> Option<StepId> {
        match self.source {
            Source::Step { step, .. } => Some(step),
            Source::Path { .. } => None,
        }
    }

    /// Narrows this input to a declared member.
    pub fn member(&self, name: &str) -> Option<Self> {
        Some(Self {
            info: self.info.members.get(name)?.clone(),
            source: self.source.clone(),
            member: Some(self.member.as_ref().map_or_else(|| name.to_owned(), |outer| format!("{outer}/{name}"))),
            only: None,
            label: format!("{}.{name}", self.label),
        })
    }
}

/// A node of the plan.
#[derive(Clone, Debug)]
pub struct Step {
    /// Unique in the plan: `run`, `s3/model` in a sub-recipe, `run[seed=2]` in a matrix, `run:encode` for a helper.
    pub name: String,
    /// Whether the engine or an op added it, rather than the recipe.
    pub implicit: bool,
    pub call: Call,
    /// Indexed by the slots in the call's parameters.
    pub inputs: Vec<StepInput>,
    pub outputs: Outputs,
    pub resources: Resources,
}

/// Something to build: `STEP` or `STEP.PORT`, from the command line or the recipe's `targets`.
#[derive(Clone, Debug)]
pub struct Target {
    /// As a user would write it.
    pub name: String,
    pub step: StepId,
    /// The artifact that it names: for a bare step, its first port.
    pub artifact: StepInput,
}

/// A checked recipe. Edges run from producer to consumer, and a producer always has the lower index.
#[derive(Debug, Default)]
pub struct Plan {
    pub description: String,
    /// The profile in force, if there is one.
    pub profile: Option<String>,
    /// What that profile says of itself, to be shown with the results.
    pub profile_description: Option<String>,
    /// The steps. One that the targets do not need is checked, but its files are not, so it must not be run.
    pub graph: DiGraph<Step, ()>,
    /// The recipe's other steps: unneeded ones that cannot be planned now, as when their files are absent.
    pub passed_over: BTreeSet<String>,
    pub targets: Vec<Target>,
    /// What is doubtful in the recipe, ready to print.
    pub warnings: Vec<String>,
    /// For each step that has any, its checks.
    checks: BTreeMap<StepId, BTreeSet<StepId>>,
    /// Helper steps by what they compute, and how many bear each name.
    helpers: HashMap<String, StepId>,
    helper_names: HashMap<String, usize>,
}

impl Plan {
    /// The targets, all that they depend on, and the checks of those, producers first.
    pub fn needed(&self) -> Vec<StepId> {
        let producers = Reversed(&self.graph);
        let mut search = Dfs::empty(producers);
        search.stack.extend(self.targets.iter().map(|target| target.step));
        let mut needed: BTreeSet<_> = std::iter::from_fn(|| search.next(producers)).collect();
        search.stack.extend(needed.iter().flat_map(|&id| self.checks(id)));
        needed.extend(std::iter::from_fn(|| search.next(producers)));
        needed.into_iter().collect()
    }

    /// The steps that are there only to warn the user before this one starts. No key depends on them.
    pub fn checks(&self, id: StepId) -> impl Iterator<Item = StepId> {
        self.checks.get(&id).into_iter().flatten().copied()
    }

    /// The steps that this one is a check of.
    pub fn checked_by(&self, check: StepId) -> impl Iterator<Item = StepId> {
        self.checks.iter().filter(move |(_, checks)| checks.contains(&check)).map(|(&id, _)| id)
    }

    /// Adds to the [`Plan::checks`] of a step. The op's slots count through `inputs`, none of which may come after it.
    pub fn add_check<O: Op>(
        &mut self,
        id: StepId,
        op: O,
        inputs: impl IntoIterator<Item = StepInput>,
    ) -> Result<(), PlanError> {
        let name = self.graph[id].name.clone();
        let mut planner = Planner::new(self, &name);
        inputs.into_iter().for_each(|input| _ = planner.add_input(input));
        let output = planner.helper::<(), O>(op)?;
        let check = planner.into_input(*output).producer();
        self.checks.entry(id).or_default().extend(check);
        Ok(())
    }

    /// The steps that a step reads, in the plan's order.
    pub fn producers(&self, id: StepId) -> BTreeSet<StepId> {
        self.graph.neighbors_directed(id, petgraph::Incoming).collect()
    }

    /// The output of a step at this index among its ports, as an input for others.
    pub fn output(&self, id: StepId, index: usize) -> StepInput {
        let step = &self.graph[id];
        let (port, info) = step.outputs.0[index].clone();
        let label = if index == 0 { format!("@{}", step.name) } else { format!("@{}.{port}", step.name) };
        StepInput { source: Source::Step { step: id, port }, member: None, only: None, info, label }
    }

    pub(crate) fn add(&mut self, step: Step) -> StepId {
        let producers: BTreeSet<StepId> = step.inputs.iter().filter_map(StepInput::producer).collect();
        let id = self.graph.add_node(step);
        for producer in producers {
            self.graph.add_edge(producer, id, ());
        }
        id
    }

    /// Adds a helper, named after the step that first asks for it, unless an equal one is there.
    pub(crate) fn add_helper(&mut self, mut step: Step) -> StepId {
        let sources: Vec<_> = step.inputs.iter().map(|input| (&input.source, &input.member, &input.only)).collect();
        let identity = format!("{:?}", (&step.call, sources));
        if let Some(&id) = self.helpers.get(&identity) {
            return id;
        }
        let name = format!("{}:{}", step.name, step.call.op);
        let count = self.helper_names.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        step.name = if *count == 1 { name } else { format!("{name}{count}") };
        step.implicit = true;
        let id = self.add(step);
        self.helpers.insert(identity, id);
        id
    }
}
