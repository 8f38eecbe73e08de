//! Corpus formats, Moses, subwords and metrics for pipe.

pub mod clean;
pub mod comparison;
pub mod formats;
pub mod language;
pub mod lines;
pub mod metrics;
pub mod moses;
mod rewrite;
pub mod stage;
pub mod subwords;
