//! Tells how two keyed documents differ. They are what is hashed, so no cause is missed and none is idle.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use pipe_cache::{Artifact, Record};
use serde_json::Value;

use crate::key::leaves;
use crate::plan::Step;

/// A longer value is not quoted.
const LONGEST_VALUE: usize = 60;

enum Leaf {
    Value(Value),
    /// Either may be unknown.
    Input {
        label: Option<String>,
        content: Option<Value>,
    },
}

/// A step's keyed parameters, each by its place.
pub struct Outline {
    op: Value,
    version: Value,
    leaves: IndexMap<String, Leaf>,
}

impl Outline {
    pub fn of_step(step: &Step, inputs: &[Option<Artifact>]) -> Outline {
        Outline::new(&step.call.keyed_by_slot(), |_, slot| {
            let slot = slot.as_u64().unwrap_or_default() as usize;
            let content = inputs[slot].as_ref().map(Artifact::fingerprint);
            Leaf::Input { label: Some(step.inputs[slot].label.clone()), content }
        })
    }

    pub fn of_record(record: &Record, labels: Option<&BTreeMap<String, String>>) -> Outline {
        Outline::new(&record.manifest, |place, content| Leaf::Input {
            label: labels.and_then(|labels| labels.get(place)).cloned(),
            content: Some(content.clone()),
        })
    }

    fn new(keyed: &Value, input: impl Fn(&str, &Value) -> Leaf) -> Outline {
        let leaves = leaves(&keyed["params"]).into_iter().map(|(place, value)| {
            let leaf = value.get("$input").map_or_else(|| Leaf::Value(value.clone()), |inner| input(&place, inner));
            (place, leaf)
        });
        Outline { op: keyed["op"].clone(), version: keyed["version"].clone(), leaves: leaves.collect() }
    }

    pub fn changes_since(&self, old: &Outline) -> Vec<String> {
        if self.op != old.op {
            return vec![format!("op: {} -> {}", old.op, self.op)];
        }
        let mut changes = Vec::new();
        if self.version != old.version {
            changes.push(format!("pipe's op {} went from version {} to {}", self.op, old.version, self.version));
        }
        let gone = old.leaves.keys().filter(|place| !self.leaves.contains_key(*place));
        for place in self.leaves.keys().chain(gone) {
            let change = change(place, old.leaves.get(place), self.leaves.get(place));
            changes.extend(change.filter(|change| !changes.contains(change)));
        }
        changes
    }
}

fn change(place: &str, old: Option<&Leaf>, new: Option<&Leaf>) -> Option<String> {
    match (old, new) {
        (Some(Leaf::Value(old)), Some(Leaf::Value(new))) if old == new => return None,
        (Some(Leaf::Value(old)), Some(Leaf::Value(new)))
            if rounded(old) != rounded(new) && old.is_f64() && new.is_f64() =>
        {
            return Some(format!("{place}: {} -> {}", rounded(old), rounded(new)));
        }
        (Some(Leaf::Input { label: was, content: old }), Some(Leaf::Input { label, content: new })) => {
            let is_rewired = was.is_some() && was != label;
            match old.as_ref().zip(new.as_ref()) {
                Some((old, new)) if old == new => return None,
                Some(_) if !is_rewired => return Some(format!("{} changed", label.as_deref()?)),
                None if !is_rewired => return None,
                _ => {}
            }
        }
        _ => {}
    }
    let show = |leaf: Option<&Leaf>| match leaf {
        Some(Leaf::Value(value)) => Some(value.to_string()).filter(|text| text.chars().count() <= LONGEST_VALUE),
        Some(Leaf::Input { label, .. }) => Some(label.clone().unwrap_or_else(|| "an input".to_owned())),
        None => Some("unset".to_owned()),
    };
    Some(show(old).zip(show(new)).map_or(format!("{place} changed"), |(old, new)| format!("{place}: {old} -> {new}")))
}

/// Four significant digits, since a default that is computed may have seventeen.
fn rounded(number: &Value) -> Value {
    number.as_f64().and_then(|number| format!("{number:.3e}").parse::<f64>().ok()).into()
}
