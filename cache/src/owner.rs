//! Who is doing something: a user, a host and a process.

use std::fmt;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use rustix::process::{Pid, test_kill_process};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    pub user: String,
    pub host: String,
    pub pid: u32,
    /// The boot and the namespace within which `pid` names a process.
    pid_space: String,
    /// When the process started, in the kernel's ticks: this tells a reused `pid`.
    started: Option<u64>,
}

impl Owner {
    pub fn current() -> &'static Owner {
        static CURRENT: LazyLock<Owner> = LazyLock::new(|| {
            let boot = fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_default();
            let namespace = fs::read_link("/proc/self/ns/pid").unwrap_or_default();
            let pid = std::process::id();
            Owner {
                user: std::env::var("USER").unwrap_or_else(|_| format!("uid {}", crate::user_id())),
                host: rustix::system::uname().nodename().to_string_lossy().into_owned(),
                pid,
                pid_space: format!("{} {}", boot.trim(), namespace.display()),
                started: process_state(pid).map(|(_, started)| started),
            }
        });
        &CURRENT
    }

    /// True only where this machine can prove that the process has ended.
    pub fn is_gone(&self) -> bool {
        let here = Owner::current();
        if (&self.host, &self.pid_space) != (&here.host, &here.pid_space) {
            return false;
        }
        let pid = i32::try_from(self.pid).ok().and_then(Pid::from_raw);
        pid.is_none_or(|pid| test_kill_process(pid) == Err(rustix::io::Errno::SRCH))
            || process_state(self.pid).is_some_and(|(zombie, started)| zombie || Some(started) != self.started)
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} on {} (process {})", self.user.escape_debug(), self.host.escape_debug(), self.pid)
    }
}

/// Whether a process is a zombie, and when it started.
fn process_state(pid: u32) -> Option<(bool, u64)> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
    Some((fields.next()? == "Z", fields.nth(18)?.parse().ok()?))
}

/// 32 random hexadecimal digits.
pub(crate) fn unique_name() -> String {
    let random = || RandomState::new().hash_one(std::process::id());
    format!("{:016x}{:016x}", random(), random())
}
