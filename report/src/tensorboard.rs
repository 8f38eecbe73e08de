//! TensorBoard's event files: `Event` protocol buffers, framed as TFRecords.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crc::{CRC_32_ISCSI, Crc};

use crate::events::{self, Event, Point};

const PREFIX: &str = "events.out.tfevents.";
const SUFFIX: &str = ".pipe";

/// Makes `folder` a run that holds the training in a file of events. Its file only grows while the step's history does, so
/// TensorBoard can follow it; another history replaces it.
pub fn mirror(events: &Path, folder: &Path) -> io::Result<()> {
    let bytes = encode(&events::read(events));
    if bytes.is_empty() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with(PREFIX) && name.ends_with(SUFFIX) {
            match bytes.strip_prefix(&fs::read(&path)?[..]) {
                Some([]) => return Ok(()),
                Some(news) => return File::options().append(true).open(&path)?.write_all(news),
                None => fs::remove_file(&path)?,
            }
        }
    }
    // TensorBoard moves on only to a file with a later name.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    fs::write(folder.join(format!("{PREFIX}{}.{:09}{SUFFIX}", now.as_secs(), now.subsec_nanos())), bytes)
}

fn encode(events: &[Event]) -> Vec<u8> {
    let mut file = Vec::new();
    for event in events {
        let (point, scalars) = match event {
            Event::Update(at) => {
                let speed = ("train/target_tokens_per_s", at.target_tokens_per_s);
                (at, vec![("train/loss", at.loss), ("train/learning_rate", at.learning_rate), speed])
            }
            Event::Validation(at) => (at, vec![("dev/loss", at.loss), ("dev/bleu", at.bleu)]),
            _ => continue,
        };
        if file.is_empty() {
            file = record(&[wall_time(point), nested(3, b"brain.Event:2")].concat());
        }
        let values = scalars.into_iter().filter_map(|(tag, value)| Some(nested(1, &scalar(tag, value?))));
        let step = [vec![2 << 3], varint(point.inherited.saturating_add(point.update))].concat();
        file.extend(record(&[wall_time(point), step, nested(5, &values.flatten().collect::<Vec<_>>())].concat()));
    }
    file
}

/// Field 1 of an `Event`, a double.
fn wall_time(point: &Point) -> Vec<u8> {
    [&[1 << 3 | 1], &point.time.to_le_bytes()[..]].concat()
}

/// A `Summary.Value`: field 1 is its tag, and field 2 a float.
fn scalar(tag: &str, value: f64) -> Vec<u8> {
    [&nested(1, tag.as_bytes())[..], &[2 << 3 | 5], &(value as f32).to_le_bytes()].concat()
}

/// A field that is a string or a message.
fn nested(field: u8, bytes: &[u8]) -> Vec<u8> {
    [&[field << 3 | 2], &varint(bytes.len() as u64)[..], bytes].concat()
}

fn varint(number: u64) -> Vec<u8> {
    if number < 0x80 { vec![number as u8] } else { [vec![number as u8 | 0x80], varint(number >> 7)].concat() }
}

/// The length and the bytes, each followed by its masked CRC-32C.
fn record(bytes: &[u8]) -> Vec<u8> {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
    let check = |bytes: &[u8]| CRC.checksum(bytes).rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes();
    let length = (bytes.len() as u64).to_le_bytes();
    [&length[..], &check(&length), bytes, &check(bytes)].concat()
}
