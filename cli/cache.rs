//! `pipe cache`

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, anyhow};
use bytesize::ByteSize;
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use pipe_cache::{Cache, Policy};

use crate::failure::Failure;
use crate::progress::{duration, printable, say};
use crate::project::CacheArgs;
use crate::summary::print;

/// Set up, measure, check and trim the cache
#[derive(Args)]
pub struct CacheCommand {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    cache: CacheArgs,
}

#[derive(Subcommand)]
enum Action {
    /// Make a cache; any other command makes a private one by itself
    Init {
        /// Let everyone in the folder's group use it and add to it
        #[arg(long)]
        shared: bool,
        /// The group to share with [default: the folder's own]
        #[arg(long, requires = "shared")]
        group: Option<String>,
    },
    /// Show how much room results take, and which recipes keep them
    Size,
    /// Check every file against its hash
    Verify {
        /// Remove damaged files
        #[arg(long)]
        remove: bool,
    },
    /// Clear what dead runs left and, given a limit, results that no recipe's latest run uses
    Gc {
        /// Give up results unused for this long, such as 30d
        #[arg(long, value_name = "AGE", value_parser = humantime::parse_duration)]
        older_than: Option<Duration>,
        /// Give up results, the cheapest for their size first, until the cache fits in this, such as 500GB; a bare number is bytes
        #[arg(long, value_name = "SIZE")]
        max_size: Option<ByteSize>,
        /// Only tell what would go
        #[arg(long)]
        dry_run: bool,
    },
    /// Stop keeping the results of your recipes at or under a path, so that gc may take them
    Forget {
        /// A recipe or a folder, which need not exist any more
        path: PathBuf,
    },
}

impl CacheCommand {
    pub fn execute(&self) -> Result<(), Failure> {
        let existing = || Cache::open_existing(&self.cache.folder()?).map_err(Failure::Usage);
        match &self.action {
            Action::Init { shared, group } => init(self.cache.open()?, *shared, group.as_deref()),
            Action::Size => size(&existing()?),
            Action::Verify { remove } => verify(&existing()?, *remove),
            &Action::Gc { older_than, max_size, dry_run } => {
                collect(&existing()?, Policy { older_than, max_bytes: max_size.map(|size| size.0), dry_run })
            }
            Action::Forget { path } => {
                let path = path.canonicalize().or_else(|_| std::path::absolute(path)).context("the path is empty")?;
                let forgotten = existing()?.forget(&path)?;
                forgotten.iter().for_each(|root| print(format_args!("forgot {}", describe(root))));
                let none = || anyhow!("you have run no recipe under {}\nhint: see `pipe cache size`", path.display());
                if forgotten.is_empty() { Err(Failure::Usage(none())) } else { Ok(()) }
            }
        }
    }
}

pub fn bytes(count: u64) -> String {
    ByteSize(count).display().si().to_string()
}

fn describe(root: &pipe_cache::Root) -> String {
    printable(format!("{} {}", root.recipe, root.variant).trim_end())
}

fn init(cache: Cache, shared: bool, group: Option<&str>) -> Result<(), Failure> {
    if let Some(group) = group {
        let changed = Command::new("chgrp").args(["--", group]).arg(cache.folder()).status();
        if !changed.context("cannot start chgrp")?.success() {
            return Err(Failure::Usage(anyhow!("cannot give the cache to the group `{group}`")));
        }
    }
    if shared {
        cache.share()?;
    }
    let (folder, readers) = (cache.folder().display(), if shared { ", shared with its group" } else { "" });
    print(format_args!("{folder} is a cache{readers}"));
    say(format_args!("hint: to use it, set PIPE_CACHE={folder}"));
    Ok(())
}

fn size(cache: &Cache) -> Result<(), Failure> {
    let mut usage = cache.usage()?;
    print(format_args!("{:>10}  in {}, for {} records", bytes(usage.bytes), cache.folder().display(), usage.records));
    print(format_args!(
        "{:>10}  unused; `pipe cache gc` frees it, given --max-size or --older-than",
        bytes(usage.bytes - usage.bytes_in_use)
    ));
    print(format_args!("{:>10}  in use, some of it by several recipes:", bytes(usage.bytes_in_use)));
    usage.roots.sort_by_key(|(_, size)| std::cmp::Reverse(*size));
    for (root, size) in &usage.roots {
        print(format_args!("{:>10}    {}: {}", bytes(*size), printable(&root.user), describe(root)));
    }
    Ok(())
}

fn verify(cache: &Cache, remove: bool) -> Result<(), Failure> {
    let style = ProgressStyle::with_template("verifying {wide_bar} {decimal_bytes}/{decimal_total_bytes}, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.context("a bug in pipe")?);
    let verified = cache.verify(remove, |read, total| {
        bar.set_length(total);
        bar.set_position(read);
    });
    bar.finish_and_clear();
    let verified = verified?;
    let verdict = if remove { "removed" } else { "damaged" };
    verified.damaged.iter().for_each(|path| print(format_args!("{verdict} {}", path.display())));
    print(format_args!(
        "checked {} files ({}): {} {verdict}",
        verified.files,
        bytes(verified.bytes),
        verified.damaged.len()
    ));
    if verified.damaged.is_empty() || remove {
        return Ok(());
    }
    Err(anyhow!("the cache has damaged files, which no run will use\nhint: `pipe cache verify --remove` clears them")
        .into())
}

fn collect(cache: &Cache, policy: Policy) -> Result<(), Failure> {
    let collected = cache.collect(policy)?;
    for (op, (size, seconds)) in &collected.by_op {
        print(format_args!("{:>10}  {} ({} of work)", bytes(*size), printable(op), duration(*seconds)));
    }
    if collected.leftover_bytes > 0 {
        print(format_args!("{:>10}  left by dead runs and old failures", bytes(collected.leftover_bytes)));
    }
    let freed = collected.leftover_bytes + collected.by_op.values().map(|(size, _)| size).sum::<u64>();
    let verb = if policy.dry_run { "would free" } else { "freed" };
    print(format_args!("{verb} {}, leaving {}", bytes(freed), bytes(collected.remaining_bytes)));
    match policy.max_bytes {
        Some(limit) if collected.remaining_bytes > limit => {
            say("hint: the rest is in use; `pipe cache size` tells by which recipes, and `pipe cache forget` frees one")
        }
        None if policy.older_than.is_none() => {
            say("hint: to give up unused results too, add --older-than or --max-size")
        }
        _ => {}
    }
    Ok(())
}
