//! `--set`, and the checks that no override of a variable goes unheeded.

use std::collections::HashSet;

use super::diagnostic::{Diagnostic, Result, SHOWN, closest};
use super::expand::Expansion;
use super::load::Recipe;
use super::source::{Sources, Span};
use super::value::{Key, Node, Value, names};
use super::vars::required_help;

/// A field that `--set` added to a table, and the fault that it is unless that table is used as a whole.
pub struct AddedField {
    table: String,
    fault: Diagnostic,
}

/// Applies each `NAME=VALUE` or `NAME.FIELD=VALUE`.
pub fn apply(recipe: &mut Recipe, sets: &[String], sources: &mut Sources) -> Result<Vec<AddedField>> {
    const FLAG: &str = "--set ";
    let mut added = Vec::new();
    for set in sets {
        let source = sources.argument(format!("{FLAG}{set}"));
        let span = |start: usize, end: usize| Span::new(source, FLAG.len() + start..FLAG.len() + end);
        let Some((path, text)) = set.split_once('=') else {
            return Err(Diagnostic::at(span(0, set.len()), "expected NAME=VALUE"));
        };
        let (path_span, text_span) = (span(0, path.len()), span(path.len() + 1, set.len()));
        // What TOML would take for a date or a time stays as typed.
        let is_as_meant = |node: &Node| node.as_str().is_none() || text.trim_start().starts_with(['"', '\'']);
        let value = Node::parse(text_span, sources).into_iter().find(is_as_meant);
        let value = value.unwrap_or(Node::new(Value::Template(text.into()), text_span));

        let parts: Vec<_> = path.trim().split('.').collect();
        let Some((_, node)) = recipe.vars.get_mut(parts[0]) else {
            let fault = Diagnostic::at(path_span, format!("the recipe has no variable `{}`", parts[0]));
            let known = || recipe.vars.keys().map(|name| &**name);
            let (fault, key) = (fault.suggest(parts[0], "variables", known()), parts[parts.len() - 1]);
            let how =
                format!("to set a step's key, write `{key} = \"${{{key}}}\"` there and declare it under `[vars]`");
            return Err(if closest(parts[0], known()).is_some() { fault } else { fault.hint(how) });
        };
        let mut node = node;
        for (depth, &field) in parts.iter().enumerate().skip(1) {
            let table = parts[..depth].join(".");
            if required_help(node).is_some() {
                node.value = Value::Table(Vec::new());
            }
            let Value::Table(fields) = &mut node.value else {
                return Err(Diagnostic::at(path_span, format!("`{table}` is not written as a table"))
                    .related(Some(node.span), "defined here"));
            };
            let index = fields.iter().position(|(key, _)| &*key.name == field).unwrap_or_else(|| {
                let fault = Diagnostic::at(path_span, format!("`{table}` has no field `{field}`"));
                added.push(AddedField { table, fault: fault.suggest(field, "fields", names(fields)) });
                fields.push((Key { name: field.into(), span: path_span }, value.clone()));
                fields.len() - 1
            });
            node = &mut fields[index].1;
        }
        *node = value;
    }
    Ok(added)
}

/// Refuses an override that nothing reads, which is a misspelling. Returns warnings for the root file's unused variables.
pub fn check_use(expansion: &Expansion, added: &[AddedField], sources: &Sources) -> Result<Vec<Diagnostic>> {
    let recipe = expansion.root();
    let uses = sources.iter().flat_map(|source| source.text.split("${").skip(1));
    let paths: HashSet<&str> = uses.filter_map(|rest| Some(rest.split_once('}')?.0)).collect();
    let used: HashSet<&str> = paths.iter().filter_map(|path| path.split('.').next()).collect();

    let is_used_whole =
        |table: &str| paths.contains(table) || table.match_indices('.').any(|(end, _)| paths.contains(&table[..end]));
    if let Some(field) = added.iter().find(|field| !is_used_whole(&field.table)) {
        return Err(field.fault.clone());
    }
    let is_unused = |key: &&Key| !used.contains(&*key.name);
    let unused = |key: &Key| {
        let candidates = recipe.vars.keys().map(|name| &**name).filter(|name| used.contains(name));
        let fault = Diagnostic::at(key.span, format!("nothing uses the variable `{}`", key.name));
        fault.suggest(&key.name, "variables in use", candidates)
    };
    if let Some(key) = expansion.scopes.iter().flat_map(|scope| &scope.recipe.profile_only_vars).find(is_unused) {
        return Err(unused(key));
    }
    let own = recipe.vars.values().map(|(key, _)| key).filter(|key| key.span.source == recipe.source);
    Ok(own.filter(is_unused).take(SHOWN).map(unused).collect())
}

/// Once every step is planned: refuses a variable of the root that reached no step because sub-recipes read their own
/// of that name, if `--set` gave it. Returns warnings for other such in the root file.
pub fn check_hidden(expansion: &Expansion, sets: &[String]) -> Result<Vec<Diagnostic>> {
    let (root, mut warnings) = (expansion.root(), Vec::new());
    for (name, (key, _)) in root.vars.iter().filter(|(name, _)| !root.read_vars.borrow().contains(*name)) {
        let mut recipes = expansion.scopes.iter().map(|scope| &scope.recipe);
        let Some(inner) = recipes.find(|recipe| recipe.read_vars.borrow().contains(name)) else { continue };
        let fault = Diagnostic::at(key.span, format!("the variable `{name}` reaches no step"))
            .related(Some(inner.vars[name].0.span), "a sub-recipe reads its own")
            .hint(format!("pass it on where that is called: `{name} = \"${{{name}}}\"`"));
        if sets.iter().any(|set| set.split(['=', '.']).next().is_some_and(|set| set.trim() == &**name)) {
            return Err(fault);
        }
        warnings.extend((key.span.source == root.source).then_some(fault));
    }
    Ok(warnings)
}
