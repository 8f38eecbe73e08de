use std::fs::File;
use std::io::{Read, Seek, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use pipe_engine::op::{FILE, Info, OUT, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ureq::Agent;
use ureq::http::{StatusCode, Uri};
use ureq::tls::TlsConfig;

/// The fact that holds a downloaded file's name.
pub const FILE_NAME: &str = "name";

/// How long a server may stay silent.
const PATIENCE: Duration = Duration::from_secs(60);
/// The pause after the first failure; it doubles with each that follows.
const FIRST_PAUSE: Duration = Duration::from_millis(250);

/// Fetches a file, for `read` to unpack. A broken transfer is tried again from where it stopped.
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
}

fn eight() -> u32 {
    8
}

impl Op for Download {
    const NAME: &'static str = "download";
    const UNKEYED: &'static [&'static str] = &["url", "tries"];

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
        #[allow(deprecated)]
        // It lacks post-quantum key exchange, but builds far faster, and the checksum guards the file.
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider);
        let config = Agent::config_builder().tls_config(tls.build()).http_status_as_error(false);
        let agent = config.timeout_connect(Some(PATIENCE)).timeout_per_read(Some(PATIENCE)).build().into();
        let mut transfer = Transfer { file: File::create(context.output(OUT))?, hash: Sha256::new(), length: 0 };
        let (mut furthest, mut failures) = (0, 0);
        while let Some(failure) = transfer.carry_on(&agent, &self.url, context)? {
            failures = if transfer.length > furthest { 0 } else { failures + 1 };
            furthest = furthest.max(transfer.length);
            ensure!(failures < self.tries, "cannot download {} in {failures} tries: {failure}", self.url);
            context.log(&format!("trying again from byte {}: {failure}", transfer.length));
            for _ in 0..(1 << failures.min(7)) / 2 {
                context.check_cancelled()?;
                std::thread::sleep(FIRST_PAUSE);
            }
        }
        let found: String = transfer.hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        ensure!(
            found == self.sha256,
            "{} ({} bytes) has the checksum {found}, not {}\nhint: the file may have been replaced since the recipe was written",
            self.url,
            transfer.length,
            self.sha256
        );
        context.stat("bytes", transfer.length.into());
        Ok(())
    }
}

/// What has arrived so far.
struct Transfer {
    file: File,
    hash: Sha256,
    length: u64,
}

impl Transfer {
    /// Asks for the rest. Gives a failure that may pass, or nothing once the file is whole.
    fn carry_on(&mut self, agent: &Agent, url: &str, context: &dyn Context) -> Result<Option<anyhow::Error>> {
        let request = agent.get(url);
        let request =
            if self.length > 0 { request.header("Range", format!("bytes={}-", self.length)) } else { request };
        let response = match request.call() {
            Ok(response) => response,
            Err(error) => return Ok(Some(error.into())),
        };
        let range = response.headers().get("Content-Range").and_then(|range| range.to_str().ok()).unwrap_or_default();
        let whole_length = range.rsplit_once('/').and_then(|(_, length)| length.parse::<u64>().ok());
        match response.status() {
            StatusCode::OK => self.restart()?,
            StatusCode::PARTIAL_CONTENT if range.starts_with(&format!("bytes {}-", self.length)) => {}
            StatusCode::PARTIAL_CONTENT | StatusCode::RANGE_NOT_SATISFIABLE => {
                self.restart()?;
                return Ok(Some(anyhow!("the server did not send the part that was asked for")));
            }
            status if status.is_server_error() || matches!(status.as_u16(), 408 | 429) => {
                return Ok(Some(anyhow!("the server answered {status}")));
            }
            status => bail!("cannot download {url}: the server answered {status}"),
        }
        let total =
            whole_length.or(response.body().content_length().map(|rest| self.length.saturating_add(rest))).unwrap_or(0);
        let mut body = response.into_body().into_reader();
        let mut buffer = vec![0; 1 << 18];
        loop {
            context.check_cancelled()?;
            let bytes = match body.read(&mut buffer) {
                Ok(0) => return Ok((self.length < total).then(|| anyhow!("the server sent only a part"))),
                Ok(bytes) => &buffer[..bytes],
                Err(error) => return Ok(Some(error.into())),
            };
            self.file.write_all(bytes)?;
            self.hash.update(bytes);
            self.length += bytes.len() as u64;
            context.progress(self.length, total, &format!("{} MB", self.length / 1_000_000));
        }
    }

    fn restart(&mut self) -> Result<()> {
        (self.hash, self.length) = (Sha256::new(), 0);
        self.file.set_len(0)?;
        Ok(self.file.rewind()?)
    }
}
