mod comparison;
mod language;
mod lines;
mod metrics;
mod moses;
mod subwords;
mod support;
