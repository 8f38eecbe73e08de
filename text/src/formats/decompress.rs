//! Opening a file through its compression, within a limit on what it unpacks to.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A file may unpack to this much, and beyond that to [`MAX_RATIO`] times the bytes read from it. Text packs to
/// between a third and a tenth.
const ALWAYS_ALLOWED: u64 = 16 << 20;
const MAX_RATIO: u64 = 200;

/// Packed bytes are read in blocks of this size.
const BLOCK_BYTES: usize = 1 << 16;
/// When one block unpacks to more than this, the whole file is first tried against the limit without being parsed.
/// Parsing empty lines is a hundred times slower than unpacking them.
const SUSPICIOUS_BYTES: u64 = 2 << 20;

/// Enough for `xz -9`, and for dictionaries three times its size.
const XZ_MEMORY_KB: u32 = 256 << 10;

pub(super) type Stream<'a> = Box<dyn Read + Send + 'a>;

/// Told how many more bytes of the users' files have been read. An error from it stops the reading.
pub type Watcher<'a> = &'a (dyn Fn(usize) -> io::Result<()> + Sync);

/// The account of one of the user's files, shared by all that is unpacked from it.
#[derive(Clone)]
pub(super) struct Budget<'a> {
    packed: Arc<AtomicU64>,
    unpacked: Arc<AtomicU64>,
    limit: Option<u64>,
    watcher: Watcher<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Option<u64>, watcher: Watcher<'a>) -> Self {
        Self { packed: Arc::default(), unpacked: Arc::default(), limit, watcher }
    }

    pub fn packed(&self) -> u64 {
        self.packed.load(Relaxed)
    }

    pub fn count_packed(&self, bytes: usize) -> io::Result<()> {
        self.packed.fetch_add(bytes as u64, Relaxed);
        (self.watcher)(bytes)
    }

    pub fn count_unpacked(&self, bytes: usize) -> io::Result<()> {
        let unpacked = self.unpacked.fetch_add(bytes as u64, Relaxed) + bytes as u64;
        let excess = match self.limit {
            Some(limit) if unpacked > limit => format!("{limit} bytes"),
            None if unpacked > ALWAYS_ALLOWED + MAX_RATIO * self.packed() => {
                format!("{MAX_RATIO} times its size")
            }
            _ => return (self.watcher)(0),
        };
        let hint = "if that is as it should be, raise `max_unpacked_gb`";
        Err(io::Error::other(format!("it unpacks to over {excess}, which is the limit\nhint: {hint}")))
    }

    /// Opens a file and takes off any compression, which its first bytes name. `is_original` tells the user's own file
    /// from a member that has been extracted, and so counted already.
    pub fn open(&self, path: &Path, is_original: bool) -> io::Result<(Content, Stream<'a>)> {
        let since_block = Arc::new(AtomicU64::new(0));
        let (budget, from_block) = (self.clone(), since_block.clone());
        let file = Counted(File::open(path)?, move |bytes| {
            from_block.store(0, Relaxed);
            budget.count_packed(if is_original { bytes } else { 0 })
        });
        let mut untried = Some((self.fork(), path.to_owned()));
        let budget = self.clone();
        let stream = unpacked(Box::new(file), move |bytes| {
            if since_block.fetch_add(bytes as u64, Relaxed) > SUSPICIOUS_BYTES
                && let Some((fork, path)) = untried.take()
            {
                fork.try_out(&path, is_original)?;
            }
            budget.count_unpacked(bytes)
        });
        let (head, stream) = peek(stream?)?;
        Ok((Content::of(&head), stream))
    }

    /// An account of its own, which starts where this one stands.
    fn fork(&self) -> Self {
        let copy = |count: &AtomicU64| Arc::new(AtomicU64::new(count.load(Relaxed)));
        Self { packed: copy(&self.packed), unpacked: copy(&self.unpacked), ..*self }
    }

    /// Unpacks a file to nowhere, and shows no progress.
    fn try_out(&self, path: &Path, is_original: bool) -> io::Result<()> {
        let file = Counted(File::open(path)?, |bytes: usize| {
            self.packed.fetch_add(if is_original { bytes as u64 } else { 0 }, Relaxed);
            Ok(())
        });
        let stream = unpacked(Box::new(file), |bytes| self.count_unpacked(bytes))?;
        io::copy(&mut BufReader::with_capacity(1 << 18, stream), &mut io::sink()).map(drop)
    }
}

/// The stream beneath any compression. `count` is told the size of each read that had to be unpacked.
fn unpacked<'a>(stream: Stream<'a>, count: impl FnMut(usize) -> io::Result<()> + Send + 'a) -> io::Result<Stream<'a>> {
    let (head, stream) = peek(stream)?;
    let buffered = |stream| BufReader::with_capacity(BLOCK_BYTES, stream);
    let decoder: Stream = match head.as_slice() {
        [0x1F, 0x8B, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(buffered(stream))),
        [0xFD, b'7', b'z', b'X', b'Z', 0, ..] => {
            Box::new(lzma_rust2::XzReader::new_mem_limit(buffered(stream), true, XZ_MEMORY_KB))
        }
        // The second is a skippable frame, with which pzstd begins.
        [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
            Box::new(zstd::Decoder::with_buffer(buffered(stream))?)
        }
        [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', b'Y', b'&', ..] | [b'B', b'Z', b'h', _, 0x17, ..] => {
            Box::new(bzip2::bufread::MultiBzDecoder::new(buffered(stream)))
        }
        _ => return Ok(stream),
    };
    Ok(Box::new(Counted(decoder, count)))
}

/// What a file holds beneath its compression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Tar,
    Zip,
    Sentences,
}

impl Content {
    fn of(head: &[u8]) -> Self {
        match (head, head.get(257..265)) {
            (_, Some(b"ustar\x0000" | b"ustar  \0")) => Self::Tar,
            ([b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..], _) => Self::Zip,
            _ => Self::Sentences,
        }
    }
}

/// The first bytes of a stream, and the whole stream.
fn peek(mut stream: Stream) -> io::Result<(Vec<u8>, Stream)> {
    let mut head = Vec::new();
    stream.by_ref().take(512).read_to_end(&mut head).map_err(explain)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(stream))))
}

fn explain(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => io::Error::other("it is truncated\nhint: download or copy it again"),
        _ => error,
    }
}

/// A reader that reports the size of each read.
pub(super) struct Counted<R, F>(pub R, pub F);

impl<R: Read, F: FnMut(usize) -> io::Result<()>> Read for Counted<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.0.read(buffer).map_err(explain)?;
        self.1(bytes).map(|()| bytes)
    }
}
