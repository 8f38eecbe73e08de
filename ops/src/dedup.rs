use pipe_engine::op::{Input, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::clean::{Seen, fingerprint};
use pipe_text::lines::filter_rows_in_order;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::{CORPUS, TextOrCorpus};

/// Keeps only the first of lines or pairs that are exactly the same.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Dedup {
    /// The text or corpus to thin out.
    input: Input<TextOrCorpus>,
    /// Compares only this side of a corpus; by default both must be the same.
    side: Option<Side>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Side {
    Source,
    Target,
}

impl Op for Dedup {
    const NAME: &'static str = "dedup";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let info = planner.info(&self.input);
        if self.side.is_some() && info.kind != CORPUS {
            return Err(PlanError::new("side", "only a corpus has sides, but `input` is a single text"));
        }
        Ok(Outputs::one(info.clone()))
    }

    fn resources(&self) -> Resources {
        Resources { memory: 1 << 30, ..Resources::parallel() }
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let mut sides = rows::open_sides(context, &self.input)?;
        let mut outputs = rows::create_sides(context, sides.len())?;
        let compared = self.side.map_or(0..sides.len(), |side| side as usize..side as usize + 1);
        let mut seen = Seen::default();
        let dropped = filter_rows_in_order(
            &mut sides,
            &mut outputs,
            |row| fingerprint(&row[compared.clone()]),
            |hash| (!seen.insert(hash)).then_some("duplicate"),
        )?;
        rows::report(context, &dropped, sides.len());
        Ok(())
    }
}
