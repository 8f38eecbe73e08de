//! What an op sees of the engine while it is planned.

use std::path::Path;

use serde_json::{Map, Value};

use super::{Handle, Info, Input, Op, OpDef, input_slot};
use crate::plan::{Plan, Source, Step, StepId, StepInput};

/// A fault in a step's parameters, shown at the recipe's line for `key`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanError {
    /// The parameter at fault; dots reach inside, as in `model.heads` or `corpus.1`.
    pub key: String,
    pub message: String,
    pub hint: Option<String>,
    /// The fault lies in a user's file, so it counts only if the targets need the step.
    pub in_file: bool,
}

impl PlanError {
    pub fn new(key: impl Into<String>, message: impl Into<String>) -> Self {
        Self { key: key.into(), message: message.into(), hint: None, in_file: false }
    }

    pub fn in_file(self) -> Self {
        Self { in_file: true, ..self }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }
}

/// The inputs of the step being planned, and the means to derive others from them.
pub struct Planner<'a> {
    plan: &'a mut Plan,
    name: &'a str,
    inputs: Vec<StepInput>,
}

impl<'a> Planner<'a> {
    /// Begins to plan the step `name`.
    pub fn new(plan: &'a mut Plan, name: &'a str) -> Self {
        Self { plan, name, inputs: Vec::new() }
    }

    /// What is known of an input.
    pub fn info(&self, input: &Handle) -> &Info {
        &self.inputs[input.slot].info
    }

    /// What the recipe calls an input, for messages.
    pub fn label(&self, input: &Handle) -> &str {
        &self.inputs[input.slot].label
    }

    /// The user's file behind an input, if it is one. Paths are not keyed: store in a parameter what its name implies.
    pub fn path(&self, input: &Handle) -> Option<&Path> {
        match &self.inputs[input.slot].source {
            Source::Path { path, .. } => Some(path),
            Source::Step { .. } => None,
        }
    }

    /// One member of an input as an artifact of its own, as `@step.member` gives it, if the input declares it.
    pub fn member<K>(&mut self, input: &Handle, member: &str) -> Option<Input<K>> {
        let member = self.inputs[input.slot].member(member)?;
        Some(self.add_input(member).into())
    }

    /// An input with only these members, each a file or a folder. The step neither sees nor keys on the others.
    pub fn only<K>(&mut self, input: &Input<K>, members: &[&str]) -> Input<K> {
        let mut narrowed = self.inputs[input.slot].clone();
        narrowed.only = Some(members.iter().map(|&member| member.to_owned()).collect());
        self.add_input(narrowed).into()
    }

    /// Adds a separately cached step, shared by all who ask for the same, and returns its first output. Keep that in a
    /// parameter marked `#[serde(default)] #[schemars(skip)]`.
    pub fn helper<K, O: Op>(&mut self, op: O) -> Result<Input<K>, PlanError> {
        let params = serde_json::to_value(op).map_err(|error| PlanError::new("", error.to_string()))?;
        Ok(self.helper_from(&OpDef::of::<O>(), params)?.into())
    }

    pub(crate) fn helper_from(&mut self, op: &OpDef, params: Value) -> Result<Handle, PlanError> {
        let step = self.step(op, params)?;
        let label = step.inputs.first().map_or_else(|| format!("@{}", self.name), |input| input.label.clone());
        let id = self.plan.add_helper(step);
        let output = self.plan.output(id, 0);
        Ok(self.add_input(StepInput { label, ..output }))
    }

    pub(crate) fn add_input(&mut self, input: StepInput) -> Handle {
        self.inputs.push(input);
        Handle { slot: self.inputs.len() - 1 }
    }

    pub(crate) fn into_input(mut self, input: Handle) -> StepInput {
        self.inputs.swap_remove(input.slot)
    }

    /// Plans the step itself, and adds it to the plan.
    pub fn finish(mut self, op: &OpDef, params: Value) -> Result<StepId, PlanError> {
        let step = self.step(op, params)?;
        Ok(self.plan.add(step))
    }

    /// The step's inputs are those left in its parameters after the op has planned.
    fn step(&mut self, op: &OpDef, params: Value) -> Result<Step, PlanError> {
        let (mut call, outputs, resources) = (op.plan)(params, self)?;
        let mut inputs = Vec::new();
        self.collect_fields(&mut call.params, &mut inputs);
        Ok(Step { name: self.name.to_owned(), implicit: false, call, inputs, outputs, resources })
    }

    fn collect_fields(&self, fields: &mut Map<String, Value>, inputs: &mut Vec<StepInput>) {
        fields.values_mut().for_each(|value| self.collect(value, inputs));
    }

    fn collect(&self, value: &mut Value, inputs: &mut Vec<StepInput>) {
        match (input_slot(value), value) {
            (Some(slot), value) => {
                value["$input"] = inputs.len().into();
                inputs.push(self.inputs[slot].clone());
            }
            (None, Value::Object(fields)) => self.collect_fields(fields, inputs),
            (None, Value::Array(items)) => items.iter_mut().for_each(|item| self.collect(item, inputs)),
            _ => {}
        }
    }
}
