//! What all line-wise ops share: each yields a [`Stage`] for each side of its input, and this module runs it.

use anyhow::Result;
use pipe_engine::op::{Handle, Info, Input, List, PlanError, Planner};
use pipe_engine::{Context, Op};
use pipe_text::language::base_language;
use pipe_text::lines::{LineReader, map_lines};
use pipe_text::stage::{Stage, Transform};
use pipe_text::subwords::is_tag;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::detokenize::Detokenize;
use crate::detruecase::Detruecase;
use crate::lowercase::Lowercase;
use crate::normalize::Normalize;
use crate::rows::{create_sides, open_sides, open_text};
use crate::tag::Tag;
use crate::tokenize::Tokenize;
use crate::truecase::Truecase;
use crate::types::{self, CORPUS, SOURCE, TARGET, TextOrCorpus};

/// The parameters that every line-wise op has.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Lines {
    /// A text, or a corpus. The output is of the same kind.
    pub input: Input<TextOrCorpus>,
    /// The language of a text; by default the one that it already has.
    lang: Option<String>,
    /// Tags such as `<2de>` that lines already start with, and that must stay as they are. Those that a `tag` step
    /// added need no mention.
    #[serde(default)]
    tags: List<String>,
    #[serde(default)]
    #[schemars(skip)]
    sides: Vec<Side>,
}

/// What is known of a text, or of one side of a corpus.
#[derive(Serialize, Deserialize)]
struct Side {
    /// Set only for the ops whose rules depend on it.
    lang: Option<String>,
    tags: Vec<String>,
}

/// The texts in an artifact: itself, or its source and target.
pub fn texts(info: &Info) -> Vec<&Info> {
    if info.members.is_empty() {
        vec![info]
    } else {
        [SOURCE, TARGET].iter().filter_map(|&side| info.members.get(side)).collect()
    }
}

pub fn check_tag(key: &str, tag: &str) -> Result<(), PlanError> {
    if is_tag(tag) {
        return Ok(());
    }
    Err(PlanError::new(key, format!("`{tag}` is not a tag"))
        .hint("write an ASCII name in angle brackets, such as `<fi>` or `<2de>`"))
}

impl Lines {
    /// Describes the output, for an op whose rules are the same in all languages.
    pub fn plan(&mut self, planner: &Planner) -> Result<Info, PlanError> {
        let mut info = planner.info(&self.input).clone();
        if let Some(lang) = self.lang.take() {
            if info.kind == CORPUS {
                let error = PlanError::new("lang", "a corpus has a language for each side");
                return Err(error.hint("remove `lang`, and give `langs` to the step that reads the corpus"));
            }
            info = types::with_tags(types::text(&[lang]), &types::tags(&info));
        }
        let tags = std::mem::take(&mut self.tags);
        tags.iter().try_for_each(|tag| check_tag("tags", tag))?;
        if info.kind == CORPUS {
            info.members.values_mut().for_each(|side| *side = types::with_tags(side.clone(), &tags));
        } else {
            info = types::with_tags(info, &tags);
        }
        self.sides = texts(&info).into_iter().map(|text| Side { lang: None, tags: types::tags(text) }).collect();
        Ok(info)
    }

    /// Describes the output, for an op that must know the one language of each side.
    pub fn plan_by_language(&mut self, planner: &Planner) -> Result<Info, PlanError> {
        let info = self.plan(planner)?;
        let (label, is_corpus) = (planner.label(&self.input), info.kind == CORPUS);
        for (side, text) in self.sides.iter_mut().zip(texts(&info)) {
            let (problem, corpus_hint) = match &types::langs(text)[..] {
                [lang] => {
                    side.lang = Some(base_language(lang));
                    continue;
                }
                [] => (format!("the language of `{label}` is unknown"), "give `langs` to the step that reads it"),
                langs => (
                    format!("`{label}` mixes {}", langs.join(" and ")),
                    "process each corpus before concatenating them",
                ),
            };
            let hint = if is_corpus { corpus_hint } else { "give this step the language, as in `lang = \"en\"`" };
            return Err(
                PlanError::new("input", format!("{problem}, and this op's rules depend on the language")).hint(hint)
            );
        }
        Ok(info)
    }

    /// The stage of `op` for side 0, a text or a source, or side 1, a target; none if that side stays as it is.
    pub fn stage(&self, op: &dyn LineWise, side: usize, open: &Open) -> Result<Option<Stage>> {
        let Side { lang, tags } = &self.sides[side];
        let transform = op.transform(side, lang.as_deref().unwrap_or_default(), open)?;
        Ok(transform.map(|transform| Stage { transform, tags: tags.clone() }))
    }

    /// Runs each side through its stage.
    pub fn run(&self, op: &dyn LineWise, context: &dyn Context) -> Result<()> {
        let readers = open_sides(context, &self.input)?;
        let outputs = create_sides(context, readers.len())?;
        for (side, (reader, output)) in readers.into_iter().zip(outputs).enumerate() {
            let lines = match self.stage(op, side, &|file| open_text(context, file))? {
                Some(stage) => map_lines(reader, output, |line, out| stage.apply(line, out))?,
                None => map_lines(reader, output, |line, out| out.push_str(line))?,
            };
            context.stat("lines", lines.into());
        }
        Ok(())
    }
}

/// Opens one of a step's inputs besides its text, such as a truecaser.
pub type Open<'a> = dyn Fn(&Handle) -> Result<LineReader<'a>> + 'a;

/// An op that maps each line to one line.
pub trait LineWise {
    /// What happens to one side, if anything. `lang` is empty unless the op was planned by language.
    fn transform(&self, side: usize, lang: &str, open: &Open) -> Result<Option<Transform>>;
}

/// The op of this name with its planned parameters, if it is line-wise. `pipe translate` and `pipe export` can pass
/// through those listed here.
pub fn planned(op: &str, params: &Value) -> Result<Option<Box<dyn LineWise>>> {
    Ok(Some(match op {
        Normalize::NAME => Box::new(Normalize::deserialize(params)?),
        Tokenize::NAME => Box::new(Tokenize::deserialize(params)?),
        Lowercase::NAME => Box::new(Lowercase::deserialize(params)?),
        Truecase::NAME => Box::new(Truecase::deserialize(params)?),
        Detruecase::NAME => Box::new(Detruecase::deserialize(params)?),
        Detokenize::NAME => Box::new(Detokenize::deserialize(params)?),
        Tag::NAME => Box::new(Tag::deserialize(params)?),
        _ => return Ok(None),
    }))
}
