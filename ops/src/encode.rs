use anyhow::Result;
use pipe_engine::op::{Info, Input, OUT, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_nmt::encoded::Writer;
use pipe_nmt::{LONGEST, Pair};
use pipe_text::lines::{Chunk, Dropped, for_each_chunk};
use pipe_text::subwords::Vocab;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::translator::encode;
use crate::types::{Corpus, ENCODED, Vocabulary};

/// Turns a corpus into the memory-mapped token ids that training reads, without the pairs that have an empty side or
/// one of 1,024 subwords or more. `train` adds this step by itself.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Encode {
    /// The corpus to encode.
    pub corpus: Input<Corpus>,
    /// The vocabulary of its source side.
    pub source_vocab: Input<Vocabulary>,
    /// The vocabulary of its target side.
    pub target_vocab: Input<Vocabulary>,
}

fn reason_to_drop(pair: &Pair) -> Option<&'static str> {
    if pair.source.is_empty() || pair.target.is_empty() {
        Some("an empty side")
    } else {
        (pair.length() > LONGEST).then_some("too long for any model")
    }
}

impl Op for Encode {
    const NAME: &'static str = "encode";

    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        Ok(Outputs::one(Info::new(ENCODED)))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let source = Vocab::load(context.path(&self.source_vocab)?)?;
        let target = Vocab::load(context.path(&self.target_vocab)?)?;
        let mut writer = Writer::create(&context.output(OUT), source.len().max(target.len()))?;
        let mut dropped = Dropped::default();
        let work = |chunks: &[Chunk]| -> Vec<Pair> {
            let lines = chunks[0].lines().zip(chunks[1].lines());
            lines.map(|lines| Pair { source: encode(&source, lines.0), target: encode(&target, lines.1) }).collect()
        };
        for_each_chunk(&mut rows::open_sides(context, &self.corpus)?, work, |chunks, pairs| {
            for (row, pair) in pairs.iter().enumerate() {
                match reason_to_drop(pair) {
                    Some(reason) => dropped.record(
                        reason,
                        chunks[0].start() + row as u64 + 1,
                        chunks.iter().map(|side| side.line(row)),
                    ),
                    None => {
                        writer.push(&pair.source, &pair.target)?;
                        dropped.kept += 1;
                    }
                }
            }
            Ok(())
        })?;
        rows::report(context, &dropped, 2);
        Ok(writer.finish()?)
    }
}
