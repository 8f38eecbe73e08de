//! The field types that make a parameter an input port.

use std::borrow::Cow;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Names the types of artifact that a port accepts.
pub trait Accepts {
    /// Empty for any type. A path is read as the first of these that a path can stand for.
    const KINDS: &'static [&'static str];
}

/// Declares a marker for [`Input`]: `accepts!(TextOrCorpus: TEXT, CORPUS)`.
#[macro_export]
macro_rules! accepts {
    ($(#[$doc:meta])* $name:ident: $($kind:expr),*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name;

        impl $crate::op::Accepts for $name {
            const KINDS: &'static [&'static str] = &[$($kind),*];
        }
    };
}

accepts!(
    /// Any artifact. A path is a file or a folder, taken as it is.
    Any:
);
accepts!(
    /// A file, taken as it is.
    File: super::FILE
);

/// One of a step's inputs, whatever its port accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handle {
    /// The index among the step's inputs.
    #[serde(rename = "$input")]
    pub slot: usize,
}

/// The slot of a serialised [`Handle`].
pub(crate) fn input_slot(value: &Value) -> Option<usize> {
    usize::try_from(value.get("$input")?.as_u64()?).ok()
}

/// An input port. In a recipe it is `@step`, `@step.port` or a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Input<K> {
    handle: Handle,
    #[serde(skip)]
    accepts: PhantomData<K>,
}

impl<K> Input<K> {
    /// The same input, for a port with another marker.
    pub fn cast<Other>(&self) -> Input<Other> {
        self.handle.into()
    }
}

impl<K> From<Handle> for Input<K> {
    fn from(handle: Handle) -> Self {
        Self { handle, accepts: PhantomData }
    }
}

impl<K> Deref for Input<K> {
    type Target = Handle;

    fn deref(&self) -> &Handle {
        &self.handle
    }
}

impl<K: Accepts> JsonSchema for Input<K> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Input_{}", K::KINDS.join("_")).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "x-input": K::KINDS })
    }
}

/// A list that a recipe may also give as its one item. Among inputs, a glob or a matrix gives several items.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct List<T>(pub Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for List<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for List<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<T: JsonSchema> JsonSchema for List<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("List_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "items": generator.subschema_for::<T>(), "x-list": true })
    }
}

/// A table whose order matters, and is keyed. References given without labels are labelled with their steps' names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Labelled<T>(pub Vec<(String, T)>);

impl<T> Default for Labelled<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: JsonSchema> JsonSchema for Labelled<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Labelled_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object", "additionalProperties": generator.subschema_for::<T>(), "x-labelled": true })
    }
}
