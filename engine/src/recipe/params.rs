//! Checks a step's values against its op's schema, and turns them into the JSON that the op's struct is read from.

use std::path::PathBuf;

use serde_json::{Map, Value as Json, json};

use super::diagnostic::{Diagnostic, Result};
use super::expand::Expansion;
use super::paths;
use super::reference::{Reference, Resolver};
use super::source::Sources;
use super::value::{Node, Table, Text, Value, check_keys, get};
use super::vars::Env;
use crate::op::shape::{self, Bounds, Shape};

/// What a recipe gives for an input.
pub enum Origin {
    Step(Reference),
    /// Several only where a glob stands for one input.
    Paths {
        paths: Vec<PathBuf>,
        pinned: Option<String>,
    },
}

/// An input whose type is yet to be checked.
pub struct Pending<'a> {
    pub origin: Origin,
    /// The types that its port accepts.
    pub kinds: Vec<&'a str>,
    pub node: Node,
}

pub struct Checker<'a> {
    pub expansion: &'a Expansion,
    pub sources: &'a Sources,
    pub env: &'a Env,
    /// The inputs met so far, by slot.
    pub inputs: Vec<Pending<'a>>,
}

impl<'a> Checker<'a> {
    /// Checks the fields of the table `node`, which messages call `owner`. A wrong key may misspell one of `besides`.
    pub fn fields(&mut self, node: &Node, schema: &'a Json, owner: &str, besides: &[&str]) -> Result<Json> {
        let table = node.table()?;
        let fields = schema["properties"].as_object();
        let others = schema.get("additionalProperties").filter(|others| **others != false);
        if others.is_none() {
            let known: Vec<_> = fields.into_iter().flat_map(Map::keys).map(String::as_str).collect();
            check_keys(table, &[&known, besides].concat(), owner)?;
        }
        if let Some(name) = shape::required(schema).find(|name| get(table, name).is_none()) {
            let field = &schema["properties"][name];
            let about = field["description"].as_str().unwrap_or_default().replace('\n', " ");
            let hint = format!("`{name}` is {}. {about}", Shape::describe(field));
            return Err(node.error(format!("{owner} needs `{name}`")).hint(hint.trim_end()));
        }
        let mut checked = Map::new();
        for (key, value) in table {
            if key.name.starts_with('$') {
                return Err(Diagnostic::at(key.span, "a name cannot start with `$`"));
            }
            let field = fields.and_then(|fields| fields.get(&*key.name)).or(others).unwrap_or(&Json::Null);
            let json = self.value(value, field)?;
            if json == json!([]) && shape::required(schema).any(|name| name == &*key.name) {
                return Err(value.error(format!("`{}` cannot be empty", key.name)));
            }
            checked.insert(key.name.to_string(), json);
        }
        Ok(checked.into())
    }

    /// Checks a value against the first of the schema's forms that it fits.
    fn value(&mut self, node: &Node, schema: &'a Json) -> Result<Json> {
        let (mut first_fault, slots) = (None, self.inputs.len());
        for shape in Shape::all(schema) {
            match self.shaped(node, &shape) {
                Some(Ok(json)) => return Ok(json),
                Some(Err(fault)) => first_fault = first_fault.or(Some(fault)),
                None => {}
            }
            self.inputs.truncate(slots);
        }
        Err(first_fault.unwrap_or_else(|| {
            let fault = node.expected(&Shape::describe(schema));
            match node.as_str() {
                Some(text) if text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok() => {
                    fault.hint("write it without quotes")
                }
                Some(text) if text.starts_with('$') => fault.hint("a variable is written `${name}`"),
                _ => fault,
            }
        }))
    }

