//! Streaming lines: the one reader, and ordered parallel work over one text or several aligned ones.

mod chunks;
mod filter;
mod reader;

pub use chunks::{CHUNK_BYTES, Chunk, for_each_chunk, for_each_chunk_of, map_lines};
pub use filter::{Dropped, Example, Reason, filter_rows, filter_rows_in_order};
pub use reader::{BadLine, LineReader, MAX_LINE_BYTES, count_lines, read_lines, unequal_counts};

pub(crate) use reader::utf8_stream;
