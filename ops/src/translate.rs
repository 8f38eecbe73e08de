use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use pipe_engine::op::{Cost, Info, Input, List, OUT, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op};
use pipe_text::lines::{LineReader, count_lines};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::device::{self, Precision};
use crate::journal::Journal;
use crate::model::{MODEL_FILES, ModelFacts};
use crate::translator::{BLOCK_BYTES, Search, Strategy, Translation, Translator};
use crate::types::{self, FILE, RunOrModel, Text};

const N_BEST: &str = "n_best";
/// About twice what one thread's caches take for each channel of each layer: 32 of these serve most machines.
const CACHE_BYTES: usize = 64 << 10;

/// Translates a text, line by line. An empty line gives an empty line. An interrupted step resumes.
///
/// With `n_best` above 1 there is also the output `n_best`: for each translation, the line's number from 1, the score
/// and the text, separated by tabs.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Translate {
    /// A model, an exported folder, or a run, which stands for its last checkpoint. Several form an ensemble, whose
    /// probabilities are averaged; they must have the same vocabularies.
    pub model: List<Input<RunOrModel>>,
    /// The text to translate.
    pub input: Input<Text>,
    /// How many hypotheses the search keeps: 4 unless given. 1 is greedy.
    #[schemars(range(min = 1, max = 128))]
    beam: Option<usize>,
    /// The length penalty: log-probabilities are divided by ((5 + length) / 6) to this power.
    #[serde(default = "default_alpha")]
    #[schemars(range(min = 0.0, max = 4.0))]
    alpha: f64,
    /// Drops a hypothesis that could not beat the finished ones within this many more tokens. Unless given, the search
    /// is exact, and drops only those that could not at any length. 2 is faster, and seldom changes a translation.
    #[schemars(range(min = 1, max = 1024))]
    lookahead: Option<usize>,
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
    /// The seconds between the snapshots from which a killed step resumes. No result depends on it.
    #[serde(default = "default_snapshot_seconds")]
    #[schemars(range(min = 0.0, max = 86_400.0))]
    snapshot_seconds: f64,
    #[serde(default)]
    #[schemars(skip)]
    memory: u64,
}

fn default_alpha() -> f64 {
    Search::default().alpha
}

fn default_snapshot_seconds() -> f64 {
    300.0
}

fn one() -> usize {
    1
}

impl Translate {
    pub fn search(&self) -> Search {
        let strategy = match (self.beam, self.temperature, self.seed) {
            (None, Some(temperature), Some(seed)) => Strategy::Sample { temperature, seed },
            (beam, ..) => Strategy::Beam { beam: beam.unwrap_or(1) },
        };
        Search { strategy, alpha: self.alpha, lookahead: self.lookahead, precision: self.precision }
    }

    fn plan_method(&mut self) -> Result<(), PlanError> {
        if self.sample {
            if self.beam.take().is_some_and(|beam| beam > 1) {
                return Err(PlanError::new("beam", "sampling has no beam").hint("leave out `beam` or `sample`"));
            }
            if self.lookahead.is_some() {
                return Err(PlanError::new("lookahead", "sampling drops no hypotheses").hint("leave out `lookahead`"));
            }
            (self.temperature, self.seed) = (self.temperature.or(Some(1.0)), self.seed.or(Some(1)));
            return Ok(());
        }
        if self.temperature.is_some() {
            return Err(PlanError::new("temperature", "only sampling has a temperature").hint("add `sample = true`"));
        }
        self.seed = None;
        match *self.beam.get_or_insert(Search::BEAM) {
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
        && bytes < BLOCK_BYTES
        && let Some(line) = reader.next_line()?
    {
        bytes += line.len();
        lines.push(line.to_owned());
    }
    Ok(lines)
}

/// Writes the best translation of line `number` to the first file, and all of them to the second, if there is one.
fn write_line(files: &mut [impl Write], number: u64, list: &[Translation]) -> std::io::Result<()> {
    writeln!(files[0], "{}", list.first().map_or("", |first| &first.text))?;
    match files.get_mut(1) {
        Some(lists) => list.iter().try_for_each(|one| writeln!(lists, "{number}\t{:.4}\t{}", one.score, one.text)),
        None => Ok(()),
    }
}

impl Op for Translate {
    const NAME: &'static str = "translate";
    const UNKEYED: &'static [&'static str] = &["snapshot_seconds", "memory"];
    const RESUMES: bool = true;

    fn neutral() -> Vec<(&'static str, serde_json::Value)> {
        vec![("lookahead", serde_json::Value::Null)]
    }

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        self.plan_method()?;
        let facts: Vec<_> = self.model.iter().filter_map(|model| ModelFacts::of(planner.info(model))).collect();
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(32);
        let caches = |facts: &ModelFacts| (threads * facts.sizes.layers * facts.sizes.width * CACHE_BYTES) as u64;
        self.memory = (256 << 20) + facts.iter().map(|facts| 8 * facts.weights() + caches(facts)).sum::<u64>();
        self.model.iter_mut().for_each(|model| *model = planner.only(model, &MODEL_FILES));
        let outputs = Outputs::one(types::text(facts.first().map_or(&[], |facts| &facts.target_langs)));
        Ok(if self.n_best > 1 { outputs.with(N_BEST, Info::new(FILE)) } else { outputs })
    }

    fn resources(&self) -> Resources {
        Resources { memory: self.memory, gpus: (self.precision != Precision::Int8).into(), ..Resources::parallel() }
    }

    fn cost(params: &serde_json::Value) -> Option<Cost> {
        let (models, n_best) = (params["model"].as_array()?.len() as f64, params[N_BEST].as_f64()?);
        Some(Cost { time: models * params["beam"].as_f64().unwrap_or(n_best), size: n_best })
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let folders = self.model.iter().map(|model| context.path(model)).collect::<Result<Vec<_>>>()?;
        let mut translator = Translator::load(&*device::for_step(context, self.precision)?, &folders)?;
        let open = || LineReader::open_as(context.label(&self.input), context.path(&self.input)?);
        let (total, mut reader) = (count_lines(open()?)?, open()?);
        let mut journal =
            Journal::resume(context, if self.n_best > 1 { &[OUT, N_BEST] } else { &[OUT] }, "line", total)?;
        let resumed = journal.position();
        (0..resumed).try_for_each(|_| reader.next_line().map(drop))?;

        let (options, block_lines) = (self.search().options(self.n_best), translator.block_lines());
        let (started, mut last_saved, mut done, mut tokens) = (Instant::now(), Instant::now(), resumed, 0);
        while done < total {
            if last_saved.elapsed().as_secs_f64() >= self.snapshot_seconds {
                journal.save(done)?;
                last_saved = Instant::now();
            }
            let lines = next_block(&mut reader, block_lines.div_ceil(self.n_best))?;
            let found = translator.translate(&lines, done, &options, |more| {
                let finished = done + more as u64;
                let speed = (finished - resumed) as f64 / started.elapsed().as_secs_f64();
                context.progress(finished, total, &format!("{speed:.0} lines/s"));
                context.check_cancelled()
            });
            // The blocks before this one are whole, whatever stopped it.
            for list in found.or_else(|error| journal.save(done).and(Err(error)))? {
                done += 1;
                tokens += list.first().map_or(0, |first| first.tokens);
                write_line(journal.files(), done, &list)?;
            }
        }
        journal.finish()?;
        context.stat("lines", total.into());
        context.stat("lines_run", (total - resumed).into());
        context.stat("target_tokens_per_s", (tokens as f64 / started.elapsed().as_secs_f64()).into());
        Ok(())
    }
}
