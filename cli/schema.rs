//! `pipe schema`

use clap::Args;

use crate::failure::Failure;
use crate::summary::print;

/// Print a JSON Schema of recipes, with which editors complete and check them
#[derive(Args)]
pub struct Schema {}

impl Schema {
    pub fn execute(&self) -> Result<(), Failure> {
        print(format_args!("{:#}", pipe_engine::recipe::schema(&pipe_ops::catalogue())));
        Ok(())
    }
}
