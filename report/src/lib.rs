//! Presents results: one HTML page for a recipe, and TensorBoard's files for its training. It reads only plans, records
//! and the events that ops emit, and runs nothing.

mod curves;
mod events;
mod filters;
mod graph;
mod plot;
mod steps;
mod study;
mod tables;
pub mod tensorboard;
mod translations;
mod words;

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, Value, context};
use pipe_engine::Plan;
use pipe_engine::run::{Intent, Project, survey};

use study::Study;

/// The page for a recipe as it stands in the cache, finished or not.
pub fn page(plan: &Plan, project: &Project) -> Result<String> {
    let survey = survey(plan, project, &Intent::default())?;
    let study = Study::new(plan, project, &survey);
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.add_filter("count", words::count);
    environment.add_filter("date", words::date);
    environment.add_filter("duration", words::duration);
    environment.add_filter("size", |bytes: u64| bytesize::ByteSize(bytes).display().si().to_string());
    let contents = context! {
        recipe => project.recipe.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        description => plan.description.clone(),
        variant => project.variant.clone(),
        profile_description => plan.profile_description.clone(),
        written => pipe_cache::now(),
        version => env!("CARGO_PKG_VERSION"),
        totals => Serde(steps::totals(&study)),
        sheets => Serde(tables::sheets(&study)?),
        graph => Serde(graph::draw(&study)),
        figures => Serde(curves::figures(&study)?),
        test_sets => Serde(translations::test_sets(&study)?),
        filters => Serde(filters::all(&study)),
        steps => Serde(steps::all(&study)),
        style => Value::from_safe_string(include_str!("../page/page.css").to_owned()),
        script => Value::from_safe_string(include_str!("../page/page.js").to_owned()),
    };
    // The name's ending turns on the escaping of all that is not marked safe.
    Ok(environment.render_named_str("page.html", include_str!("../page/page.html"), contents)?)
}
