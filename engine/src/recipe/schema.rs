//! A JSON Schema of recipe files, for editors. It sees one file and no variable's value, so it allows more than
//! planning does.

use serde_json::{Map, Value, json};

use crate::op::shape::{self, Shape};
use crate::op::{Catalogue, OpDef};

pub fn schema(catalogue: &Catalogue) -> Value {
    let description = json!({ "type": "string" });
    let targets = about("What a bare `pipe run` builds.", one_or_more(json!({ "type": "string" })));
    let vars = about("Variables, used as `${name}`.", named(json!({})));
    let steps = about("Steps by name.", named(reference("step")));
    let profile = table(json!({ "description": description, "targets": targets, "vars": vars, "steps": steps }));
    let mut recipe = table(json!({
        "description": description,
        "include": about("Other recipes to add to this one.", one_or_more(json!({ "type": "string" }))),
        "targets": targets,
        "vars": vars,
        "profiles": about("Variants, chosen with `--profile`.", named(profile)),
        "steps": steps,
    }));
    recipe["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    recipe["title"] = "A pipe recipe".into();
    recipe["definitions"] = definitions(catalogue);
    recipe
}

fn definitions(catalogue: &Catalogue) -> Value {
    let pinned = table(json!({ "path": { "type": "string" }, "blake3": { "type": "string" } }));
    let (count, text) = (or_variable(json!({ "type": "integer", "minimum": 0 })), json!({ "type": "string" }));
    let resources = table(json!({ "threads": count, "gpus": count, "memory": text, "time": text }));
    let names = catalogue.ops().iter().map(|op| json!({ "const": op.name, "description": op.summary() }));
    let by_op = catalogue.ops().iter().map(
        |op| json!({ "if": { "properties": { "op": { "const": op.name } }, "required": ["op"] }, "then": step(op) }),
    );
    json!({
        "variable": { "type": "string", "pattern": "\\$\\{" },
        "input": { "anyOf": [{ "type": "string" }, pinned] },
        "step": {
            "type": "object",
            "properties": {
                "op": { "anyOf": names.chain([reference("variable")]).collect::<Value>() },
                "recipe": about("A sub-recipe. The step's other keys set its variables.", text),
                "matrix": about("Expands the step over these axes.", or_variable(json!({ "type": "object" }))),
                "defaults": { "description": "A table of keys that the step has unless it says otherwise, or several." },
                "resources": about("Overrides what the op asks for.", or_variable(resources)),
            },
            "anyOf": [{ "required": ["op"] }, { "required": ["recipe"] }],
            "allOf": by_op.collect::<Value>(),
        },
    })
}

fn step(op: &OpDef) -> Value {
    let mut step = fields(op.schema());
    for key in ["op", "matrix", "defaults", "resources"] {
        step["properties"][key] = json!({});
    }
    // What is required may come from `defaults`.
    let required = step.as_object_mut().and_then(|step| step.remove("required"));
    step["if"] = json!({ "required": ["defaults"] });
    step["else"] = json!({ "required": required });
    step
}

fn fields(schema: &Value) -> Value {
    let known = schema["properties"].as_object().into_iter().flatten();
    let mut table = table(known.map(|(name, field)| (name.clone(), value(field))).collect::<Map<_, _>>().into());
    if let Some(others) = schema.get("additionalProperties").filter(|others| **others != false) {
        table["additionalProperties"] = value(others);
    }
    table["required"] = shape::required(schema).collect();
    table
}

/// What a recipe may write for a parameter with this schema.
fn value(schema: &Value) -> Value {
    let forms = Shape::all(schema).into_iter().map(form).chain([reference("variable")]);
    let mut value = json!({ "anyOf": forms.collect::<Value>() });
    for key in ["description", "default"].into_iter().filter(|&key| !schema[key].is_null()) {
        value[key] = schema[key].clone();
    }
    value
}

fn form(shape: Shape) -> Value {
    match shape {
        Shape::Input(_) => reference("input"),
        Shape::Choice(choices) => json!({ "enum": choices }),
        Shape::String => json!({ "type": "string" }),
        Shape::Boolean => json!({ "type": "boolean" }),
        Shape::Integer(bounds) => bounds.schema("integer"),
        Shape::Number(bounds) => bounds.schema("number"),
        Shape::List { schema, or_one: true } => one_or_more(value(shape::item(schema, 0))),
        Shape::List { schema, .. } => json!({ "type": "array", "items": value(shape::item(schema, 0)) }),
        Shape::Labelled(values) => {
            let labelled = json!({ "type": "object", "additionalProperties": value(values) });
            match Shape::input(values) {
                Some(_) => json!({ "anyOf": [labelled, one_or_more(reference("input"))] }),
                None => labelled,
            }
        }
        Shape::Table { schema, .. } => fields(schema),
        Shape::Any => json!({}),
    }
}

fn table(properties: Value) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn named(values: Value) -> Value {
    json!({ "type": "object", "additionalProperties": values })
}

fn one_or_more(item: Value) -> Value {
    json!({ "anyOf": [item, { "type": "array", "items": item }] })
}

fn or_variable(schema: Value) -> Value {
    json!({ "anyOf": [schema, reference("variable")] })
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn about(description: &str, mut schema: Value) -> Value {
    schema["description"] = description.into();
    schema
}
