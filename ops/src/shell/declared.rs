//! A script's outputs, and the checks that make one with a declared type as sound as an op's own.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use pipe_engine::Context;
use pipe_engine::op::{Info, Labelled, List, OUT, Outputs, PlanError};
use pipe_text::lines::{LineReader, map_lines, unequal_counts};
use pipe_text::metrics::Scores;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::types::{self, SOURCE, TARGET};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Declarations {
    Names(List<String>),
    Typed(Labelled<Declaration>),
}

impl Default for Declarations {
    fn default() -> Self {
        Declarations::Names(List(vec![OUT.to_owned()]))
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Declaration {
    Type(Type),
    WithLanguages {
        r#type: Type,
        /// The language of a text.
        lang: Option<String>,
        /// The two languages of a corpus.
        #[schemars(length(min = 2, max = 2))]
        langs: Option<Vec<String>>,
    },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    File,
    Folder,
    Text,
    Corpus,
    Vocabulary,
    Truecaser,
    Scores,
}

impl Declarations {
    pub fn each(&self) -> impl Iterator<Item = (String, Declaration)> {
        let all: Vec<_> = match self {
            Self::Names(names) => names.iter().map(|name| (name.clone(), Declaration::Type(Type::File))).collect(),
            Self::Typed(table) => table.0.clone(),
        };
        all.into_iter()
    }

    /// Describes the outputs, and leaves of them only what the script's result depends on.
    pub fn plan(&mut self) -> Result<Outputs, PlanError> {
        let described = self.each().map(|(name, output)| Ok((name.clone(), output.info(&name)?)));
        let outputs = Outputs(described.collect::<Result<_, _>>()?);
        if outputs.0.is_empty() {
            return Err(PlanError::new("outputs", "a step needs at least one output"));
        }
        let types: std::collections::BTreeMap<_, _> =
            self.each().map(|(name, output)| (name, Declaration::Type(output.kind()))).collect();
        *self = Self::Typed(Labelled(types.into_iter().collect()));
        Ok(outputs)
    }
}

impl Declaration {
    fn kind(&self) -> Type {
        let (Self::Type(kind) | Self::WithLanguages { r#type: kind, .. }) = self;
        *kind
    }

    fn info(&self, name: &str) -> Result<Info, PlanError> {
        let (lang, langs) = match self {
            Self::Type(_) => (&None, &None),
            Self::WithLanguages { lang, langs, .. } => (lang, langs),
        };
        let side =
            |index: usize| types::text(langs.as_ref().and_then(|all| all.get(index..=index)).unwrap_or_default());
        Ok(match (self.kind(), lang, langs) {
            (Type::Text, _, None) => types::text(lang.as_slice()),
            (Type::Corpus, None, _) => types::corpus(side(0), side(1)),
            (Type::File, None, None) => Info::new(types::FILE),
            (Type::Folder, None, None) => Info::new(types::FOLDER),
            (Type::Vocabulary, None, None) => Info::new(types::VOCABULARY),
            (Type::Truecaser, None, None) => Info::new(types::TRUECASER),
            (Type::Scores, None, None) => Info::new(types::SCORES),
            _ => {
                return Err(PlanError::new(
                    format!("outputs.{name}"),
                    "only a text has `lang`, and only a corpus `langs`",
                ));
            }
        })
    }

    pub fn prepare(&self, path: &Path) -> std::io::Result<()> {
        if matches!(self.kind(), Type::Folder | Type::Corpus) { fs::create_dir(path) } else { Ok(()) }
    }

    /// Makes what the script wrote at `written` the step's output.
    pub fn accept(&self, name: &str, written: &Path, context: &dyn Context) -> Result<()> {
        ensure!(written.exists(), "the script did not write its output `{name}`\nhint: write to \"${name}\"");
        let output = context.output(name);
        match self.kind() {
            Type::Text => return clean_text(&format!("${name}"), written, &output).map(drop),
            Type::Corpus => {
                fs::create_dir(&output)?;
                let labels = [SOURCE, TARGET].map(|side| format!("${name}/{side}"));
                let source = clean_text(&labels[0], &written.join(SOURCE), &output.join(SOURCE))?;
                let target = clean_text(&labels[1], &written.join(TARGET), &output.join(TARGET))?;
                if source != target {
                    return Err(unequal_counts(labels.iter().map(String::as_str).zip([source, target])));
                }
                return Ok(());
            }
            Type::Scores => {
                let read = || Scores::from_json(&fs::read_to_string(written)?);
                let scores = read().with_context(|| format!("${name} does not hold scores"))?;
                let mut summary = Vec::new();
                for metric in &scores.metrics {
                    context.stat(&metric.name, metric.statistics.score().into());
                    summary.push(format!("{} {:.4}", metric.title(), metric.statistics.score()));
                }
                context.summary(&summary.join("  "));
            }
            Type::Folder => ensure!(written.is_dir(), "${name} is not a folder"),
            Type::File | Type::Vocabulary | Type::Truecaser => {}
        }
        // A link, since the output may itself be a relative link, which a move would break.
        Ok(std::os::unix::fs::symlink(written, output)?)
    }
}

/// Copies a text with its line ends made regular, and counts its lines.
fn clean_text(label: &str, from: &Path, to: &Path) -> Result<u64> {
    map_lines(LineReader::open_as(label, from)?, File::create(to)?, |line, out| out.push_str(line))
}
