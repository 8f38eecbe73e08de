//! From a recipe file to a checked [`Plan`]. `docs/recipes.md` describes the language.
//!
//! `load` merges files and the profile; `expand` unfolds matrices and sub-recipes; `params` checks each step against
//! its op's schema; `build` orders the steps and lets each op plan.

mod build;
mod diagnostic;
mod expand;
mod limits;
mod load;
mod overrides;
mod params;
mod paths;
mod reference;
mod resources;
mod schema;
mod source;
mod step;
mod value;
mod vars;

use std::path::PathBuf;

pub use diagnostic::RecipeError;
pub use schema::schema;

use crate::{Catalogue, Plan};
use diagnostic::Diagnostic;
use load::Loader;

/// The profile in force when none is asked for, if the recipe has it.
pub const DEFAULT_PROFILE: &str = "demo";

/// What the command line asks for.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub recipe: PathBuf,
    pub profile: Option<String>,
    /// Each `NAME=VALUE`.
    pub sets: Vec<String>,
    /// Each `STEP` or `STEP.PORT`; none for the recipe's own `targets`.
    pub targets: Vec<String>,
}

/// Loads and checks a recipe. Reads no input file, and runs nothing.
pub fn plan(request: &Request, catalogue: &Catalogue) -> Result<Plan, RecipeError> {
    load(request, catalogue, true)
}

/// As [`plan`], but the targets' files need not be there: for a caller that runs only some steps, or none.
pub fn outline(request: &Request, catalogue: &Catalogue) -> Result<Plan, RecipeError> {
    load(request, catalogue, false)
}

fn load(request: &Request, catalogue: &Catalogue, needs_files: bool) -> Result<Plan, RecipeError> {
    let mut loader = Loader::new(request.profile.as_deref().unwrap_or(DEFAULT_PROFILE));
    plan_with(&mut loader, request, catalogue, needs_files).map_err(|faults| RecipeError::new(&faults, &loader.sources))
}

fn plan_with(
    loader: &mut Loader,
    request: &Request,
    catalogue: &Catalogue,
    needs_files: bool,
) -> Result<Plan, Vec<Diagnostic>> {
    let mut recipe = loader.root(&request.recipe)?;
    let mut plan = Plan::default();
    plan.description = recipe.description.clone();
    plan.profile = recipe.profiles.contains(&loader.profile).then(|| loader.profile.clone());
    plan.profile_description = recipe.profile_description.clone();

    let added_fields = overrides::apply(&mut recipe, &request.sets, &mut loader.sources)?;
    if !request.targets.is_empty() {
        recipe.targets = request.targets.iter().map(|name| loader.sources.argument_key(name)).collect();
    }
    let expansion = expand::expand(recipe, loader)?;
    let mut warnings = overrides::check_use(&expansion, &added_fields, &loader.sources)?;
    build::build(&mut plan, &expansion, &loader.sources, catalogue, needs_files)?;
    // A step that was passed over has not read all its variables.
    if plan.passed_over.is_empty() {
        warnings.extend(overrides::check_hidden(&expansion, &request.sets)?);
    }
    plan.warnings = warnings.iter().map(|warning| warning.warning(&loader.sources)).collect();
    catalogue.add_checks(&mut plan).map_err(|error| Diagnostic::new(None, error.message))?;
    Ok(plan)
}
