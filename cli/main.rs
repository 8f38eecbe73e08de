//! The `pipe` command.

mod cache;
mod cat;
mod check;
mod cluster;
mod completions;
mod config;
mod detach;
mod devices;
mod diff;
mod doctor;
mod export;
mod failure;
mod graph;
mod init;
mod log;
mod machine;
mod ops;
mod progress;
mod project;
mod report;
mod run;
mod schema;
mod signals;
mod status;
mod stream;
mod subwords;
mod summary;
mod system;
mod targets;
mod tensorboard;
mod transfer;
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
    Init(init::Init),
    Check(check::Check),
    Status(status::Status),
    Run(run::Run),
    Cat(cat::Cat),
    Report(report::Report),
    Translate(translate::Translate),
    Export(export::Export),
    Subwords(subwords::Subwords),
    Log(log::Log),
    Diff(diff::Diff),
    Graph(graph::Graph),
    Push(transfer::Push),
    Pull(transfer::Pull),
    Cache(cache::CacheCommand),
    Doctor(doctor::Doctor),
    #[command(hide = true)]
    Job(cluster::Job),
    Ops(ops::Ops),
    Schema(schema::Schema),
    Completions(completions::Completions),
}

fn main() -> ExitCode {
    // With a handler, a write past the limit on file size fails as on a full disk.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let result = match Arguments::try_parse().map(|arguments| arguments.command) {
        Ok(Command::Run(run)) => run.execute(),
        Ok(Command::Cat(cat)) => cat.execute(),
        Ok(Command::Report(report)) => report.execute(),
        Ok(Command::Translate(translate)) => translate.execute(),
        Ok(Command::Export(export)) => export.execute(),
        Ok(Command::Subwords(subwords)) => subwords.execute(),
        Ok(Command::Push(push)) => push.execute(),
        Ok(Command::Pull(pull)) => pull.execute(),
        Ok(Command::Cache(cache)) => cache.execute(),
        Ok(Command::Doctor(doctor)) => doctor.execute(),
        Ok(Command::Job(job)) => job.execute(),
        Ok(Command::Init(init)) => init.execute(),
        Ok(Command::Check(check)) => check.execute(),
        Ok(Command::Status(status)) => status.execute(),
        Ok(Command::Log(log)) => log.execute(),
        Ok(Command::Diff(diff)) => diff.execute(),
        Ok(Command::Graph(graph)) => graph.execute(),
        Ok(Command::Ops(ops)) => ops.execute(),
        Ok(Command::Schema(schema)) => schema.execute(),
        Ok(Command::Completions(completions)) => completions.execute(),
        Err(error) => {
            if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
                summary::print_json(None, Some(error.to_string()));
            }
            error.exit()
        }
    };
    result.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
