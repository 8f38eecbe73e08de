//! The Transformer of pipe: model, training and search.
