use anyhow::{Result, anyhow};
use pipe_engine::op::{Input, List, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op, accepts};
use pipe_text::lines::read_lines;
use pipe_text::moses::{Prefixes, Tokenizer};
use pipe_text::stage::Transform;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::line_wise::{LineWise, Lines, Open, texts};
use crate::types::{FILE, TEXT};

accepts!(FileOrText: FILE, TEXT);

/// Sets punctuation apart from words, as Moses's tokeniser does with `-no-escape`. Raw text serves subword models better:
/// this shatters URLs and times, and splits Hindi words at each virama.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Tokenize {
    #[serde(flatten)]
    lines: Lines,
    /// A file of the stems that keep their full stop, in Moses's format; for a corpus, one for both sides or one for
    /// each. By default, the built-in list for cs, de, en, et, fi or hi, and English's for other languages.
    #[serde(default)]
    prefixes: List<Input<FileOrText>>,
    /// Write `well-known` as `well @-@ known`, as Moses's `-a` does.
    #[serde(default)]
    split_hyphens: bool,
    /// In Finnish, keep a case ending with its word (`EU:n`), as Moses has since February 2018.
    #[serde(default = "yes")]
    finnish_colon: bool,
}

impl Op for Tokenize {
    const NAME: &'static str = "tokenize";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let info = self.lines.plan_by_language(planner)?;
        if self.prefixes.len() > texts(&info).len() {
            let error =
                PlanError::new("prefixes", format!("{} files are too many for a {}", self.prefixes.len(), info.kind));
            return Err(error.hint("give one file, or one for each side of a corpus"));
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

impl LineWise for Tokenize {
    fn transform(&self, side: usize, lang: &str, open: &Open) -> Result<Option<Transform>> {
        let prefixes = match self.prefixes.get(side).or(self.prefixes.first()) {
            Some(file) => {
                let reader = open(file)?;
                let (name, lines) = (reader.name().to_owned(), read_lines(reader)?);
                Prefixes::parse(lines.iter().map(String::as_str)).map_err(|error| anyhow!("{name}, {error}"))?
            }
            None => Prefixes::built_in(lang),
        };
        let Self { split_hyphens, finnish_colon, .. } = *self;
        Ok(Some(Transform::Tokenize(Tokenizer { lang: lang.to_owned(), prefixes, split_hyphens, finnish_colon })))
    }
}

fn yes() -> bool {
    true
}
