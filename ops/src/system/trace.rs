//! Finds a system in a plan, by following a step's text back to where it was read.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context as _, Result, anyhow, ensure};
use petgraph::visit::{Dfs, Reversed, Walker};
use pipe_engine::op::{Handle, OUT};
use pipe_engine::plan::{Source, Step, StepId, StepInput};
use pipe_engine::{Op, Plan};
use pipe_text::lines::LineReader;
use serde::Deserialize;
use serde_json::Value;

use super::{Link, ModelFolders, System};
use crate::average::Average;
use crate::check_overlap::CheckOverlap;
use crate::concat::Concat;
use crate::dedup::Dedup;
use crate::download::Download;
use crate::filter_language::FilterLanguage;
use crate::filter_length::FilterLength;
use crate::line_wise::{self, LineWise, Lines};
use crate::model::{MODEL_FILES, ModelFacts, STATE};
use crate::pair::Pair;
use crate::read::Read;
use crate::remove_overlap::RemoveOverlap;
use crate::sample::Sample;
use crate::shard::Shard;
use crate::swap::Swap;
use crate::translate::Translate;
use crate::translator::Search;
use crate::types::{CORPUS, MODEL, RUN, TARGET};

/// The ops that choose among the lines of their `input`, and change none.
const CHOOSERS: [&str; 7] = [
    Concat::NAME,
    Dedup::NAME,
    FilterLanguage::NAME,
    FilterLength::NAME,
    RemoveOverlap::NAME,
    Sample::NAME,
    Shard::NAME,
];

/// A system whose files may be yet to build.
pub struct Trace {
    /// The models and the stages' files.
    pub inputs: Vec<StepInput>,
    pub warning: Option<String>,
    /// Last first.
    hops: Vec<Hop>,
    resumable: bool,
}

/// A [`Link`] whose files are indices into [`Trace::inputs`].
enum Hop {
    /// `files` has them by the step's own slots.
    Stage { op: Box<dyn LineWise>, lines: Lines, side: usize, files: HashMap<usize, usize> },
    /// Each model with the state of its run.
    Translate(Vec<(usize, Option<usize>)>, Search),
}

fn params(step: &Step) -> Value {
    step.call.params.clone().into()
}

fn not_line_wise(step: &Step) -> anyhow::Error {
    anyhow!(
        "the chain passes through the step `{}`, whose op `{}` is not line-wise\n\
         hint: name a step that only text stages and `translate` lead to, or the step of a model",
        step.name,
        step.call.op
    )
}

/// The step, other than a download, that made a file which this one reads.
fn maker<'a>(plan: &'a Plan, read: &Step) -> Option<&'a Step> {
    read.inputs
        .iter()
        .filter_map(StepInput::producer)
        .map(|maker| &plan.graph[maker])
        .find(|maker| maker.call.op != Download::NAME)
}

/// Whether each line of a step's output is as it was read. A chain that started at any other step would lack a stage.
fn gives_raw_lines(plan: &Plan, start: StepId) -> Result<bool> {
    let (mut open, mut seen) = (vec![start], HashSet::new());
    while let Some(id) = open.pop() {
        let step = &plan.graph[id];
        let texts = match step.call.op.as_str() {
            Read::NAME if maker(plan, step).is_none() => &[],
            Concat::NAME | Pair::NAME | Swap::NAME => &step.inputs[..],
            name if name == CheckOverlap::NAME || CHOOSERS.contains(&name) => {
                std::slice::from_ref(&step.inputs[Handle::deserialize(&params(step)["input"])?.slot])
            }
            _ => return Ok(false),
        };
        open.extend(texts.iter().filter_map(StepInput::producer).filter(|&id| seen.insert(id)));
    }
    Ok(true)
}

impl Trace {
    /// The system that ends in `end`: a text, or else a bare model or run. `resumable` asks for the runs' states too.
    pub fn new(plan: &Plan, end: &StepInput, resumable: bool) -> Result<Self> {
        let mut trace = Self { inputs: Vec::new(), warning: None, hops: Vec::new(), resumable };
        let name = end.label.trim_start_matches('@');
        if [MODEL, RUN].contains(&end.info.kind.as_str()) {
            trace.add_search(plan, [end], Search::default())?;
            trace.warning = stage_behind(plan, end).map(|op| {
                format!(
                    "`{name}` is a bare model, but was trained on text that went through `{op}`\n\
                     hint: for the whole chain, name the step that gives its finished translations"
                )
            });
            return Ok(trace);
        }
        ensure!(end.info.kind != CORPUS, "`{name}` is a corpus\nhint: name one side, such as `{name}.source`");
        trace.follow(plan, end)?;
        let translates = trace.hops.iter().any(|hop| matches!(hop, Hop::Translate(..)));
        ensure!(translates, "no `translate` step leads to `{name}`\nhint: name a translation, or the step of a model");
        Ok(trace)
    }

