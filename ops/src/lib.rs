//! The catalogue of ops that pipe recipes use.

pub mod types;

use pipe_engine::Catalogue;

/// Every op, in the order of the reference page.
pub fn catalogue() -> Catalogue {
    let mut ops = Catalogue::default();
    // Corpora
    ops.read_paths(types::TEXT, "read", "text");

    // Text processing

    // Models

    // Scores

    // Other tools

    ops
}
