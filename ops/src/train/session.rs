//! One invocation of `train`: from a snapshot, a parent or nothing, to a finished run.
//!
//! A snapshot holds only what lies on the grids of checkpoints and validations. What a run does because an update is
//! its last comes after its final snapshot, so that a longer run which carries on from there shows no trace of it.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context as _, Result, bail, ensure};
use pipe_engine::Context;
use pipe_engine::context::{MILESTONE, Snapshot};
use pipe_engine::op::OUT;
use pipe_nmt::encoded::Encoded;
use pipe_nmt::train::{Mixture, Trainer};
use pipe_nmt::{Architecture, Model};
use pipe_text::subwords::Vocab;
use serde::{Deserialize, Serialize};

use super::checkpoints::{Checkpoints, Grid};
use super::meter::{Meter, VALIDATION_EVENT};
use super::validation::{History, Validator};
use super::{Planned, Train};
use crate::device;
use crate::model::{
    Best, CHECKPOINT_LIST, CheckpointList, Outline, SOURCE_VOCAB, STATE, STATE_DESCRIPTION, STATE_TENSORS, State,
    TARGET_VOCAB, WEIGHTS, checkpoint_path, read_json, write_architecture, write_json,
};
use crate::translator::Translator;
use crate::types::RUN;

const PROGRESS: &str = "progress.json";

/// What a snapshot holds besides the state: the contents of [`PROGRESS`].
#[derive(Serialize, Deserialize)]
struct Progress {
    loss: f64,
    checkpoints: BTreeSet<u64>,
    history: History,
}

struct Session<'a> {
    op: &'a Train,
    planned: &'a Planned,
    context: &'a dyn Context,
    trainer: Trainer,
    grid: Grid,
    checkpoints: Checkpoints,
    validator: Option<Validator>,
    history: History,
    meter: Meter<'a>,
    /// The latest snapshot, and its update.
    saved: Option<(u64, PathBuf)>,
}

pub fn run(op: &Train, context: &dyn Context) -> Result<()> {
    let mut session = Session::open(op, context)?;
    if !session.resume()? {
        session.start()?;
    }
    session.train()?;
    session.publish()
}

impl Planned {
    fn outline(&self, context: &dyn Context) -> Result<Outline> {
        let (source, target) =
            (Vocab::load(context.path(&self.source_vocab)?)?, Vocab::load(context.path(&self.target_vocab)?)?);
        let architecture = Architecture {
            sizes: self.sizes,
            source_vocabulary: source.len(),
            target_vocabulary: target.len(),
            shared_embeddings: self.shared_embeddings,
            attention_bias: self.attention_bias,
        };
        Ok(Outline { architecture, source, target })
    }

    fn mixture(&self, context: &dyn Context) -> Result<Mixture> {
        let open =
            |(corpus, weight): &(pipe_engine::op::Input<_>, f64)| Ok((Encoded::open(&context.path(corpus)?)?, *weight));
        let max_length = self.hyperparameters.max_length;
        let mixture = Mixture::new(self.corpora.iter().map(open).collect::<Result<_>>()?, max_length)?;
        for (number, (pairs, usable)) in (1..).zip(mixture.counts()) {
            let (overlong, limit) = (pairs - usable, format!("{max_length} subwords (`max_length`)"));
            let of = if mixture.corpora() > 1 { format!(" of corpus {number}") } else { String::new() };
            let report = format!("{overlong} of {pairs} pairs{of} are left out as longer than {limit}");
            if overlong * 10 > pairs || pairs == 0 { context.warn(&report) } else { context.log(&report) }
        }
        context.stat("pairs", mixture.counts().map(|(_, usable)| usable).sum::<u64>().into());
        Ok(mixture)
    }
}

fn check_parent(parent: &Outline, own: &Outline, label: &str) -> Result<()> {
    ensure!(
        parent.shares_vocabularies_with(own),
        "{label} was trained with another vocabulary, so its embeddings mean other subwords\n\
         hint: learn one vocabulary from both corpora, and give it to both runs"
    );
    let (theirs, ours) = (parent.architecture, own.architecture);
    ensure!(theirs == ours, "the weights of {label} do not fit: it is {theirs:?}, and this run is {ours:?}");
    Ok(())
}

