use anyhow::{Result, anyhow};
use pipe_engine::op::{Input, List, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::language::{LANGUAGES, Language, Mismatch, mismatch};
use pipe_text::stage::without_tags;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::line_wise::texts;
use crate::rows;
use crate::types::{self, SOURCE, TARGET, TextOrCorpus};

/// Keeps the pairs, or lines, that are in the expected languages. Drops those with a side in another language, in no
/// language, or all in capitals.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct FilterLanguage {
    /// A corpus or a text.
    input: Input<TextOrCorpus>,
    /// The language to expect of each side, or `any` to leave a side unchecked; by default the input's own.
    #[serde(default)]
    langs: List<String>,
    /// For each side, the languages that pass; none if all do.
    #[serde(default)]
    #[schemars(skip)]
    expected: Vec<Vec<String>>,
    #[serde(default)]
    #[schemars(skip)]
    tags: Vec<String>,
}

/// The identifier's language for a code in a recipe's `key`.
pub fn known_language(key: &str, code: &str) -> Result<Language, PlanError> {
    Language::from_code(code).ok_or_else(|| {
        PlanError::new(key, format!("the language `{code}` cannot be identified"))
            .hint(format!("these can: {}", LANGUAGES.join(" ")))
    })
}

/// The language that planning stored.
pub fn planned_language(code: &str) -> Result<Language> {
    known_language("", code).map_err(|error| anyhow!(error.message))
}

impl Op for FilterLanguage {
    const NAME: &'static str = "filter_language";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let info = planner.info(&self.input);
        let (sides, given) = (texts(info), std::mem::take(&mut self.langs));
        let example = if sides.len() == 1 { "langs = \"en\"" } else { "langs = [\"en\", \"et\"]" };
        if !given.is_empty() && given.len() != sides.len() {
            let error = PlanError::new("langs", format!("a {} needs one language for each side", info.kind));
            return Err(error.hint(format!("write it as `{example}`")));
        }
        for (index, side) in sides.iter().enumerate() {
            let (key, codes) =
                given.get(index).map_or_else(|| ("input", types::langs(side)), |code| ("langs", vec![code.clone()]));
            if codes.is_empty() {
                let error = PlanError::new(key, format!("the language of `{}` is unknown", planner.label(&self.input)));
                return Err(error.hint(format!("say which to expect, as in `{example}`")));
            }
            let known =
                codes.iter().filter(|code| *code != "any").map(|code| Ok(known_language(key, code)?.code().to_owned()));
            self.expected.push(known.collect::<Result<_, _>>()?);
            self.tags.extend(types::tags(side));
        }
        Ok(Outputs::one(info.clone()))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let expected = self.expected.iter().map(|codes| codes.iter().map(|code| planned_language(code)).collect());
        let expected: Vec<Vec<Language>> = expected.collect::<Result<_>>()?;
        let names: &[&str] = if expected.len() == 1 { &["line"] } else { &[SOURCE, TARGET] };
        rows::filter(context, &self.input, |row| {
            (0..row.len()).filter(|&side| !expected[side].is_empty()).find_map(|side| {
                let name = names[side];
                Some(match mismatch(without_tags(row[side], &self.tags), &expected[side])? {
                    Mismatch::NoLanguage => format!("{name} in no language"),
                    Mismatch::UpperCase => format!("{name} in upper case"),
                    Mismatch::OtherLanguage => {
                        format!("{name} in another language than {}", self.expected[side].join(" or "))
                    }
                })
            })
        })
    }
}
