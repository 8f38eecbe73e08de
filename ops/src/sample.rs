use pipe_engine::op::{Input, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use pipe_text::clean::Sampler;
use pipe_text::lines::{count_lines, filter_rows_in_order};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::TextOrCorpus;

/// Draws lines or pairs at random, without replacement, and keeps them in their order.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Sample {
    /// The text or corpus to draw from.
    input: Input<TextOrCorpus>,
    /// How many to draw. If there are fewer, all are kept, with a warning.
    #[schemars(range(min = 1))]
    count: Option<u64>,
    /// In place of `count`: draws as many as this text or corpus has.
    as_many_as: Option<Input<TextOrCorpus>>,
    /// The same seed draws the same lines from inputs of the same length.
    #[serde(default = "one")]
    seed: u64,
}

fn one() -> u64 {
    1
}

impl Op for Sample {
    const NAME: &'static str = "sample";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        if self.count.is_some() == self.as_many_as.is_some() {
            return Err(PlanError::new("count", "`sample` needs exactly one of `count` and `as_many_as`"));
        }
        Ok(Outputs::one(planner.info(&self.input).clone()))
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let length = |input: &Input<TextOrCorpus>| count_lines(rows::open_text(context, input)?);
        let wanted = self.as_many_as.as_ref().map(length).transpose()?.or(self.count).unwrap_or_default();
        let total = length(&self.input)?;
        let mut sides = rows::open_sides(context, &self.input)?;
        let unit = rows::unit(sides.len());
        if wanted > total {
            let label = context.label(&self.input);
            context.warn(&format!("{wanted} {unit} were asked for, but {label} has only {total}: all are kept"));
        }
        let mut outputs = rows::create_sides(context, sides.len())?;
        let mut sampler = Sampler::new(wanted, total, self.seed);
        let judge = |()| (!sampler.take_next()).then_some("not drawn");
        let kept = filter_rows_in_order(&mut sides, &mut outputs, |_| (), judge)?.kept;
        context.stat("kept", kept.into());
        context.summary(&format!("drew {kept} of {total} {unit}"));
        Ok(())
    }
}
