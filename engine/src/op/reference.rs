//! An op's reference, in Markdown, from its schema.

use serde_json::Value;

use super::OpDef;
use super::shape::{self, Shape};

/// One row of an op's reference.
pub struct Parameter {
    pub name: String,
    pub takes: String,
    /// A value, `required`, or nothing.
    pub default: String,
    pub meaning: String,
}

impl OpDef {
    pub fn description(&self) -> &str {
        description(self.schema())
    }

    /// The op's parameters, each followed by its own fields.
    pub fn parameters(&self) -> Vec<Parameter> {
        let mut rows = Vec::new();
        add_rows(self.schema(), "", &mut rows);
        rows
    }

    /// The first sentence of the op's description.
    pub fn summary(&self) -> String {
        let whole = one_line(self.description());
        whole.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
    }

    /// The op's description, and a table of its parameters.
    pub fn reference(&self) -> String {
        let markdown = |Parameter { name, takes, default, meaning }| {
            let cells = [format!("`{name}`"), takes, default, meaning];
            format!("| {} |", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
        };
        let rows: Vec<_> = self.parameters().into_iter().map(markdown).collect();
        let head = "| Parameter | Takes | Default | Meaning |\n|---|---|---|---|";
        format!("## `{}`\n\n{}\n\n{head}\n{}\n", self.name, self.description(), rows.join("\n"))
    }
}

/// Adds a row for each field of the tables that a schema allows, at any depth.
fn add_rows(schema: &Value, prefix: &str, rows: &mut Vec<Parameter>) {
    for shape in Shape::all(schema) {
        match shape {
            Shape::List { schema, .. } => add_rows(shape::item(schema, 0), prefix, rows),
            Shape::Labelled(values) => add_rows(values, &format!("{prefix}LABEL."), rows),
            Shape::Table { fields: None, others: Some(values), .. } => {
                add_rows(values, &format!("{prefix}NAME."), rows)
            }
            Shape::Table { schema, fields: Some(fields), .. } => {
                for (name, field) in fields {
                    rows.push(row(&format!("{prefix}{name}"), field, shape::required(schema).any(|key| key == name)));
                    add_rows(field, &format!("{prefix}{name}."), rows);
                }
            }
            _ => {}
        }
    }
}

fn row(name: &str, field: &Value, is_required: bool) -> Parameter {
    let default = match &field["default"] {
        _ if is_required => "required".to_owned(),
        Value::Null => String::new(),
        Value::Array(items) if items.is_empty() => String::new(),
        Value::Object(fields) if fields.is_empty() => String::new(),
        default => format!("`{default}`"),
    };
    let mut meaning = description(field).to_owned();
    add_choices(field, &mut meaning);
    Parameter { name: name.to_owned(), takes: Shape::describe(field), default, meaning: one_line(&meaning) }
}

/// Adds what each variant of an enum says of itself.
fn add_choices(schema: &Value, meaning: &mut String) {
    if let (Some(choice), Some(about)) = (schema.get("const"), schema["description"].as_str()) {
        meaning.push_str(&format!(" `{choice}`: {about}"));
    }
    let branches = ["anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    branches.chain(schema.get("items")).for_each(|branch| add_choices(branch, meaning));
}

fn description(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
