mod lines;
mod support;
