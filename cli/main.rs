//! The `pipe` command.

mod cat;
mod devices;
mod doctor;
mod export;
mod failure;
mod machine;
mod progress;
mod project;
mod run;
mod stream;
mod subwords;
mod summary;
mod system;
mod translate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Machine translation experiments as cached graphs, from raw corpora to scores.
#[derive(Parser)]
#[command(name = "pipe", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Cat(cat::Cat),
    Translate(translate::Translate),
    Export(export::Export),
    Subwords(subwords::Subwords),
    Doctor(doctor::Doctor),
}

fn main() -> ExitCode {
    let result = match Arguments::try_parse().map(|arguments| arguments.command) {
        Ok(Command::Run(run)) => run.execute(),
        Ok(Command::Cat(cat)) => cat.execute(),
        Ok(Command::Translate(translate)) => translate.execute(),
        Ok(Command::Export(export)) => export.execute(),
        Ok(Command::Subwords(subwords)) => subwords.execute(),
        Ok(Command::Doctor(doctor)) => doctor.execute(),
        Err(error) => {
            if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
                summary::print_json(None, Some(error.to_string()));
            }
            error.exit()
        }
    };
    result.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
