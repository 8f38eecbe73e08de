//! Checks every expanded step, orders them, and lets each op plan.

use std::collections::HashSet;

use petgraph::Direction;
use petgraph::algo::{astar, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, DfsPostOrder, Walker};

use super::diagnostic::{Diagnostic, Result, SHOWN};
use super::expand::{Expansion, ROOT};
use super::reference::{Reference, Resolver, select};
use super::source::Sources;
use super::step::{Builder, Checked};
use super::value::Node;
use crate::op::Catalogue;
use crate::plan::{Plan, StepId, Target};

/// The faults found so far. A step that depends on a faulty one is passed over, so none follows from another.
#[derive(Default)]
struct Faults(Vec<Diagnostic>);

impl Faults {
    fn note(&mut self, fault: Diagnostic) {
        if !self.0.iter().any(|known| known.repeats(&fault)) {
            self.0.push(fault);
        }
    }

    fn is_full(&self) -> bool {
        self.0.len() >= SHOWN
    }
}

/// From each step to those that it reads.
type Dependencies<'a> = DiGraph<(), &'a Node>;

pub fn build(
    plan: &mut Plan,
    expansion: &Expansion,
    sources: &Sources,
    catalogue: &Catalogue,
    needs_files: bool,
) -> std::result::Result<(), Vec<Diagnostic>> {
    let builder = Builder { expansion, sources, catalogue };
    let mut faults = Faults::default();
    let mut steps = Vec::with_capacity(expansion.instances.len());
    for instance in &expansion.instances {
        steps.push(builder.check(instance));
        if let Some(Err(fault)) = steps.last().filter(|step| step.as_ref().is_err_and(|f| !f.is_only_if_needed())) {
            faults.note(fault.clone());
            // There the fault would only repeat, perhaps thousands of times.
            let in_matrix_or_sub_recipe = instance.env.parent.is_some();
            if faults.is_full() || expansion.budget.is_spent() || in_matrix_or_sub_recipe {
                return Err(faults.0);
            }
        }
    }

    let mut graph = Dependencies::new();
    steps.iter().for_each(|_| _ = graph.add_node(()));
    for (consumer, step) in steps.iter().enumerate() {
        for (producer, node) in step.iter().flat_map(Checked::producers) {
            graph.add_edge(NodeIndex::new(consumer), NodeIndex::new(producer), node);
        }
    }
    builder.refuse_cycles(&graph)?;
    let targets = builder.targets(&graph).map_err(|fault| [&faults.0[..], &[fault]].concat())?;
    let mut search = Dfs::empty(&graph);
    search.stack.extend(targets.iter().map(|(target, _)| NodeIndex::new(target.instance)));
    let needed: HashSet<_> = search.iter(&graph).collect();

    let mut ids: Vec<Option<StepId>> = vec![None; steps.len()];
    for index in producers_first(&graph, &needed) {
        let (instance, is_needed) = (index.index(), needed.contains(&index));
        let planned = match &steps[instance] {
            Ok(step) => builder.plan_step(plan, &expansion.instances[instance], step, &ids, is_needed && needs_files),
            Err(fault) => Err(fault.clone()),
        };
        match planned {
            Ok(id) => ids[instance] = id,
            Err(fault) if is_needed || !fault.is_only_if_needed() => faults.note(fault),
            Err(_) => {}
        }
        if faults.is_full() {
            break;
        }
    }
    if !faults.0.is_empty() {
        return Err(faults.0);
    }

    let unplanned = expansion.instances.iter().zip(&ids).filter(|(_, id)| id.is_none());
    plan.passed_over = unplanned.map(|(instance, _)| instance.name.clone()).collect();

    let mut names = HashSet::new();
    for (reference, node) in &targets {
        let Some(step) = ids[reference.instance] else { continue };
        let artifact = select(plan, step, &reference.selector, node)?;
        let dot = if reference.selector.is_empty() { "" } else { "." };
        let name = format!("{}{dot}{}", plan.graph[step].name, reference.selector);
        if names.insert(name.clone()) {
            plan.targets.push(Target { name, step, artifact });
        }
    }
    Ok(())
}

/// The recipe's order, but with producers first. Needed steps lead, so that shared helpers take their names.
fn producers_first(graph: &Dependencies, needed: &HashSet<NodeIndex>) -> Vec<NodeIndex> {
    let (first, rest): (Vec<_>, Vec<_>) = graph.node_indices().partition(|index| needed.contains(index));
    let (mut search, mut order) = (DfsPostOrder::empty(graph), Vec::new());
    for start in first.into_iter().chain(rest) {
        search.move_to(start);
        order.extend(std::iter::from_fn(|| search.next(graph)));
    }
    order
}

impl Builder<'_> {
    fn refuse_cycles(&self, graph: &Dependencies) -> Result<()> {
        let cycles =
            kosaraju_scc(graph).into_iter().filter(|part| part.len() > 1 || graph.contains_edge(part[0], part[0]));
        let Some(start) = cycles.flatten().min() else { return Ok(()) };
        let back_to_start = |next| astar(graph, next, |step| step == start, |_| 1, |_| 0).map(|(_, path)| path);
        let path = graph.neighbors(start).find_map(back_to_start).unwrap_or_else(|| vec![start]);
        let name = |step: &NodeIndex| self.expansion.instances[step.index()].name.as_str();
        let mut chain: Vec<_> = std::iter::once(&start).chain(&path).map(name).collect();
        if chain.len() > 12 {
            chain.splice(6..chain.len() - 5, ["..."]);
        }
        let span = |from, to| graph.find_edge(from, to).map(|edge| graph[edge].span);
        let last = path.iter().rev().nth(1).copied().unwrap_or(start);
        Err(Diagnostic::new(span(start, path[0]), format!("these steps form a cycle: {}", chain.join(" -> ")))
            .related(span(last, start), format!("this leads back to `{}`", name(&start)))
            .hint("no step can depend on its own result: write each round as a step of its own"))
    }

    /// The recipe's targets; or if it names none, the steps that no other reads.
    fn targets(&self, graph: &Dependencies) -> Result<Vec<(Reference, Node)>> {
        let recipe = self.expansion.root();
        if self.expansion.instances.is_empty() {
            let fault = Diagnostic::new(None, format!("{} has no steps", self.sources.get(recipe.source).name));
            return Err(fault.hint("a step is a table such as `[steps.vocab]`"));
        }
        if recipe.targets.is_empty() {
            let last = |index: NodeIndex| {
                let (key, _) = self.expansion.definition(&self.expansion.instances[index.index()]);
                (Reference { instance: index.index(), selector: String::new() }, key.node())
            };
            return Ok(graph.externals(Direction::Incoming).map(last).collect());
        }
        let mut targets = Vec::new();
        for target in &recipe.targets {
            let node = target.node();
            let found =
                Resolver { expansion: self.expansion, node: &node, consumer: None }.resolve(&target.name, ROOT)?;
            targets.extend(found.into_iter().map(|reference| (reference, node.clone())));
        }
        Ok(targets)
    }
}
