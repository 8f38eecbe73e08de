//! The content-addressed cache of pipe. `docs/cache.md` states its guarantees and its on-disk format.
//!
//! A [`Cache`] only reads. Whoever writes, or needs bytes to stay, starts a [`Session`] on it.

mod artifact;
mod collect;
mod disk;
mod hash;
mod inventory;
mod lease;
mod memo;
mod objects;
mod owner;
mod record;
mod remote;
mod root;
#[cfg(feature = "s3")]
mod s3;
mod session;
mod store;
mod trajectory;

pub use artifact::{Artifact, Member, Members, check_member_name};
pub use collect::{Collected, Policy};
pub use hash::Hash;
pub use inventory::{Usage, Verified};
pub use lease::{Holder, Lease, LeaseWatch};
pub use memo::Memo;
pub use objects::copy_out;
pub use owner::Owner;
pub use record::{Record, Stored};
pub use remote::Remote;
pub use root::{Root, RootStep};
pub use session::{Scratch, Session};
pub use store::Cache;
pub use trajectory::{Snapshot, Trajectory};

/// Seconds since 1970.
pub fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

pub fn user_id() -> u32 {
    rustix::process::getuid().as_raw()
}
