//! BLAKE3 hashes, written as 64 lower-case hexadecimal digits.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hash([u8; 32]);

impl Hash {
    pub fn of(bytes: impl AsRef<[u8]>) -> Hash {
        Hash(blake3::hash(bytes.as_ref()).into())
    }

    /// The hash of a document's canonical encoding, which `docs/recipes.md` specifies.
    pub fn of_json(document: &Value) -> Hash {
        let mut bytes = Vec::with_capacity(512);
        bytes.extend_from_slice(b"pipe key 1\n");
        encode(document, &mut bytes);
        Hash::of(bytes)
    }

    /// The hash and the length of all that `reader` gives.
    pub fn of_reader(reader: impl Read) -> io::Result<(Hash, u64)> {
        let mut hasher = blake3::Hasher::new();
        hasher.update_reader(reader)?;
        Ok((Hash(hasher.finalize().into()), hasher.count()))
    }

    pub fn of_file(path: &Path) -> io::Result<(Hash, u64)> {
        Hash::of_reader(File::open(path)?)
    }

    /// The first 12 digits, for messages.
    pub fn short(&self) -> String {
        self.to_string()[..12].to_owned()
    }

    /// `ab/abcd...`, which keeps folders small.
    pub(crate) fn sharded(&self) -> String {
        let hex = self.to_string();
        format!("{}/{hex}", &hex[..2])
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&blake3::Hash::from(self.0).to_hex())
    }
}

impl fmt::Debug for Hash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Hash {
    type Err = blake3::HexError;

    fn from_str(hex: &str) -> Result<Hash, Self::Err> {
        blake3::Hash::from_hex(hex).map(|hash| Hash(hash.into()))
    }
}

impl Serialize for Hash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Hash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Hash, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

fn encode(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Null => out.push(b'n'),
        Value::Bool(flag) => out.push(if *flag { b't' } else { b'f' }),
        Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
            Some(float) => out.extend(format!("r{:016x}", float.to_bits()).bytes()),
            None => out.extend(format!("i{number};").bytes()),
        },
        Value::String(text) => encode_string(text, out),
        Value::Array(items) => {
            out.push(b'[');
            items.iter().for_each(|item| encode(item, out));
            out.push(b']');
        }
        Value::Object(fields) => {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_unstable_by_key(|(name, _)| *name);
            out.push(b'{');
            for (name, value) in fields {
                encode_string(name, out);
                encode(value, out);
            }
            out.push(b'}');
        }
    }
}

fn encode_string(text: &str, out: &mut Vec<u8>) {
    write!(out, "s{}:", text.len()).expect("a vector takes any bytes");
    out.extend_from_slice(text.as_bytes());
}
