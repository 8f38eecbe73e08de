//! The types of artifact that ops exchange, and the markers with which ports accept them.

use pipe_engine::accepts;
use pipe_engine::op::Info;
pub use pipe_engine::op::{Any, FILE, FOLDER, File};

/// One file of UTF-8 lines, each ended by LF.
pub const TEXT: &str = "text";
/// Two aligned texts: the members [`SOURCE`] and [`TARGET`].
pub const CORPUS: &str = "corpus";
pub const VOCABULARY: &str = "vocabulary";
pub const TRUECASER: &str = "truecaser";
/// A corpus as the token ids that training reads.
pub const ENCODED: &str = "encoded";
pub const RUN: &str = "run";
pub const MODEL: &str = "model";
pub const SCORES: &str = "scores";

pub const SOURCE: &str = "source";
pub const TARGET: &str = "target";

accepts!(Text: TEXT);
accepts!(Corpus: CORPUS);
accepts!(TextOrCorpus: TEXT, CORPUS);
accepts!(Vocabulary: VOCABULARY);
accepts!(Truecaser: TRUECASER);
accepts!(Encoded: ENCODED);
accepts!(Run: RUN);
accepts!(RunOrModel: RUN, MODEL);
accepts!(Scores: SCORES);

const LANGS: &str = "langs";

/// A text in these languages; none if they are unknown.
pub fn text(langs: &[String]) -> Info {
    Info::new(TEXT).with_fact(LANGS, langs)
}

/// A corpus of two texts.
pub fn corpus(source: Info, target: Info) -> Info {
    Info::new(CORPUS).with_member(SOURCE, source).with_member(TARGET, target)
}

/// The languages of a text; none if they are unknown.
pub fn langs(text: &Info) -> Vec<String> {
    text.fact(LANGS).unwrap_or_default()
}

/// The languages of one side of a corpus, [`SOURCE`] or [`TARGET`].
pub fn side_langs(corpus: &Info, side: &str) -> Vec<String> {
    corpus.members.get(side).map(langs).unwrap_or_default()
}

const TAGS: &str = "tags";

/// The tags, such as `<fi>`, that the lines of a text are known to start with.
pub fn tags(text: &Info) -> Vec<String> {
    text.fact(TAGS).unwrap_or_default()
}

/// A text whose lines may also start with these tags.
pub fn with_tags(text: Info, more: &[String]) -> Info {
    let all: std::collections::BTreeSet<String> = tags(&text).into_iter().chain(more.iter().cloned()).collect();
    if all.is_empty() { text } else { text.with_fact(TAGS, Vec::from_iter(all)) }
}
