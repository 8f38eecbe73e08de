//! `pipe diff`

mod results;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::Context;
use clap::{ArgGroup, Args};
use console::{StyledObject, style};
use pipe_engine::Plan;
use pipe_engine::plan::StepId;
use pipe_engine::run::{Intent, Project, Survey, Surveyed, survey};

use crate::failure::Failure;
use crate::progress::printable;
use crate::project::RecipeArgs;
use crate::summary::print;

/// Show how two recipes, profiles, settings or steps differ, and how their results do
#[derive(Args)]
#[command(
    override_usage = "pipe diff [OPTIONS] <RECIPE> <OTHER|--to-profile <NAME>|--to-set <NAME=VALUE>|--to-step <STEP>>"
)]
#[command(group(ArgGroup::new("second").required(true).multiple(true)))]
pub struct Diff {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The second recipe [default: the first]
    #[arg(group = "second")]
    other: Option<PathBuf>,
    /// The second's profile [default: the first's]
    #[arg(long, value_name = "NAME", group = "second")]
    to_profile: Option<String>,
    /// Set a variable of the second only
    #[arg(long, value_name = "NAME=VALUE", group = "second")]
    to_set: Vec<String>,
    /// Compare only this step, and the lines of its output
    #[arg(long)]
    step: Option<String>,
    /// The second's step [default: the first's]
    #[arg(long, value_name = "STEP", requires = "step", group = "second")]
    to_step: Option<String>,
    /// How many differing lines to show
    #[arg(long, value_name = "N", default_value_t = 5, requires = "step")]
    lines: usize,
}

/// One of the two things compared.
struct Side<'a> {
    plan: &'a Plan,
    survey: Survey<'a>,
}

impl<'a> Side<'a> {
    fn new(plan: &'a Plan, project: &'a Project) -> Result<Side<'a>, Failure> {
        Ok(Side { plan, survey: survey(plan, project, &Intent::default()).map_err(Failure::Usage)? })
    }

    fn name(&self, step: &Surveyed) -> &'a str {
        &self.plan.graph[step.id].name
    }
}

impl Diff {
    pub fn execute(&self) -> Result<(), Failure> {
        let catalogue = pipe_ops::catalogue();
        let second = self.recipe.varied(self.other.clone(), self.to_profile.clone(), &self.to_set);
        let plan = |recipe: &RecipeArgs, step: Option<&String>| match step {
            Some(step) => recipe.plan_step(step, &catalogue).map(|(plan, id)| (plan, Some(id))),
            None => recipe.plan(&[], &catalogue).map(|plan| (plan, None)),
        };
        let (old_plan, old_step) = plan(&self.recipe, self.step.as_ref())?;
        let (new_plan, new_step) = plan(&second, self.to_step.as_ref().or(self.step.as_ref()))?;
        let (old_project, new_project) = (self.recipe.project(&old_plan)?, second.project(&new_plan)?);
        let (old, new) = (Side::new(&old_plan, &old_project)?, Side::new(&new_plan, &new_project)?);

        let Some((old_step, new_step)) = old_step.zip(new_step) else {
            print_recipes(&old, &new);
            return Ok(());
        };
        let steps = old.survey.get(old_step).zip(new.survey.get(new_step)).context("the step is not needed")?;
        let changes = new.survey.differences(steps.1, &old.survey, steps.0);
        changes.iter().for_each(|change| print(printable(change)));
        Ok(results::print_both([(&old, steps.0), (&new, steps.1)], &new_project.cache, self.lines)?)
    }
}

/// Steps are matched by name, or else by key.
fn print_recipes(old: &Side, new: &Side) {
    let by_name: HashMap<_, _> = old.survey.steps.iter().map(|step| (old.name(step), step)).collect();
    let by_key: HashMap<_, _> = old.survey.steps.iter().filter_map(|step| Some((step.key?, step))).collect();
    let (mut matched, mut differing, mut same) = (HashSet::new(), HashSet::new(), 0);
    for step in &new.survey.steps {
        let name = new.name(step);
        let Some(&before) = by_name.get(name).or_else(|| by_key.get(&step.key?)) else {
            print_step(style("+").green(), name, &[]);
            differing.insert(step.id);
            continue;
        };
        matched.insert(before.id);
        let mut changes = new.survey.differences(step, &old.survey, before);
        if before.key.is_none() || step.key.is_none() {
            changes.extend(after(new.plan, step.id, &differing));
        }
        if !changes.is_empty() {
            differing.insert(step.id);
            changes.extend(before.record.as_ref().zip(step.record.as_ref()).into_iter().flat_map(results::changes));
        } else if old.name(before) != name {
            changes.push(format!("the same as {}", old.name(before)));
        } else {
            same += 1;
            continue;
        }
        print_step(style("~").yellow(), name, &changes);
    }
    let gone = old.survey.steps.iter().filter(|step| !matched.contains(&step.id));
    gone.for_each(|step| print_step(style("-").red(), old.name(step), &[]));
    print(format_args!("steps that are the same: {same}"));
}

/// Names the differing steps that a step reads.
fn after(plan: &Plan, id: StepId, differing: &HashSet<StepId>) -> Option<String> {
    let producers = plan.producers(id).into_iter().filter(|producer| differing.contains(producer));
    let names: Vec<_> = producers.map(|producer| plan.graph[producer].name.as_str()).collect();
    (!names.is_empty()).then(|| format!("after {}", names.join(", ")))
}

fn print_step(mark: StyledObject<&str>, name: &str, changes: &[String]) {
    print(format_args!("{mark} {}", style(name).bold()));
    changes.iter().for_each(|change| print(format_args!("    {}", printable(change))));
}
