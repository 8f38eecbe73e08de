use anyhow::Result;
use pipe_engine::op::{Info, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::stage::Transform;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::line_wise::{LineWise, Lines, Open, check_tag};
use crate::types::{self, SOURCE};

/// Starts each line of a text, or of a corpus's source, with a tag that names the target language or domain. Blank lines
/// stay blank. Later text ops leave the tag alone, and `vocab` gives it an entry of its own.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Tag {
    #[serde(flatten)]
    lines: Lines,
    /// An ASCII name in angle brackets, such as `<fi>` or `<2de>`.
    tag: String,
}

impl Op for Tag {
    const NAME: &'static str = "tag";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        check_tag("tag", &self.tag)?;
        let mut info = self.lines.plan(planner)?;
        let tagged = |text: &Info| types::with_tags(text.clone(), std::slice::from_ref(&self.tag));
        match info.members.get_mut(SOURCE) {
            Some(source) => *source = tagged(source),
            None => info = tagged(&info),
        }
        Ok(Outputs::one(info))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        self.lines.run(self, context)
    }
}

impl LineWise for Tag {
    fn transform(&self, side: usize, _: &str, _: &Open) -> Result<Option<Transform>> {
        Ok((side == 0).then(|| Transform::Tag { tag: self.tag.clone() }))
    }
}
