use pipe_engine::op::{Input, OUT, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::types::{self, Corpus, SOURCE, TARGET};

/// Exchanges the source and the target of a corpus. Nothing is copied.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Swap {
    /// The corpus to turn round.
    input: Input<Corpus>,
}

impl Op for Swap {
    const NAME: &'static str = "swap";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let side = |name| planner.info(&self.input).members.get(name).cloned().unwrap_or_else(|| types::text(&[]));
        Ok(Outputs::one(types::corpus(side(TARGET), side(SOURCE))))
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        context.pass(&self.input, TARGET, OUT, SOURCE)?;
        context.pass(&self.input, SOURCE, OUT, TARGET)
    }
}
