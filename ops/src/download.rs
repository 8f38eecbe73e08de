use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use pipe_engine::op::{FILE, Info, OUT, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ureq::Agent;
use ureq::http::response::Parts;
use ureq::http::{StatusCode, Uri};
use ureq::tls::TlsConfig;

use crate::journal::Journal;

/// The fact that holds a downloaded file's name.
pub const FILE_NAME: &str = "name";

/// How long a server may stay silent.
const PATIENCE: Duration = Duration::from_secs(60);
/// The pause after the first failure; it doubles with each that follows.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const BUFFER_BYTES: usize = 1 << 18;

/// Fetches a file, for `read` to unpack. A broken transfer, or an interrupted step, carries on from where it stopped.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Download {
    /// An http or https address. It is no part of the key, so changing to a mirror reruns nothing.
    url: String,
    /// The file's SHA-256 checksum, in hexadecimal. A file that differs is refused.
    sha256: String,
    /// How many tries in a row may fail without getting any further.
    #[serde(default = "eight")]
    #[schemars(range(min = 1, max = 100))]
    tries: u32,
    /// The seconds between the snapshots from which a killed step resumes. No result depends on it.
    #[serde(default = "a_minute")]
    #[schemars(range(min = 0.0, max = 86_400.0))]
    snapshot_seconds: f64,
}

fn eight() -> u32 {
    8
}

fn a_minute() -> f64 {
    60.0
}

impl Op for Download {
    const NAME: &'static str = "download";
    const UNKEYED: &'static [&'static str] = &["url", "tries", "snapshot_seconds"];
    const RESUMES: bool = true;

    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        let uri = self.url.parse::<Uri>().ok().filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
        let uri = uri.ok_or_else(|| PlanError::new("url", "this is no http:// or https:// address"))?;
        if uri.authority().is_some_and(|authority| authority.as_str().contains('@')) {
            let error = PlanError::new("url", "the address holds a login, which would be stored with the result");
            return Err(error.hint("download the file yourself, and give `read` its path"));
        }
        self.sha256 = self.sha256.trim().to_ascii_lowercase();
        if self.sha256.len() != 64 || !self.sha256.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(PlanError::new("sha256", "a SHA-256 checksum has 64 hexadecimal digits")
                .hint("`sha256sum FILE` prints it"));
        }
        Ok(Outputs::one(Info::new(FILE).with_fact(FILE_NAME, uri.path())))
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let mut transfer = Transfer::resume(self, context)?;
        loop {
            if let Err(error) = transfer.complete() {
                return transfer.journal.save(transfer.length).and(Err(error));
            }
            let found: String = transfer.hash.clone().finalize().iter().map(|byte| format!("{byte:02x}")).collect();
            if found == self.sha256 {
                context.stat("bytes", transfer.length.into());
                return transfer.journal.finish();
            }
            ensure!(
                transfer.is_resumed,
                "{} ({} bytes) has the checksum {found}, not {}\n\
                 hint: the file may have been replaced since the recipe was written",
                self.url,
                transfer.length,
                self.sha256
            );
            context.log("starting afresh: what an earlier run fetched may be of another file");
            transfer.restart()?;
        }
    }
}

/// What has arrived so far.
struct Transfer<'a> {
    download: &'a Download,
    context: &'a dyn Context,
    journal: Journal<'a>,
    last_saved: Instant,
    hash: Sha256,
    length: u64,
    /// Some of the bytes are an earlier run's.
    is_resumed: bool,
}

impl<'a> Transfer<'a> {
    fn resume(download: &'a Download, context: &'a dyn Context) -> Result<Self> {
        let journal = Journal::resume(context, &[OUT], "byte", u64::MAX)?;
        let (mut hash, mut buffer) = (Sha256::new(), vec![0; BUFFER_BYTES]);
        for part in journal.saved_parts(OUT) {
            let mut part = File::open(part)?;
            while let bytes @ 1.. = part.read(&mut buffer)? {
                context.check_cancelled()?;
                hash.update(&buffer[..bytes]);
            }
        }
        let length = journal.position();
        Ok(Self { download, context, journal, last_saved: Instant::now(), hash, length, is_resumed: length > 0 })
    }

