use std::io::{BufWriter, Write};

use anyhow::Result;
use pipe_engine::op::{Input, List, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::language::identify;
use pipe_text::lines::{Chunk, for_each_chunk};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::filter_language::{known_language, planned_language};
use crate::rows::{create_sides, open_text};
use crate::types::Text;

/// Replaces each line that is in an unwanted language, such as an untranslated source, by another system's line.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct CorrectLanguage {
    /// A system's output.
    input: Input<Text>,
    /// The unwanted language.
    lang: String,
    /// Other systems' outputs for the same source. The first whose line is not in `lang` gives the line; failing that,
    /// the last does.
    fallbacks: List<Input<Text>>,
}

impl Op for CorrectLanguage {
    const NAME: &'static str = "correct_language";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        self.lang = known_language("lang", &self.lang)?.code().to_owned();
        Ok(Outputs::one(planner.info(&self.input).clone()))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let unwanted = Some(planned_language(&self.lang)?);
        let systems = std::iter::once(&self.input).chain(self.fallbacks.iter());
        let mut readers = systems.map(|system| open_text(context, system)).collect::<Result<Vec<_>>>()?;
        let mut output = BufWriter::new(create_sides(context, 1)?.remove(0));
        let choose = |systems: &[Chunk]| -> Vec<usize> {
            let last = self.fallbacks.len();
            let system_for =
                |line| (0..last).find(|&system| identify(systems[system].line(line)) != unwanted).unwrap_or(last);
            (0..systems[0].len()).map(system_for).collect()
        };
        let mut replaced = 0_u64;
        let lines = for_each_chunk(&mut readers, choose, |systems, choices| {
            for (line, system) in choices.into_iter().enumerate() {
                replaced += u64::from(system > 0);
                writeln!(output, "{}", systems[system].line(line))?;
            }
            Ok(())
        })?;
        output.flush()?;
        context.stat("replaced", replaced.into());
        context.summary(&format!("replaced {replaced} of {lines} lines, which were in `{}`", self.lang));
        Ok(())
    }
}
