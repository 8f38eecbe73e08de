use std::io::{BufWriter, Write};

use pipe_engine::op::{Input, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use pipe_text::lines::count_lines;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::TextOrCorpus;

/// Takes one of several consecutive, equal parts, so that a matrix can spread long work over GPUs or jobs. `concat` of
/// all the parts gives the input back.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Shard {
    /// The text or corpus to divide.
    input: Input<TextOrCorpus>,
    /// Which part to take, from 1.
    #[schemars(range(min = 1))]
    part: u32,
    /// How many parts there are.
    #[schemars(range(min = 1, max = 100_000))]
    parts: u32,
}

impl Op for Shard {
    const NAME: &'static str = "shard";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        if self.part > self.parts {
            return Err(PlanError::new("part", format!("there is no part {} of {}", self.part, self.parts)));
        }
        Ok(Outputs::one(planner.info(&self.input).clone()))
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let total = count_lines(rows::open_text(context, &self.input)?)?;
        let [start, end] = [self.part - 1, self.part].map(|part| total * u64::from(part) / u64::from(self.parts));
        let sides = rows::open_sides(context, &self.input)?;
        context.stat(rows::unit(sides.len()), (end - start).into());
        let outputs = rows::create_sides(context, sides.len())?;
        for (mut side, output) in sides.into_iter().zip(outputs) {
            let mut output = BufWriter::with_capacity(1 << 18, output);
            for index in 0..end {
                if let Some(line) = side.next_line()?.filter(|_| index >= start) {
                    writeln!(output, "{line}")?;
                }
            }
            output.flush()?;
        }
        Ok(())
    }
}
