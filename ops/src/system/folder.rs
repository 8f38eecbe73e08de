//! A system as one folder. `docs/models.md` specifies it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Link, ModelFolders, System, ctranslate2};
use crate::model::{
    DESCRIPTION, MODEL_FILES, SOURCE_VOCAB, STATE, STATE_DESCRIPTION, STATE_TENSORS, TARGET_VOCAB, WEIGHTS, read_json,
    write_json,
};
use crate::translator::Search;

pub const SYSTEM: &str = "system.json";
const STAGES: &str = "stages";
/// With a number from 1, the folder of each of several models.
const MODEL_PREFIX: &str = "model-";
const FORMAT: u32 = 1;
/// Far more than any ensemble has.
const MOST_MODELS: usize = 1000;

/// How an export holds its weights.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Safetensors,
    CTranslate2,
}

/// The contents of [`SYSTEM`].
#[derive(Serialize, Deserialize)]
pub struct Description {
    format: u32,
    pub source_langs: Vec<String>,
    pub target_langs: Vec<String>,
    chain: Vec<Entry>,
}

/// A [`Link`]. Its files are named by its place, so that no name in a description can lead out of the folder.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Stage(String),
    Translate {
        models: usize,
        #[serde(flatten)]
        search: Search,
    },
}

fn stage_file(place: usize) -> String {
    format!("{STAGES}/{place}.json")
}

/// The folder of each of `count` models.
fn model_folders(folder: &Path, count: usize) -> impl Iterator<Item = PathBuf> {
    (1..=count).map(move |n| if count == 1 { folder.to_owned() } else { folder.join(format!("{MODEL_PREFIX}{n}")) })
}

impl Description {
    /// A folder without one is a bare model.
    pub fn read(folder: &Path) -> Result<Self> {
        if !folder.join(SYSTEM).exists() {
            ensure!(!folder.join(STAGES).exists(), "it has `{STAGES}`, but no `{SYSTEM}`");
            let chain = vec![Entry::Translate { models: 1, search: Search::default() }];
            return Ok(Self { format: FORMAT, source_langs: Vec::new(), target_langs: Vec::new(), chain });
        }
        let format = read_json::<Value>(folder, SYSTEM)?["format"].clone();
        ensure!(format == FORMAT, "the export has format {format}, which this version cannot read\nhint: upgrade pipe");
        let description: Self = read_json(folder, SYSTEM)?;
        for entry in &description.chain {
            if let Entry::Translate { models, search } = entry {
                ensure!((1..=MOST_MODELS).contains(models), "`{SYSTEM}` has an ensemble of {models} models");
                search.check().with_context(|| format!("cannot read `{SYSTEM}`"))?;
            }
        }
        ensure!(description.model_count() > 0, "`{SYSTEM}` names no model");
        Ok(description)
    }

    /// That of the export of several models of which `folder` is one.
    pub fn around(folder: &Path) -> Option<Self> {
        let outer = folder.parent()?;
        let description = Self::read(outer).ok()?;
        model_folders(outer, description.model_count()).any(|model| model == folder).then_some(description)
    }

    pub fn model_count(&self) -> usize {
        self.chain.iter().map(|entry| if let Entry::Translate { models, .. } = entry { *models } else { 0 }).sum()
    }

    pub fn stage_names(&self) -> impl Iterator<Item = &str> {
        self.chain.iter().filter_map(|entry| if let Entry::Stage(op) = entry { Some(op.as_str()) } else { None })
    }
}

/// Fails unless `folder` has the files of a model that pipe can run.
pub fn check_model_folder(folder: &Path) -> Result<()> {
    match MODEL_FILES.into_iter().find(|file| !folder.join(file).is_file()) {
        Some(WEIGHTS) if folder.join(ctranslate2::MODEL).exists() => {
            bail!("it was exported for CTranslate2\nhint: export it again without --format")
        }
        Some(missing) => bail!("it has no `{missing}`\nhint: name a folder that `pipe export` wrote"),
        None => Ok(()),
    }
}

/// Fails unless `folder` is an export with nothing added, so that replacing it loses nothing else.
pub fn check_is_export(folder: &Path) -> Result<()> {
    ensure!(folder.join(SYSTEM).is_file(), "it is not an export");
    let (description, mut written) = (Description::read(folder)?, vec![folder.join(SYSTEM), folder.join(STAGES)]);
    written.extend((1..=description.chain.len()).map(|place| folder.join(stage_file(place))));
    for model in model_folders(folder, description.model_count()) {
        let of_format: &[&str] =
            if model.join(WEIGHTS).exists() { &[STATE_DESCRIPTION, STATE_TENSORS, STATE] } else { &ctranslate2::FILES };
        written.extend(MODEL_FILES.iter().chain(of_format).map(|file| model.join(file)));
    }
    match pipe_engine::run::files_under(folder)?.into_iter().find(|(_, path)| !written.contains(path)) {
        Some((name, _)) => bail!("it holds `{name}`, which is no part of an export"),
        None => Ok(()),
    }
}

/// The copy is an ordinary file of the user's, though the cache's are read-only.
fn copy_members(from: &Path, to: &Path, members: &[&str]) -> Result<()> {
    members.iter().try_for_each(|member| {
        let to = to.join(member);
        let copy = || {
            to.parent().map_or(Ok(()), fs::create_dir_all)?;
            io::copy(&mut File::open(from.join(member))?, &mut File::create(&to)?)
        };
        copy().map(drop).with_context(|| format!("cannot write `{member}`"))
    })
}

impl System {
    /// Reads an export, or the folder of a bare model or run, all but the models themselves.
    pub fn read(folder: &Path) -> Result<Self> {
        let description = Description::read(folder)?;
        let mut folders =
            model_folders(folder, description.model_count()).map(|model| ModelFolders { model, run: None });
        let link = |(place, entry)| match entry {
            Entry::Stage(_) => read_json(folder, &stage_file(place)).map(Link::Stage),
            Entry::Translate { models, search } => Ok(Link::Translate(folders.by_ref().take(models).collect(), search)),
        };
        let links = (1..).zip(description.chain).map(link).collect::<Result<_>>()?;
        Ok(Self { source_langs: description.source_langs, target_langs: description.target_langs, links })
    }

    /// Creates `folder`.
    pub fn write(&self, folder: &Path, format: Format) -> Result<()> {
        fs::create_dir(folder)?;
        let mut chain = Vec::new();
        for (place, link) in (1..).zip(&self.links) {
            chain.push(match link {
                Link::Stage(stage) => {
                    let stage = serde_json::to_value(stage)?;
                    fs::create_dir_all(folder.join(STAGES))?;
                    write_json(folder, &stage_file(place), &stage)?;
                    Entry::Stage(stage["op"].as_str().unwrap_or_default().to_owned())
                }
                Link::Translate(models, search) => Entry::Translate { models: models.len(), search: *search },
            });
        }
        for (ModelFolders { model, run }, to) in self.models().zip(model_folders(folder, self.models().count())) {
            copy_members(model, &to, &[DESCRIPTION, SOURCE_VOCAB, TARGET_VOCAB])?;
            match format {
                Format::Safetensors => copy_members(model, &to, &[WEIGHTS])?,
                Format::CTranslate2 => ctranslate2::write(model, &to)?,
            }
            run.iter().try_for_each(|run| copy_members(run, &to, &[STATE_DESCRIPTION, STATE_TENSORS]))?;
        }
        let (source_langs, target_langs) = (self.source_langs.clone(), self.target_langs.clone());
        write_json(folder, SYSTEM, &Description { format: FORMAT, source_langs, target_langs, chain })
    }
}
