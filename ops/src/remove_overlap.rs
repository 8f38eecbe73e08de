use pipe_engine::op::{Input, List, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::clean::Sentences;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::TextOrCorpus;

/// Drops the lines or pairs of which any side is a test sentence, whatever its case, spacing, punctuation and tags.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RemoveOverlap {
    /// The training text or corpus.
    input: Input<TextOrCorpus>,
    /// The dev and test sets, as texts or corpora.
    test: List<Input<TextOrCorpus>>,
}

impl Op for RemoveOverlap {
    const NAME: &'static str = "remove_overlap";
    const VERSION: u32 = 2;

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        Ok(Outputs::one(planner.info(&self.input).clone()))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let mut sentences = Sentences::default();
        for test in self.test.iter() {
            sentences.add(&mut rows::open_sides(context, test)?)?;
        }
        rows::filter(context, &self.input, |row| {
            row.iter().any(|side| sentences.contains(side)).then_some("in a test set")
        })
    }
}
