//! A first recipe for a user's corpus, sized to it.

use std::collections::HashSet;
use std::io::{Sink, sink};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use pipe_text::formats::{self, Files, Format, Options, Source};

use super::NewFile;
use crate::progress::say;

/// With fewer pairs, none can be held out.
const FEWEST_PAIRS: u64 = 20;

/// From this many pairs up: the model, the vocabulary, the updates and the batch.
const SIZES: [(u64, &str, u32, u32, u32); 4] = [
    (0, "tiny", 2000, 1000, 2048),
    (15_000, "tiny", 8000, 2000, 2048),
    (150_000, "small", 16_000, 20_000, 4096),
    (1_500_000, "base", 32_000, 100_000, 16_384),
];

#[derive(Args)]
pub struct OwnFiles {
    /// The training text to translate from, one sentence a line; or a TSV, CSV, JSON Lines or TMX file with both sides
    #[arg(required_unless_present = "example")]
    source: Option<String>,
    /// Its translation, line by line
    target: Option<String>,
    /// The two languages [default: the files' extensions, if those look like language codes]
    #[arg(long, num_args = 2, value_names = ["SOURCE", "TARGET"], action = clap::ArgAction::Set)]
    langs: Vec<String>,
    /// What divides the columns of a table with both sides, such as ';'
    #[arg(long, conflicts_with = "target")]
    separator: Option<String>,
    /// The pairs to validate on [default: some held out of training]
    #[arg(long, num_args = 2, value_names = ["SOURCE", "TARGET"], action = clap::ArgAction::Set)]
    dev: Vec<String>,
    /// The pairs to score on [default: some held out of training]
    #[arg(long, num_args = 2, value_names = ["SOURCE", "TARGET"], action = clap::ArgAction::Set)]
    test: Vec<String>,
    /// The recipe to write
    #[arg(long, value_name = "FILE", default_value = "recipe.toml")]
    name: PathBuf,
}

impl OwnFiles {
    pub fn recipe(&self) -> Result<NewFile> {
        let corpus: Vec<_> = [&self.source, &self.target].into_iter().flatten().cloned().collect();
        self.check_files(&corpus)?;
        let guessed = || {
            let langs = corpus.iter().map(|path| language(path)).collect::<Option<Vec<_>>>();
            langs.filter(|langs| langs.len() == 2).unwrap_or_default()
        };
        let langs = if self.langs.is_empty() { guessed() } else { self.langs.clone() };
        let pairs = count_pairs(&corpus, &langs, self.separator.clone())?;
        ensure!(pairs >= FEWEST_PAIRS, "{} has {pairs} lines, and at least {FEWEST_PAIRS} are needed", corpus[0]);
        let (_, model, vocab, steps, batch) = SIZES.into_iter().rfind(|size| size.0 <= pairs).unwrap_or(SIZES[0]);

        let held_out = |files: &[String], from: &str| {
            if files.is_empty() {
                return Ok(format!("op = \"sample\"\ninput = \"@{from}\"\ncount = {}", (pairs / 20).min(1000)));
            }
            count_pairs(files, &langs, None).and_then(|_| self.read_step(files, &langs))
        };
        // These are written without spaces, so that BLEU must count characters.
        let is_unspaced =
            langs.get(1).is_some_and(|lang| ["zh", "ja", "th", "lo", "km", "my"].contains(&lang.as_str()));
        let description = if langs.is_empty() { corpus.join(" to ") } else { langs.join(" to ") };
        let text = format!(
            include_str!("recipe.toml.in"),
            description = toml::Value::from(description),
            pairs = pairs,
            model = model,
            vocab = vocab,
            steps = steps,
            batch = batch,
            corpus = self.read_step(&corpus, &langs)?,
            test = held_out(&self.test, "clean")?,
            dev = held_out(&self.dev, "untested")?,
            tokenize = if is_unspaced { "char" } else { "13a" },
        );
        Ok((self.name.clone(), text.into_bytes()))
    }

