use std::path::Path;

use anyhow::{Context as _, Result, bail};
use pipe_engine::op::{Info, Input, OUT, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op, accepts};
use pipe_nmt::Architecture;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{
    CHECKPOINT_LIST, CHECKPOINTS, CheckpointList, MODEL_FILES, ModelFacts, Outline, RunFacts, STATE, STATE_DESCRIPTION,
    State, outline_info, read_json,
};
use crate::system::{Description, SYSTEM, check_model_folder};
use crate::types::{FOLDER, MODEL, RUN};

accepts!(Folder: FOLDER);

/// Takes a model from a folder that `pipe export` wrote, or from a copy of a model or a run under `out/`. With the
/// optimiser's state, it is a run. A path given as a model adds this step by itself.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Import {
    /// The folder.
    folder: Input<Folder>,
    /// What the output takes of it.
    #[serde(default)]
    #[schemars(skip)]
    members: Vec<String>,
    /// The text stages of the export of which it is one model.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(skip)]
    outer_stages: Vec<String>,
}

impl Import {
    /// Describes a user's folder as the steps that made it would have.
    fn describe(&mut self, folder: &Path) -> Result<Info> {
        let system = Description::read(folder)?;
        if let count @ 2.. = system.model_count() {
            bail!(
                "it holds {count} models\nhint: name one of its folders `model-1` to `model-{count}`; `translate` takes all, as `model-*`"
            );
        }
        check_model_folder(folder)?;
        let outer = Description::around(folder);
        self.outer_stages = outer.iter().flat_map(Description::stage_names).map(str::to_owned).collect();
        let Architecture { sizes, shared_embeddings, attention_bias, .. } =
            Outline::read_complete(folder)?.architecture;
        let Description { source_langs, target_langs, .. } = system;
        let model = ModelFacts { sizes, shared_embeddings, attention_bias, source_langs, target_langs };
        if !folder.join(STATE).exists() {
            return Ok(model.info(MODEL));
        }
        self.members.push(STATE.to_owned());
        let State { hyperparameters, .. } = read_json(folder, STATE_DESCRIPTION)?;
        let (mut kept, mut validates) = (0, false);
        if folder.join(CHECKPOINTS).exists() {
            self.members.push(CHECKPOINTS.to_owned());
            let list: CheckpointList = read_json(folder, CHECKPOINT_LIST)?;
            (kept, validates) = (list.last.len() as u64, list.best.is_some());
        }
        Ok(RunFacts { hyperparameters, keep: kept, checkpoints: kept, validates }.add_to(model.info(RUN)))
    }
}

impl Op for Import {
    const NAME: &'static str = "import";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let label = planner.label(&self.folder).to_owned();
        if planner.info(&self.folder).kind != FOLDER {
            return Err(PlanError::new("folder", format!("{label} is a file, but a model is a folder")));
        }
        self.members = MODEL_FILES.map(str::to_owned).into();
        let info = planner.path(&self.folder).map_or_else(|| Ok(outline_info(MODEL)), |folder| self.describe(folder));
        let info = info.map_err(|error| {
            let text = format!("cannot use {label} as a model: {error:#}");
            match text.split_once("\nhint: ") {
                Some((message, hint)) => PlanError::new("folder", message).hint(hint).in_file(),
                None => PlanError::new("folder", text).in_file(),
            }
        })?;
        let read: Vec<&str> = self.members.iter().map(String::as_str).chain([SYSTEM]).collect();
        self.folder = planner.only(&self.folder, &read);
        Ok(Outputs::one(info))
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let (folder, label) = (context.path(&self.folder)?, context.label(&self.folder));
        let system = check_model_folder(&folder).and_then(|()| Description::read(&folder));
        let system = system.with_context(|| format!("cannot use {label} as a model"))?;
        let stages: Vec<_> = system.stage_names().chain(self.outer_stages.iter().map(String::as_str)).collect();
        if !stages.is_empty() {
            context.warn(&format!(
                "a recipe takes only the model of {label}, not its text stages ({})\n\
                 hint: give the recipe the same steps; `pipe translate` runs the whole export",
                stages.join(", ")
            ));
        }
        self.members.iter().try_for_each(|member| context.pass(&self.folder, member, OUT, member))
    }
}
