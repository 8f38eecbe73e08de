//! A step's `resources` table, which overrides what its op asks for.

use bytesize::ByteSize;

use super::diagnostic::Result;
use super::value::{Node, Value, check_keys, get};
use crate::op::Resources;

pub fn apply(node: &Node, resources: &mut Resources) -> Result<()> {
    let table = node.table()?;
    check_keys(table, &["threads", "memory", "gpus", "time"], "`resources`")?;
    if let Some(threads) = get(table, "threads") {
        resources.threads = Some(count(threads, 1)?);
    }
    if let Some(gpus) = get(table, "gpus") {
        resources.gpus = count(gpus, 0)?;
    }
    if let Some(memory) = get(table, "memory") {
        let with_unit = memory.as_str().filter(|text| text.ends_with(char::is_alphabetic));
        let size = with_unit.and_then(|text| text.parse::<ByteSize>().ok());
        resources.memory = size.ok_or_else(|| memory.error("expected a size such as \"16 GiB\""))?.as_u64();
    }
    if let Some(time) = get(table, "time") {
        // There, `M` would be months.
        let duration =
            time.as_str().filter(|text| !text.contains('M')).and_then(|text| humantime::parse_duration(text).ok());
        resources.seconds = Some(duration.ok_or_else(|| time.error("expected a time such as \"2h 30m\""))?.as_secs());
    }
    Ok(())
}

fn count(node: &Node, least: usize) -> Result<usize> {
    let Value::Integer(number) = node.value else { return Err(node.expected("an integer")) };
    let count = usize::try_from(number).ok().filter(|&count| count >= least);
    count.ok_or_else(|| node.error(format!("expected at least {least}, found {number}")))
}