    /// `None` if the value is of another sort altogether.
    fn shaped(&mut self, node: &Node, shape: &Shape<'a>) -> Option<Result<Json>> {
        Some(match (shape, &node.value) {
            (Shape::Input(kinds), _) if self.is_input(node) => self.single_input(node, kinds),
            (Shape::Choice(choices), _) => choice(node, &node.spelling(self.sources)?, choices),
            (Shape::String, _) => Ok(self.text(node)?.text.as_ref().into()),
            (Shape::Boolean | Shape::Any, Value::Boolean(flag)) => Ok((*flag).into()),
            (Shape::Integer(bounds), Value::Integer(number)) => within(node, *number as f64, bounds, shape, *number),
            (Shape::Integer(bounds), Value::Float(number)) if number.fract() == 0.0 && number.abs() < 1e15 => {
                within(node, *number, bounds, shape, *number as i64)
            }
            (Shape::Number(bounds), Value::Integer(number)) => within(node, *number as f64, bounds, shape, *number),
            (Shape::Number(bounds), Value::Float(number)) => within(node, *number, bounds, shape, *number),
            (Shape::List { schema, .. }, Value::List(_)) | (Shape::List { schema, or_one: true }, _) => {
                self.list(node, schema)
            }
            (Shape::Labelled(schema), Value::Table(table)) => self.labelled(table, schema),
            (Shape::Labelled(schema), Value::List(_) | Value::Text(_)) => self.self_labelled(node, schema),
            (Shape::Table { schema, .. }, Value::Table(_)) => self.fields(node, schema, "this table", &[]),
            (Shape::Any, Value::Integer(number)) => Ok((*number).into()),
            (Shape::Any, Value::Float(number)) => Ok((*number).into()),
            (Shape::Any, Value::List(_)) => self.list(node, &Json::Null),
            (Shape::Any, Value::Table(_)) => self.fields(node, &ANY_TABLE, "this table", &[]),
            (Shape::Any, _) => Ok(node.as_str()?.into()),
            _ => return None,
        })
    }

    /// A string; or, as the command line has no quotes to tell them apart, a number or boolean from there.
    fn text(&self, node: &Node) -> Option<Text> {
        match &node.value {
            Value::Text(text) => Some(text.clone()),
            _ if node.as_str().is_some() || self.sources.get(node.span.source).is_argument => Some(Text {
                text: node.spelling(self.sources)?.into(),
                source: node.span.source,
                scope: self.env.scope,
            }),
            _ => None,
        }
    }

    /// In a list, a reference to a matrix or a glob gives several items.
    fn list(&mut self, node: &Node, schema: &'a Json) -> Result<Json> {
        let mut items = Vec::new();
        for item in node.items() {
            let item_schema = shape::item(schema, items.len());
            match Shape::input(item_schema).filter(|_| self.is_input(item)) {
                Some(kinds) => items.extend(self.several_inputs(item, &kinds)?.into_iter().map(|(_, slot)| slot)),
                None => items.push(self.value(item, item_schema)?),
            }
        }
        let count = items.len() as u64;
        match (schema["minItems"].as_u64(), schema["maxItems"].as_u64()) {
            (Some(least), Some(most)) if least == most && count != least => Err(format!("{least} items")),
            (Some(least), _) if count < least => Err(format!("at least {least} items")),
            (_, Some(most)) if count > most => Err(format!("at most {most} items")),
            _ => Ok(items.into()),
        }
        .map_err(|expected| node.error(format!("expected {expected}, found {count}")))
    }

    fn labelled(&mut self, table: &Table, schema: &'a Json) -> Result<Json> {
        table.iter().map(|(key, value)| Ok(json!([&*key.name, self.value(value, schema)?]))).collect()
    }

    fn self_labelled(&mut self, node: &Node, schema: &'a Json) -> Result<Json> {
        let kinds = Shape::input(schema).ok_or_else(|| node.expected("a table of labels"))?;
        let mut rows = Vec::new();
        for item in node.items() {
            rows.extend(self.several_inputs(item, &kinds)?.into_iter().map(|row| json!(row)));
        }
        Ok(rows.into())
    }

    fn is_input(&self, node: &Node) -> bool {
        self.text(node.child("path").unwrap_or(node)).is_some()
    }

