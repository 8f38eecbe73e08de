//! A system at work on lines.

use std::collections::HashMap;

use anyhow::{Context as _, Result, bail};
use pipe_kernels::Device;
use pipe_nmt::search::Options;
use pipe_text::stage::Stage;
use pipe_text::subwords::Vocab;
use rayon::prelude::*;

use super::{Link, System, check_model_folder};
use crate::device::Precision;
use crate::model::Outline;
use crate::translator::{Translation, Translator, encode};

/// A system with its models on a device.
pub struct Running {
    links: Vec<Loaded>,
    lines_done: u64,
}

enum Loaded {
    Stage(Box<Stage>),
    Translate(Box<Translator>, Options),
}

fn apply(stage: &Stage, line: &str) -> String {
    let mut out = String::with_capacity(line.len() + line.len() / 8);
    stage.apply(line, &mut out);
    out
}

impl Running {
    pub fn load(system: System, open: impl Fn(Precision) -> Result<Box<dyn Device>>) -> Result<Self> {
        let load = |link| match link {
            Link::Stage(stage) => Ok(Loaded::Stage(stage)),
            Link::Translate(models, search) => {
                let folders: Vec<_> = models.into_iter().map(|folders| folders.model).collect();
                folders.iter().try_for_each(|folder| check_model_folder(folder))?;
                let translator = Translator::load(&*open(search.precision)?, &folders)?;
                Ok(Loaded::Translate(translator.into(), search.options(1)))
            }
        };
        Ok(Self { links: system.links.into_iter().map(load).collect::<Result<_>>()?, lines_done: 0 })
    }

    /// How many lines to give at once for full speed.
    pub fn block_lines(&self) -> usize {
        let of_link =
            |link: &Loaded| if let Loaded::Translate(translator, _) = link { translator.block_lines() } else { 1 };
        self.links.iter().map(of_link).max().unwrap_or(1)
    }

    /// Translates the next lines of a text.
    pub fn translate(&mut self, mut lines: Vec<String>) -> Result<Vec<String>> {
        let best = |list: Vec<Translation>| list.into_iter().next().map(|best| best.text).unwrap_or_default();
        for link in &mut self.links {
            lines = match link {
                Loaded::Stage(stage) => lines.par_iter().map(|line| apply(stage, line)).collect(),
                Loaded::Translate(translator, options) => {
                    translator.translate(&lines, self.lines_done, options, |_| Ok(()))?.into_iter().map(best).collect()
                }
            };
        }
        self.lines_done += lines.len() as u64;
        Ok(lines)
    }
}

/// All of a system but its search, for another runtime to do that.
pub struct Subwords {
    before: Vec<Stage>,
    source: Vocab,
    target: Vocab,
    target_ids: HashMap<String, u32>,
    after: Vec<Stage>,
}

impl Subwords {
    pub fn new(system: System) -> Result<Self> {
        let (mut before, mut outline, mut after) = (Vec::new(), None, Vec::new());
        for link in system.links {
            match (link, &outline) {
                (Link::Stage(stage), None) => before.push(*stage),
                (Link::Stage(stage), Some(_)) => after.push(*stage),
                (Link::Translate(models, _), None) => outline = Some(Outline::read(&models[0].model)?),
                (Link::Translate(..), Some(_)) => bail!("it translates twice\nhint: export each model by itself"),
            }
        }
        let Outline { source, target, .. } = outline.context("it has no model")?;
        let target_ids = target.entries().iter().cloned().zip(0..).collect();
        Ok(Self { before, source, target, target_ids, after })
    }

    /// The subwords that the model sees of a raw line, without the end-of-sentence.
    pub fn encode(&self, line: String) -> Vec<&str> {
        let line = self.before.iter().fold(line, |line, stage| apply(stage, &line));
        encode(&self.source, &line).into_iter().map(|id| self.source.entries()[id as usize].as_str()).collect()
    }

    /// The finished line that the model's subwords spell.
    pub fn decode(&self, subwords: &[String]) -> Result<String> {
        let id = |subword: &String| {
            self.target_ids
                .get(subword)
                .copied()
                .with_context(|| format!("{subword:?} is not in the target vocabulary"))
        };
        let line = self.target.decode(&subwords.iter().map(id).collect::<Result<Vec<_>>>()?);
        Ok(self.after.iter().fold(line.trim().to_owned(), |line, stage| apply(stage, &line)))
    }
}
