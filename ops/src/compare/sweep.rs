//! Turns the steps of a matrix into rows: one for each setting, holding its runs.

use indexmap::IndexMap;
use pipe_engine::op::{Input, List, PlanError, Planner};

use super::{Row, RowOrScores};
use crate::types::Scores;

const SEED: &str = "seed";

/// A step's name, taken apart: `test[size=tiny,seed=2]/score` is the step `test/score` at two axes.
#[derive(Default, PartialEq, Eq, Hash)]
struct Point {
    step: String,
    axes: Vec<(String, String)>,
}

impl Point {
    fn of(name: &str) -> Point {
        let mut point = Point::default();
        for (index, part) in name.split(['[', ']']).enumerate() {
            if index % 2 == 0 {
                point.step += part;
            } else {
                let axes = part.split(',').filter_map(|axis| axis.split_once('='));
                point.axes.extend(axes.map(|(axis, value)| (axis.to_owned(), value.to_owned())));
            }
        }
        point
    }

    /// The point without the axes that are averaged over.
    fn setting(&self, over: &[String]) -> Point {
        let axes = self.axes.iter().filter(|(axis, _)| !over.contains(axis)).cloned().collect();
        Point { step: self.step.clone(), axes }
    }

    fn label(&self, with_step: bool) -> String {
        let axes: Vec<_> = self.axes.iter().map(|(axis, value)| format!("{axis}={value}")).collect();
        match (with_step, axes.join(", ")) {
            (_, axes) if axes.is_empty() => self.step.clone(),
            (true, axes) => format!("{} {axes}", self.step),
            (false, axes) => axes,
        }
    }
}

/// The scores of one setting.
#[derive(Default)]
struct Gathered {
    runs: Vec<Input<Scores>>,
    /// By the matrix that they come from.
    with: IndexMap<String, Vec<Input<Scores>>>,
}

type Rows = Vec<(String, RowOrScores)>;

/// Pools the rows that differ only along `over`, and adds `with` to them. Rows that the recipe labels stay as they are.
pub fn gather(
    rows: Rows,
    over: Option<Vec<String>>,
    with: Vec<(String, Input<Scores>)>,
    planner: &Planner,
) -> Result<Rows, PlanError> {
    let unlabelled = |(label, row): &(String, RowOrScores)| match row {
        RowOrScores::Scores(scores) if is_name_of(label, planner.label(scores)) => Some((Point::of(label), *scores)),
        _ => None,
    };
    let runs: Vec<_> = rows.iter().map(unlabelled).collect::<Option<_>>().unwrap_or_default();
    let axes: Vec<&String> = runs.iter().flat_map(|(point, _)| &point.axes).map(|(axis, _)| axis).collect();
    if let Some(absent) = over.iter().flatten().find(|axis| !axes.contains(axis)) {
        return Err(PlanError::new("over", format!("`rows` is not a matrix with the axis `{absent}`")));
    }
    if axes.is_empty() {
        let error = PlanError::new("with", "`with` is for a matrix in `rows`");
        let hint = "list a row's scores together: `{ scores = [\"@bleu\", \"@comet\"] }`";
        return if with.is_empty() { Ok(rows) } else { Err(error.hint(hint)) };
    }

    let over = over.unwrap_or_else(|| vec![SEED.to_owned()]);
    let mut settings: IndexMap<Point, Gathered> = IndexMap::new();
    for (point, scores) in runs {
        settings.entry(point.setting(&over)).or_default().runs.push(scores);
    }
    for (_, scores) in with {
        let name = planner.label(&scores);
        let Point { step, axes } = Point::of(name).setting(&over);
        let is_there = |other: &Point| other.axes.len() == axes.len() && axes.iter().all(|at| other.axes.contains(at));
        let mut matching = settings.iter_mut().filter(|(setting, _)| is_there(setting));
        let (Some((_, gathered)), None) = (matching.next(), matching.next()) else {
            return Err(PlanError::new("with", format!("`{name}` does not belong to exactly one row"))
                .hint("give it the axes and values of `rows`, which must be one matrix"));
        };
        gathered.with.entry(step).or_default().push(scores);
    }
    let has_several_steps = settings.keys().any(|setting| setting.step != settings.keys()[0].step);
    let row = |(setting, Gathered { runs, with }): (Point, _)| {
        let row = Row { scores: List(runs), with: with.into_values().collect(), ..Row::default() };
        (setting.label(has_several_steps), RowOrScores::Row(row))
    };
    Ok(settings.into_iter().map(row).collect())
}

/// Whether `reference`, such as `@run[seed=1].scores`, is to the step `name`.
fn is_name_of(name: &str, reference: &str) -> bool {
    let port = reference.strip_prefix('@').and_then(|step| step.strip_prefix(name));
    port.is_some_and(|port| port.is_empty() || port.starts_with('.'))
}
