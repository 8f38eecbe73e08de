//! `pipe completions`

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::failure::Failure;
use crate::summary::print;

/// Print a script that completes pipe's commands and options in a shell
#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn execute(&self) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Arguments::command(), "pipe", &mut script);
        print(String::from_utf8_lossy(&script).trim_end());
        Ok(())
    }
}
