//! How two results differ: in their figures, and line by line.

use std::fs::File;
use std::io::{BufRead, BufReader};

use anyhow::{Context, Result};
use console::style;
use pipe_cache::{Cache, Member, Record, Session, Stored};
use pipe_engine::op::OUT;
use pipe_engine::run::Surveyed;
use pipe_ops::types::{CORPUS, FILE, TEXT};
use serde_json::Value;

use super::Side;
use crate::progress::printable;
use crate::summary::print;

/// The figures that differ, bar those that tell of one invocation rather than of the result.
pub fn changes((old, new): (&Stored<Record>, &Stored<Record>)) -> Vec<String> {
    if old.outputs == new.outputs {
        return vec!["=> the same output".to_owned()];
    }
    let change = |(name, new): (&String, &Value)| {
        let (old, new) = old.stats.get(name)?.as_f64().zip(new.as_f64()).filter(|(old, new)| old != new)?;
        let digits = if old.fract() == 0.0 && new.fract() == 0.0 { 0 } else { 2 };
        Some(format!("=> {name}: {old:.digits$} -> {new:.digits$} ({:+.digits$})", new - old))
    };
    new.stats
        .iter()
        .filter(|(name, _)| !name.ends_with("_run") && !name.ends_with("_per_s"))
        .filter_map(change)
        .collect()
}

pub fn print_both(steps: [(&Side, &Surveyed); 2], cache: &Cache, most_lines: usize) -> Result<()> {
    let [old, new] = [("first", steps[0]), ("second", steps[1])].map(|(which, (side, step))| {
        let name = side.name(step);
        step.record.as_ref().with_context(|| format!("the {which} `{name}` has no result to compare\nhint: run it"))
    });
    let (old, new) = (old?, new?);
    changes((old, new)).iter().for_each(|change| print(printable(change)));

    let session = Session::start(cache)?;
    let step = steps[1].0.name(steps[1].1);
    for (port, after) in &new.outputs {
        let name = if port == OUT { step.to_owned() } else { format!("{step}.{port}") };
        let Some(before) = old.outputs.get(port).filter(|before| before.members != after.members) else { continue };
        if ![before, after].iter().all(|artifact| [TEXT, CORPUS, FILE].contains(&artifact.kind.as_str())) {
            print(format_args!("{} differs", printable(&name)));
            continue;
        }
        for (member, file) in &after.members {
            if let Some(earlier) = before.members.get(member).filter(|earlier| *earlier != file) {
                let name = printable(format!("{name}.{member}").trim_end_matches('.'));
                print_lines(&name, [earlier, file], &session, most_lines)?;
            }
        }
    }
    Ok(())
}

/// Compares line 1 with line 1, and so on, as suits translations of one text.
fn print_lines(name: &str, files: [&Member; 2], session: &Session, most: usize) -> Result<()> {
    let [old, new] = files.map(|file| {
        let path =
            session.obtain(file)?.with_context(|| format!("the bytes of `{name}` are no longer in the cache"))?;
        anyhow::Ok(BufReader::new(File::open(path)?).split(b'\n'))
    });
    let (mut old, mut new, mut lines, mut differing) = (old?, new?, 0, 0);
    loop {
        let pair = [old.next().transpose()?, new.next().transpose()?];
        if pair == [None, None] {
            print(format_args!("{name}: {differing} of {lines} lines differ"));
            return Ok(());
        }
        lines += 1;
        differing += usize::from(pair[0] != pair[1]);
        if pair[0] != pair[1] && differing <= most {
            print(style(format_args!("{name}, line {lines}")).dim());
            for (mark, line) in [style("-").red(), style("+").green()].iter().zip(pair) {
                line.inspect(|line| print(format_args!("{mark} {}", printable(&String::from_utf8_lossy(line)))));
            }
        }
    }
}
