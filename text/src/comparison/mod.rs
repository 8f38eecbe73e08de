//! Comparing systems: a table of scores with confidence intervals and paired p-values.

mod layout;
mod render;

use anyhow::{Result, ensure};
use serde::Serialize;

pub use render::{Report, Sheet};

use crate::metrics::{Bootstrap, Formula, Measured, Scores};

/// What to compare, and how to present it.
#[derive(Debug, Default)]
pub struct Comparison {
    pub title: Option<String>,
    pub note: Option<String>,
    pub rows: Vec<Row>,
    /// The row that the others are tested against, unless rows bring their own baselines.
    pub baseline: usize,
    /// Where they do, the headings of the two systems.
    pub columns: Option<[String; 2]>,
    /// The metrics to show; if none, all that occur.
    pub metrics: Vec<String>,
    pub seed: u64,
}

/// One system. Among its scores, different metrics become columns, and repeats of a metric are runs to average.
#[derive(Debug, Default)]
pub struct Row {
    pub label: String,
    pub scores: Vec<Scores>,
    /// The row's own baseline, if any.
    pub against: Vec<Scores>,
    /// The paper's figure for the first metric, after that of the row's own baseline if it has one.
    pub published: Vec<f64>,
}

/// One system's result in one metric.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimate {
    pub score: f64,
    /// Half the width of the 95% confidence interval.
    pub margin: f64,
    /// The sample standard deviation over runs, if there are several.
    pub deviation: Option<f64>,
    pub runs: usize,
}

/// One row's result in one metric.
#[derive(Debug, Serialize)]
pub struct Cell {
    #[serde(flatten)]
    pub estimate: Estimate,
    /// The result of the row's own baseline.
    pub against: Option<Estimate>,
    /// None for the baseline itself, and for a row with another test set or other settings.
    pub p: Option<f64>,
    /// Its own, and then its own baseline's.
    #[serde(skip)]
    signatures: Vec<String>,
}

/// The results in one metric: a cell for each row that has it.
#[derive(Debug)]
pub struct Column {
    pub metric: String,
    pub cells: Vec<Option<Cell>>,
    title: String,
    decimals: usize,
}

/// The runs of one system in one metric, resampled.
struct System<'a> {
    test_set: &'a str,
    first: &'a Measured,
    bootstrap: Bootstrap,
    estimate: Estimate,
}

/// Whether two measurements are of the same thing on the same sentences.
fn are_paired((test_set, ours): (&str, &Measured), (other_set, theirs): (&str, &Measured)) -> bool {
    test_set == other_set
        && ours.settings() == theirs.settings()
        && ours.statistics.formula() == theirs.statistics.formula()
        && ours.statistics.sentences() == theirs.statistics.sentences()
}

impl<'a> System<'a> {
    fn gather(label: &str, scores: &'a [Scores], metric: &str, seed: u64) -> Result<Option<Self>> {
        let all = scores.iter().flat_map(|file| file.metrics.iter().map(|measured| (file.test_set.as_str(), measured)));
        let runs: Vec<_> = all.filter(|(_, measured)| measured.name == metric).collect();
        let Some(&(test_set, first)) = runs.first() else { return Ok(None) };
        ensure!(
            runs.iter().all(|&run| are_paired(run, (test_set, first))),
            "row `{label}` has `{metric}` scores from different test sets or settings, which cannot be averaged\n\
             hint: give each its own row"
        );
        let runs: Vec<_> = runs.iter().map(|(_, measured)| &measured.statistics).collect();
        let bootstrap = Bootstrap::new(&runs, seed);
        let score = bootstrap.score();
        let squares: f64 = runs.iter().map(|run| (run.score() - score).powi(2)).sum();
        let deviation = (runs.len() > 1).then(|| (squares / (runs.len() - 1) as f64).sqrt());
        Ok(Some(Self {
            test_set,
            first,
            estimate: Estimate { score, margin: bootstrap.margin(), deviation, runs: runs.len() },
            bootstrap,
        }))
    }

    fn p_value(&self, baseline: &Self) -> Option<f64> {
        are_paired((self.test_set, self.first), (baseline.test_set, baseline.first))
            .then(|| self.bootstrap.p_value(&baseline.bootstrap))
    }
}

impl Comparison {
    /// Resamples every system, and gives a column for each metric.
    pub fn evaluate(&self) -> Result<Vec<Column>> {
        let mut found: Vec<&Measured> = Vec::new();
        for measured in self.rows.iter().flat_map(|row| &row.scores).flat_map(|file| &file.metrics) {
            if found.iter().all(|earlier| earlier.name != measured.name) {
                found.push(measured);
            }
        }
        if self.metrics.is_empty() {
            return found.iter().map(|measured| self.column(measured)).collect();
        }
        let named = |name: &String| match found.iter().find(|measured| measured.name == *name) {
            Some(measured) => self.column(measured),
            None => {
                let names: Vec<_> = found.iter().map(|measured| measured.name.as_str()).collect();
                anyhow::bail!("no row has the metric `{name}`; they have {}", names.join(", "))
            }
        };
        self.metrics.iter().map(named).collect()
    }

    fn column(&self, example: &Measured) -> Result<Column> {
        let gather = |side: fn(&Row) -> &Vec<Scores>| -> Result<Vec<_>> {
            self.rows.iter().map(|row| System::gather(&row.label, side(row), &example.name, self.seed)).collect()
        };
        let (systems, own_baselines) = (gather(|row| &row.scores)?, gather(|row| &row.against)?);
        let cell = |index: usize| {
            let (system, own) = (systems[index].as_ref()?, own_baselines[index].as_ref());
            let shared = systems[self.baseline].as_ref().filter(|_| index != self.baseline);
            let baseline = if self.columns.is_some() { own } else { shared };
            Some(Cell {
                estimate: system.estimate,
                against: own.map(|own| own.estimate),
                p: baseline.and_then(|baseline| system.p_value(baseline)),
                signatures: [system].into_iter().chain(own).map(|system| system.first.signature.clone()).collect(),
            })
        };
        let cells: Vec<_> = (0..self.rows.len()).map(cell).collect();
        // An outside metric may run from 0 to 1.
        let is_fraction = example.statistics.formula() == Formula::Mean
            && cells.iter().flatten().all(|cell| cell.estimate.score.abs() < 2.0);
        let decimals = if is_fraction { 4 } else { 2 };
        Ok(Column { metric: example.name.clone(), cells, title: example.title().to_owned(), decimals })
    }
}
