use std::fs::File;

use pipe_engine::op::{Info, Input, List, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::{self, CORPUS, SOURCE, TARGET, TextOrCorpus};

/// Joins texts, or corpora, end to end. The result has the languages and tags of them all.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Concat {
    /// The texts, or the corpora, in order. One that is listed twice is there twice.
    input: List<Input<TextOrCorpus>>,
}

impl Op for Concat {
    const NAME: &'static str = "concat";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let infos: Vec<&Info> = self.input.iter().map(|input| planner.info(input)).collect();
        let first = infos.first().ok_or_else(|| PlanError::new("input", "there is nothing to join"))?;
        if let Some(odd) = infos.iter().position(|info| info.kind != first.kind) {
            let label = planner.label(&self.input[odd]);
            let message = format!("{label} is a {}, but the first input is a {}", infos[odd].kind, first.kind);
            return Err(PlanError::new("input", message).hint("`@step.source` is one side of a corpus, as a text"));
        }
        if first.kind != CORPUS {
            return Ok(Outputs::one(joined(infos.into_iter())));
        }
        let side = |name| joined(infos.iter().filter_map(|info| info.members.get(name)));
        Ok(Outputs::one(types::corpus(side(SOURCE), side(TARGET))))
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let sides = rows::side_names(context, &self.input[0]);
        let mut outputs = rows::create_sides(context, sides.len())?;
        for (input, index) in self.input.iter().zip(0..) {
            context.progress(index, self.input.len() as u64, context.label(input));
            let root = context.path(input)?;
            for (side, output) in sides.iter().zip(&mut outputs) {
                context.check_cancelled()?;
                // Every text ends in LF, so joining bytes joins lines.
                std::io::copy(&mut File::open(rows::side_path(&root, side))?, output)?;
            }
        }
        Ok(())
    }
}

/// A text with the languages and the tags of all these. If one's language is unknown, so are the whole's.
fn joined<'a>(texts: impl Iterator<Item = &'a Info> + Clone) -> Info {
    let union = |fact: fn(&Info) -> Vec<String>| {
        texts.clone().flat_map(fact).collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    };
    let known = texts.clone().all(|text| !types::langs(text).is_empty());
    types::with_tags(types::text(&if known { union(types::langs) } else { Vec::new() }), &union(types::tags))
}
