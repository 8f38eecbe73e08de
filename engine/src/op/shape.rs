//! A reading of the JSON Schema that schemars derives for an op's parameters.

use serde_json::{Map, Value};

/// One form that a value may take.
#[derive(Clone, Debug)]
pub(crate) enum Shape<'a> {
    /// An input of one of these types; of any, if there are none.
    Input(Vec<&'a str>),
    /// One of these values.
    Choice(Vec<&'a Value>),
    String,
    Boolean,
    Integer(Bounds),
    Number(Bounds),
    /// A list, which its one item may stand for if `or_one`.
    List {
        schema: &'a Value,
        or_one: bool,
    },
    /// An ordered table of values with this schema.
    Labelled(&'a Value),
    /// A table with the named fields, and if `others` is given, any more with that schema.
    Table {
        schema: &'a Value,
        fields: Option<&'a Map<String, Value>>,
        others: Option<&'a Value>,
    },
    /// Whatever TOML can say.
    Any,
}

impl<'a> Shape<'a> {
    /// The forms that a schema allows, null apart.
    pub fn all(schema: &'a Value) -> Vec<Self> {
        let mut shapes = Vec::new();
        Self::collect(schema, &mut shapes);
        shapes
    }

    fn collect(schema: &'a Value, shapes: &mut Vec<Self>) {
        if let Some(branches) = ["anyOf", "oneOf", "allOf"].iter().find_map(|key| schema.get(key)) {
            return items(branches).iter().for_each(|branch| Self::collect(branch, shapes));
        }
        if let Some(kinds) = schema.get("x-input") {
            return shapes.push(Self::Input(items(kinds).iter().filter_map(Value::as_str).collect()));
        }
        if let Some(choices) = schema.get("enum").or(schema.get("const")) {
            let choices = items(choices).iter().filter(|choice| !choice.is_null());
            return match shapes.last_mut() {
                Some(Self::Choice(earlier)) => earlier.extend(choices),
                _ => shapes.extend(Some(choices.collect::<Vec<_>>()).filter(|all| !all.is_empty()).map(Self::Choice)),
            };
        }
        let Some(types) = schema.get("type") else { return shapes.push(Self::Any) };
        let others = schema.get("additionalProperties").filter(|others| **others != false);
        shapes.extend(items(types).iter().filter_map(|name| {
            Some(match name.as_str()? {
                "string" => Self::String,
                "boolean" => Self::Boolean,
                "integer" => Self::Integer(Bounds::of(schema)),
                "number" => Self::Number(Bounds::of(schema)),
                "array" => Self::List { schema, or_one: schema.get("x-list").is_some() },
                "object" if schema.get("x-labelled").is_some() => Self::Labelled(others?),
                "object" => Self::Table { schema, fields: schema["properties"].as_object(), others },
                _ => return None,
            })
        }));
    }

    /// The types that a schema accepts as an input, if it accepts one.
    pub fn input(schema: &'a Value) -> Option<Vec<&'a str>> {
        Self::all(schema).into_iter().find_map(|shape| match shape {
            Self::Input(kinds) => Some(kinds),
            _ => None,
        })
    }

    /// What a schema allows, in words.
    pub fn describe(schema: &Value) -> String {
        either(Shape::all(schema).iter().map(Shape::words))
    }

    pub fn words(&self) -> String {
        match self {
            Self::Input(kinds) if kinds.is_empty() => "any artifact".to_owned(),
            Self::Input(kinds) => either(kinds.iter().map(|kind| with_article(kind))),
            Self::Choice(choices) => either(choices.iter().map(|choice| format!("`{choice}`"))),
            Self::String => "a string".to_owned(),
            Self::Boolean => "`true` or `false`".to_owned(),
            Self::Integer(bounds) => format!("an integer{}", bounds.words()),
            Self::Number(bounds) => format!("a number{}", bounds.words()),
            Self::List { schema, or_one: true } => format!("{}, or a list of them", Self::describe(item(schema, 0))),
            Self::List { schema, .. } => format!("a list, each {}", Self::describe(item(schema, 0))),
            Self::Labelled(values) => format!("a table of labels, each for {}", Self::describe(values)),
            Self::Table { fields: None, others: Some(values), .. } => {
                format!("a table of names, each for {}", Self::describe(values))
            }
            Self::Table { .. } => "a table".to_owned(),
            Self::Any => "any value".to_owned(),
        }
    }
}

/// The schema of a list's item.
pub(crate) fn item(list: &Value, index: usize) -> &Value {
    list["prefixItems"].get(index).unwrap_or(&list["items"])
}

/// The fields that a table must have.
pub(crate) fn required(table: &Value) -> impl Iterator<Item = &str> {
    items(&table["required"]).iter().filter_map(Value::as_str)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// `a text`, `an encoding`, `scores`.
pub(crate) fn with_article(kind: &str) -> String {
    match kind {
        plural if plural.ends_with('s') && !plural.ends_with("us") => plural.to_owned(),
        vowel if vowel.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {vowel}"),
        other => format!("a {other}"),
    }
}

fn either(options: impl Iterator<Item = String>) -> String {
    let options: Vec<_> = options.collect();
    match options.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => options.concat(),
    }
}

/// A number's range. Each end comes with whether it is included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    low: Option<(f64, bool)>,
    high: Option<(f64, bool)>,
    /// The largest value of the field's Rust type, which is seldom worth telling.
    pub capacity: f64,
}

impl Bounds {
    fn of(schema: &Value) -> Self {
        let end = |exclusive: &str, inclusive: &str| {
            schema[exclusive].as_f64().map(|end| (end, false)).or(schema[inclusive].as_f64().map(|end| (end, true)))
        };
        let capacity = match schema["format"].as_str() {
            Some("uint32") => u32::MAX.into(),
            Some("int32") => i32::MAX.into(),
            Some("float") => f32::MAX.into(),
            _ => f64::MAX,
        };
        Self { low: end("exclusiveMinimum", "minimum"), high: end("exclusiveMaximum", "maximum"), capacity }
    }

    pub fn contains(&self, number: f64) -> bool {
        self.low.is_none_or(|(low, included)| number > low || included && number == low)
            && self.high.is_none_or(|(high, included)| number < high || included && number == high)
    }

    /// The schema of this range, for the JSON type `kind`.
    pub fn schema(&self, kind: &str) -> Value {
        let mut schema = serde_json::json!({ "type": kind });
        let ends = [(self.low, ["exclusiveMinimum", "minimum"]), (self.high, ["exclusiveMaximum", "maximum"])];
        for (end, keys) in ends {
            end.inspect(|&(end, included)| schema[keys[usize::from(included)]] = end.into());
        }
        schema
    }

    fn words(&self) -> String {
        let low = self.low.map(|(low, included)| format!(" {} {low}", if included { "from" } else { "above" }));
        let high = self.high.map(|(high, included)| format!(" {} {high}", if included { "up to" } else { "to below" }));
        low.into_iter().chain(high).collect()
    }
}
