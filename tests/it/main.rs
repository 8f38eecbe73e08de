//! Tests of the whole product.

mod caching;
mod command_line;
mod corpora;
mod demo_corpus;
mod download;
mod faults;
mod golden_keys;
mod gpu;
mod housekeeping;
mod init;
mod inspection;
mod interruption;
mod lab;
mod op_reference;
mod papers;
mod remotes;
mod scheduling;
mod schema;
mod scoring;
mod shell;
mod slurm;
mod status;
mod systems;
mod text_ops;
mod training;
mod trajectories;
