//! Unfolds matrices and sub-recipes into a flat list of op steps.

use std::rc::Rc;

use indexmap::IndexMap;

use super::diagnostic::{Diagnostic, Result};
use super::limits::{Budget, FILE_DEPTH, STEPS};
use super::load::{Loader, Recipe, check_name};
use super::paths;
use super::value::{Key, Node, Table, Value, check_keys, get};
use super::vars::{Binding, Env, Evaluator, Frame, required_help};

pub type ScopeId = usize;
pub type InstanceId = usize;

/// The root recipe's scope.
pub const ROOT: ScopeId = 0;

/// The keys of a sub-recipe's call that are not its arguments.
pub const CALL_KEYS: [&str; 3] = ["recipe", "matrix", "defaults"];

/// One use of a recipe: the root, or one call of a sub-recipe.
pub struct Scope {
    pub recipe: Rc<Recipe>,
    /// What each of the recipe's steps expands to, in the same order.
    pub families: Vec<Family>,
}

pub struct Axis {
    pub name: Rc<str>,
    /// By label.
    pub values: IndexMap<Rc<str>, Rc<Node>>,
}

/// The expansions of one step: one for each combination of its axes' values, the last axis varying fastest.
pub struct Family {
    pub axes: Vec<Axis>,
    pub members: Vec<Member>,
}

#[derive(Clone, Copy)]
pub enum Member {
    Op(InstanceId),
    SubRecipe(ScopeId),
}

/// A step that calls an op, at one point of its matrices.
pub struct Instance {
    pub name: String,
    pub env: Rc<Env>,
    /// The index of its definition among the steps of its scope's recipe.
    definition: usize,
}

#[derive(Default)]
pub struct Expansion {
    pub scopes: Vec<Scope>,
    pub instances: Vec<Instance>,
    pub budget: Budget,
}

impl Expansion {
    pub fn root(&self) -> &Recipe {
        &self.scopes[ROOT].recipe
    }

    pub fn definition(&self, instance: &Instance) -> &(Key, Node) {
        &self.scopes[instance.env.scope].recipe.steps[instance.definition]
    }
}

pub fn expand(root: Recipe, loader: &mut Loader) -> Result<Expansion> {
    let mut expander = Expander { expansion: Expansion::default(), loader, callers: Vec::new(), steps: 0 };
    expander.scope(Rc::new(root), Table::new(), None, "")?;
    Ok(expander.expansion)
}

/// A step's own keys, bar those that the engine reads.
pub fn without(step: &Table, reserved: &[&str]) -> Table {
    step.iter().filter(|(key, _)| !reserved.contains(&&*key.name)).cloned().collect()
}

struct Expander<'a> {
    expansion: Expansion,
    loader: &'a mut Loader,
    /// The recipes being expanded, outermost first.
    callers: Vec<Rc<Recipe>>,
    steps: usize,
}

