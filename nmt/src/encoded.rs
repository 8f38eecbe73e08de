//! A corpus as token ids, in a folder of two memory-mapped files. All numbers are little-endian.
//!
//! - `ids`: for each pair, its source's length, its source and its target, without end-of-sentence. Each number takes
//!   two bytes, or four for a vocabulary of over 65,536.
//! - `index`: 64-bit numbers. The format's version; the bytes of an id; where each pair ends in `ids`, counted in ids;
//!   then for each length from 0 to [`LONGEST`], how many pairs have it.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use memmap2::Mmap;

use crate::{Error, LONGEST, Pair, Result, mapped};

const VERSION: u64 = 1;
const HEADER: usize = 2;
const LENGTHS: usize = LONGEST + 1;

pub struct Writer {
    folder: PathBuf,
    ids: BufWriter<File>,
    index: BufWriter<File>,
    id_bytes: usize,
    written: u64,
    lengths: Vec<u64>,
}

impl Writer {
    /// `vocabulary` is the size of the larger one.
    pub fn create(folder: &Path, vocabulary: usize) -> Result<Self> {
        let create = || {
            std::fs::create_dir_all(folder)?;
            let open = |name| File::create(folder.join(name)).map(|file| BufWriter::with_capacity(1 << 20, file));
            let (ids, mut index, id_bytes) = (open("ids")?, open("index")?, if vocabulary <= 1 << 16 { 2 } else { 4 });
            index.write_all([VERSION, id_bytes as u64].map(u64::to_le_bytes).as_flattened())?;
            io::Result::Ok(Self {
                folder: folder.to_owned(),
                ids,
                index,
                id_bytes,
                written: 0,
                lengths: vec![0; LENGTHS],
            })
        };
        create().map_err(|error| Error::file(folder, error))
    }

    /// Both sides must be shorter than [`LONGEST`].
    pub fn push(&mut self, source: &[u32], target: &[u32]) -> Result<()> {
        self.lengths[source.len().max(target.len()) + 1] += 1;
        self.written += (1 + source.len() + target.len()) as u64;
        let mut ids = [source.len() as u32].into_iter().chain(source.iter().chain(target).copied());
        match self.id_bytes {
            2 => ids.try_for_each(|id| self.ids.write_all(&(id as u16).to_le_bytes())),
            _ => ids.try_for_each(|id| self.ids.write_all(&id.to_le_bytes())),
        }
        .and_then(|()| self.index.write_all(&self.written.to_le_bytes()))
        .map_err(|error| Error::file(&self.folder, error))
    }

    pub fn finish(mut self) -> Result<()> {
        (self.lengths.iter().try_for_each(|count| self.index.write_all(&count.to_le_bytes())))
            .and_then(|()| self.index.flush())
            .and_then(|()| self.ids.flush())
            .map_err(|error| Error::file(&self.folder, error))
    }
}

pub struct Encoded {
    folder: PathBuf,
    ids: Mmap,
    index: Mmap,
}

impl Encoded {
    pub fn open(folder: &Path) -> Result<Self> {
        let (ids, index) = (mapped::map(&folder.join("ids"))?, mapped::map(&folder.join("index"))?);
        let encoded = Self { folder: folder.to_owned(), ids, index };
        if encoded.index.len() < 8 * (HEADER + LENGTHS)
            || encoded.number(0) != VERSION
            || ![2, 4].contains(&encoded.number(1))
        {
            return Err(encoded.malformed());
        }
        Ok(encoded)
    }

    fn malformed(&self) -> Error {
        Error::file(&self.folder, "this is not an encoded corpus that this version of pipe can read")
    }

    fn number(&self, place: usize) -> u64 {
        u64::from_le_bytes(self.index.as_chunks().0[place])
    }

    pub fn pairs(&self) -> u64 {
        (self.index.len() / 8 - HEADER - LENGTHS) as u64
    }

    /// How many pairs have a [`Pair::length`] of at most `length`.
    pub fn pairs_within(&self, length: usize) -> u64 {
        (0..=length.min(LONGEST)).map(|length| self.number(HEADER + self.pairs() as usize + length)).sum()
    }

    pub fn get(&self, pair: u64) -> Result<Pair> {
        let (place, id_bytes) = (HEADER + pair as usize, self.number(1) as usize);
        let offset = |place| (self.number(place) as usize).saturating_mul(id_bytes);
        let bytes = self
            .ids
            .get(if pair == 0 { 0 } else { offset(place - 1) }..offset(place))
            .ok_or_else(|| self.malformed())?;
        let mut ids =
            bytes.chunks_exact(id_bytes).map(|id| id.iter().rfold(0, |high, &low| high << 8 | u32::from(low)));
        let length = ids.next().ok_or_else(|| self.malformed())?;
        Ok(Pair { source: ids.by_ref().take(length as usize).collect(), target: ids.collect() })
    }
}
