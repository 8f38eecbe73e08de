//! Variables: where `${name}` is looked up, and how it is filled in.

use std::collections::HashSet;
use std::rc::Rc;

use super::diagnostic::{Diagnostic, Result};
use super::expand::{CALL_KEYS, ScopeId};
use super::limits::{Budget, VALUE_DEPTH};
use super::load::Recipe;
use super::source::{Sources, Span};
use super::value::{Node, Table, Text, Value, get, names};

/// One value of one axis of a matrix.
#[derive(Clone)]
pub struct Binding {
    pub axis: Rc<str>,
    pub label: Rc<str>,
    pub value: Rc<Node>,
}

pub enum Frame {
    /// A recipe's variables. The arguments override them, and belong to the parent environment.
    Recipe {
        recipe: Rc<Recipe>,
        arguments: Table,
    },
    Matrix(Vec<Binding>),
}

/// The variables in sight at one place in a recipe.
pub struct Env {
    pub frame: Frame,
    pub parent: Option<Rc<Env>>,
    pub scope: ScopeId,
}

impl Env {
    fn outwards(&self) -> impl Iterator<Item = &Env> {
        std::iter::successors(Some(self), |env| env.parent.as_deref())
    }

    /// A variable's definition, and the environment in which that is to be read.
    fn lookup(&self, name: &str) -> Option<(&Node, &Env)> {
        self.outwards().find_map(|env| match &env.frame {
            Frame::Matrix(bindings) => bindings.iter().find(|at| &*at.axis == name).map(|at| (&*at.value, env)),
            Frame::Recipe { recipe, arguments } => get(arguments, name).zip(env.parent.as_deref()).or_else(|| {
                let (key, node) = recipe.vars.get(name)?;
                recipe.read_vars.borrow_mut().insert(key.name.clone());
                Some((node, env))
            }),
        })
    }

    fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for env in self.outwards() {
            match &env.frame {
                Frame::Matrix(bindings) => names.extend(bindings.iter().map(|binding| &*binding.axis)),
                Frame::Recipe { recipe, .. } => names.extend(recipe.vars.keys().map(|name| &**name)),
            }
        }
        names
    }

    /// Where the innermost matrix with this axis stands on it.
    pub fn label(&self, axis: &str) -> Option<&str> {
        self.outwards().find_map(|env| match &env.frame {
            Frame::Matrix(bindings) => bindings.iter().find(|at| &*at.axis == axis).map(|at| &*at.label),
            Frame::Recipe { .. } => None,
        })
    }
}

/// The help of a value written `{ required = "help" }`.
pub fn required_help(node: &Node) -> Option<&str> {
    match &node.value {
        Value::Table(fields) if fields.len() == 1 => get(fields, "required")?.as_str(),
        _ => None,
    }
}

