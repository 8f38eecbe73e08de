//! The catalogue of ops that pipe recipes use.

mod concat;
mod dedup;
mod filter_length;
mod pair;
mod remove_overlap;
pub mod rows;
mod sample;
mod show;
mod swap;
pub mod types;
mod vocab;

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
