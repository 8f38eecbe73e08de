//! Artifacts: typed trees of named files, each file stored under its own hash.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer, Serialize};

use crate::Hash;

/// One file of an artifact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Member {
    pub hash: Hash,
    pub size: u64,
}

/// Files by their relative, `/`-separated names. An artifact that is one file has the one member `""`.
pub type Members = BTreeMap<String, Member>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Artifact {
    pub kind: String,
    #[serde(deserialize_with = "checked_members")]
    pub members: Members,
}

impl Artifact {
    /// The artifact's one file, unless it is a folder.
    pub fn file(&self) -> Option<&Member> {
        self.members.get("")
    }

    /// The type and the content, as keys hold them.
    pub fn fingerprint(&self) -> serde_json::Value {
        let hashes: BTreeMap<_, _> = self.members.iter().map(|(name, member)| (name, member.hash)).collect();
        serde_json::json!({ "kind": self.kind, "members": hashes })
    }

    /// For one file, the hash of its bytes; for a folder, that of its fingerprint.
    pub fn hash(&self) -> Hash {
        self.file().map_or_else(|| Hash::of_json(&self.fingerprint()), |file| file.hash)
    }

    pub fn size(&self) -> u64 {
        self.members.values().fold(0, |sum, member| sum.saturating_add(member.size))
    }
}

/// Refuses a name that could lead out of the folder that it is joined to.
pub fn check_member_name(name: &str) -> Result<()> {
    let plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains('\0');
    ensure!(name.split('/').all(plain), "{name:?} is not a plain relative file name");
    Ok(())
}

pub(crate) fn checked_members<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Members, D::Error> {
    let members = Members::deserialize(deserializer)?;
    let mut names = members.keys().filter(|name| !name.is_empty() || members.len() > 1);
    names.try_for_each(|name| check_member_name(name)).map_err(serde::de::Error::custom)?;
    Ok(members)
}
