//! The compute backends of pipe's Transformer.