impl Expander<'_> {
    fn evaluator(&self) -> Evaluator<'_> {
        Evaluator::new(&self.loader.sources, &self.expansion.budget)
    }

    fn scope(
        &mut self,
        recipe: Rc<Recipe>,
        arguments: Table,
        parent: Option<Rc<Env>>,
        prefix: &str,
    ) -> Result<ScopeId> {
        let scope = self.expansion.scopes.len();
        self.expansion.scopes.push(Scope { recipe: recipe.clone(), families: Vec::new() });
        let env = Rc::new(Env { frame: Frame::Recipe { recipe: recipe.clone(), arguments }, parent, scope });
        self.callers.push(recipe.clone());
        for (definition, (key, step)) in recipe.steps.values().enumerate() {
            let family = self.family(key, step.table()?, definition, &env, prefix)?;
            self.expansion.scopes[scope].families.push(family);
        }
        self.callers.pop();
        Ok(scope)
    }

    fn family(&mut self, key: &Key, step: &Table, definition: usize, env: &Rc<Env>, prefix: &str) -> Result<Family> {
        let axes = get(step, "matrix").map(|matrix| self.axes(matrix, env)).transpose()?.unwrap_or_default();
        let size = axes.iter().fold(1, |size: usize, axis| size.saturating_mul(axis.values.len()));
        self.steps = self.steps.saturating_add(size);
        if self.steps > STEPS {
            return Err(Diagnostic::at(
                key.span,
                format!("the recipe expands to more than the limit of {STEPS} steps"),
            ));
        }
        self.expansion.budget.spend(size * axes.len(), key.span)?;
        let mut members = Vec::with_capacity(size);
        for point in 0..size {
            let bindings = bindings(&axes, point);
            let mut name = format!("{prefix}{}", key.name);
            let mut env = env.clone();
            if !bindings.is_empty() {
                let labels: Vec<_> = bindings.iter().map(|at| format!("{}={}", at.axis, at.label)).collect();
                name = format!("{name}[{}]", labels.join(","));
                env = Rc::new(Env { frame: Frame::Matrix(bindings), scope: env.scope, parent: Some(env) });
            }
            self.expansion.budget.spend_text(&name, key.span)?;
            members.push(match get(step, "recipe").filter(|_| get(step, "op").is_none()) {
                Some(path) => Member::SubRecipe(self.call(key, step, path, env, &name)?),
                None => {
                    self.expansion.instances.push(Instance { name, env, definition });
                    Member::Op(self.expansion.instances.len() - 1)
                }
            });
        }
        Ok(Family { axes, members })
    }

    fn axes(&self, matrix: &Node, env: &Env) -> Result<Vec<Axis>> {
        self.evaluator().evaluate(matrix, env)?.table()?.iter().map(|(key, values)| self.axis(key, values)).collect()
    }

    /// A table labels its values by key; a list by value, or where that is a table, by its `name` or else its position.
    fn axis(&self, key: &Key, node: &Node) -> Result<Axis> {
        check_name(key)?;
        let spell = |value: &Node| value.spelling(&self.loader.sources);
        let labelled: Vec<(String, &Node)> = match &node.value {
            Value::Table(table) => table.iter().map(|(key, value)| (key.name.to_string(), value)).collect(),
            _ => (node.items().iter().zip(1..))
                .map(|(value, position): (_, usize)| {
                    (spell(value.child("name").unwrap_or(value)).unwrap_or_else(|| position.to_string()), value)
                })
                .collect(),
        };
        if labelled.is_empty() {
            return Err(node.error(format!("the axis `{}` has no values", key.name)));
        }
        let mut values = IndexMap::new();
        for (label, value) in labelled {
            let label = label.replace(|c: char| "[],=/".contains(c) || c.is_whitespace() || c.is_control(), "_");
            if values.insert(label.as_str().into(), Rc::new(value.clone())).is_some() {
                return Err(value.error(format!("the axis `{}` has `{label}` twice", key.name)));
            }
        }
        Ok(Axis { name: key.name.clone(), values })
    }

    fn call(&mut self, key: &Key, step: &Table, path: &Node, env: Rc<Env>, name: &str) -> Result<ScopeId> {
        let path = self.evaluator().evaluate(path, &env)?;
        let Value::Text(text) = &path.value else { return Err(path.expected("the path of a recipe")) };
        let file = paths::absolute(&text.text, text.source, &self.loader.sources);
        let recipe = self.loader.sub_recipe(file, path.span)?;
        if self.callers.iter().any(|caller| caller.source == recipe.source) {
            return Err(path.error(format!("the recipe {} calls itself", text.text)));
        }
        if self.callers.len() > FILE_DEPTH {
            return Err(path.error(format!("sub-recipes nest deeper than the limit of {FILE_DEPTH}")));
        }

        let mut arguments = without(step, &CALL_KEYS);
        self.expansion.budget.spend(arguments.iter().map(|(_, node)| node.size()).sum(), key.span)?;
        self.expansion.budget.spend(recipe.vars.len(), key.span)?;
        if let Frame::Matrix(bindings) = &env.frame {
            for Binding { axis, value, .. } in bindings.iter().filter(|at| recipe.vars.contains_key(&at.axis)) {
                if get(&arguments, axis).is_none() {
                    arguments.push((Key { name: axis.clone(), span: key.span }, Node::clone(value)));
                }
            }
        }
        self.evaluator().add_defaults(&mut arguments, get(step, "defaults"), &env)?;
        let known: Vec<&str> = recipe.vars.keys().map(|name| &**name).chain(CALL_KEYS).collect();
        check_keys(&arguments, &known, &format!("the recipe {}", text.text))?;
        for (variable, (declared, value)) in &recipe.vars {
            if let (Some(help), None) = (required_help(value), get(&arguments, variable)) {
                return Err(Diagnostic::at(key.span, format!("the recipe {} needs `{variable}`", text.text))
                    .related(Some(declared.span), "declared here")
                    .hint(help));
            }
        }
        self.scope(recipe, arguments, Some(env), &format!("{name}/"))
    }
}

/// The axes' values at a point of their matrix.
fn bindings(axes: &[Axis], mut point: usize) -> Vec<Binding> {
    let mut bindings = Vec::new();
    for axis in axes.iter().rev() {
        if let Some((label, value)) = axis.values.get_index(point % axis.values.len()) {
            bindings.push(Binding { axis: axis.name.clone(), label: label.clone(), value: value.clone() });
        }
        point /= axis.values.len();
    }
    bindings.reverse();
    bindings
}
