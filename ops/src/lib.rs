//! The catalogue of ops that pipe recipes use.

mod average;
mod check_overlap;
mod compare;
mod concat;
mod correct_language;
mod dedup;
mod detokenize;
mod detruecase;
pub mod device;
mod download;
mod encode;
mod filter_language;
mod filter_length;
mod held_out;
mod import;
mod journal;
mod line_wise;
mod lowercase;
pub mod model;
mod normalize;
mod pair;
mod read;
mod remove_overlap;
pub mod rows;
mod sample;
mod score;
mod shard;
mod shell;
mod show;
mod swap;
pub mod system;
mod tag;
mod tokenize;
mod train;
mod train_truecaser;
mod translate;
pub mod translator;
mod truecase;
pub mod types;
mod vocab;

use pipe_engine::Catalogue;

/// Every op, in the order of the reference page.
pub fn catalogue() -> Catalogue {
    let mut ops = Catalogue::default();
    // Corpora
    ops.read_paths(types::TEXT, "read", "text");
    ops.add::<read::Read>();
    ops.add::<download::Download>();
    ops.add::<filter_length::FilterLength>();
    ops.add::<dedup::Dedup>();
    ops.add::<remove_overlap::RemoveOverlap>();
    ops.add::<check_overlap::CheckOverlap>();
    ops.check_plans(held_out::add_overlap_checks);
    ops.add::<sample::Sample>();
    ops.add::<shard::Shard>();
    ops.add::<concat::Concat>();
    ops.add::<swap::Swap>();
    ops.add::<pair::Pair>();
    ops.add::<show::Show>();
    ops.add::<vocab::Vocab>();

    // Text processing
    ops.add::<normalize::Normalize>();
    ops.add::<tokenize::Tokenize>();
    ops.add::<lowercase::Lowercase>();
    ops.add::<train_truecaser::TrainTruecaser>();
    ops.add::<truecase::Truecase>();
    ops.add::<detruecase::Detruecase>();
    ops.add::<detokenize::Detokenize>();
    ops.add::<tag::Tag>();
    ops.add::<filter_language::FilterLanguage>();
    ops.add::<correct_language::CorrectLanguage>();

    // Models
    ops.add::<train::Train>();
    ops.add::<average::Average>();
    ops.add::<translate::Translate>();
    ops.read_paths(types::MODEL, "import", "folder");
    ops.add::<import::Import>();
    ops.add::<encode::Encode>();

    // Scores
    ops.add::<score::Score>();
    ops.add::<compare::Compare>();

    // Other tools
    ops.add::<shell::Shell>();

    ops
}
