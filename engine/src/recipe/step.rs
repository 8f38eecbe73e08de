//! Checks and plans one step.

use serde_json::{Value as Json, json};

use super::diagnostic::{Diagnostic, Result};
use super::expand::{Expansion, Instance, InstanceId, without};
use super::params::{Checker, Origin, Pending};
use super::reference::{Reference, Resolver, select};
use super::source::Sources;
use super::value::{Node, Value, get};
use super::vars::Evaluator;
use super::{paths, resources};
use crate::op::shape::{Shape, with_article};
use crate::op::{Catalogue, FILE, FOLDER, OpDef, PlanError, Planner};
use crate::plan::{Plan, StepId, StepInput};

/// A step whose values fit its op's schema.
pub struct Checked<'a> {
    op: &'a OpDef,
    /// Its parameters as the recipe has them, placed at the step's name.
    written: Node,
    params: Json,
    inputs: Vec<Pending<'a>>,
    resources: Option<Node>,
}

impl Checked<'_> {
    pub fn producers(&self) -> impl Iterator<Item = (InstanceId, &Node)> {
        self.inputs.iter().filter_map(|input| match &input.origin {
            Origin::Step(reference) => Some((reference.instance, &input.node)),
            Origin::Paths { .. } => None,
        })
    }

    /// Points an op's complaint at the key that it names, or as near as the recipe goes.
    fn locate(&self, error: PlanError) -> Diagnostic {
        let mut node = &self.written;
        for name in error.key.split('.') {
            let Some(child) = node.child(name) else { break };
            node = child;
        }
        fault_at(node, error)
    }
}

fn fault_at(node: &Node, error: PlanError) -> Diagnostic {
    let fault = error.hint.into_iter().fold(node.error(error.message), Diagnostic::hint);
    if error.in_file { fault.only_if_needed() } else { fault }
}

pub struct Builder<'a> {
    pub expansion: &'a Expansion,
    pub sources: &'a Sources,
    pub catalogue: &'a Catalogue,
}

impl<'a> Builder<'a> {
    pub fn check(&self, instance: &'a Instance) -> Result<Checked<'a>> {
        let (key, step) = self.expansion.definition(instance);
        let (step, env) = (step.table()?, &*instance.env);
        let mut evaluator = Evaluator::new(self.sources, &self.expansion.budget);
        let Some(name) = get(step, "op") else {
            let fault = Diagnostic::at(key.span, format!("the step `{}` has neither `op` nor `recipe`", key.name));
            return Err(fault.hint("say what it does, as in `op = \"train\"`"));
        };
        let name = evaluator.evaluate(name, env)?;
        let (text, known) = (name.string()?, self.catalogue.ops().iter().map(|op| op.name));
        let op = self.catalogue.get(text);
        let op = op.ok_or_else(|| name.error(format!("there is no op `{text}`")).suggest(text, "ops", known))?;

        let mut table = without(step, &["op", "matrix", "defaults"]);
        for (key, value) in &mut table {
            match value.as_str().filter(|_| op.schema()["properties"][&*key.name].get("x-verbatim").is_some()) {
                Some(verbatim) => self.expansion.budget.spend_text(verbatim, value.span)?,
                None => *value = evaluator.evaluate(value, env)?,
            }
        }
        evaluator.add_defaults(&mut table, get(step, "defaults"), env)?;
        let resources = table.iter().position(|(key, _)| &*key.name == "resources").map(|at| table.remove(at).1);

        let written = Node::new(Value::Table(table), key.span);
        let mut checker = Checker { expansion: self.expansion, sources: self.sources, env, inputs: Vec::new() };
        let params =
            checker.fields(&written, op.schema(), &format!("`{}`", op.name), &["matrix", "defaults", "resources"])?;
        Ok(Checked { op, written, params, inputs: checker.inputs, resources })
    }

    /// `None` if a step that it reads could not be planned.
    pub fn plan_step(
        &self,
        plan: &mut Plan,
        instance: &Instance,
        step: &Checked,
        ids: &[Option<StepId>],
        is_needed: bool,
    ) -> Result<Option<StepId>> {
        let mut inputs = Vec::with_capacity(step.inputs.len());
        for pending in &step.inputs {
            let given = match &pending.origin {
                Origin::Step(Reference { instance, selector }) => match ids[*instance] {
                    Some(producer) => vec![select(plan, producer, selector, &pending.node)?],
                    None => return Ok(None),
                },
                Origin::Paths { paths, pinned } => {
                    let kinds = self.path_kinds(pending, instance)?;
                    paths.iter().map(|path| paths::input(path.clone(), pinned.clone(), &kinds, self.sources)).collect()
                }
            };
            for input in given.iter().filter(|_| is_needed) {
                paths::check(input, &pending.node, self.sources)
                    .map_err(|fault| self.hint_at_step(fault, &pending.node, instance))?;
            }
            inputs.push(self.admit(plan, &instance.name, given, pending)?);
        }
        let mut planner = Planner::new(plan, &instance.name);
        inputs.into_iter().for_each(|input| _ = planner.add_input(input));
        let id = planner.finish(step.op, step.params.clone()).map_err(|error| step.locate(error))?;
        if let Some(node) = &step.resources {
            resources::apply(node, &mut plan.graph[id].resources)?;
        }
        Ok(Some(id))
    }

    /// The op that reads a path for a port of these types, and its parameter for the path.
    fn reader(&self, kinds: &[&str]) -> Option<(&'a OpDef, &'static str)> {
        kinds.iter().find_map(|kind| self.catalogue.reader(kind))
    }

    /// What a path given to this port may be: a file, a folder or either.
    fn path_kinds(&self, pending: &Pending, instance: &Instance) -> Result<Vec<&'static str>> {
        let direct = |kinds: &[&str]| -> Vec<_> {
            [FILE, FOLDER].into_iter().filter(|kind| kinds.is_empty() || kinds.contains(kind)).collect()
        };
        let through_reader = || {
            let (op, parameter) = self.reader(&pending.kinds)?;
            let schema = &op.schema()["properties"][parameter];
            Some(direct(&Shape::input(schema).or_else(|| Shape::input(&schema["items"]))?))
        };
        Some(direct(&pending.kinds)).filter(|kinds| !kinds.is_empty()).or_else(through_reader).ok_or_else(|| {
            let fault =
                pending.node.error(format!("expected {}, found a path", Shape::Input(pending.kinds.clone()).words()));
            self.hint_at_step(fault, &pending.node, instance).hint("name the step that makes it, as `@step`")
        })
    }

