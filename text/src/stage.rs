//! Line-wise steps as data, so that a batch run and an exported model run the very same code.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use crate::moses::{self, Tokenizer, Truecaser};
use crate::rewrite::Line;

/// What a stage does to each line. Languages are lower-case codes such as `en`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Transform {
    Normalize {
        lang: String,
    },
    Tokenize(Tokenizer),
    Lowercase,
    Truecase {
        model: Truecaser,
    },
    Detruecase,
    Detokenize {
        lang: String,
    },
    /// Starts each line that is not blank with `tag` and a space.
    Tag {
        tag: String,
    },
}

/// A function from one line to one line, holding all that it needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    #[serde(flatten)]
    pub transform: Transform,
    /// The tags that lines may already start with. They pass unchanged, and the rest is treated as a whole line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
}

impl From<Transform> for Stage {
    fn from(transform: Transform) -> Self {
        Self { transform, tags: Vec::new() }
    }
}

impl Stage {
    /// Appends the result for `line` to `out`, with no line end.
    pub fn apply(&self, line: &str, out: &mut String) {
        thread_local!(static SCRATCH: RefCell<Line> = RefCell::default());
        let text = without_tags(line, &self.tags);
        if let Transform::Tag { tag } = &self.transform
            && !line.trim_start().is_empty()
        {
            out.extend([tag, " "]);
        }
        out.push_str(&line[..line.len() - text.len()]);
        SCRATCH.with_borrow_mut(|scratch| match &self.transform {
            Transform::Normalize { lang } => {
                scratch.set(&[text]);
                moses::normalize(scratch, lang);
                out.push_str(scratch.as_str());
            }
            Transform::Tokenize(tokenizer) => tokenizer.tokenize(text, scratch, out),
            Transform::Lowercase => out.push_str(&text.to_lowercase()),
            Transform::Truecase { model } => model.truecase(text, out),
            Transform::Detruecase => moses::detruecase(text, out),
            Transform::Detokenize { lang } => moses::detokenize(text, lang, scratch, out),
            Transform::Tag { .. } => out.push_str(text),
        });
    }
}

/// What follows the tags at the start of `line`, and the space after each.
pub fn without_tags<'a>(mut line: &'a str, tags: &[String]) -> &'a str {
    while let Some(rest) = tags.iter().find_map(|tag| line.strip_prefix(tag.as_str())?.strip_prefix(' ')) {
        line = rest;
    }
    line
}
