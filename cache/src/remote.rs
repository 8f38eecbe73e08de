//! Other caches, in a folder or a bucket, that results are fetched from or sent to. They have a cache's layout.

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::disk::{self, DOCUMENT_LIMIT};
use crate::inventory::present;
use crate::store::{FORMAT, MARKER, check_format};
use crate::{Cache, Hash, Member, Record, Session, Snapshot, Stored};

/// Files by `/`-separated paths.
pub(crate) trait Files: Send + Sync {
    /// The names of the files directly in a folder.
    fn list(&self, folder: &str) -> Result<Vec<String>>;
    fn size(&self, path: &str) -> Result<Option<u64>>;
    fn open(&self, path: &str) -> Result<Option<Box<dyn Read + '_>>>;
    /// Readers see all of the file or none of it.
    fn put(&self, path: &str, bytes: &mut dyn Read, size: u64) -> Result<()>;
}

pub struct Remote {
    address: String,
    files: Box<dyn Files>,
}

impl fmt::Debug for Remote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.address)
    }
}

impl Remote {
    /// Opens a folder or `s3://BUCKET/PREFIX` to read. Nothing is ever written there.
    pub fn source(address: &str) -> Result<Remote> {
        Remote::open(address, |folder| Ok(Folder { cache: Cache::open_existing(folder)?, session: None }))
    }

    /// Opens a folder or `s3://BUCKET/PREFIX` to write.
    pub fn destination(address: &str) -> Result<Remote> {
        Remote::open(address, |folder| {
            let cache = Cache::open(folder)?;
            Ok(Folder { session: Some(Session::start(&cache)?), cache })
        })
    }

    fn open(address: &str, folder: impl Fn(&Path) -> Result<Folder>) -> Result<Remote> {
        let files: Box<dyn Files> = match address.split_once("://") {
            None if address
                .split('/')
                .next()
                .is_some_and(|first| first.contains(':') && !Path::new(first).exists()) =>
            {
                anyhow::bail!(
                    "{address} looks like a folder on another host, which pipe cannot reach\n\
                     hint: mount it, or use a local folder and copy that with rsync"
                )
            }
            None => Box::new(folder(Path::new(address))?),
            #[cfg(feature = "s3")]
            Some(("s3", place)) => Box::new(crate::s3::Bucket::new(place)?),
            Some((scheme, _)) => {
                anyhow::bail!("`{scheme}://` is not known\nhint: name a folder, or s3://BUCKET/PREFIX")
            }
        };
        Ok(Remote { address: address.to_owned(), files })
    }

    /// Whether there is a cache at the address. One of another format is refused.
    fn has_marker(&self) -> Result<bool> {
        let marker = self.document(MARKER)?;
        marker.map_or(Ok(false), |marker| check_format(&marker, &self.address).map(|()| true))
    }

    fn document(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let read = || {
            let Some(file) = self.files.open(path)? else { return Ok(None) };
            let mut bytes = Vec::new();
            file.take(DOCUMENT_LIMIT).read_to_end(&mut bytes)?;
            anyhow::Ok(Some(bytes))
        };
        read().with_context(|| self.cannot("read from"))
    }

    fn cannot(&self, verb: &str) -> String {
        format!("cannot {verb} {}", self.address)
    }

    fn documents<T: Serialize + DeserializeOwned>(&self, folder: &str) -> Result<Vec<Stored<T>>> {
        let names = self.files.list(folder).with_context(|| self.cannot("read from"))?;
        let mut hashes: Vec<Hash> = names.iter().filter_map(|name| name.parse().ok()).collect();
        hashes.sort();
        let mut documents = Vec::new();
        for hash in hashes {
            let document = self.document(&format!("{folder}/{hash}"))?.and_then(Stored::parse);
            documents.extend(document.filter(|document| document.hash == hash));
        }
        Ok(documents)
    }

    /// Makes the address a cache, unless it is one.
    pub fn prepare(&self) -> Result<()> {
        if self.has_marker()? { Ok(()) } else { self.send_bytes(MARKER, format!("{FORMAT}\n").as_bytes()).map(drop) }
    }

    /// Sends an object from `file`, and tells whether the remote lacked it.
    pub fn send_object(&self, member: &Member, file: &Path) -> Result<bool> {
        self.send(&object_path(&member.hash), member.size, &mut disk::open_regular(file)?)
    }

    /// Sends a record, after the objects that are to go with it.
    pub fn send_record(&self, record: &Stored<Record>) -> Result<bool> {
        self.send_bytes(&format!("records/{}/{}", record.key().sharded(), record.hash), &record.bytes)
    }

    pub fn send_snapshot(&self, snapshot: &Stored<Snapshot>) -> Result<bool> {
        self.send_bytes(&format!("trajectories/{}/{}", snapshot.trajectory, snapshot.hash), &snapshot.bytes)
    }

    fn send_bytes(&self, path: &str, mut bytes: &[u8]) -> Result<bool> {
        self.send(path, bytes.len() as u64, &mut bytes)
    }

