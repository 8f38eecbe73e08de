//! Merges a recipe file, its includes and the profile in force.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use indexmap::IndexMap;

use super::diagnostic::{Diagnostic, Result};
use super::limits::FILE_DEPTH;
use super::source::{SourceId, Sources, Span};
use super::value::{Key, Node, Table, check_keys, get};
use super::{DEFAULT_PROFILE, paths};

/// Steps or variables by name, in the order of their definition.
pub type Definitions = IndexMap<Rc<str>, (Key, Node)>;

#[derive(Default)]
pub struct Recipe {
    /// The file that includes the others.
    pub source: SourceId,
    pub description: String,
    pub targets: Vec<Key>,
    pub vars: Definitions,
    pub steps: Definitions,
    pub profiles: BTreeSet<String>,
    pub profile_description: Option<String>,
    /// The variables that the profile sets but no `[vars]` declares.
    pub profile_only_vars: Vec<Key>,
    /// Those whose definitions here have been read so far.
    pub read_vars: RefCell<HashSet<Rc<str>>>,
}

/// A recipe while its files are read.
#[derive(Default)]
struct Merge {
    recipe: Recipe,
    seen: HashSet<PathBuf>,
    profile_vars: Definitions,
    profile_steps: Definitions,
    profile_targets: Option<Vec<Key>>,
}

pub struct Loader {
    pub sources: Sources,
    pub profile: String,
    documents: HashMap<PathBuf, (SourceId, Rc<Table>)>,
    sub_recipes: HashMap<PathBuf, Rc<Recipe>>,
}

impl Loader {
    pub fn new(profile: &str) -> Self {
        let (documents, sub_recipes) = Default::default();
        Self { sources: Sources::new(), profile: profile.to_owned(), documents, sub_recipes }
    }

    /// Loads the recipe that the command line names.
    pub fn root(&mut self, path: &Path) -> Result<Recipe> {
        let recipe = self.load(&std::path::absolute(path).unwrap_or_else(|_| path.to_owned()), None)?;
        if self.profile != DEFAULT_PROFILE && !recipe.profiles.contains(&self.profile) {
            let message = format!("{} has no profile `{}`", path.display(), self.profile);
            let known = recipe.profiles.iter().map(String::as_str);
            return Err(Diagnostic::new(None, message).suggest(&self.profile, "profiles", known));
        }
        Ok(recipe)
    }

    pub fn sub_recipe(&mut self, path: PathBuf, asked: Span) -> Result<Rc<Recipe>> {
        if let Some(recipe) = self.sub_recipes.get(&path) {
            return Ok(recipe.clone());
        }
        let recipe = Rc::new(self.load(&path, Some(asked))?);
        self.sub_recipes.insert(path, recipe.clone());
        Ok(recipe)
    }

    fn load(&mut self, path: &Path, asked: Option<Span>) -> Result<Recipe> {
        let mut merge = Merge::default();
        self.merge_file(&mut merge, path, asked, 0)?;
        let Merge { mut recipe, profile_vars, profile_steps, profile_targets, .. } = merge;
        let undeclared = profile_vars.values().filter(|(key, _)| !recipe.vars.contains_key(&key.name));
        recipe.profile_only_vars = undeclared.map(|(key, _)| key.clone()).collect();
        recipe.vars.extend(profile_vars);
        recipe.steps.extend(profile_steps);
        recipe.targets = profile_targets.unwrap_or(recipe.targets);
        Ok(recipe)
    }

    /// Merges a file's includes and then the file, so that its own values win.
    fn merge_file(&mut self, merge: &mut Merge, path: &Path, asked: Option<Span>, depth: usize) -> Result<()> {
        let path = path.canonicalize().map_err(|error| {
            let message = format!("cannot read the recipe {}: {}", self.sources.show(path), paths::cause(&error));
            paths::suggest(Diagnostic::new(asked, message), path, &self.sources)
        })?;
        if !merge.seen.insert(path.clone()) {
            return Ok(());
        }
        if depth > FILE_DEPTH {
            return Err(Diagnostic::new(asked, format!("includes nest deeper than the limit of {FILE_DEPTH}")));
        }
        let (source, document) = self.document(path, asked)?;
        check_keys(&document, &["description", "include", "targets", "vars", "profiles", "steps"], "a recipe")?;
        for include in get(&document, "include").map_or(&[][..], Node::items) {
            let path = paths::absolute(include.string()?, source, &self.sources);
            self.merge_file(merge, &path, Some(include.span), depth + 1)?;
        }

        let recipe = &mut merge.recipe;
        recipe.source = source;
        recipe.description = description(&document)?.unwrap_or_default();
        recipe.targets = targets(&document)?.unwrap_or_default();
        recipe.vars.extend(definitions(&document, "vars")?);
        for (name, step) in definitions(&document, "steps")? {
            let span = step.0.span;
            if let Some((first, _)) = recipe.steps.insert(name, step) {
                return Err(Diagnostic::at(span, format!("two steps are named `{}`", first.name))
                    .related(Some(first.span), "the other is here")
                    .hint("rename one; to replace a step, define it in a profile"));
            }
        }
        merge.profile_targets = None;
        for (name, (_, profile)) in definitions(&document, "profiles")? {
            merge.add_profile(&name, profile.table()?, *name == self.profile)?;
        }
        Ok(())
    }

    fn document(&mut self, path: PathBuf, asked: Option<Span>) -> Result<(SourceId, Rc<Table>)> {
        if let Some(known) = self.documents.get(&path) {
            return Ok(known.clone());
        }
        let source = self.sources.read(&path, asked)?;
        let document = (source, Rc::new(Node::document(source, &self.sources)?));
        self.documents.insert(path, document.clone());
        Ok(document)
    }
}

impl Merge {
    fn add_profile(&mut self, name: &str, profile: &Table, in_force: bool) -> Result<()> {
        check_keys(profile, &["description", "targets", "vars", "steps"], "a profile")
            .map_err(|fault| fault.hint(format!("variables go under `[profiles.{name}.vars]`")))?;
        self.recipe.profiles.insert(name.to_owned());
        let (vars, steps) = (definitions(profile, "vars")?, definitions(profile, "steps")?);
        if in_force {
            self.profile_vars.extend(vars);
            self.profile_steps.extend(steps);
            self.profile_targets = targets(profile)?;
            self.recipe.profile_description = description(profile)?.or(self.recipe.profile_description.take());
        }
        Ok(())
    }
}

fn description(table: &Table) -> Result<Option<String>> {
    get(table, "description").map(|node| node.string().map(str::to_owned)).transpose()
}

fn targets(table: &Table) -> Result<Option<Vec<Key>>> {
    let target = |node: &Node| Ok(Key { name: node.string()?.into(), span: node.span });
    get(table, "targets").map(|node| node.items().iter().map(target).collect()).transpose()
}

fn definitions(table: &Table, section: &str) -> Result<Definitions> {
    let Some(section) = get(table, section) else { return Ok(Definitions::new()) };
    let define = |(key, node): &(Key, Node)| check_name(key).map(|()| (key.name.clone(), (key.clone(), node.clone())));
    section.table()?.iter().map(define).collect()
}

/// Refuses a name that a reference or a variable could not spell.
pub fn check_name(key: &Key) -> Result<()> {
    if key.name.is_empty() || !key.name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) {
        return Err(Diagnostic::at(key.span, format!("`{}` cannot be a name", key.name))
            .hint("use letters, digits, `_` and `-`"));
    }
    Ok(())
}
