//! Corpus formats, Moses, subwords and metrics for pipe.

pub mod lines;
pub mod subwords;
