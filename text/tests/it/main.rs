mod lines;
mod subwords;
mod support;
