use anyhow::Result;
use pipe_engine::op::{Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::stage::Transform;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::line_wise::{LineWise, Lines, Open};

/// Joins punctuation and split hyphens to their words again, as Moses's detokeniser does.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Detokenize {
    #[serde(flatten)]
    lines: Lines,
}

impl Op for Detokenize {
    const NAME: &'static str = "detokenize";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        self.lines.plan_by_language(planner).map(Outputs::one)
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        self.lines.run(self, context)
    }
}

impl LineWise for Detokenize {
    fn transform(&self, _: usize, lang: &str, _: &Open) -> Result<Option<Transform>> {
        Ok(Some(Transform::Detokenize { lang: lang.to_owned() }))
    }
}
