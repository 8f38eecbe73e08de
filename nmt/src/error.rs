use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Device(#[from] pipe_kernels::Error),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("training diverged at update {update}: the {what} no longer finite")]
    Diverged { update: u64, what: &'static str },
    #[error("{0}")]
    Invalid(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn file(path: &Path, cause: impl ToString) -> Self {
        Self::File { path: path.to_owned(), cause: cause.to_string() }
    }
}
