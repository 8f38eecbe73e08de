//! A model in CTranslate2's format: version 6 of its binary file, holding revision 7 of its `TransformerSpec`.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context as _, Result};
use pipe_kernels::{Entry, NORM_EPSILON, Param, position_signal};
use pipe_nmt::weights::TensorFile;
use pipe_nmt::{LONGEST, Transformer};
use pipe_text::subwords::{EOS, PAD};
use serde_json::json;

use crate::model::{Outline, WEIGHTS, write_json};

pub const MODEL: &str = "model.bin";
const CONFIG: &str = "config.json";
const VOCABULARIES: [&str; 2] = ["source_vocabulary.json", "target_vocabulary.json"];
pub const FILES: [&str; 4] = [MODEL, CONFIG, VOCABULARIES[0], VOCABULARIES[1]];

const SOURCE_TABLE: &str = "encoder/embeddings_0/weight";
const TARGET_TABLE: &str = "decoder/embeddings/weight";
/// The learned vector at every source position. CTranslate2 has none, so it goes into the position table.
const SOURCE_VECTOR: &str = "source_vector";

/// From the parts of our names to theirs, in this order. Matrices have the same layout in both.
const RENAMES: [(&str, &str); 14] = [
    ("source_embedding", SOURCE_TABLE),
    ("target_embedding", TARGET_TABLE),
    ("coder.norm", "coder/norm"),
    ("coder.", "coder/layer_"),
    ("self.qkv", "self.linear_0"),
    ("self.output", "self.linear_1"),
    (".self.", ".self_attention."),
    ("cross.q", "cross.linear_0"),
    ("cross.kv", "cross.linear_1"),
    ("cross.output", "cross.linear_2"),
    (".cross.", ".attention."),
    ("feed_forward.up", "ffn.linear_0"),
    ("feed_forward.down", "ffn.linear_1"),
    ("feed_forward", "ffn"),
];

fn their_name(ours: &str) -> String {
    let name = RENAMES.iter().fold(ours.to_owned(), |name, (ours, theirs)| name.replace(ours, theirs));
    name.replace("norm.gain", "layer_norm.gamma").replace("norm.bias", "layer_norm.beta").replace('.', "/")
}

/// Numbered as in the file.
#[derive(Clone, Copy)]
enum Type {
    F32 = 0,
    I8 = 1,
    I16 = 2,
}

/// Numbers are little-endian.
struct Writer(BufWriter<File>);

impl Writer {
    fn count(&mut self, count: usize) -> Result<()> {
        Ok(self.0.write_all(&u32::try_from(count).context("a tensor is too large for CTranslate2")?.to_le_bytes())?)
    }

    fn string(&mut self, text: &str) -> Result<()> {
        Ok(self.0.write_all(&[&(text.len() as u16 + 1).to_le_bytes(), text.as_bytes(), &[0]].concat())?)
    }

    fn variable(&mut self, name: &str, shape: &[usize], element: Type, bytes: &[u8]) -> Result<()> {
        self.string(name)?;
        self.0.write_all(&[shape.len() as u8])?;
        shape.iter().try_for_each(|&size| self.count(size))?;
        self.0.write_all(&[element as u8])?;
        self.count(bytes.len())?;
        Ok(self.0.write_all(bytes)?)
    }

    /// One row is a vector.
    fn tensor(&mut self, name: &str, rows: usize, values: impl IntoIterator<Item = f32>) -> Result<()> {
        let bytes: Vec<[u8; 4]> = values.into_iter().map(f32::to_le_bytes).collect();
        self.variable(name, &[rows, bytes.len() / rows][usize::from(rows == 1)..], Type::F32, bytes.as_flattened())
    }
}

fn write_weights(transformer: &Transformer, weights: &TensorFile, path: &Path) -> Result<()> {
    let (architecture, width) = (transformer.architecture, transformer.architecture.sizes.width);
    let (vectors, tensors): (Vec<&Entry>, Vec<_>) =
        transformer.layout.entries().iter().partition(|entry| entry.name == SOURCE_VECTOR);
    let offsets = [("encoder", weights.read(SOURCE_VECTOR, vectors[0].param)?), ("decoder", vec![0.0; width])];
    let mut settings = vec![("decoder/start_from_zero_embedding".to_owned(), Type::I8, vec![1])];
    for (stack, _) in &offsets {
        let heads = (architecture.sizes.heads as i16).to_le_bytes();
        settings.push((format!("{stack}/num_heads"), Type::I16, heads.into()));
        // Activation 0 is ReLU.
        let flags = [("pre_norm", 1), ("scale_embeddings", 1), ("activation", 0)];
        settings.extend(flags.map(|(name, value)| (format!("{stack}/{name}"), Type::I8, vec![value])));
    }

    let mut file = Writer(BufWriter::new(File::create(path)?));
    file.count(6)?;
    file.string("TransformerSpec")?;
    file.count(7)?;
    file.count(settings.len() + offsets.len() + tensors.len())?;
    settings.iter().try_for_each(|(name, element, bytes)| file.variable(name, &[], *element, bytes))?;
    for (stack, offset) in &offsets {
        let row = |position| position_signal(position, width).zip(offset).map(|(signal, offset)| signal + offset);
        file.tensor(&format!("{stack}/position_encodings/encodings"), LONGEST, (0..LONGEST).flat_map(row))?;
    }
    for Entry { name, param: param @ Param { rows, .. }, .. } in tensors {
        file.tensor(&their_name(name), *rows, weights.read(name, *param)?)?;
    }
    let aliases = &["decoder/projection/weight", SOURCE_TABLE][..1 + usize::from(architecture.shared_embeddings)];
    file.count(aliases.len())?;
    aliases.iter().try_for_each(|alias| file.string(alias).and_then(|()| file.string(TARGET_TABLE)))?;
    Ok(file.0.flush()?)
}

/// Writes [`FILES`] into `to`, from the model in `from`.
pub fn write(from: &Path, to: &Path) -> Result<()> {
    let Outline { architecture, source, target } = Outline::read(from)?;
    write_weights(&Transformer::new(architecture), &TensorFile::open(&from.join(WEIGHTS))?, &to.join(MODEL))
        .with_context(|| format!("cannot write `{MODEL}`"))?;
    write_json(to, VOCABULARIES[0], &source.entries())?;
    write_json(to, VOCABULARIES[1], &target.entries())?;
    // Nothing is unknown to our subwords. Without an `unk_token` among them, CTranslate2 would add one.
    let [pad, eos] = [PAD, EOS].map(|id| &target.entries()[id as usize]);
    let config = json!({
        "add_source_bos": false,
        "add_source_eos": true,
        "bos_token": pad,
        "decoder_start_token": pad,
        "eos_token": eos,
        "unk_token": pad,
        "layer_norm_epsilon": NORM_EPSILON,
    });
    write_json(to, CONFIG, &config)
}