impl<'a> Session<'a> {
    fn open(op: &'a Train, context: &'a dyn Context) -> Result<Self> {
        let (Some(planned), Some(every)) = (&op.planned, op.checkpoint_every) else {
            bail!("the step was not planned")
        };
        let outline = planned.outline(context)?;
        if let Some(from) = &op.from {
            check_parent(&Outline::read(&context.path(from)?)?, &outline, context.label(from))?;
        }
        let (mixture, device) = (planned.mixture(context)?, device::for_step(context, op.precision)?);
        let model = Model::new(&*device, outline.architecture)?;
        context.stat("parameters", model.transformer.layout.size().into());
        let validator = match (&op.dev, op.select_by, op.validate_every) {
            (Some(dev), Some(criterion), Some(every)) => {
                let translator = Translator { models: vec![Model::new(&*device, outline.architecture)?], outline };
                Some(Validator::new(context, dev, translator, criterion, every)?)
            }
            _ => None,
        };
        Ok(Self {
            op,
            planned,
            context,
            trainer: Trainer::new(model, planned.hyperparameters, mixture),
            grid: Grid { every, keep: op.keep },
            checkpoints: Checkpoints::new(context.scratch())?,
            history: History {
                signature: validator.as_ref().map(Validator::signature).unwrap_or_default(),
                validations: Vec::new(),
            },
            validator,
            meter: Meter::new(context, op.steps),
            saved: None,
        })
    }

    fn update(&self) -> u64 {
        self.trainer.position().updates
    }

    /// The checkpoints up to `update` that a run may turn out to hold, wherever it ends from there on.
    fn wanted(&self, update: u64, history: &History) -> BTreeSet<u64> {
        let on_grid = update / self.grid.every * self.grid.every;
        let best = history.best().map(|best| self.grid.best_window(best.update, on_grid)).unwrap_or_default();
        self.grid.window(on_grid).into_iter().chain(best).collect()
    }

    fn progress_in(&self, snapshot: &Snapshot) -> Result<Progress> {
        let progress: Progress = read_json(&snapshot.path, PROGRESS)?;
        Ok(if self.validator.is_some() { progress } else { Progress { history: History::default(), ..progress } })
    }

    /// Whether a snapshot has all that this run needs of the way there.
    fn suits(&self, snapshot: &Snapshot) -> Result<bool> {
        let (update, Progress { checkpoints, history, .. }) = (snapshot.position, self.progress_in(snapshot)?);
        let needed = match self.validator {
            Some(_) => self.wanted(update, &history),
            None => &self.wanted(update, &history) & &self.grid.window(self.op.steps).into_iter().collect(),
        };
        let overshot = history.stalled_at(self.op.patience).is_some_and(|stalled| stalled < update);
        let suits = history.signature == self.history.signature && needed.is_subset(&checkpoints) && !overshot;
        if !suits {
            self.context
                .log(&format!("a snapshot at update {update} lacks checkpoints or validations that this run needs"));
        }
        Ok(suits)
    }

    /// Carries on from the latest snapshot that suits, if there is one.
    fn resume(&mut self) -> Result<bool> {
        let Some(snapshot) = self.context.resume(self.op.steps, &|snapshot| self.suits(snapshot))? else {
            return Ok(false);
        };
        let (update, progress) = (snapshot.position, self.progress_in(&snapshot)?);
        if self.validator.is_none() {
            self.context.forget_events(VALIDATION_EVENT);
        }
        let State { position, .. } = read_json(&snapshot.path, STATE_DESCRIPTION)?;
        self.trainer.resume(&snapshot.path.join(STATE_TENSORS), position)?;
        self.checkpoints.take_from(&snapshot.path, &self.wanted(update, &progress.history) & &progress.checkpoints);
        (self.meter.loss, self.meter.validation) = (progress.loss, progress.history.validations.last().copied());
        (self.history, self.saved) = (progress.history, Some((update, snapshot.path)));
        self.context.log(&format!("carrying on from update {update}"));
        Ok(true)
    }

    fn start(&mut self) -> Result<()> {
        let Some(from) = &self.op.from else {
            return Ok(self.trainer.model.initialise(self.planned.hyperparameters.seed)?);
        };
        let parent = self.context.path(from)?;
        if self.context.kind(from) != RUN {
            return Ok(self.trainer.model.load(&parent.join(WEIGHTS))?);
        }
        let State { hyperparameters, position } = read_json(&parent, STATE_DESCRIPTION)?;
        ensure!(
            self.op.restart || hyperparameters.optimizer == self.planned.hyperparameters.optimizer,
            "{} was trained with another optimiser\nhint: add `restart = true`",
            self.context.label(from)
        );
        let carried = (!self.op.restart).then_some(position.inherited + position.updates);
        Ok(self.trainer.inherit(&parent.join(STATE_TENSORS), carried)?)
    }

