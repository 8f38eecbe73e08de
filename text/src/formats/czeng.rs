//! CzEng 1.7, which is published as CzEng 1.6 and a script that leaves out some of its blocks.

use std::collections::HashSet;

use anyhow::{Context, Result};
use regex::Regex;

/// The blocks to leave out.
#[derive(Debug, Clone)]
pub struct CzengFilter(HashSet<String>);

impl CzengFilter {
    /// Takes the list of blocks from the text of `convert_czeng16_to_17.pl`, which is never run.
    pub fn parse(script: &str) -> Result<Self> {
        let list = Regex::new(r"qw\{([0-9\s]+)\}")?.captures(script);
        let list = list.context("it holds no list of blocks, so it is not convert_czeng16_to_17.pl")?;
        Ok(Self(list[1].split_whitespace().map(str::to_owned).collect()))
    }

    /// Whether the pair with this id, such as `subtitles-b123-00train-f4-s5`, is left out.
    pub(super) fn drops(&self, id: &str) -> bool {
        id.split('-').nth(1).and_then(|block| block.strip_prefix('b')).is_some_and(|block| self.0.contains(block))
    }
}
