//! Records: what a step gave, filed under its key.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Artifact, Cache, Hash, Member, Session, disk};

/// The name by which the first result for a key claims it.
pub(crate) const CLAIM: &str = "first";
const BRIEF_SECONDS: f64 = 1.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// All that the result depends on. Its hash is the key.
    pub manifest: Value,
    pub outputs: BTreeMap<String, Artifact>,
    /// The step's `log`, `events` and `summary`, where it had any.
    pub attachments: BTreeMap<String, Member>,
    pub stats: BTreeMap<String, Value>,
    pub warnings: Vec<String>,
    /// What making the result again would cost.
    pub seconds: f64,
    /// Seconds since 1970.
    pub finished: u64,
    pub user: String,
    pub host: String,
    pub device: String,
    pub precision: Option<String>,
    /// Added beside an earlier result, which other projects keep to.
    pub forced: bool,
}

impl Record {
    pub fn key(&self) -> Hash {
        Hash::of_json(&self.manifest)
    }

    /// Every object that the record names.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.outputs.values().flat_map(|artifact| artifact.members.values()).chain(self.attachments.values())
    }
}

/// A document with the exact bytes that it was read from, so that a copy keeps its hash and any newer fields.
#[derive(Clone, Debug)]
pub struct Stored<T> {
    pub hash: Hash,
    pub(crate) bytes: Vec<u8>,
    /// The file that it was read from, if any.
    path: Option<PathBuf>,
    value: T,
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Serialize + DeserializeOwned> Stored<T> {
    pub(crate) fn new(value: T) -> Result<Stored<T>> {
        let mut bytes = serde_json::to_vec(&value)?;
        bytes.push(b'\n');
        // Parsing applies the checks that a reader will apply.
        Ok(Stored { hash: Hash::of(&bytes), value: serde_json::from_slice(&bytes)?, bytes, path: None })
    }

    pub(crate) fn parse(bytes: Vec<u8>) -> Option<Stored<T>> {
        Some(Stored { hash: Hash::of(&bytes), value: serde_json::from_slice(&bytes).ok()?, bytes, path: None })
    }

    pub(crate) fn read(path: &Path) -> Option<Stored<T>> {
        Some(Stored { path: Some(path.to_owned()), ..Stored::parse(disk::read_document(path).ok()?)? })
    }

    /// The sound documents in a folder, in order of hash.
    pub(crate) fn read_all(folder: &Path) -> Vec<Stored<T>> {
        let read = |(name, path): (String, PathBuf)| {
            let hash: Hash = name.parse().ok()?;
            Stored::read(&path).filter(|document| document.hash == hash)
        };
        disk::list(folder).into_iter().filter_map(read).collect()
    }
}

impl Cache {
    pub(crate) fn record_folder(&self, key: &Hash) -> PathBuf {
        self.area("records").join(key.sharded())
    }

    /// The sound records of a key, in order of hash. There is at most one unless caches were merged or a step forced.
    pub fn records(&self, key: &Hash) -> Vec<Stored<Record>> {
        let folder = self.record_folder(key);
        let mut records = Stored::<Record>::read_all(&folder);
        if records.is_empty() {
            // The claim's owner has yet to give it its own name, or died first. It carries its hash on a line above.
            records.extend(disk::read_document(&folder.join(CLAIM)).ok().and_then(parse_claim));
        }
        records.retain(|record| record.key() == *key);
        records
    }
}

fn parse_claim(claim: Vec<u8>) -> Option<Stored<Record>> {
    let (hash, bytes) = claim.split_at_checked(65)?;
    Stored::parse(bytes.to_vec()).filter(|record| format!("{}\n", record.hash).as_bytes() == hash)
}

impl Session {
    /// Files a result whose objects are stored, and returns the record to go on with: the first for a key wins.
    /// A forced record is added beside the others, unless one of them has its outputs.
    pub fn publish(&self, record: Record) -> Result<Stored<Record>> {
        let record = Stored::new(record)?;
        let (cache, key) = (self.cache(), record.key());
        let prevailing =
            || cache.records(&key).into_iter().find(|other| !record.forced || other.outputs == record.outputs);
        if let Some(earlier) = prevailing() {
            return Ok(earlier);
        }
        if record.forced {
            return self.adopt(&record).map(|()| record);
        }
        // The claim needs no sync: it is checked when read, and the record follows it durably.
        let (draft, claim) = (self.draft(), cache.record_folder(&key).join(CLAIM));
        cache.disk.write(&draft, &[format!("{}\n", record.hash).as_bytes(), &record.bytes].concat())?;
        if cache.disk.claim(&draft, &claim)? {
            self.adopt(&record).inspect_err(|_| drop(disk::remove(&claim)))?;
            return Ok(record);
        }
        // A claim that holds no sound record counts for nothing.
        let winner = prevailing().unwrap_or(record);
        self.adopt(&winner).map(|()| winner)
    }

    /// Files a record under its own hash, as it is, unless it is there.
    pub fn adopt(&self, record: &Stored<Record>) -> Result<()> {
        let path = self.cache().record_folder(&record.key()).join(record.hash.to_string());
        if record.path.as_ref() == Some(&path) || disk::read_document(&path).is_ok_and(|there| there == record.bytes) {
            return Ok(());
        }
        self.cache().disk.put(&self.sealed_draft(&record.bytes)?, &path)?;
        // Should a power cut take the record of a brief step, that step just runs again.
        if record.seconds < BRIEF_SECONDS { Ok(()) } else { disk::sync_parent(&path) }
    }
}