    fn checkpoint(&mut self) -> Result<()> {
        self.checkpoints.add(self.update(), self.trainer.checkpoint().map_err(with_hint)?)
    }

    fn validate(&mut self) -> Result<()> {
        if let Some(validator) = &mut self.validator {
            let validation = validator.validate(&mut self.trainer)?;
            self.meter.validated(self.trainer.position(), validation);
            self.history.validations.push(validation);
        }
        Ok(())
    }

    fn train(&mut self) -> Result<()> {
        let mut last_saved = Instant::now();
        while self.update() < self.op.steps && self.history.stalled_at(self.op.patience).is_none() {
            if let Err(interrupted) = self.context.check_cancelled() {
                return if self.update() > 0 { self.snapshot().and(Err(interrupted)) } else { Err(interrupted) };
            }
            let started = Instant::now();
            let report = self.trainer.step().map_err(with_hint)?;
            self.meter.updated(self.trainer.position(), report, started.elapsed());

            let update = self.update();
            if update.is_multiple_of(self.grid.every) {
                self.checkpoint()?;
                if self.validator.as_ref().is_some_and(|validator| update.is_multiple_of(validator.every)) {
                    self.validate()?;
                }
                self.checkpoints.retain(&self.wanted(update, &self.history))?;
            }
            if update.is_multiple_of(MILESTONE) || last_saved.elapsed().as_secs_f64() >= self.op.snapshot_seconds {
                self.snapshot()?;
                last_saved = Instant::now();
            }
        }
        Ok(())
    }

    /// Saves a snapshot of this update, unless there is one, and gives its folder.
    fn snapshot(&mut self) -> Result<PathBuf> {
        let update = self.update();
        if let Some((_, path)) = self.saved.as_ref().filter(|(saved, _)| *saved == update) {
            return Ok(path.clone());
        }
        let folder = self.context.scratch().join("snapshot");
        fs::create_dir_all(folder.join(STATE)).with_context(|| format!("cannot create {}", folder.display()))?;
        self.trainer.save_state(&folder.join(STATE_TENSORS)).map_err(with_hint)?;
        let state = State { hyperparameters: self.planned.hyperparameters, position: self.trainer.position().clone() };
        write_json(&folder, STATE_DESCRIPTION, &state)?;
        let progress =
            Progress { loss: self.meter.loss, checkpoints: self.checkpoints.updates(), history: self.history.clone() };
        write_json(&folder, PROGRESS, &progress)?;
        self.checkpoints.link_into(&folder)?;
        let path = self.context.save_snapshot(update, &folder)?.path;
        self.checkpoints.take_from(&path, progress.checkpoints);
        self.saved = Some((update, path.clone()));
        Ok(path)
    }

    fn publish(mut self) -> Result<()> {
        let (snapshot, end) = (self.snapshot()?, self.update());
        if !self.checkpoints.updates().contains(&end) {
            self.checkpoint()?;
        }
        if self.history.validations.last().is_none_or(|last| last.update != end) {
            self.validate()?;
        }
        let best = self.history.best();
        let list = CheckpointList {
            last: self.grid.window(end),
            best: best.map(|best| Best { update: best.update, window: self.grid.best_window(best.update, end) }),
        };
        let kept = list.last.iter().chain(list.best.iter().flat_map(|best| &best.window));
        self.checkpoints.retain(&kept.copied().collect())?;
        self.write_run(&self.context.output(OUT), &snapshot, &list)?;
        self.meter.finished(end, best);
        Ok(())
    }

    fn write_run(&mut self, run: &Path, snapshot: &Path, list: &CheckpointList) -> Result<()> {
        fs::create_dir_all(run.join(STATE)).with_context(|| format!("cannot create {}", run.display()))?;
        self.checkpoints.link_into(run)?;
        symlink(checkpoint_path(run, self.update()), run.join(WEIGHTS))?;
        for member in [STATE_DESCRIPTION, STATE_TENSORS] {
            symlink(snapshot.join(member), run.join(member))?;
        }
        write_json(run, CHECKPOINT_LIST, list)?;
        write_architecture(run, self.trainer.model.transformer.architecture)?;
        self.context.pass(&self.planned.source_vocab, "", OUT, SOURCE_VOCAB)?;
        self.context.pass(&self.planned.target_vocab, "", OUT, TARGET_VOCAB)
    }
}

fn with_hint(error: pipe_nmt::Error) -> anyhow::Error {
    match error {
        pipe_nmt::Error::Diverged { .. } => anyhow::anyhow!("{error}\nhint: lower `learning_rate`, or raise `warmup`"),
        error => error.into(),
    }
}
