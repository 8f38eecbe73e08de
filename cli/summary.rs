//! What `pipe run` prints at its end.

use std::io::Write;
use std::time::Duration;

use console::style;
use pipe_engine::Plan;
use pipe_engine::run::{Report, Status};
use serde_json::json;

use crate::progress::{duration, printable, say};

/// A reader that has gone away is no failure of the run.
pub fn print(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

pub fn print_json(ended: Option<(&Plan, &Report)>, error: Option<String>) {
    let mut object = match ended {
        Some((plan, report)) => json!({ "steps": report.steps, "targets": report.targets, "profile": plan.profile }),
        None => json!({ "steps": [], "targets": [] }),
    };
    if let Some(error) = error {
        object["error"] = error.into();
    }
    print(object);
}

/// Each target's place and what its step says of it, then the profile that these results are of.
pub fn print_results(plan: &Plan, report: &Report) {
    for target in &report.targets {
        let path = target.path.as_ref().map_or(String::new(), |path| path.display().to_string());
        print(format_args!("{}  {}", style(&target.name).bold(), style(path).dim()));
        target.summary.lines().for_each(|line| print(format!("  {}", printable(line)).trim_end()));
    }
    if let Some(profile) = plan.profile.as_ref().filter(|_| !report.targets.is_empty()) {
        let description = plan.profile_description.as_ref().map_or(String::new(), |text| format!(": {text}"));
        print(format_args!("{} {profile}{description}", style("profile").bold()));
    }
}

pub fn print_tally(report: &Report, elapsed: Duration) {
    // Those of the steps that ran were shown as they came.
    for step in report.steps.iter().filter(|step| step.status == Status::Cached) {
        step.warnings.iter().for_each(|warning| say(crate::progress::warning(&step.name, warning)));
    }
    let names =
        [(Status::Ran, "ran"), (Status::Cached, "cached"), (Status::Failed, "failed"), (Status::Skipped, "skipped")];
    let counts = names.map(|(status, name)| (report.steps.iter().filter(|step| step.status == status).count(), name));
    let counts: Vec<_> = counts.iter().filter(|(count, _)| *count > 0).map(|(n, name)| format!("{n} {name}")).collect();
    say(format_args!("steps: {} ({})", counts.join(", "), duration(elapsed.as_secs_f64())));
}
