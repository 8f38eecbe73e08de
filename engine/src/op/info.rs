//! What is known of an artifact before it exists.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// The type of a file taken as it is.
pub const FILE: &str = "file";
/// The type of a folder taken as it is.
pub const FOLDER: &str = "folder";
/// The port of an op that has one output.
pub const OUT: &str = "out";

/// An artifact's type, the facts that its op states about it, and those members that are artifacts in their own right.
#[derive(Clone, Debug, PartialEq)]
pub struct Info {
    pub kind: String,
    pub facts: BTreeMap<String, Value>,
    /// What `@step.member` can select.
    pub members: BTreeMap<String, Info>,
}

impl Info {
    pub fn new(kind: &str) -> Self {
        Self { kind: kind.to_owned(), facts: BTreeMap::new(), members: BTreeMap::new() }
    }

    pub fn with_fact(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.facts.insert(name.to_owned(), value.into());
        self
    }

    pub fn with_member(mut self, name: &str, info: Info) -> Self {
        self.members.insert(name.to_owned(), info);
        self
    }

    /// A fact, if it is known and of this type.
    pub fn fact<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.facts.get(name)?).ok()
    }
}

/// A step's output ports. A bare `@step` means the first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outputs(pub Vec<(String, Info)>);

impl Outputs {
    /// A single output, on the port [`OUT`].
    pub fn one(info: Info) -> Self {
        Self::default().with(OUT, info)
    }

    pub fn with(mut self, port: &str, info: Info) -> Self {
        self.0.push((port.to_owned(), info));
        self
    }
}