/// Fills in variables.
pub struct Evaluator<'a> {
    sources: &'a Sources,
    budget: &'a Budget,
    /// The definitions being read, outermost first, each with its variable's name.
    reading: Vec<(*const Node, *const Env, String)>,
    depth: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(sources: &'a Sources, budget: &'a Budget) -> Self {
        Self { sources, budget, reading: Vec::new(), depth: 0 }
    }

    /// The value with no [`Value::Template`] left in it.
    pub fn evaluate(&mut self, node: &Node, env: &Env) -> Result<Node> {
        self.budget.spend(1, node.span)?;
        if self.depth == VALUE_DEPTH {
            return Err(node.error(format!("values and variables nest deeper than the limit of {VALUE_DEPTH}")));
        }
        self.depth += 1;
        let result = self.evaluate_parts(node, env);
        self.depth -= 1;
        result
    }

    fn evaluate_parts(&mut self, node: &Node, env: &Env) -> Result<Node> {
        if let (Some(help), Some((_, _, name))) = (required_help(node), self.reading.last()) {
            return Err(Diagnostic::at(node.span, format!("the variable `{name}` needs a value"))
                .hint(help)
                .hint(format!("give it with `--set {name}=...`"))
                .only_if_needed());
        }
        let value = match &node.value {
            Value::Template(template) => return self.interpolate(template, node.span, env),
            Value::List(items) => {
                Value::List(items.iter().map(|item| self.evaluate(item, env)).collect::<Result<_>>()?)
            }
            Value::Table(fields) => Value::Table(
                fields
                    .iter()
                    .map(|(key, field)| Ok((key.clone(), self.evaluate(field, env)?)))
                    .collect::<Result<_>>()?,
            ),
            Value::Text(text) => self.budget.spend_text(&text.text, node.span).map(|()| node.value.clone())?,
            scalar => scalar.clone(),
        };
        Ok(Node { value, ..*node })
    }

    /// Adds to a step's table the keys of its `defaults` that it lacks. Among several tables, the later win.
    pub fn add_defaults(&mut self, table: &mut Table, defaults: Option<&Node>, env: &Env) -> Result<()> {
        let Some(defaults) = defaults else { return Ok(()) };
        let mut present: HashSet<_> = table.iter().map(|(key, _)| key.name.clone()).collect();
        for defaults in self.evaluate(defaults, env)?.items().iter().rev() {
            if let Some((key, _)) = defaults.table()?.iter().find(|(key, _)| CALL_KEYS.contains(&&*key.name)) {
                let fault = Diagnostic::at(key.span, format!("`{}` cannot come from `defaults`", key.name));
                return Err(fault.hint("write it in the step itself"));
            }
            table.extend(defaults.table()?.iter().filter(|(key, _)| present.insert(key.name.clone())).cloned());
        }
        Ok(())
    }

    fn interpolate(&mut self, template: &str, span: Span, env: &Env) -> Result<Node> {
        self.budget.spend_text(template, span)?;
        let (mut text, mut origin, mut rest) = (String::new(), (span.source, env.scope), template);
        while let Some((before, after)) = rest.split_once("${") {
            if let Some(before) = before.strip_suffix('$') {
                text.extend([before, "${"]);
                rest = after;
                continue;
            }
            let Some((path, after)) = after.split_once('}') else {
                return Err(Diagnostic::at(span, "this `${` is never closed").hint("write `$${` for a literal `${`"));
            };
            let value = self.variable(path, span, env)?;
            if path.len() + "${}".len() == template.len() {
                return Ok(Node { used_at: Some(span), ..value });
            }
            let Some(spelling) = value.spelling(self.sources) else {
                return Err(Diagnostic::at(
                    span,
                    format!("`{path}` is a list or a table, so cannot be part of a string"),
                )
                .related(Some(value.span), "defined here"));
            };
            text.push_str(before);
            if text.is_empty() && !spelling.is_empty() {
                origin = match &value.value {
                    Value::Text(first) => (first.source, first.scope),
                    _ => (value.span.source, env.scope),
                };
            }
            text.push_str(&spelling);
            self.budget.spend_text(&spelling, span)?;
            rest = after;
        }
        text.push_str(rest);
        Ok(Node::new(Value::Text(Text { text: text.into(), source: origin.0, scope: origin.1 }), span))
    }

    /// The value of `name` or `name.field`.
    fn variable(&mut self, path: &str, span: Span, env: &Env) -> Result<Node> {
        let mut fields = path.split('.').peekable();
        let mut name = fields.next().unwrap_or_default().to_owned();
        let Some((mut node, home)) = env.lookup(&name) else {
            let fault = Diagnostic::at(self.narrow(span, path), format!("there is no variable `{name}`"));
            return Err(fault.suggest(&name, "variables", env.names()));
        };
        // Descend before evaluating, so that one field of a table may use another.
        while let Some(child) = fields.peek().and_then(|field| node.child(field)) {
            name.extend([".", fields.next().unwrap_or_default()]);
            node = child;
        }
        let definition = (std::ptr::from_ref(node), std::ptr::from_ref(home));
        if let Some(first) = self.reading.iter().position(|(node, env, _)| (*node, *env) == definition) {
            let chain: Vec<_> = self.reading[first..].iter().map(|(_, _, name)| name.as_str()).collect();
            let message = format!("the variable `{name}` depends on itself: {} -> {name}", chain.join(" -> "));
            return Err(Diagnostic::at(span, message));
        }
        self.reading.push((definition.0, definition.1, name));
        let value = self.evaluate(node, home);
        self.reading.pop();

        fields.try_fold(value?, |owner, field| {
            let length = match &owner.value {
                Value::List(items) if field == "length" => Some(Node::new(Value::Integer(items.len() as i64), span)),
                _ => None,
            };
            length.or_else(|| owner.child(field).cloned()).ok_or_else(|| {
                let known = owner.table().into_iter().flat_map(|table| names(table));
                Diagnostic::at(self.narrow(span, path), format!("there is no field `{field}` for `{path}`"))
                    .related(Some(owner.span), "defined here")
                    .suggest(field, "fields", known)
            })
        })
    }

    /// The place of `${path}` within a string's span.
    fn narrow(&self, span: Span, path: &str) -> Span {
        let written = format!("${{{path}}}");
        let start = self.sources.text(span).find(&written).map(|offset| span.start + offset);
        start.map_or(span, |start| Span::new(span.source, start..start + written.len()))
    }
}
