//! What pipe wrote, and others may have changed: exported models and the cache's documents.

use std::fs;
use std::path::PathBuf;

use pipe_cache::Hash;
use pipe_engine::context::Device;
use pipe_ops::device;
use pipe_ops::model::WEIGHTS;
use pipe_ops::system::{Running, System};

use super::fuzz;
use super::texts::LINE;
use crate::lab::{Lab, RECIPE, overwrite};

const SYSTEM: &str = r#"
targets = ["score"]
[steps]
pairs = { op = "read", source = "a.en", target = "a.en", langs = ["en", "en"] }
tokens = { op = "tokenize", input = "@pairs" }
truecaser = { op = "train_truecaser", input = "@tokens" }
cased = { op = "truecase", input = "@tokens", model = "@truecaser" }
vocab = { op = "vocab", input = "@cased", size = 60 }
output = { op = "translate", model = "@run", input = "@cased.source", beam = 1 }
score = { op = "score", hypothesis = "@output", reference = "a.en" }
[steps.run]
op = "train"
corpus = "@cased"
vocab = "@vocab"
model = { layers = 1, width = 8, feed_forward = 8, heads = 1 }
steps = 2
batch_tokens = 64
"#;

fn trained() -> Lab {
    let lab = Lab::new(SYSTEM);
    lab.write("a.en", "A brown dog runs.\nThe dog sleeps.\n");
    lab.run(&[]);
    lab
}

fn contents(files: &[PathBuf]) -> Vec<Vec<u8>> {
    files.iter().map(|file| fs::read(file).unwrap()).collect()
}

#[test]
fn exported_models() {
    let lab = trained();
    lab.pipe(&["export", RECIPE, "output", "export"]).exits(0);
    let folder = lab.project.join("export");
    let files: Vec<_> = pipe_engine::run::files_under(&folder).unwrap().into_values().collect();
    let sound = contents(&files);
    fuzz("export", 500, &sound.clone(), move |index, bytes| {
        let folder = lab.project.join("export");
        let mut bytes = bytes.to_vec();
        if files[index].ends_with(WEIGHTS) {
            mend_length(&mut bytes, &sound[index]);
        }
        overwrite(&files[index], bytes);
        let translate = || {
            Running::load(System::read(&folder)?, |precision| device::open(Device::Cpu, None, precision))?
                .translate(vec![LINE.to_owned()])
        };
        let lines = translate();
        overwrite(&files[index], &sound[index]);
        lines.inspect(|lines| assert_eq!(lines.len(), 1)).is_ok()
    });
}

/// Corrects the stated length of a mutated header, which would else be refused unread.
fn mend_length(bytes: &mut [u8], sound: &[u8]) {
    let tensors = sound.len() - 8 - u64::from_le_bytes(*sound.first_chunk().unwrap()) as usize;
    if let Some(length) = bytes.len().checked_sub(8 + tensors) {
        bytes[..8].copy_from_slice(&(length as u64).to_le_bytes());
    }
}

/// The real binary reads a cache in which one record, snapshot or root is changed, and filed under its new hash.
#[test]
fn cache_documents() {
    let lab = trained();
    lab.cached("records")
        .iter()
        .filter(|file| file.ends_with("first"))
        .for_each(|claim| fs::remove_file(claim).unwrap());
    let is_document = |file: &PathBuf| fs::read(file).unwrap().starts_with(b"{\"");
    let files: Vec<_> =
        ["records", "trajectories", "roots"].iter().flat_map(|area| lab.cached(area)).filter(is_document).collect();
    let sound = contents(&files);
    let commands: [&[&str]; 5] = [
        &["status", RECIPE],
        &["status", RECIPE, "--force", "run"],
        &["log", RECIPE, "run"],
        &["cache", "gc", "--dry-run", "--max-size", "1"],
        &["cache", "size"],
    ];
    fuzz("cache", 30, &sound.clone(), move |index, bytes| {
        let is_named_by_hash = files[index].ends_with(Hash::of(&sound[index]).to_string());
        let name = files[index].with_file_name(Hash::of(bytes).to_string());
        let name = if is_named_by_hash { name } else { files[index].clone() };
        fs::remove_file(&files[index]).unwrap();
        fs::write(&name, bytes).unwrap();
        // A document that is no JSON counts as absent, so one command will do for it.
        let is_json = serde_json::from_slice::<serde_json::Value>(bytes).is_ok();
        let is_sound = bytes == sound[index];
        for command in &commands[..if is_json && !(is_sound && index > 0) { commands.len() } else { 1 }] {
            let ended = lab.pipe(command);
            assert!(matches!(ended.code, Some(0..=2)) && !ended.stderr.contains("panicked"), "{}", ended.stderr);
            assert!(!is_sound || ended.code == Some(0), "{}", ended.stderr);
        }
        fs::remove_file(name).unwrap();
        fs::write(&files[index], &sound[index]).unwrap();
        is_json
    });
}
