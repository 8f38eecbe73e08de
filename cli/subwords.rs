//! `pipe subwords`

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use pipe_ops::system;
use pipe_ops::translator::BLOCK_LINES;

use crate::failure::Failure;
use crate::stream::{answer, stdin_lines};
use crate::system::{cannot_load, from_folder};

/// Turn raw lines into an exported model's subwords, as JSON lists, for another runtime such as CTranslate2
#[derive(Args)]
pub struct Subwords {
    /// The exported folder
    folder: PathBuf,
    /// Turn lists of the model's output subwords into finished lines
    #[arg(long)]
    decode: bool,
}

impl Subwords {
    pub fn execute(&self) -> Result<(), Failure> {
        let subwords = system::Subwords::new(from_folder(&self.folder)?);
        let subwords = subwords.with_context(|| cannot_load(&self.folder)).map_err(Failure::Usage)?;
        let mut number = 0_u64;
        let mut convert = |line: String| -> Result<String> {
            number += 1;
            if !self.decode {
                return Ok(serde_json::to_string(&subwords.encode(line))?);
            }
            let list = serde_json::from_str::<Vec<String>>(&line).ok().context("expected a JSON list of strings");
            list.and_then(|list| subwords.decode(&list)).with_context(|| format!("standard input, line {number}"))
        };
        Ok(answer(&stdin_lines(), BLOCK_LINES, |block| block.into_iter().map(&mut convert).collect())?)
    }
}
