use std::io::Write;

use anyhow::Result;
use pipe_engine::op::{Info, Input, List, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::lines::for_each_chunk;
use pipe_text::moses::CaseCounts;
use pipe_text::stage::without_tags;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::line_wise::texts;
use crate::rows::{create_sides, open_sides, side_names};
use crate::types::{self, CORPUS, SOURCE, TARGET, TRUECASER, TextOrCorpus};

/// Learns the usual case of each word, as Moses's `train-truecaser` does. From corpora it learns one truecaser for each
/// side: `@step.source` and `@step.target`.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct TrainTruecaser {
    /// Tokenised texts, or tokenised corpora.
    input: List<Input<TextOrCorpus>>,
    #[serde(default)]
    #[schemars(skip)]
    tags: Vec<String>,
}

impl Op for TrainTruecaser {
    const NAME: &'static str = "train_truecaser";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let inputs: Vec<_> = self.input.iter().map(|input| planner.info(input)).collect();
        if let Some(index) = inputs.iter().position(|info| info.kind != inputs[0].kind) {
            let error = PlanError::new(format!("input.{index}"), "texts and corpora cannot be mixed here");
            return Err(error.hint("name one side of a corpus, as in `@corpus.source`"));
        }
        self.tags = distinct(inputs.iter().flat_map(|info| texts(info)).flat_map(types::tags));
        let truecaser = |side: usize| {
            let langs = distinct(inputs.iter().flat_map(|info| types::langs(texts(info)[side])));
            Info { kind: TRUECASER.to_owned(), ..types::text(&langs) }
        };
        Ok(Outputs::one(match inputs[0].kind.as_str() {
            CORPUS => Info::new(TRUECASER).with_member(SOURCE, truecaser(0)).with_member(TARGET, truecaser(1)),
            _ => truecaser(0),
        }))
    }

    fn resources(&self) -> Resources {
        Resources { memory: 1 << 30, ..Resources::parallel() }
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let outputs = create_sides(context, side_names(context, &self.input[0]).len())?;
        let mut words = 0;
        // One side at a time, to hold one table of words.
        for (side, mut output) in outputs.into_iter().enumerate() {
            let counts = CaseCounts::default();
            for input in self.input.iter() {
                for_each_chunk(
                    &mut open_sides(context, input)?[side..=side],
                    |chunks| counts.add(chunks[0].lines().map(|line| without_tags(line, &self.tags))),
                    |_, ()| Ok(()),
                )?;
            }
            let model = counts.into_model();
            words += model.lines().count();
            output.write_all(model.as_bytes())?;
        }
        context.stat("words", words.into());
        Ok(())
    }
}

fn distinct(items: impl Iterator<Item = String>) -> Vec<String> {
    items.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
