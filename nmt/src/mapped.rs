//! Memory-mapped input files.
#![allow(unsafe_code)]

use std::{fs::File, path::Path};

use memmap2::Mmap;

use crate::{Error, Result};

pub fn map(path: &Path) -> Result<Mmap> {
    // SAFETY: the map is sound while nobody rewrites the file. Callers pass files that are written once and then
    // only read or unlinked: cached objects, and a step's own finished outputs.
    File::open(path).and_then(|file| unsafe { Mmap::map(&file) }).map_err(|error| Error::file(path, error))
}