    /// Adds a hint if a path is a step's name that lacks its `@`.
    fn hint_at_step(&self, fault: Diagnostic, node: &Node, instance: &Instance) -> Diagnostic {
        let text = node.as_str().unwrap_or_default();
        let resolver = Resolver { expansion: self.expansion, node, consumer: Some(&instance.env) };
        match resolver.resolve(text, instance.env.scope) {
            Ok(_) => fault.hint(format!("did you mean the step `@{text}`?")),
            Err(_) => fault,
        }
    }

    /// Checks an input's type. Files go through the catalogue's reader, if the port wants what that makes.
    fn admit(&self, plan: &mut Plan, name: &str, mut given: Vec<StepInput>, pending: &Pending) -> Result<StepInput> {
        let (kinds, node, kind) = (&pending.kinds, &pending.node, given[0].info.kind.clone());
        let too_many = || node.error(format!("this matches {} files, where one is needed", given.len()));
        if kinds.is_empty() || kinds.contains(&kind.as_str()) {
            return if given.len() == 1 { Ok(given.remove(0)) } else { Err(too_many()) };
        }
        let Some((op, parameter)) = self.reader(kinds).filter(|_| kind == FILE || kind == FOLDER) else {
            let expected = Shape::Input(kinds.clone()).words();
            let fault = node.error(format!("expected {expected}, but `{}` is {}", given[0].label, with_article(&kind)));
            let fitting = given[0].info.members.iter().filter(|(_, info)| kinds.contains(&info.kind.as_str()));
            let fitting: Vec<_> = fitting.map(|(member, _)| format!("`{}.{member}`", given[0].label)).collect();
            return Err(if fitting.is_empty() { fault } else { fault.hint(format!("use {}", fitting.join(" or "))) });
        };
        let takes_list = matches!(Shape::all(&op.schema()["properties"][parameter])[..], [Shape::List { .. }]);
        if given.len() > 1 && !takes_list {
            return Err(too_many());
        }
        let mut planner = Planner::new(plan, name);
        let files: Vec<_> = given.into_iter().map(|file| planner.add_input(file)).collect();
        let params = if takes_list { json!({ parameter: files }) } else { json!({ parameter: files[0] }) };
        let read = planner.helper_from(op, params).map_err(|error| fault_at(node, error))?;
        Ok(planner.into_input(read))
    }
}
