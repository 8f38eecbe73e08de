use std::fs::File;
use std::io::{BufWriter, Write};
use std::time::Instant;

use anyhow::Result;
use pipe_engine::op::{Info, Input, List, OUT, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_nmt::search::{Method, Options};
use pipe_text::lines::{LineReader, count_lines};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::device::{self, Precision};
use crate::model::{MODEL_FILES, ModelFacts};
use crate::translator::Translator;
use crate::types::{self, FILE, RunOrModel, Text};

const N_BEST: &str = "n_best";
/// The most lines, and bytes of them, that are in memory at once.
const BLOCK: (usize, usize) = (20_000, 16 << 20);

/// Translates a text, line by line. An empty line gives an empty line.
///
/// With `n_best` above 1 there is also the output `n_best`: for each translation, the line's number from 1, the score
/// and the text, separated by tabs.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Translate {
    /// A model, or a run, which stands for its last checkpoint. Several form an ensemble, whose probabilities are
    /// averaged; they must have the same vocabularies.
    model: List<Input<RunOrModel>>,
    /// The text to translate.
    input: Input<Text>,
    /// How many hypotheses the search keeps: 4 unless given. 1 is greedy.
    #[schemars(range(min = 1, max = 128))]
    beam: Option<usize>,
    /// The length penalty: log-probabilities are divided by ((5 + length) / 6) to this power.
    #[serde(default = "default_alpha")]
    #[schemars(range(min = 0.0, max = 4.0))]
    alpha: f64,
    /// How many translations of each line to give: at most `beam`, or any number of samples.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 1000))]
    n_best: usize,
    /// Draws translations from the model's distribution instead of searching for the best.
    #[serde(default)]
    sample: bool,
    /// What log-probabilities are divided by in sampling: 1 unless given.
    #[schemars(range(min = 0.01, max = 100.0))]
    temperature: Option<f64>,
    /// Decides the samples: 1 unless given.
    seed: Option<u64>,
    #[serde(default)]
    precision: Precision,
    #[serde(default)]
    #[schemars(skip)]
    memory: u64,
}

fn default_alpha() -> f64 {
    1.0
}

fn one() -> usize {
    1
}

impl Translate {
    pub fn options(&self) -> Options {
        let method = match (self.beam, self.temperature, self.seed) {
            (None, Some(temperature), Some(seed)) => Method::Sample { temperature: temperature as f32, seed },
            (beam, ..) => Method::Beam(beam.unwrap_or(1)),
        };
        Options { method, alpha: self.alpha as f32, n_best: self.n_best, extra_length: Options::EXTRA_LENGTH }
    }

    fn plan_method(&mut self) -> Result<(), PlanError> {
        if self.sample {
            if self.beam.take().is_some_and(|beam| beam > 1) {
                return Err(PlanError::new("beam", "sampling has no beam").hint("leave out `beam` or `sample`"));
            }
            (self.temperature, self.seed) = (self.temperature.or(Some(1.0)), self.seed.or(Some(1)));
            return Ok(());
        }
        if self.temperature.is_some() {
            return Err(PlanError::new("temperature", "only sampling has a temperature").hint("add `sample = true`"));
        }
        self.seed = None;
        match *self.beam.get_or_insert(4) {
            beam if beam < self.n_best => {
                let message = format!("a beam of {beam} cannot give {} translations", self.n_best);
                Err(PlanError::new(N_BEST, message).hint(format!("set `beam` to at least {}", self.n_best)))
            }
            _ => Ok(()),
        }
    }
}

fn next_block(reader: &mut LineReader, most_lines: usize) -> Result<Vec<String>> {
    let (mut lines, mut bytes) = (Vec::new(), 0);
    while lines.len() < most_lines
        && bytes < BLOCK.1
        && let Some(line) = reader.next_line()?
    {
        bytes += line.len();
        lines.push(line.to_owned());
    }
    Ok(lines)
}

impl Op for Translate {
    const NAME: &'static str = "translate";
    const UNKEYED: &'static [&'static str] = &["memory"];

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        self.plan_method()?;
        let facts: Vec<_> = self.model.iter().filter_map(|model| ModelFacts::of(planner.info(model))).collect();
        self.memory = (256 << 20) + facts.iter().map(|facts| 12 * facts.weights()).sum::<u64>();
        self.model.iter_mut().for_each(|model| *model = planner.only(model, &MODEL_FILES));
        let outputs = Outputs::one(types::text(facts.first().map_or(&[], |facts| &facts.target_langs)));
        Ok(if self.n_best > 1 { outputs.with(N_BEST, Info::new(FILE)) } else { outputs })
    }

    fn resources(&self) -> Resources {
        Resources { memory: self.memory, gpus: 1, ..Resources::parallel() }
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let folders = self.model.iter().map(|model| context.path(model)).collect::<Result<Vec<_>>>()?;
        let mut translator = Translator::load(&*device::for_step(context, self.precision)?, &folders)?;
        let open = || LineReader::open_as(context.label(&self.input), context.path(&self.input)?);
        let (total, mut reader) = (count_lines(open()?)?, open()?);
        let create = |port| File::create(context.output(port)).map(BufWriter::new);
        let (mut best, mut lists) = (create(OUT)?, (self.n_best > 1).then(|| create(N_BEST)).transpose()?);

        let (started, mut done, mut tokens) = (Instant::now(), 0, 0);
        while done < total {
            let lines = next_block(&mut reader, BLOCK.0.div_ceil(self.n_best))?;
            let translations = translator.translate(&lines, done, &self.options(), |more| {
                let finished = done + more as u64;
                let speed = finished as f64 / started.elapsed().as_secs_f64();
                context.progress(finished, total, &format!("{speed:.0} lines/s"));
                context.check_cancelled()
            })?;
            for list in translations {
                done += 1;
                tokens += list.first().map_or(0, |first| first.tokens);
                writeln!(best, "{}", list.first().map_or("", |first| &first.text))?;
                if let Some(lists) = &mut lists {
                    list.iter().try_for_each(|one| writeln!(lists, "{done}\t{:.4}\t{}", one.score, one.text))?;
                }
            }
        }
        lists.iter_mut().chain([&mut best]).try_for_each(Write::flush)?;
        context.stat("lines", total.into());
        context.stat("target_tokens_per_s", (tokens as f64 / started.elapsed().as_secs_f64()).into());
        Ok(())
    }
}
