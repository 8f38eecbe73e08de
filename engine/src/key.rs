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
