//! Finds the steps that `@name[axis=value]/inner.port` stands for.

use super::diagnostic::{Diagnostic, Result};
use super::expand::{Axis, Expansion, Family, InstanceId, Member, ScopeId};
use super::value::Node;
use super::vars::Env;
use crate::plan::{Plan, StepId, StepInput};

/// An op step, and the `.port` or `.member` that follows its name; empty for neither.
#[derive(Clone, Debug)]
pub struct Reference {
    pub instance: InstanceId,
    pub selector: String,
}

pub struct Resolver<'a> {
    pub expansion: &'a Expansion,
    /// Where the reference is written.
    pub node: &'a Node,
    /// The step that reads it, whose place in its matrices picks among the producer's. `None` for a target, which
    /// takes a whole matrix, and all the targets of a sub-recipe rather than the first.
    pub consumer: Option<&'a Env>,
}

impl Resolver<'_> {
    pub fn resolve(&self, text: &str, scope: ScopeId) -> Result<Vec<Reference>> {
        let mut found = Vec::new();
        self.descend(text.strip_prefix('@').unwrap_or(text), scope, &mut found)?;
        Ok(found)
    }

    fn descend(&self, text: &str, scope: ScopeId, found: &mut Vec<Reference>) -> Result<()> {
        let (name, mut rest) = text.split_at(text.find(['[', '/', '.']).unwrap_or(text.len()));
        let mut picks = "";
        if let Some(inside) = rest.strip_prefix('[') {
            (picks, rest) = inside.split_once(']').ok_or_else(|| self.node.error("this `[` is never closed"))?;
        }
        let scope = &self.expansion.scopes[scope];
        let Some(index) = scope.recipe.steps.get_index_of(name) else {
            let steps = scope.recipe.steps.keys().map(|name| &**name);
            return Err(self.node.error(format!("there is no step `{name}`")).suggest(name, "steps", steps));
        };
        let family = &scope.families[index];
        for point in self.points(name, family, picks)? {
            self.expansion.budget.spend(1, self.node.span)?;
            match (family.members[point], rest.strip_prefix('/')) {
                (Member::SubRecipe(inner), Some(rest)) => self.descend(rest, inner, found)?,
                _ if !rest.is_empty() && !rest.starts_with('.') => {
                    let fault = self.node.error(format!("`{rest}` cannot follow the step `{name}`"));
                    return Err(fault.hint("write `@step`, `@step.port`, `@step[axis=value]` or `@sub_recipe/step`"));
                }
                (Member::SubRecipe(inner), None) => self.targets(name, inner, rest, found)?,
                (Member::Op(instance), _) => {
                    found.push(Reference { instance, selector: rest.get(1..).unwrap_or_default().to_owned() });
                }
            }
        }
        Ok(())
    }

    /// What a sub-recipe stands for.
    fn targets(&self, name: &str, scope: ScopeId, selector: &str, found: &mut Vec<Reference>) -> Result<()> {
        let recipe = &self.expansion.scopes[scope].recipe;
        if recipe.targets.is_empty() {
            let fault = self.node.error(format!("the recipe of `{name}` has no `targets`"));
            return Err(fault.hint(format!("give it some, or name one of its steps, as `{name}/STEP`")));
        }
        let count = if self.consumer.is_none() && selector.is_empty() { recipe.targets.len() } else { 1 };
        for target in &recipe.targets[..count] {
            let node = Node { used_at: Some(self.node.span), ..target.node() };
            found.extend(Resolver { node: &node, ..*self }.resolve(&format!("{}{selector}", target.name), scope)?);
        }
        Ok(())
    }

    /// The points of a family's matrix that agree with the picks, and with the consumer on the axes that both have.
    fn points(&self, name: &str, family: &Family, picks: &str) -> Result<Vec<usize>> {
        let mut picked = Vec::new();
        for pick in picks.split(',').filter(|pick| !pick.is_empty()) {
            let (axis, label) = pick.split_once('=').ok_or_else(|| self.node.error("expected `[axis=value]`"))?;
            let (axis, axes) = (axis.trim(), family.axes.iter().map(|axis| &*axis.name));
            if !axes.clone().any(|known| known == axis) {
                return Err(self.node.error(format!("`{name}` has no axis `{axis}`")).suggest(axis, "axes", axes));
            }
            if picked.iter().any(|(earlier, _)| *earlier == axis) {
                let fault = self.node.error(format!("the axis `{axis}` is picked twice"));
                return Err(fault.hint("for several steps, write a list with a reference to each"));
            }
            picked.push((axis, label.trim()));
        }
        let mut points = vec![0];
        for axis in &family.axes {
            let pick = picked.iter().find(|(name, _)| *name == &*axis.name).map(|(_, label)| *label);
            let indices = match pick.or_else(|| self.consumer?.label(&axis.name)) {
                None => 0..axis.values.len(),
                Some(label) => position(axis, label).map(|index| index..index + 1).ok_or_else(|| {
                    let labels = axis.values.keys().map(|label| &**label);
                    self.node.error(format!("`{name}` has no `{}={label}`", axis.name)).suggest(label, "values", labels)
                })?,
            };
            let extend = |point: usize| indices.clone().map(move |index| point * axis.values.len() + index);
            points = points.into_iter().flat_map(extend).collect();
        }
        Ok(points)
    }
}

/// Where an axis has this label, or else the same number in another spelling, such as 0.001 for `1e-3`.
fn position(axis: &Axis, label: &str) -> Option<usize> {
    let number = |text: &str| text.replace('_', "").parse::<f64>().ok();
    axis.values.get_index_of(label).or_else(|| {
        let wanted = number(label)?;
        axis.values.keys().position(|known| number(known) == Some(wanted))
    })
}

/// The artifact that a selector names: a port, a member of the first port, or a member of a port.
pub fn select(plan: &Plan, id: StepId, selector: &str, node: &Node) -> Result<StepInput> {
    let step = &plan.graph[id];
    let ports = &step.outputs.0;
    let Some((_, first)) = ports.first() else {
        return Err(node.error(format!("`{}` has no outputs", step.name)));
    };
    let find = |name: &str| ports.iter().position(|(port, _)| port == name);
    let selected = match find(selector) {
        _ if selector.is_empty() => Some(plan.output(id, 0)),
        Some(port) => Some(plan.output(id, port)),
        None => descend(&plan.output(id, 0), selector).or_else(|| {
            let (port, member) = selector.split_once('.')?;
            descend(&plan.output(id, find(port)?), member)
        }),
    };
    selected.ok_or_else(|| -> Diagnostic {
        let known = ports.iter().map(|(port, _)| port).chain(first.members.keys()).map(String::as_str);
        let fault = node.error(format!("`{}` has no port `{selector}`", step.name)).suggest(selector, "ports", known);
        match step.name.rsplit_once('/') {
            Some((caller, _)) => fault.hint(format!("a step inside a sub-recipe is written `{caller}/STEP`")),
            None => fault,
        }
    })
}

/// A member's name may itself hold a dot.
fn descend(artifact: &StepInput, selector: &str) -> Option<StepInput> {
    artifact.member(selector).or_else(|| {
        let (outer, inner) = selector.split_once('.')?;
        descend(&artifact.member(outer)?, inner)
    })
}
