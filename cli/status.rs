//! `pipe status`, and `pipe run --dry-run`

use std::collections::HashMap;

use clap::Args;
use console::{Style, measure_text_width, style};
use pipe_engine::Plan;
use pipe_engine::plan::StepId;
use pipe_engine::run::{Estimate, Intent, State, Survey, Surveyed, survey};
use serde_json::json;

use crate::cache::bytes;
use crate::failure::Failure;
use crate::progress::{duration, printable};
use crate::summary::{print, print_json};
use crate::targets::BuildArgs;

/// A longer name does not push the other rows' columns.
const NAME_WIDTH: usize = 32;
/// Causes that would make a row longer get a line each, and cached steps that would are only counted.
const LINE_WIDTH: usize = 80;

/// Show what is cached, what a run would do and why, and what that would cost
#[derive(Args)]
pub struct Status {
    #[command(flatten)]
    build: BuildArgs,
    /// Give each cached step a row too
    #[arg(long)]
    all: bool,
}

impl Status {
    pub fn execute(&self) -> Result<(), Failure> {
        foretell(&self.build, false, self.all)
    }
}

pub fn foretell(build: &BuildArgs, retrain: bool, all: bool) -> Result<(), Failure> {
    let tell = || {
        let catalogue = pipe_ops::catalogue();
        let job = build.prepare(&catalogue)?;
        let intent = Intent { force: &job.force, retrain, out: Some(&job.out) };
        let survey = survey(&job.plan, &job.project, &intent).map_err(Failure::Usage)?;
        let forecast = Forecast { plan: &job.plan, estimates: survey.estimates(&catalogue), survey: &survey };
        if build.json {
            forecast.print_json()
        } else {
            forecast.print_table(all)
        }
        Ok(())
    };
    tell().inspect_err(|failure: &Failure| {
        if build.json {
            print_json(None, Some(failure.to_string()));
        }
    })
}

struct Forecast<'a> {
    plan: &'a Plan,
    survey: &'a Survey<'a>,
    estimates: HashMap<StepId, Estimate>,
}

fn label(state: &State) -> (&'static str, Style) {
    match state {
        State::Cached => ("cached", Style::new().green()),
        State::WillRun => ("will run", Style::new().yellow()),
        State::MayRun => ("may run", Style::new().yellow().dim()),
        State::Running { .. } => ("running", Style::new().cyan()),
        State::Refused(_) => ("refused", Style::new().red()),
    }
}

/// The first name and as many more as fit in `width`, with a count of the rest.
fn list(names: &[&str], width: usize) -> String {
    let naming = |count: usize| match names.len() - count {
        0 => names.join(", "),
        rest => format!("{}, and {rest} more (--all)", names[..count].join(", ")),
    };
    let mut longest_first = (2..=names.len().min(width)).rev().map(naming);
    longest_first.find(|list| measure_text_width(list) <= width).unwrap_or_else(|| naming(1))
}

impl Forecast<'_> {
    fn name(&self, step: &Surveyed) -> &str {
        &self.plan.graph[step.id].name
    }

    /// What there is to say of a step besides its causes.
    fn remarks(&self, step: &Surveyed) -> Vec<String> {
        let mut remarks = match &step.state {
            State::Running { holder, .. } => return vec![format!("by {} {}", holder.owner, holder.note)],
            State::Refused(message) => message.lines().map(str::to_owned).collect(),
            _ => Vec::new(),
        };
        if let Some((snapshot, (_, extent))) = step.snapshot.as_ref().zip(step.trajectory) {
            let of = if extent == u64::MAX { String::new() } else { format!(" of {extent}") };
            remarks.push(match step.snapshot_suits {
                true => format!("carries on from {}{of}", snapshot.position),
                false => format!("may carry on from {}{of}, if that snapshot suits it", snapshot.position),
            });
        }
        remarks.extend(step.failed_log.as_ref().map(|_| "failed when last tried: see `pipe log`".to_owned()));
        remarks
    }

    fn print_json(&self) {
        let describe = |step: &Surveyed| {
            let estimate = self.estimates.get(&step.id);
            json!({
                "name": self.name(step),
                "op": self.plan.graph[step.id].call.op,
                "status": label(&step.state).0.replace(' ', "_"),
                "key": step.key,
                "causes": step.causes,
                "remarks": self.remarks(step),
                "estimate": estimate.map(|estimate| json!({ "seconds": estimate.seconds, "bytes": estimate.bytes })),
            })
        };
        let steps: Vec<_> = self.survey.steps.iter().map(describe).collect();
        print(json!({ "steps": steps, "profile": self.plan.profile }));
    }

    fn print_table(&self, all: bool) {
        let (cached, open): (Vec<_>, Vec<_>) = self.survey.steps.iter().partition(|step| step.state == State::Cached);
        let rows = if all { self.survey.steps.iter().collect() } else { open.clone() };
        if !all && !cached.is_empty() {
            let names: Vec<_> = cached.iter().map(|step| self.name(step)).collect();
            print(format_args!("{:>8} {}", style("cached").green().bold(), list(&names, LINE_WIDTH - 9)));
        }
        let width = rows.iter().map(|step| measure_text_width(self.name(step))).max().unwrap_or(0).min(NAME_WIDTH);
        rows.iter().for_each(|step| self.print_row(step, width));
        print(format_args!("\n{}", self.total(&open)));
    }

    fn print_row(&self, step: &Surveyed, width: usize) {
        let (word, colour) = label(&step.state);
        let cost = match self.estimates.get(&step.id) {
            Some(estimate) => format!("{:>7} {:>8}  ", duration(estimate.seconds), bytes(estimate.bytes)),
            None if self.estimates.is_empty() => String::new(),
            None => " ".repeat(18),
        };
        let mut head = format!("{:>8} {:width$}  {}", colour.bold().apply_to(word), self.name(step), style(cost).dim());
        // That a step is new is cause enough.
        let causes =
            if step.causes.first().is_some_and(|cause| cause == "new") { &step.causes[..1] } else { &step.causes };
        let mut notes = [causes, &self.remarks(step)].concat();
        if measure_text_width(&head) + notes.join("; ").chars().count() <= LINE_WIDTH || notes.is_empty() {
            notes = vec![notes.join("; ")];
        }
        for note in notes {
            print(format!("{head}{}", printable(&note)).trim_end());
            head = " ".repeat(measure_text_width(&head));
        }
    }

    fn total(&self, open: &[&Surveyed]) -> String {
        if open.is_empty() {
            return "nothing to run".to_owned();
        }
        let count = |word| self.survey.steps.iter().filter(|step| label(&step.state).0 == word).count();
        let counts = ["will run", "may run", "running", "refused", "cached"].map(|word| (count(word), word));
        let counts: Vec<_> = counts.iter().filter(|(n, _)| *n > 0).map(|(n, word)| format!("{n} {word}")).collect();
        let seconds: f64 = self.estimates.values().map(|estimate| estimate.seconds).sum();
        let size = self.estimates.values().fold(0, |sum: u64, estimate| sum.saturating_add(estimate.bytes));
        let cost = format!("about {} of work and {} of disk", duration(seconds), bytes(size));
        let cost = match open.len() - self.estimates.len() {
            0 => cost,
            _ if self.estimates.is_empty() => "no earlier run to estimate from".to_owned(),
            unknown => format!("{cost}, besides {unknown} with no earlier run to estimate from"),
        };
        format!("steps: {}\n{cost}", counts.join(", "))
    }
}
