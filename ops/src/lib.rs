//! The catalogue of ops that pipe recipes use.

mod filter_length;
mod dedup;
mod remove_overlap;
mod sample;
mod concat;
mod swap;
mod pair;
mod show;
mod vocab;
pub mod rows;
pub mod types;

use pipe_engine::Catalogue;

/// Every op, in the order of the reference page.
pub fn catalogue() -> Catalogue {
    let mut ops = Catalogue::default();
    // Corpora
    ops.read_paths(types::TEXT, "read", "text");
    ops.add::<filter_length::FilterLength>();
    ops.add::<dedup::Dedup>();
    ops.add::<remove_overlap::RemoveOverlap>();
    ops.add::<sample::Sample>();
    ops.add::<concat::Concat>();
    ops.add::<swap::Swap>();
    ops.add::<pair::Pair>();
    ops.add::<show::Show>();
    ops.add::<vocab::Vocab>();

    // Text processing

    // Models

    // Scores

    // Other tools

    ops
}