    fn send(&self, path: &str, size: u64, bytes: &mut dyn Read) -> Result<bool> {
        let mut send = || match self.files.size(path)? == Some(size) {
            true => Ok(false),
            false => self.files.put(path, bytes, size).map(|()| true),
        };
        send().with_context(|| self.cannot("write to"))
    }
}

fn object_path(hash: &Hash) -> String {
    format!("objects/{}", hash.sharded())
}

/// A remote that is read from, once it has proved to be a cache. A run that misses nothing never contacts it.
#[derive(Debug)]
pub(crate) struct Source {
    remote: Remote,
    is_checked: std::sync::OnceLock<()>,
}

impl Source {
    fn remote(&self) -> Result<&Remote> {
        if self.is_checked.get().is_none() {
            ensure!(self.remote.has_marker()?, "{} is not a pipe cache: it has no {MARKER} file", self.remote.address);
            self.is_checked.get_or_init(|| ());
        }
        Ok(&self.remote)
    }
}

impl Cache {
    /// Adds a cache in which to look for what this one lacks.
    pub fn add_source(&mut self, remote: Remote) {
        self.sources.push(Source { remote, is_checked: Default::default() }.into());
    }

    /// The size of an object in this cache or one that it reads from; 0 if it is in none.
    pub fn object_size(&self, hash: &Hash) -> u64 {
        let path = object_path(hash);
        let elsewhere = || self.sources.iter().find_map(|source| source.remote.files.size(&path).ok()?);
        self.area(&path).metadata().map(|object| object.len()).ok().or_else(elsewhere).unwrap_or(0)
    }

    /// The records of a key in the first source that has any. A source that cannot be read is an error, not a miss:
    /// a miss might cost days.
    pub fn records_elsewhere(&self, key: &Hash) -> Result<Vec<Stored<Record>>> {
        for source in &self.sources {
            let mut records = source.remote()?.documents::<Record>(&format!("records/{}", key.sharded()))?;
            records.retain(|record| record.key() == *key);
            if !records.is_empty() {
                return Ok(records);
            }
        }
        Ok(Vec::new())
    }

    /// This cache's snapshots of a trajectory and the lasting ones of its sources, furthest first.
    pub fn snapshots_anywhere(&self, trajectory: &Hash) -> Result<Vec<Stored<Snapshot>>> {
        let mut snapshots = self.snapshots(trajectory);
        for source in &self.sources {
            let theirs = source.remote()?.documents::<Snapshot>(&format!("trajectories/{trajectory}"))?;
            snapshots.extend(theirs.into_iter().filter(|theirs| theirs.lasting && theirs.trajectory == *trajectory));
        }
        snapshots.sort_by_key(|snapshot| std::cmp::Reverse(snapshot.position));
        Ok(snapshots)
    }
}

impl Session {
    /// As [`Session::checked`], but fetching from the cache's sources what it lacks.
    pub fn obtain(&self, member: &Member) -> Result<Option<PathBuf>> {
        for source in &self.cache().sources {
            if self.checked(member)?.is_some() {
                break;
            }
            let remote = source.remote()?;
            self.fetch(remote, member).with_context(|| remote.cannot("fetch from"))?;
        }
        self.checked(member)
    }

    fn fetch(&self, remote: &Remote, member: &Member) -> Result<()> {
        let Some(bytes) = remote.files.open(&object_path(&member.hash))? else { return Ok(()) };
        let draft = self.draft();
        disk::copy(&mut bytes.take(member.size), &self.cache().disk.create(&draft)?, &draft)?;
        if member.is_at(&draft)? { self.place(&draft, *member).map(drop) } else { disk::remove(&draft) }
    }
}

struct Folder {
    cache: Cache,
    /// For writing.
    session: Option<Session>,
}

impl Files for Folder {
    fn list(&self, folder: &str) -> Result<Vec<String>> {
        let folder = self.cache.area(folder);
        Ok(present(disk::try_list(&folder), &folder)?.into_iter().flatten().map(|(name, _)| name).collect())
    }

    fn size(&self, path: &str) -> Result<Option<u64>> {
        if let Some((session, hash)) =
            self.session.as_ref().zip(path.rsplit('/').next().and_then(|name| name.parse().ok()))
        {
            session.pin([hash])?;
        }
        let path = self.cache.area(path);
        Ok(present(path.metadata(), &path)?.map(|file| file.len()))
    }

    fn open(&self, path: &str) -> Result<Option<Box<dyn Read + '_>>> {
        let path = self.cache.area(path);
        Ok(present(disk::open_regular(&path), &path)?.map(|file| Box::new(file) as _))
    }

    fn put(&self, path: &str, bytes: &mut dyn Read, _: u64) -> Result<()> {
        let draft = self.session.as_ref().context("it was opened only to be read")?.draft();
        disk::copy(bytes, &self.cache.disk.create(&draft)?, &draft)?;
        self.cache.disk.seal(&draft)?;
        self.cache.disk.publish(&draft, &self.cache.area(path))
    }
}
