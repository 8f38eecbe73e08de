use anyhow::Result;
use pipe_engine::op::{Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::stage::Transform;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::line_wise::{LineWise, Lines, Open};

/// Puts every letter in lower case, by Unicode's rules.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Lowercase {
    #[serde(flatten)]
    lines: Lines,
}

impl Op for Lowercase {
    const NAME: &'static str = "lowercase";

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

impl LineWise for Lowercase {
    fn transform(&self, _: usize, _: &str, _: &Open) -> Result<Option<Transform>> {
        Ok(Some(Transform::Lowercase))
    }
}
