use pipe_engine::op::{Input, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::clean::LengthLimits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::{CORPUS, TextOrCorpus};

/// Drops lines or pairs that are too short, too long, or of too unequal lengths.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct FilterLength {
    /// The text or corpus to filter.
    input: Input<TextOrCorpus>,
    /// The least length of a side that is kept.
    #[serde(default = "one")]
    min: usize,
    /// The greatest length of a side that is kept; by default any.
    max: Option<usize>,
    /// The greatest ratio of a pair's longer side to its shorter; by default any.
    #[schemars(range(min = 1))]
    max_ratio: Option<f64>,
    /// What lengths count.
    #[serde(default)]
    unit: Unit,
}

#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Unit {
    /// Runs between white space.
    #[default]
    Words,
    /// Characters, for scripts that are written without spaces.
    Characters,
}

fn one() -> usize {
    1
}

impl Op for FilterLength {
    const NAME: &'static str = "filter_length";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let info = planner.info(&self.input);
        if let Some(max) = self.max.filter(|&max| max < self.min) {
            return Err(PlanError::new("max", format!("`max` is {max}, below `min`, which is {}", self.min)));
        }
        if self.max_ratio.is_some() && info.kind != CORPUS {
            return Err(PlanError::new("max_ratio", "a ratio of lengths needs a corpus, but `input` is a single text"));
        }
        Ok(Outputs::one(info.clone()))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let Self { min, max, max_ratio, .. } = *self;
        let limits = LengthLimits { min, max, max_ratio, characters: self.unit == Unit::Characters };
        rows::filter(context, &self.input, |row| limits.judge(row))
    }
}
