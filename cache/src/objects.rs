//! Files stored under the hash of their bytes.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{FileExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{Hash, Member, Session, disk};

impl Member {
    pub fn of_bytes(bytes: &[u8]) -> Member {
        Member { hash: Hash::of(bytes), size: bytes.len() as u64 }
    }

    /// Whether the file at `path` holds this member's bytes. A file that cannot be read is an error, not damage.
    pub fn is_at(&self, path: &Path) -> Result<bool> {
        let matches = fs::metadata(path).and_then(|file| {
            Ok(file.is_file() && file.len() == self.size && Hash::of_file(path)? == (self.hash, self.size))
        });
        match matches {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            matches => matches.with_context(|| format!("cannot read {}", path.display())),
        }
    }
}

/// Copies an object to a new file that the user may change. Modes are not stored: a script or a program is executable.
pub fn copy_out(from: &Path, to: &Path) -> Result<()> {
    let copy = || {
        let (mut from, mut start) = (File::open(from)?, [0; 4]);
        from.read_at(&mut start, 0)?;
        let mode = if matches!(&start, [b'#', b'!', ..] | b"\x7fELF") { 0o777 } else { 0o666 };
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        io::copy(&mut from, &mut OpenOptions::new().write(true).create_new(true).mode(mode).open(to)?)
    };
    copy().map(drop).with_context(|| format!("cannot write {}", to.display()))
}

impl Session {
    /// The path of a member's bytes, which have been checked and will stay; `None` if they are missing or damaged.
    pub fn checked(&self, member: &Member) -> Result<Option<PathBuf>> {
        let path = self.cache().object_path(&member.hash);
        if !self.sound.lock().unwrap().contains(&member.hash) {
            self.pin([member.hash])?;
            if !member.is_at(&path)? {
                return Ok(None);
            }
            self.sound.lock().unwrap().insert(member.hash);
        }
        Ok(Some(path))
    }

    pub fn store_bytes(&self, bytes: &[u8]) -> Result<Member> {
        let draft = self.draft();
        self.cache().disk.write(&draft, bytes)?;
        self.place(&draft, Member::of_bytes(bytes))
    }

    /// Stores a copy of a user's file. The result describes the copy, whatever happens to the original meanwhile.
    pub fn store_copy(&self, path: &Path) -> Result<Member> {
        let (draft, member) = self.copy_in(path)?;
        self.place(&draft, member)
    }

    /// Moves a finished file from this session's scratch space into the cache.
    pub fn store_file(&self, path: &Path) -> Result<Member> {
        let (draft, member) = self.take_in(path)?;
        self.place(&draft, member)
    }

    pub(crate) fn copy_in(&self, path: &Path) -> Result<(PathBuf, Member)> {
        let original = disk::open_regular(path).with_context(|| format!("cannot read {}", path.display()))?;
        let draft = self.draft();
        disk::copy(&mut &original, &self.cache().disk.create(&draft)?, &draft)?;
        let member = describe(&draft)?;
        Ok((draft, member))
    }

    /// A file that nothing else can change: `path` itself, or a copy if it is a link or lies outside the scratch space.
    pub(crate) fn take_in(&self, path: &Path) -> Result<(PathBuf, Member)> {
        let file = fs::symlink_metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        if file.is_file() && file.nlink() == 1 && path.canonicalize()?.starts_with(&self.folder) {
            return Ok((path.to_owned(), describe(path)?));
        }
        self.copy_in(path)
    }

    /// Publishes `draft`, which holds `member`. A sound object is never replaced: others may be reading it.
    pub(crate) fn place(&self, draft: &Path, member: Member) -> Result<Member> {
        if self.checked(&member)?.is_some() {
            disk::remove(draft)?;
        } else {
            self.cache().disk.seal(draft)?;
            self.cache().disk.publish(draft, &self.cache().object_path(&member.hash))?;
            self.sound.lock().unwrap().insert(member.hash);
        }
        Ok(member)
    }
}

fn describe(path: &Path) -> Result<Member> {
    let (hash, size) = Hash::of_file(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Member { hash, size })
}
