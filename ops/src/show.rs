use pipe_engine::op::{Input, Labelled, OUT, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use pipe_text::lines::for_each_chunk;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::{self, Text};

/// Shows the first lines of aligned texts together, such as source, translation and reference. As a target, they
/// appear in the closing summary.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Show {
    /// The texts, each with its label.
    texts: Labelled<Input<Text>>,
    /// How many lines of each to show.
    #[serde(default = "five")]
    #[schemars(range(min = 1, max = 1000))]
    lines: usize,
}

fn five() -> usize {
    5
}

impl Op for Show {
    const NAME: &'static str = "show";

    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        if self.texts.0.is_empty() {
            return Err(PlanError::new("texts", "there is nothing to show"));
        }
        Ok(Outputs::one(types::text(&[])))
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let labels: Vec<&str> = self.texts.0.iter().map(|(label, _)| label.as_str()).collect();
        let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        let texts = self.texts.0.iter().map(|(_, text)| rows::open_text(context, text));
        let mut blocks: Vec<String> = Vec::new();
        // Reading to the end proves that the texts are aligned.
        for_each_chunk(
            &mut texts.collect::<Result<Vec<_>, _>>()?,
            |_| (),
            |chunks, ()| {
                for index in 0..chunks[0].len().min(self.lines - blocks.len()) {
                    let row = labels
                        .iter()
                        .zip(chunks)
                        .map(|(label, chunk)| format!("{label:width$}  {}", chunk.line(index)));
                    blocks.push(row.map(|line| rows::printable(line.trim_end()) + "\n").collect());
                }
                Ok(())
            },
        )?;
        let text = blocks.join("\n");
        context.summary(text.trim_end());
        Ok(std::fs::write(context.output(OUT), text)?)
    }
}
