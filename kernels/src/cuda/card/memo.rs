//! A folder of compiled kernels and passed checks. The card runs what is in it, so it is private to the user, and
//! apart from the cache of results, which may be shared.

use std::{
    env, fs,
    io::{self, Write},
    path::PathBuf,
};

use crate::Result;

/// Without a folder, or with one that cannot be written, everything is made anew each time.
pub struct Memo(Option<PathBuf>);

impl Memo {
    pub fn of_user() -> Self {
        let folder = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
        Self(
            folder("XDG_CACHE_HOME")
                .or_else(|| Some(folder("HOME")?.join(".cache")))
                .map(|cache| cache.join("pipe-kernels")),
        )
    }

    /// What `make` gave for this `description`. A file is its content's hash and then the content.
    pub fn recall_or(&self, description: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        let Some(folder) = &self.0 else { return make() };
        let path = folder.join(blake3::hash(description.as_bytes()).to_string());
        let stored = fs::read(&path).unwrap_or_default();
        if let Some((_, content)) = stored.split_first_chunk().filter(|(hash, content)| blake3::hash(content) == **hash)
        {
            return Ok(content.to_vec());
        }
        let content = make()?;
        let store = || -> io::Result<_> {
            let mut builder = fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
            builder.recursive(true).create(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&[blake3::hash(&content).as_bytes(), &content[..]].concat())?;
            Ok(file.persist(&path)?)
        };
        let _ = store();
        Ok(content)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

    #[test]
    fn only_whole_successes_are_recalled() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("kernels");
        let memo = Memo(Some(folder.clone()));
        let get = |description, fresh: &[u8]| memo.recall_or(description, || Ok(fresh.to_vec())).unwrap();
        assert!(memo.recall_or("a", || Err(Error::OutOfMemory)).is_err());
        assert_eq!(get("a", b"first"), b"first");
        assert_eq!(get("a", b"second"), b"first");

        let file = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
        let bytes = fs::read(&file).unwrap();
        fs::write(&file, &bytes[..bytes.len() - 1]).unwrap();
        assert_eq!(get("a", b"third"), b"third");
        assert_eq!(get("b", b"other"), b"other");
    }
}
