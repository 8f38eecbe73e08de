//! Spares rehashing users' files. It lies in the user's own folder, never in a cache, which others could write.

use std::fs::{self, File, Metadata};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::owner::unique_name;
use crate::{Hash, Member, Owner, disk};

/// Smaller files are hashed about as fast as they are looked up.
const SMALLEST: u64 = 64 << 10;
/// A file changed more recently could change again without its times showing it.
const SETTLED_SECONDS: i64 = 2;

pub struct Memo {
    folder: Option<PathBuf>,
}

impl Memo {
    /// With no folder, every file is read every time.
    pub fn new(folder: Option<PathBuf>) -> Memo {
        Memo { folder }
    }

    pub fn describe(&self, path: &Path) -> Result<Member> {
        self.look_up_or_hash(path).with_context(|| format!("cannot read {}", path.display()))
    }

    fn look_up_or_hash(&self, path: &Path) -> Result<Member> {
        let file: File = disk::open_regular(path)?;
        let before = file.metadata()?;
        let identity = Hash::of(format!("{} {} {}", Owner::current().host, before.dev(), before.ino()));
        let entry = self.folder.as_ref().filter(|_| before.len() >= SMALLEST).map(|at| at.join(identity.to_string()));
        let remembered = entry.as_ref().and_then(|entry| fs::read_to_string(entry).ok());
        if let Some(hash) = remembered.and_then(|line| line.strip_prefix(&stamp(&before))?.parse().ok()) {
            return Ok(Member { hash, size: before.len() });
        }

        let settled = before.mtime().max(before.ctime()) < crate::now() as i64 - SETTLED_SECONDS;
        let (hash, size) = Hash::of_reader(&file)?;
        if let Some(entry) = entry.filter(|_| settled)
            && stamp(&file.metadata()?) == stamp(&before)
        {
            // Without the entry, the next run only takes longer.
            let _ = remember(&entry, &format!("{}{hash}", stamp(&before)));
        }
        Ok(Member { hash, size })
    }
}

fn stamp(file: &Metadata) -> String {
    format!("{} {}.{} {}.{} ", file.len(), file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec())
}

fn remember(entry: &Path, line: &str) -> std::io::Result<()> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(entry.parent().unwrap_or(entry))?;
    let draft = entry.with_extension(unique_name());
    fs::write(&draft, line)?;
    fs::rename(&draft, entry)
}
