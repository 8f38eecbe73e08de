//! A translation system: the chain of text stages and models that leads from raw text to finished text.

mod ctranslate2;
mod folder;
mod running;
mod trace;

use std::path::PathBuf;

use pipe_text::stage::Stage;

pub(crate) use folder::{Description, SYSTEM, check_model_folder};
pub use folder::{Format, check_is_export};
pub use running::{Running, Subwords};
pub use trace::Trace;

use crate::translator::Search;

pub struct System {
    /// Empty where they are unknown.
    source_langs: Vec<String>,
    target_langs: Vec<String>,
    /// In the order that text takes. At least one translates.
    links: Vec<Link>,
}

enum Link {
    Stage(Box<Stage>),
    /// By one model, or by an ensemble.
    Translate(Vec<ModelFolders>, Search),
}

struct ModelFolders {
    model: PathBuf,
    /// The run whose state is exported with the model.
    run: Option<PathBuf>,
}

impl System {
    pub fn searches(&mut self) -> impl Iterator<Item = &mut Search> {
        self.links.iter_mut().filter_map(|link| match link {
            Link::Stage(_) => None,
            Link::Translate(_, search) => Some(search),
        })
    }

    fn models(&self) -> impl Iterator<Item = &ModelFolders> {
        self.links.iter().flat_map(|link| match link {
            Link::Stage(_) => &[][..],
            Link::Translate(models, _) => models,
        })
    }
}
