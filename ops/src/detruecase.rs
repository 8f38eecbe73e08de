use anyhow::Result;
use pipe_engine::op::{Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::stage::Transform;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::line_wise::{LineWise, Lines, Open};

/// Upper-cases the first letter of each sentence of tokenised text, as Moses's detruecaser does.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Detruecase {
    #[serde(flatten)]
    lines: Lines,
}

impl Op for Detruecase {
    const NAME: &'static str = "detruecase";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        self.lines.plan(planner).map(Outputs::one)
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        self.lines.run(self, context)
    }
}

impl LineWise for Detruecase {
    fn transform(&self, _: usize, _: &str, _: &Open) -> Result<Option<Transform>> {
        Ok(Some(Transform::Detruecase))
    }
}
