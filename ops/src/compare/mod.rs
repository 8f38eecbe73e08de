mod sweep;

use anyhow::{Context as _, Result, bail};
use pipe_engine::op::{Info, Input, Labelled, List, OUT, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::comparison::{self, Comparison};
use pipe_text::metrics;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::types::{FILE, Scores};

const MARKDOWN: &str = "markdown";
const LATEX: &str = "latex";

/// Makes a table of scores, with 95% confidence intervals and, within one test set, paired bootstrap p-values. The
/// output `out` is for a terminal; `markdown` and `latex` hold the same table.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Compare {
    /// The systems, by label, in order; or a list of steps, which are labelled with their names; or a matrix, which
    /// gives a row for each setting, labelled as in `size=tiny, beam=4`.
    rows: Labelled<RowOrScores>,
    /// The axes of a matrix in `rows` along which runs are averaged: `seed` unless given.
    over: Option<List<String>>,
    /// Matrices of further scores, such as an outside metric's. Each joins the row at its own point of the matrix.
    with: Option<Labelled<Input<Scores>>>,
    /// The label of the row that the others are tested against; by default the first.
    baseline: Option<String>,
    /// Where rows have `against`, the headings of the two systems; by default `baseline` and `system`.
    #[schemars(length(min = 2, max = 2))]
    columns: Option<Vec<String>>,
    /// The metrics to show, in order; by default all that the rows have.
    #[serde(default)]
    metrics: List<String>,
    /// Shown above the table.
    #[serde(default)]
    title: String,
    /// Shown below the table.
    #[serde(default)]
    note: String,
    /// Seeds the resampling.
    #[serde(default = "one")]
    seed: u64,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum RowOrScores {
    Scores(Input<Scores>),
    Row(Row),
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
struct Row {
    /// The system's scores. Of several, different metrics become columns, and repeats of a metric, as from several
    /// seeds, are averaged.
    scores: List<Input<Scores>>,
    /// The scores of this row's own baseline. The table then shows both systems and their difference.
    #[serde(default)]
    against: List<Input<Scores>>,
    /// A paper's figure for the first metric; with `against`, the baseline's and then the system's.
    #[serde(default)]
    published: List<f64>,
    /// What each matrix in the table's `with` adds to the row.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(skip)]
    with: Vec<Vec<Input<Scores>>>,
}

fn one() -> u64 {
    1
}

impl RowOrScores {
    fn row(&self) -> Row {
        match self {
            Self::Scores(scores) => Row { scores: List(vec![*scores]), ..Row::default() },
            Self::Row(row) => row.clone(),
        }
    }
}

impl Op for Compare {
    const NAME: &'static str = "compare";
    const VERSION: u32 = 2;

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let (over, with) = (self.over.take().map(|axes| axes.0), self.with.take().unwrap_or_default().0);
        self.rows.0 = sweep::gather(std::mem::take(&mut self.rows.0), over, with, planner)?;
        let Some((first, row)) = self.rows.0.first() else { return Err(PlanError::new("rows", "a table needs a row")) };
        let paired = !row.row().against.is_empty();
        for (label, row) in &self.rows.0 {
            let (row, fail) = (row.row(), |message: String| Err(PlanError::new(format!("rows.{label}"), message)));
            if row.against.is_empty() == paired {
                return fail(format!(
                    "either every row has `against` or none does, but `{first}` and `{label}` differ"
                ));
            }
            match (paired, row.published.len()) {
                (_, 0) | (false, 1) | (true, 2) => {}
                (false, _) => return fail("`published` must be one figure".to_owned()),
                (true, _) => {
                    return fail("`published` must be two figures: the baseline's, then the system's".to_owned());
                }
            }
        }
        match (paired, &self.baseline, &self.columns) {
            (true, Some(_), _) => {
                return Err(PlanError::new("baseline", "these rows have their own baselines in `against`"));
            }
            (false, _, Some(_)) => return Err(PlanError::new("columns", "`columns` is for rows that have `against`")),
            (true, _, None) => self.columns = Some(vec!["baseline".to_owned(), "system".to_owned()]),
            (false, Some(label), _) if self.position(label).is_none() => {
                let labels: Vec<_> = self.rows.0.iter().map(|(label, _)| format!("`{label}`")).collect();
                let error = PlanError::new("baseline", format!("no row is labelled `{label}`"));
                return Err(error.hint(format!("the rows are {}", labels.join(", "))));
            }
            _ => {}
        }
        Ok(Outputs::one(Info::new(FILE)).with(MARKDOWN, Info::new(FILE)).with(LATEX, Info::new(FILE)))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let rows = self.rows.0.iter().map(|(label, row)| {
            let Row { scores, against, published, with } = row.row();
            let mut scores = read_scores(context, &scores)?;
            with.iter().try_for_each(|inputs| add_columns(context, &mut scores, inputs))?;
            let against = read_scores(context, &against)?;
            Ok(comparison::Row { label: label.clone(), scores, against, published: published.0 })
        });
        let given = |text: &String| (!text.is_empty()).then(|| text.clone());
        let comparison = Comparison {
            title: given(&self.title),
            note: given(&self.note),
            rows: rows.collect::<Result<_>>()?,
            baseline: self.baseline.as_ref().and_then(|label| self.position(label)).unwrap_or(0),
            columns: self.columns.clone().and_then(|columns| columns.try_into().ok()),
            metrics: self.metrics.to_vec(),
            seed: self.seed,
        };
        let columns = comparison.evaluate()?;
        let results = comparison.rows.iter().enumerate().map(|(index, row)| {
            let cells = columns.iter().map(|column| (column.metric.clone(), json!(column.cells[index])));
            json!({ "label": row.label, "metrics": serde_json::Map::from_iter(cells) })
        });
        context.stat("rows", results.collect());
        let report = comparison.report(&columns);
        context.event(json!({ "type": "table", "table": report.sheet() }));
        context.summary(report.terminal().trim_end());
        for (port, text) in [(OUT, report.terminal()), (MARKDOWN, report.markdown()), (LATEX, report.latex())] {
            std::fs::write(context.output(port), text)?;
        }
        Ok(())
    }
}

impl Compare {
    fn position(&self, label: &str) -> Option<usize> {
        self.rows.0.iter().position(|(own, _)| own == label)
    }
}

fn read_scores(context: &dyn Context, inputs: &[Input<Scores>]) -> Result<Vec<metrics::Scores>> {
    let read = |input: &Input<Scores>| metrics::Scores::from_json(&std::fs::read_to_string(context.path(input)?)?);
    let named = |input| read(input).with_context(|| format!("cannot read the scores in {}", context.label(input)));
    inputs.iter().map(named).collect()
}

/// A metric that the row has already would count as further runs of it.
fn add_columns(context: &dyn Context, row: &mut Vec<metrics::Scores>, inputs: &[Input<Scores>]) -> Result<()> {
    let added = read_scores(context, inputs)?;
    let is_there = |name: &str| row.iter().flat_map(|scores| &scores.metrics).any(|metric| metric.name == name);
    for (input, scores) in inputs.iter().zip(&added) {
        if let Some(metric) = scores.metrics.iter().find(|metric| is_there(&metric.name)) {
            bail!(
                "{} in `with` has the metric `{}`, which its row has already\n\
                 hint: leave that metric out of one of them; another system's scores belong in `rows`",
                context.label(input),
                metric.name
            );
        }
    }
    row.extend(added);
    Ok(())
}
