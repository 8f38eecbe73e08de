//! Tests of the whole product.

mod caching;
mod command_line;
mod corpora;
mod demo_corpus;
mod download;
mod golden_keys;
mod gpu;
mod interruption;
mod lab;
mod op_reference;
mod papers;
mod scheduling;
mod scoring;
mod shell;
mod systems;
mod text_ops;
mod training;