    fn complete(&mut self) -> Result<()> {
        let Download { url, tries, .. } = self.download;
        let (mut furthest, mut failures) = (self.length, 0);
        while let Some(failure) = self.carry_on()? {
            failures = if self.length > furthest { 0 } else { failures + 1 };
            furthest = furthest.max(self.length);
            ensure!(failures < *tries, "cannot download {url} in {failures} tries: {failure}");
            self.context.log(&format!("trying again from byte {}: {failure}", self.length));
            for _ in 0..(1 << failures.min(7)) / 2 {
                self.context.check_cancelled()?;
                std::thread::sleep(FIRST_PAUSE);
            }
        }
        Ok(())
    }

    /// Asks for the rest. Gives a failure that may pass, or nothing once the file is whole.
    fn carry_on(&mut self) -> Result<Option<anyhow::Error>> {
        let (pieces, mut total) = (request(&self.download.url, self.length), 0);
        loop {
            self.context.check_cancelled()?;
            match pieces.recv_timeout(FIRST_PAUSE) {
                Ok(Piece::Head(head, rest)) => {
                    let range = head.headers.get("Content-Range").and_then(|range| range.to_str().ok()).unwrap_or("");
                    if let Some(failure) = self.accept(head.status, range)? {
                        return Ok(Some(failure));
                    }
                    let whole = range.rsplit_once('/').and_then(|(_, length)| length.parse().ok());
                    total = whole.or(rest.map(|rest| self.length.saturating_add(rest))).unwrap_or(0);
                }
                Ok(Piece::Bytes(bytes)) => {
                    self.journal.files()[0].write_all(&bytes)?;
                    self.hash.update(&bytes);
                    self.length += bytes.len() as u64;
                    self.context.progress(self.length, total, &format!("{} MB", self.length / 1_000_000));
                }
                Ok(Piece::Failure(failure)) => return Ok(Some(failure)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok((self.length < total).then(|| anyhow!("the server sent only a part")));
                }
            }
            if self.last_saved.elapsed().as_secs_f64() >= self.download.snapshot_seconds {
                self.journal.save(self.length)?;
                self.last_saved = Instant::now();
            }
        }
    }

    /// Prepares for the body of an answer, or gives a failure that may pass.
    fn accept(&mut self, status: StatusCode, range: &str) -> Result<Option<anyhow::Error>> {
        match status {
            StatusCode::OK => self.restart().map(|()| None),
            StatusCode::PARTIAL_CONTENT if range.starts_with(&format!("bytes {}-", self.length)) => Ok(None),
            StatusCode::PARTIAL_CONTENT | StatusCode::RANGE_NOT_SATISFIABLE => {
                self.restart().map(|()| Some(anyhow!("the server did not send the part that was asked for")))
            }
            _ if status.is_server_error() || matches!(status.as_u16(), 408 | 429) => {
                Ok(Some(anyhow!("the server answered {status}")))
            }
            _ => bail!("cannot download {}: the server answered {status}", self.download.url),
        }
    }

    fn restart(&mut self) -> Result<()> {
        (self.hash, self.length, self.is_resumed) = (Sha256::new(), 0, false);
        Ok(self.journal.restart()?)
    }
}

/// What comes of a request, in order.
enum Piece {
    /// With the length of the body, if it is stated.
    Head(Box<Parts>, Option<u64>),
    Bytes(Vec<u8>),
    Failure(anyhow::Error),
}

/// Asks for a file from a byte on. A thread of its own waits for the server, so that a silent one cannot hold up an
/// interrupted run.
fn request(url: &str, from: u64) -> Receiver<Piece> {
    // It lacks post-quantum key exchange, but builds far faster, and the checksum guards the file.
    #[allow(deprecated)]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider);
    let config = Agent::config_builder().tls_config(tls.build()).http_status_as_error(false);
    let agent: Agent = config.timeout_connect(Some(PATIENCE)).timeout_per_read(Some(PATIENCE)).build().into();
    let request = if from > 0 { agent.get(url).header("Range", format!("bytes={from}-")) } else { agent.get(url) };
    let (sender, pieces) = sync_channel(64);
    std::thread::spawn(move || {
        let send = |piece| sender.send(piece).map_err(|_| io::Error::from(io::ErrorKind::BrokenPipe));
        let relay = || {
            let (head, body) = request.call()?.into_parts();
            send(Piece::Head(head.into(), body.content_length()))?;
            let (mut body, mut buffer) = (body.into_reader(), vec![0; BUFFER_BYTES]);
            while let bytes @ 1.. = body.read(&mut buffer)? {
                send(Piece::Bytes(buffer[..bytes].to_vec()))?;
            }
            anyhow::Ok(())
        };
        // Once nobody listens, there is nobody to tell.
        let _ = relay().or_else(|failure| send(Piece::Failure(failure)));
    });
    pieces
}
