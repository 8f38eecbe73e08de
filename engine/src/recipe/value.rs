//! TOML values that remember where they were written.

use std::rc::Rc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::diagnostic::{Diagnostic, Result};
use super::expand::ScopeId;
use super::source::{SourceId, Sources, Span};

#[derive(Clone, Debug)]
pub struct Key {
    pub name: Rc<str>,
    pub span: Span,
}

impl Key {
    /// The name as a value, for messages about it.
    pub fn node(&self) -> Node {
        Node::new(Value::Template(self.name.clone()), self.span)
    }
}

pub type Table = Vec<(Key, Node)>;

pub fn get<'a>(table: &'a [(Key, Node)], name: &str) -> Option<&'a Node> {
    table.iter().find(|(key, _)| &*key.name == name).map(|(_, node)| node)
}

pub fn names(table: &[(Key, Node)]) -> impl Iterator<Item = &str> {
    table.iter().map(|(key, _)| &*key.name)
}

/// Refuses a key that is not one of `known`.
pub fn check_keys(table: &[(Key, Node)], known: &[&str], owner: &str) -> Result<()> {
    match table.iter().find(|(key, _)| !known.contains(&&*key.name)) {
        Some((key, _)) => Err(Diagnostic::at(key.span, format!("{owner} has no key `{}`", key.name)).suggest(
            &key.name,
            "keys",
            known.iter().copied(),
        )),
        None => Ok(()),
    }
}

/// A string with its variables filled in. It belongs where its first character was written.
#[derive(Clone, Debug)]
pub struct Text {
    pub text: Rc<str>,
    /// As a path, it is relative to this source's folder.
    pub source: SourceId,
    /// As a reference, it names a step of this scope.
    pub scope: ScopeId,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// A string as written.
    Template(Rc<str>),
    Text(Text),
    Integer(i64),
    Float(f64),
    Boolean(bool),
    List(Vec<Node>),
    Table(Table),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub span: Span,
    /// The `${variable}` that brought it into a step.
    pub used_at: Option<Span>,
}

impl Node {
    pub fn new(value: Value, span: Span) -> Self {
        Self { value, span, used_at: None }
    }

    /// Parses a whole source as a TOML document.
    pub fn document(source: SourceId, sources: &Sources) -> Result<Table> {
        let table = DeTable::parse(&sources.get(source).text).map_err(|error| {
            let span = Span::new(source, error.span().unwrap_or_default());
            let fault = Diagnostic::at(span, format!("not valid TOML: {}", error.message()));
            let before = sources.get(source).text.get(..span.end).unwrap_or_default();
            match before.trim_end_matches('{').ends_with('$') {
                true => fault.hint("a variable goes in quotes, as in `\"${steps}\"`, and still keeps its type"),
                false => fault,
            }
        })?;
        Converter { source, offset: 0 }.table(table.get_ref())
    }

    /// Parses a part of a source as one TOML value.
    pub fn parse(span: Span, sources: &Sources) -> Option<Node> {
        Converter { source: span.source, offset: span.start }.node(&DeValue::parse(sources.text(span)).ok()?).ok()
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(self.span, message).related(self.used_at, "used here")
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        let found = match &self.value {
            Value::Template(_) | Value::Text(_) => "a string",
            Value::Integer(_) => "an integer",
            Value::Float(_) => "a decimal number",
            Value::Boolean(_) => "a boolean",
            Value::List(_) => "a list",
            Value::Table(_) => "a table",
        };
        self.error(format!("expected {what}, found {found}"))
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.value {
            Value::Template(text) | Value::Text(Text { text, .. }) => Some(text),
            _ => None,
        }
    }

    pub fn string(&self) -> Result<&str> {
        self.as_str().ok_or_else(|| self.expected("a string"))
    }

    pub fn table(&self) -> Result<&Table> {
        match &self.value {
            Value::Table(table) => Ok(table),
            _ => Err(self.expected("a table")),
        }
    }

    /// The items of a list; any other value is its own one item.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// How many values it is made of.
    pub fn size(&self) -> usize {
        1 + match &self.value {
            Value::List(items) => items.iter().map(Node::size).sum(),
            Value::Table(table) => table.iter().map(|(_, node)| node.size()).sum(),
            _ => 0,
        }
    }

    /// A field of a table, or an item of a list by its index.
    pub fn child(&self, name: &str) -> Option<&Node> {
        match &self.value {
            Value::Table(table) => get(table, name),
            Value::List(items) => items.get(name.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// A scalar as part of a string. One from the command line stays as typed, for `1.10` may name a folder.
    pub fn spelling(&self, sources: &Sources) -> Option<String> {
        match &self.value {
            Value::List(_) | Value::Table(_) => None,
            Value::Template(text) | Value::Text(Text { text, .. }) => Some(text.to_string()),
            _ if sources.get(self.span.source).is_argument => Some(sources.text(self.span).to_owned()),
            Value::Integer(number) => Some(number.to_string()),
            Value::Float(number) => Some(number.to_string()),
            Value::Boolean(flag) => Some(flag.to_string()),
        }
    }
}

struct Converter {
    source: SourceId,
    offset: usize,
}

impl Converter {
    fn span<T>(&self, spanned: &Spanned<T>) -> Span {
        Span::new(self.source, spanned.span().start + self.offset..spanned.span().end + self.offset)
    }

    fn table(&self, table: &DeTable) -> Result<Table> {
        let key = |key: &Spanned<toml::de::DeString>| Key { name: key.get_ref().as_ref().into(), span: self.span(key) };
        table.iter().map(|(name, value)| Ok((key(name), self.node(value)?))).collect()
    }

    fn node(&self, value: &Spanned<DeValue>) -> Result<Node> {
        let span = self.span(value);
        let out_of_range = || Diagnostic::at(span, "this number is out of range");
        let value = match value.get_ref() {
            DeValue::String(text) => Value::Template(text.as_ref().into()),
            DeValue::Datetime(date) => Value::Template(date.to_string().into()),
            DeValue::Boolean(flag) => Value::Boolean(*flag),
            DeValue::Integer(number) => {
                Value::Integer(i64::from_str_radix(number.as_str(), number.radix()).map_err(|_| out_of_range())?)
            }
            DeValue::Float(number) => {
                let number = number.as_str().parse().ok().filter(|number: &f64| number.is_finite());
                Value::Float(number.ok_or_else(out_of_range)?)
            }
            DeValue::Array(items) => Value::List(items.iter().map(|item| self.node(item)).collect::<Result<_>>()?),
            DeValue::Table(table) => Value::Table(self.table(table)?),
        };
        Ok(Node::new(value, span))
    }
}
