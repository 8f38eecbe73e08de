//! What a step's key is made of. [`pipe_cache::Hash::of_json`] hashes it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::op::input_slot;

/// An op with its resolved parameters: with the inputs' bytes, all that is needed to run a step anywhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub op: String,
    pub version: u32,
    /// Every parameter, defaults included. The n-th input stands as `{"$input": n}`.
    pub params: Map<String, Value>,
    /// The parameters that the key leaves out: those that never matter, and those now at their neutral value.
    pub unkeyed: Vec<String>,
    /// The parameter that says how far along its trajectory the step goes.
    pub extent: Option<String>,
    /// The other parameters that the trajectory's key leaves out.
    pub off_trajectory: Vec<String>,
    /// Whether the op saves snapshots though it has no extent.
    pub resumes: bool,
}

impl Call {
    /// The document whose hash is the step's key. `inputs[n]` identifies the content of the n-th input.
    pub fn keyed(&self, inputs: &[Value]) -> Value {
        json!({ "op": self.op, "version": self.version, "params": self.keyed_params(inputs, |_| true) })
    }

    /// As [`Call::keyed`], with each input's slot for its content.
    pub(crate) fn keyed_by_slot(&self) -> Value {
        self.keyed(&[])
    }

    /// The slot of each keyed input, by its place among the [`leaves`].
    pub(crate) fn input_places(&self) -> Vec<(String, usize)> {
        let leaves = leaves(&self.keyed_by_slot()["params"]).into_iter();
        leaves.filter_map(|(place, leaf)| Some((place, input_slot(&leaf)?))).collect()
    }

    /// The document whose hash names the step's trajectory, and the step's extent, if the op has one.
    pub fn trajectory(&self, inputs: &[Value]) -> Option<(Value, u64)> {
        let extent = self.extent.as_ref()?;
        let params = self.keyed_params(inputs, |name| name != extent && !self.off_trajectory.contains(name));
        let document = json!({ "op": self.op, "version": self.version, "trajectory": params });
        Some((document, self.params.get(extent)?.as_u64()?))
    }

    fn keyed_params(&self, inputs: &[Value], keep: impl Fn(&String) -> bool) -> Value {
        substitute_fields(self.params.iter().filter(|(name, _)| keep(name) && !self.unkeyed.contains(name)), inputs)
    }
}

fn substitute_fields<'a>(fields: impl Iterator<Item = (&'a String, &'a Value)>, inputs: &[Value]) -> Value {
    fields.filter(|(_, value)| !value.is_null()).map(|(name, value)| (name, substitute(value, inputs))).collect()
}

/// Puts each input's content in its place, and drops unset fields.
fn substitute(value: &Value, inputs: &[Value]) -> Value {
    match (input_slot(value).and_then(|slot| inputs.get(slot)), value) {
        (Some(content), _) => json!({ "$input": content }),
        (None, Value::Object(fields)) => substitute_fields(fields.iter(), inputs),
        (None, Value::Array(items)) => items.iter().map(|item| substitute(item, inputs)).collect(),
        (None, scalar) => scalar.clone(),
    }
}

/// The inputs and plain values in keyed parameters, each with a place that a recipe's author will know: `beam`,
/// `env.N`, `reference`, `reference[2]`. What an op gathers under `planned` counts as its own.
pub(crate) fn leaves(params: &Value) -> Vec<(String, Value)> {
    let mut leaves = Vec::new();
    add_leaves(String::new(), params, &mut leaves);
    leaves
}

fn add_leaves(place: String, value: &Value, leaves: &mut Vec<(String, Value)>) {
    let within =
        |name: &str| if place.is_empty() || place == "planned" { name.into() } else { format!("{place}.{name}") };
    let is_labelled = |item: &Value| item[0].is_string() && item.as_array().is_some_and(|pair| pair.len() == 2);
    match value {
        Value::Object(fields) if !fields.contains_key("$input") => {
            fields.iter().for_each(|(name, field)| add_leaves(within(name), field, leaves));
        }
        Value::Array(items) if !items.is_empty() && items.iter().all(is_labelled) => {
            leaves.push((place.clone(), items.iter().map(|item| item[0].clone()).collect()));
            items.iter().for_each(|item| add_leaves(within(item[0].as_str().unwrap_or_default()), &item[1], leaves));
        }
        Value::Array(pair) if pair.len() == 2 && pair[0].is_object() && pair[1].is_number() => {
            leaves.push((within("weight"), pair[1].clone()));
            add_leaves(place, &pair[0], leaves);
        }
        Value::Array(items) if items.iter().any(|item| item.is_object() || item.is_array()) => {
            // The first item has no number, so that it keeps its place when a second is added.
            let numbered = |index| if index == 0 { place.clone() } else { format!("{place}[{}]", index + 1) };
            items.iter().enumerate().for_each(|(index, item)| add_leaves(numbered(index), item, leaves));
        }
        Value::Array(items) if items.is_empty() => {}
        leaf => leaves.push((place, leaf.clone())),
    }
}