    fn follow<'a>(&mut self, plan: &'a Plan, mut at: &'a StepInput) -> Result<()> {
        // 1 while the text is the target of a corpus.
        let mut side = 0;
        while let Source::Step { step: id, port } = &at.source {
            let (step, params) = (&plan.graph[*id], params(&plan.graph[*id]));
            side = at.member.as_ref().map_or(side, |member| usize::from(member == TARGET));
            let next: Handle = match step.call.op.as_str() {
                Read::NAME => return maker(plan, step).map_or(Ok(()), |maker| Err(not_line_wise(maker))),
                Translate::NAME => {
                    ensure!(port == OUT, "`{}.{port}` has several lines for each line of input", step.name);
                    let op = Translate::deserialize(&params)?;
                    self.add_search(plan, op.model.iter().map(|model| &step.inputs[model.slot]), op.search())?;
                    *op.input
                }
                Pair::NAME => {
                    let op = Pair::deserialize(&params)?;
                    *[op.source, op.target][std::mem::take(&mut side)]
                }
                Swap::NAME => {
                    side = 1 - side;
                    Handle::deserialize(&params["input"])?
                }
                CheckOverlap::NAME => Handle::deserialize(&params["input"])?,
                Concat::NAME if step.inputs.len() == 1 => Handle { slot: 0 },
                name if CHOOSERS.contains(&name) && gives_raw_lines(plan, *id)? => return Ok(()),
                name => {
                    let op = line_wise::planned(name, &params)?.ok_or_else(|| not_line_wise(step))?;
                    let lines = Lines::deserialize(&params)?;
                    let text = *lines.input;
                    let others = step.inputs.iter().enumerate().filter(|(slot, _)| *slot != text.slot);
                    let files = others.map(|(slot, file)| (slot, self.need(file.clone()))).collect();
                    self.hops.push(Hop::Stage { op, lines, side, files });
                    text
                }
            };
            at = &step.inputs[next.slot];
        }
        Ok(())
    }

    fn need(&mut self, input: StepInput) -> usize {
        self.inputs.push(input);
        self.inputs.len() - 1
    }

    fn need_only(&mut self, input: &StepInput, members: &[&str]) -> usize {
        self.need(StepInput { only: Some(members.iter().map(|&member| member.into()).collect()), ..input.clone() })
    }

    fn add_search<'a>(
        &mut self,
        plan: &Plan,
        models: impl IntoIterator<Item = &'a StepInput>,
        search: Search,
    ) -> Result<()> {
        let mut needed = Vec::new();
        for model in models {
            let run = self.resumable.then(|| run_behind(plan, model)).transpose()?;
            needed.push((self.need_only(model, &MODEL_FILES), run.map(|run| self.need_only(run, &[STATE]))));
        }
        self.hops.push(Hop::Translate(needed, search));
        Ok(())
    }

    /// The system, given where each of [`Trace::inputs`] lies.
    pub fn assemble(self, paths: &[PathBuf]) -> Result<System> {
        let (mut links, mut facts) = (Vec::new(), Vec::new());
        for hop in self.hops.into_iter().rev() {
            match hop {
                Hop::Stage { op, lines, side, files } => {
                    let open = |file: &Handle| {
                        let index = files[&file.slot];
                        LineReader::open_as(&self.inputs[index].label, &paths[index])
                    };
                    links.extend(lines.stage(&*op, side, &open)?.map(|stage| Link::Stage(stage.into())));
                }
                Hop::Translate(models, search) => {
                    facts.push(ModelFacts::of(&self.inputs[models[0].0].info));
                    let folders = |(model, run): (usize, Option<usize>)| ModelFolders {
                        model: paths[model].clone(),
                        run: run.map(|run| paths[run].clone()),
                    };
                    links.push(Link::Translate(models.into_iter().map(folders).collect(), search));
                }
            }
        }
        let (first, last) = (facts.first().cloned().flatten(), facts.pop().flatten());
        Ok(System {
            source_langs: first.map(|facts| facts.source_langs).unwrap_or_default(),
            target_langs: last.map(|facts| facts.target_langs).unwrap_or_default(),
            links,
        })
    }
}

/// The run that a model is, or is the average of.
fn run_behind<'a>(plan: &'a Plan, model: &'a StepInput) -> Result<&'a StepInput> {
    if model.info.kind == RUN {
        return Ok(model);
    }
    let average = model.producer().map(|step| &plan.graph[step]).filter(|step| step.call.op == Average::NAME);
    let average = average.with_context(|| {
        format!("{} has no run behind it, and so no optimiser state\nhint: leave out --resumable", model.label)
    })?;
    Ok(&average.inputs[Average::deserialize(params(average))?.run.slot])
}

/// A line-wise op among the steps that a model depends on.
fn stage_behind<'a>(plan: &'a Plan, model: &StepInput) -> Option<&'a str> {
    let producers = Reversed(&plan.graph);
    let mut steps = Dfs::new(producers, model.producer()?).iter(producers).map(|step| &plan.graph[step]);
    let stage = steps.find(|step| matches!(line_wise::planned(&step.call.op, &params(step)), Ok(Some(_))))?;
    Some(&stage.call.op)
}
