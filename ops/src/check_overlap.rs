use pipe_engine::op::{Input, List, OUT, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::clean::Sentences;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::TextOrCorpus;

/// Warns of test sentences that occur in the training data, as `remove_overlap` would find them. It gives its input
/// back unchanged. A run gets this step by itself, for its dev set and the test sets that it is scored on.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct CheckOverlap {
    /// The training text or corpus.
    pub input: Input<TextOrCorpus>,
    /// The dev and test sets, as texts or corpora.
    pub test: List<Input<TextOrCorpus>>,
}

impl Op for CheckOverlap {
    const NAME: &'static str = "check_overlap";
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
        let overlaps = sentences.overlaps(&mut rows::open_sides(context, &self.input)?)?;
        let training = context.label(&self.input);
        for (test, overlap) in self.test.iter().zip(&overlaps) {
            let Some((line, text)) = &overlap.first else { continue };
            context.warn(&format!(
                "{} of the {} lines of {} occur in {training}, as on its line {line}: {:.100}\n\
                 hint: scores on them will be too high; `remove_overlap` takes them out of training",
                overlap.found,
                overlap.rows,
                context.label(test),
                rows::printable(text)
            ));
        }
        context.stat("overlapping", overlaps.iter().map(|overlap| overlap.found).sum::<usize>().into());
        context.pass(&self.input, "", OUT, "")
    }
}
