use anyhow::ensure;
use pipe_engine::op::{Info, Input, List, OUT, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::subwords::{Counts, Split, is_tag, learn};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows;
use crate::types::{self, TextOrCorpus, VOCABULARY};

/// Learns a subword vocabulary, by Tensor2Tensor's method. Any text can be encoded with it, and decoded again.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Vocab {
    /// The texts and corpora to learn from. Both sides of a corpus count.
    input: List<Input<TextOrCorpus>>,
    /// The number of entries.
    #[serde(default = "default_size")]
    #[schemars(range(min = 32, max = 1_000_000))]
    size: usize,
    /// What counts as part of a word.
    #[serde(default)]
    split: Split,
    /// Tags such as `<2de>` that get one entry each. Those that the input's lines often start with need no listing.
    #[serde(default)]
    tags: List<String>,
}

fn default_size() -> usize {
    32_000
}

impl Op for Vocab {
    const NAME: &'static str = "vocab";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        for info in self.input.iter().map(|input| planner.info(input)) {
            self.tags.extend(info.members.values().chain([info]).flat_map(types::tags));
        }
        if let Some(tag) = self.tags.iter().find(|tag| !is_tag(tag)) {
            let hint = "a tag is an ASCII name in angle brackets, such as <fi> or <2de>";
            return Err(PlanError::new("tags", format!("`{tag}` is no tag")).hint(hint));
        }
        self.tags.sort();
        self.tags.dedup();
        Ok(Outputs::one(Info::new(VOCABULARY)))
    }

    fn resources(&self) -> Resources {
        Resources { memory: 1 << 30, ..Resources::parallel() }
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let mut counts = Counts::new(self.split, &self.tags)?;
        for input in self.input.iter() {
            rows::open_sides(context, input)?.into_iter().try_for_each(|side| counts.add(side).map(drop))?;
        }
        let words = counts.distinct();
        ensure!(words > 0, "there is no text to learn a vocabulary from\nhint: a filter may have dropped every line");
        context.progress(0, 0, &format!("choosing pieces of {words} distinct words"));
        let vocab = learn(counts, self.size)?;
        std::fs::write(context.output(OUT), vocab.to_text())?;

        let (size, asked) = (vocab.len(), self.size);
        if size.abs_diff(asked) * 100 >= asked {
            let cause = match self.split {
                Split::Words if size < asked => "that is the largest that this text allows",
                Split::Words => "the text has that many different characters",
                Split::T2t => "that is the closest that Tensor2Tensor's search finds in this text",
            };
            context.warn(&format!("the vocabulary has {size} entries, not {asked}: {cause}"));
        }
        context.stat("size", size.into());
        context.summary(format!("{size} entries {}", vocab.tags().join(" ")).trim_end());
        Ok(())
    }
}
