//! Artifacts: typed trees of named files, each file stored under its own hash.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer, Serialize};

use crate::Hash;

/// One file of an artifact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Member {
    pub hash: Hash,
    pub size: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub executable: bool,
}

/// Files by their relative, `/`-separated names.
pub type Members = BTreeMap<String, Member>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Artifact {
    pub kind: String,
    #[serde(deserialize_with = "checked_members")]
    pub members: Members,
}

impl Artifact {
    /// Names the whole tree.
    pub fn hash(&self) -> Hash {
        Hash::of_json(&serde_json::json!(self))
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
    members.keys().try_for_each(|name| check_member_name(name)).map_err(serde::de::Error::custom)?;
    Ok(members)
}
