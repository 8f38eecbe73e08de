//! Trained systems at work: `pipe translate`, `pipe export`, and translation that is interrupted.

mod chains;
mod ctranslate2;
mod exports;
mod resuming;

use std::fs::{self, File};
use std::path::Path;

use crate::lab::{Ended, Lab};

/// English to Finnish through every text stage, with a model that trains in a second or two.
const SYSTEM: &str = r#"
targets = ["output"]
vars = { steps = 30, beam = 2 }

[steps]
train_raw = { op = "read", source = "train.en", target = "train.fi", langs = ["en", "fi"] }
test_raw = { op = "read", source = "test.fi", target = "test.en", langs = ["fi", "en"] }
test_swapped = { op = "swap", input = "@test_raw" }
raw = { op = "concat", matrix.set = { train = "@train_raw", test = "@test_swapped" }, input = "${set}" }
normalized = { op = "normalize", matrix.set = ["train", "test"], input = "@raw" }
tokenized = { op = "tokenize", matrix.set = ["train", "test"], input = "@normalized", prefixes = "prefixes.txt" }
truecaser = { op = "train_truecaser", input = "@tokenized[set=train]" }
cased = { op = "truecase", matrix.set = ["train", "test"], input = "@tokenized", model = "@truecaser" }
tagged = { op = "tag", matrix.set = ["train", "test"], input = "@cased", tag = "<fi>" }
vocab = { op = "vocab", input = "@tagged[set=train]", size = 500 }
model = { op = "average", run = "@run", last = 2 }
translation = { op = "translate", model = "@model", input = "@tagged[set=test].source", beam = "${beam}" }
recased = { op = "detruecase", input = "@translation" }
output = { op = "detokenize", input = "@recased" }

[steps.run]
op = "train"
corpus = "@tagged[set=train]"
vocab = "@vocab"
model = { layers = 2, width = 32, feed_forward = 64, heads = 2 }
steps = "${steps}"
batch_tokens = 700
warmup = 20
checkpoint_every = 10
"#;

fn demo(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("recipes/demo").join(file)).unwrap()
}

fn first_lines(text: &str, count: usize) -> String {
    text.split_inclusive('\n').take(count).collect()
}

/// A project of [`SYSTEM`] with more steps, each one line of TOML.
fn lab(more: &[&str]) -> Lab {
    let lab = Lab::new(&SYSTEM.replace("[steps]\n", &format!("[steps]\n{}\n", more.join("\n"))));
    let awkward = "\n“Mr. Novák’s well-known sister” — (10 %) …\n  \nShe sees the Qq. Sister &amp; 猫_\\.\r\n";
    for lang in ["en", "fi"] {
        lab.write(&format!("train.{lang}"), demo(&format!("en-fi/train.{lang}")));
        let test = first_lines(&demo(&format!("en-fi/test.{lang}")), 40);
        lab.write(&format!("test.{lang}"), format!("\u{feff}{test}{awkward}No line end"));
    }
    lab.write("prefixes.txt", "Qq\n");
    lab
}

impl Lab {
    /// Runs pipe on one of the project's files as its standard input.
    fn pipe_from(&self, file: &str, arguments: &[&str]) -> Ended {
        let ended = self.command(arguments).stdin(File::open(self.project.join(file)).unwrap()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ended { code: ended.status.code(), stdout: text(ended.stdout), stderr: text(ended.stderr) }
    }

    /// What `pipe translate` makes of the raw test file.
    #[track_caller]
    fn translate(&self, arguments: &[&str]) -> String {
        self.pipe_from("test.en", &[&["translate"], arguments].concat()).exits(0).stdout
    }

    fn export(&self, arguments: &[&str]) -> Ended {
        self.pipe(&[&["export", crate::lab::RECIPE], arguments].concat())
    }
}