    fn single_input(&mut self, node: &Node, kinds: &[&'a str]) -> Result<Json> {
        let mut origins = self.origins(node)?;
        if let [Origin::Step(first), _, ..] = &origins[..] {
            let example = &self.expansion.instances[first.instance].name;
            return Err(node
                .error(format!("this stands for {} steps, where one is needed", origins.len()))
                .hint(format!("give this step the same `matrix` axes, or pick one, as in `@{example}`")));
        }
        Ok(self.add_input(origins.remove(0), kinds, node))
    }

    /// Each input with a label: its step's name, or its file's.
    fn several_inputs(&mut self, node: &Node, kinds: &[&'a str]) -> Result<Vec<(String, Json)>> {
        let mut labelled = Vec::new();
        for origin in self.origins(node)? {
            match origin {
                Origin::Step(ref step) => labelled.push((self.expansion.instances[step.instance].name.clone(), origin)),
                Origin::Paths { paths, pinned } => labelled.extend(paths.into_iter().map(|path| {
                    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                    (name, Origin::Paths { paths: vec![path], pinned: pinned.clone() })
                })),
            }
        }
        Ok(labelled.into_iter().map(|(label, origin)| (label, self.add_input(origin, kinds, node))).collect())
    }

    fn add_input(&mut self, origin: Origin, kinds: &[&'a str], node: &Node) -> Json {
        self.inputs.push(Pending { origin, kinds: kinds.to_vec(), node: node.clone() });
        json!({ "$input": self.inputs.len() - 1 })
    }

    /// At least one.
    fn origins(&self, node: &Node) -> Result<Vec<Origin>> {
        let written = node.child("path").unwrap_or(node);
        let text = self.text(written).ok_or_else(|| node.expected("`@step` or a path"))?;
        if let Value::Table(table) = &node.value {
            check_keys(table, &["path", "blake3"], "a pinned file")?;
            let paths = vec![paths::absolute(&text.text, text.source, self.sources)];
            return Ok(vec![Origin::Paths { paths, pinned: get(table, "blake3").map(pin).transpose()? }]);
        }
        if text.text.starts_with('@') {
            let resolver = Resolver { expansion: self.expansion, node, consumer: Some(self.env) };
            return Ok(resolver.resolve(&text.text, text.scope)?.into_iter().map(Origin::Step).collect());
        }
        if text.text.is_empty() || text.text.contains("://") {
            let fault = node.error("expected `@step` or the path of a local file");
            return Err(fault.hint("to fetch a URL, use a step with `op = \"download\"`"));
        }
        let paths = paths::matches(&text, node, self.sources)?;
        self.expansion.budget.spend(paths.len(), node.span)?;
        Ok(vec![Origin::Paths { paths, pinned: None }])
    }
}

static ANY_TABLE: std::sync::LazyLock<Json> = std::sync::LazyLock::new(|| json!({ "additionalProperties": true }));

fn choice(node: &Node, spelling: &str, choices: &[&Json]) -> Result<Json> {
    let names: Vec<_> = choices.iter().map(|json| json.as_str().map_or_else(|| json.to_string(), Into::into)).collect();
    match names.iter().position(|name| name == spelling) {
        Some(index) => Ok(choices[index].clone()),
        None => {
            let fault = node.error(format!("`{spelling}` is not one of the choices"));
            Err(fault.suggest(spelling, "choices", names.iter().map(String::as_str)))
        }
    }
}

fn within(node: &Node, number: f64, bounds: &Bounds, shape: &Shape, exact: impl Into<Json>) -> Result<Json> {
    if !bounds.contains(number) {
        return Err(node.error(format!("expected {}, found {number}", shape.words())));
    }
    if number.abs() > bounds.capacity {
        return Err(node.error(format!("this number is larger than the limit of {}", bounds.capacity)));
    }
    Ok(exact.into())
}

fn pin(node: &Node) -> Result<String> {
    let hash = node.string()?.parse::<pipe_cache::Hash>();
    Ok(hash.map_err(|_| node.error("expected the 64 hexadecimal digits that `b3sum` prints"))?.to_string())
}
