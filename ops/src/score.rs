use anyhow::{Result, anyhow, ensure};
use pipe_engine::op::{Info, Input, List, OUT, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::lines::{read_lines, unequal_counts};
use pipe_text::metrics::{Measured, Metric, Scores, Smoothing, Tokenizer, suspicions};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rows::open_text;
use crate::types::{SCORES, Text};

/// Scores translations against references, with sacreBLEU's values. The output keeps each sentence's statistics, for
/// `compare`.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Score {
    /// The translations, detokenised.
    hypothesis: Input<Text>,
    /// One or more reference translations, each with a line for every line of the hypothesis.
    reference: List<Input<Text>>,
    /// The metrics to compute.
    #[serde(default = "bleu_and_chrf")]
    #[schemars(length(min = 1))]
    metrics: List<MetricName>,
    /// How BLEU splits lines into tokens.
    #[serde(default)]
    tokenize: Tokenizer,
    /// Whether to ignore case. By default, TER does and the others do not.
    lowercase: Option<bool>,
    /// What BLEU does about an n-gram order with no match.
    #[serde(default)]
    smooth: Smoothing,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum MetricName {
    Bleu,
    Chrf,
    #[serde(rename = "chrf++")]
    ChrfPlusPlus,
    Ter,
}

fn bleu_and_chrf() -> List<MetricName> {
    List(vec![MetricName::Bleu, MetricName::Chrf])
}

impl Op for Score {
    const NAME: &'static str = "score";

    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        if let Some(index) = (0..self.metrics.len()).find(|&index| self.metrics[..index].contains(&self.metrics[index]))
        {
            let name = self.metric(self.metrics[index]).name();
            return Err(PlanError::new(format!("metrics.{index}"), format!("`{name}` is listed twice")));
        }
        Ok(Outputs::one(Info::new(SCORES)))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let inputs = || std::iter::once(&self.hypothesis).chain(self.reference.iter());
        let texts = inputs().map(|input| read_lines(open_text(context, input)?)).collect::<Result<Vec<_>>>()?;
        let (hypothesis, references) = (&texts[0], &texts[1..]);
        if references.iter().any(|reference| reference.len() != hypothesis.len()) {
            let named = || inputs().map(|input| context.label(input)).zip(&texts);
            let error = unequal_counts(named().map(|(name, lines)| (name, lines.len() as u64)));
            let fewest = texts.iter().map(Vec::len).min().unwrap_or(0);
            let padded = named()
                .find(|(_, lines)| lines.len() > fewest && lines[fewest..].iter().all(|line| line.trim().is_empty()));
            return Err(match padded {
                Some((name, _)) => anyhow!("{error}; {name} has only blank lines after line {fewest}"),
                None => error,
            });
        }
        ensure!(!hypothesis.is_empty(), "there is nothing to score: {} has no lines", context.label(&self.hypothesis));

        let mut scores = Scores { test_set: identity(references), metrics: Vec::new() };
        let mut summary = Vec::new();
        for metric in self.metrics.iter().map(|&name| self.metric(name)) {
            context.check_cancelled()?;
            let statistics = metric.statistics(hypothesis, references)?;
            let score = statistics.score();
            let measured =
                Measured { name: metric.name().to_owned(), signature: metric.signature(references.len()), statistics };
            context.stat(metric.name(), score.into());
            context.log(&format!("{} {score:.4} {}", measured.title(), measured.signature));
            summary.push(format!("{} {score:.2}", measured.title()));
            scores.metrics.push(measured);
        }
        for warning in references.iter().flat_map(|reference| suspicions(hypothesis, reference)) {
            context.warn(&warning);
        }
        context.summary(&summary.join("  "));
        Ok(std::fs::write(context.output(OUT), scores.to_json()?)?)
    }
}

impl Score {
    fn metric(&self, name: MetricName) -> Metric {
        let lowercase = self.lowercase.unwrap_or(name == MetricName::Ter);
        match name {
            MetricName::Bleu => Metric::Bleu { tokenizer: self.tokenize, lowercase, smoothing: self.smooth },
            MetricName::Chrf => Metric::Chrf { words: false, lowercase },
            MetricName::ChrfPlusPlus => Metric::Chrf { words: true, lowercase },
            MetricName::Ter => Metric::Ter { lowercase },
        }
    }
}

/// A hash of the references' lines, whatever the order of the references.
fn identity(references: &[Vec<String>]) -> String {
    let mut hashes: Vec<_> =
        references.iter().map(|lines| *blake3::hash(lines.join("\n").as_bytes()).as_bytes()).collect();
    hashes.sort_unstable();
    blake3::hash(hashes.as_flattened()).to_string()
}
