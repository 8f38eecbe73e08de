use pipe_engine::op::{Input, OUT, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use pipe_text::clean::ShiftFinder;
use pipe_text::lines::for_each_chunk;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::{self, SOURCE, TARGET, Text};

/// Makes a corpus of two texts with as many lines as each other, such as a back-translation and its original.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Pair {
    /// The source side.
    pub source: Input<Text>,
    /// The target side.
    pub target: Input<Text>,
}

impl Op for Pair {
    const NAME: &'static str = "pair";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        Ok(Outputs::one(types::corpus(planner.info(&self.source).clone(), planner.info(&self.target).clone())))
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let mut sides = [rows::open_text(context, &self.source)?, rows::open_text(context, &self.target)?];
        let mut shifts = ShiftFinder::default();
        let pairs = for_each_chunk(
            &mut sides,
            |_| (),
            |chunks, ()| {
                chunks[0].lines().zip(chunks[1].lines()).for_each(|(source, target)| shifts.push(source, target));
                Ok(())
            },
        )?;
        // A weak model's output has lengths unrelated to its input's, so only a definite shift is news here.
        if let Some(shift) = shifts.found().filter(|shift| shift.by.is_some()) {
            context.warn(&shift.to_string());
        }
        context.stat("pairs", pairs.into());
        context.pass(&self.source, "", OUT, SOURCE)?;
        context.pass(&self.target, "", OUT, TARGET)
    }
}
