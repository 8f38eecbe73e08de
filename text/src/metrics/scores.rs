//! The stored form of a system's scores. `docs/scoring.md` specifies it.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::Statistics;

const FORMAT: u32 = 1;

/// What some metrics measured in one system's output.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Scores {
    /// Equal exactly where the sentences and their order are equal.
    pub test_set: String,
    pub metrics: Vec<Measured>,
}

/// What one metric measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub name: String,
    #[serde(default)]
    pub signature: String,
    #[serde(flatten)]
    pub statistics: Statistics,
}

impl Measured {
    /// The name as papers print it.
    pub fn title(&self) -> &str {
        match self.name.as_str() {
            "bleu" => "BLEU",
            "chrf" => "chrF",
            "chrf++" => "chrF++",
            "ter" => "TER",
            other => other,
        }
    }

    /// The signature, less the version of the program.
    pub fn settings(&self) -> &str {
        self.signature.split("|version:").next().unwrap_or_default()
    }
}

impl Scores {
    pub fn from_json(json: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let Header { format } = serde_json::from_str(json)?;
        ensure!(format == FORMAT, "these scores have format {format}, and this version of pipe reads format {FORMAT}");
        let scores: Self = serde_json::from_str(json)?;
        ensure!(!scores.test_set.is_empty(), "`test_set` is empty");
        ensure!(!scores.metrics.is_empty(), "`metrics` is empty");
        if let Some(empty) = scores.metrics.iter().find(|metric| metric.statistics.sentences() == 0) {
            bail!("the metric `{}` has no `values`", empty.name);
        }
        Ok(scores)
    }

    /// The corpus scores come last, on a line of their own, for whoever prints the file.
    pub fn to_json(&self) -> Result<String> {
        let totals: serde_json::Map<_, _> =
            self.metrics.iter().map(|metric| (metric.name.clone(), metric.statistics.score().into())).collect();
        Ok(format!(
            "{{\"format\":{FORMAT},\"test_set\":{},\n\"metrics\":{},\n\"scores\":{}}}\n",
            serde_json::to_string(&self.test_set)?,
            serde_json::to_string(&self.metrics)?,
            serde_json::to_string(&totals)?,
        ))
    }
}