    fn check_files(&self, corpus: &[String]) -> Result<()> {
        if let [file] = corpus {
            let hint = "name its translation too, or one TSV, CSV, JSON Lines or TMX file with both sides";
            let has_both =
                matches!(Format::of_name(file), Some(Format::Tsv | Format::Csv | Format::Jsonl | Format::Tmx));
            ensure!(has_both, "{file} is only one side of a corpus\nhint: {hint}");
        }
        for held_out in [&self.test, &self.dev] {
            let mut seen = HashSet::new();
            for path in corpus.iter().chain(held_out) {
                let is_new = std::fs::canonicalize(path).ok().is_none_or(|file| seen.insert(file));
                ensure!(
                    is_new,
                    "{path} is named twice\nhint: each side of the corpus and of a held-out set needs a file of its own"
                );
            }
        }
        Ok(())
    }

    fn read_step(&self, files: &[String], langs: &[String]) -> Result<String> {
        let files = match files {
            [source, target] => format!("source = {}\ntarget = {}", self.quote_path(source)?, self.quote_path(target)?),
            _ => {
                let separator = self.separator.as_ref().map(|separator| format!("\nseparator = {}", quote(separator)));
                format!("file = {}{}", self.quote_path(&files[0])?, separator.unwrap_or_default())
            }
        };
        let langs: Vec<_> = langs.iter().map(|lang| quote(lang)).collect();
        let langs = if langs.is_empty() { String::new() } else { format!("\nlangs = [{}]", langs.join(", ")) };
        Ok(format!("op = \"read\"\n{files}{langs}"))
    }

    /// A path from the shell, as the recipe must write it.
    fn quote_path(&self, path: &str) -> Result<String> {
        if self.name.parent().is_some_and(|folder| !matches!(folder.to_str(), Some("" | "."))) {
            return Ok(quote(std::path::absolute(path)?.to_str().context("this folder's name is not UTF-8")?));
        }
        Ok(quote(&format!("{}{path}", if path.starts_with(['@', '~']) { "./" } else { "" })))
    }
}

/// A TOML string that a recipe takes as it is.
fn quote(text: &str) -> String {
    toml::Value::from(text.replace("${", "$${")).to_string()
}

/// `de` from `train.de`, `train.de.gz` or `train.de.txt`.
fn language(path: &str) -> Option<String> {
    let name = Path::new(path).file_name()?.to_str()?;
    let mut endings = name.split_once('.')?.1.rsplit('.');
    let ending = endings.find(|ending| !["gz", "xz", "zst", "bz2", "txt", "sgm"].contains(ending))?;
    (ending.len() == 2 && ending.bytes().all(|byte| byte.is_ascii_lowercase())).then(|| ending.to_owned())
}

/// Reads the files as the recipe will, so that a fault in them shows now.
fn count_pairs(paths: &[String], langs: &[String], separator: Option<String>) -> Result<u64> {
    let side = |path: &String| {
        let is_file = std::fs::metadata(path).with_context(|| format!("cannot read {path}"))?.is_file();
        ensure!(is_file, "{path} is not an ordinary file");
        let source = Source { name: path.clone(), path: path.into(), format: Format::of_name(path) };
        Ok(Files { sources: vec![source], members: Vec::new() })
    };
    let (sides, scratch) = (paths.iter().map(side).collect::<Result<Vec<_>>>()?, tempfile::tempdir()?);
    let (options, mut nowhere): (_, [Sink; 2]) =
        (Options { langs: langs.to_vec(), separator, ..Options::default() }, [sink(); 2]);
    let report = formats::read(&sides, &options, scratch.path(), &|_| Ok(()), &mut nowhere)?;
    report.warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
    let pairs = report.dropped.kept;
    say(format_args!("{}: {pairs} pairs", paths.join(", ")));
    Ok(pairs)
}
