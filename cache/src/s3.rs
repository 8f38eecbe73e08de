//! A bucket of S3, or of a service like it. This is the only asynchronous code in pipe.

use std::io::{self, Read};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use bytes::{Buf, Bytes};
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use object_store::aws::{AmazonS3, AmazonS3Builder};
use object_store::path::Path;
use object_store::{ClientOptions, ObjectStore, ObjectStoreExt, RetryConfig, WriteMultipart};
use tokio::runtime::Runtime;

use crate::remote::Files;

const PART_BYTES: u64 = 16 << 20;
/// S3 takes 10,000 parts at most.
const MOST_PARTS: u64 = 9_000;
const PARTS_IN_FLIGHT: usize = 4;

pub(crate) struct Bucket {
    prefix: Path,
    settings: AmazonS3Builder,
    /// Made on first use.
    client: OnceLock<(AmazonS3, Runtime)>,
}

fn variable(names: &[&str]) -> Option<String> {
    names.iter().find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
}

impl Bucket {
    /// `place` is `BUCKET/PREFIX`. Credentials come from the environment alone: without them the client would ask a
    /// cloud's metadata service.
    pub fn new(place: &str) -> Result<Bucket> {
        let (bucket, prefix) = place.split_once('/').unwrap_or((place, ""));
        let is_name = !bucket.is_empty() && bucket.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        ensure!(is_name, "an S3 address is s3://BUCKET/PREFIX\nhint: credentials and endpoint go in the environment");
        let (Some(key), Some(secret)) = (variable(&["AWS_ACCESS_KEY_ID"]), variable(&["AWS_SECRET_ACCESS_KEY"])) else {
            bail!("there are no credentials for s3://{bucket}\nhint: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
        };
        let token = variable(&["AWS_SESSION_TOKEN"]);
        let region = variable(&["AWS_REGION", "AWS_DEFAULT_REGION"]).unwrap_or_else(|| "us-east-1".into());
        let is_plain = [&key, &region].into_iter().chain(&token).all(|text| text.chars().all(|c| c.is_ascii_graphic()));
        ensure!(is_plain, "an AWS_* variable holds a space, a line end or another stray character");

        let endpoint = variable(&["AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL", "AWS_ENDPOINT"]);
        let is_url =
            |url: &String| reqwest::Url::parse(url).is_ok_and(|url| url.has_host() && url.username().is_empty());
        ensure!(endpoint.iter().all(is_url), "the S3 endpoint is not a plain URL, such as https://s3.example.org");
        // A checkpoint may take hours, so only silence is timed.
        let client = ClientOptions::new().with_timeout_disabled().with_read_timeout(Duration::from_secs(120));
        let client = client.with_allow_http(endpoint.as_ref().is_some_and(|url| url.starts_with("http://")));
        let mut settings = AmazonS3Builder::new().with_bucket_name(bucket).with_region(region);
        settings = settings.with_access_key_id(key).with_secret_access_key(secret).with_client_options(client);
        settings = settings.with_retry(RetryConfig { max_retries: 6, ..RetryConfig::default() });
        settings = token.into_iter().fold(settings, AmazonS3Builder::with_token);
        settings = endpoint.into_iter().fold(settings, AmazonS3Builder::with_endpoint);
        let prefix = Path::parse(prefix).with_context(|| format!("s3://{place} is not a valid address"))?;
        Ok(Bucket { prefix, settings, client: OnceLock::new() })
    }

    fn client(&self) -> Result<&(AmazonS3, Runtime)> {
        if let Some(client) = self.client.get() {
            return Ok(client);
        }
        // Fails only if it has been done.
        #[allow(deprecated, reason = "the other provider takes minutes to compile")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        let store = self.settings.clone().build().map_err(without_secrets)?;
        Ok(self.client.get_or_init(|| (store, runtime)))
    }

    fn path(&self, path: &str) -> Path {
        self.prefix.parts().chain(Path::from(path).parts()).collect()
    }
}

/// The client's message, which already holds its causes. A server may quote the request in it.
fn without_secrets(error: object_store::Error) -> io::Error {
    let names = ["AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_ACCESS_KEY_ID"];
    let secrets = names.into_iter().filter_map(|name| variable(&[name]));
    io::Error::other(secrets.fold(error.to_string(), |text, secret| text.replace(&secret, "***")))
}

fn if_present<T>(result: object_store::Result<T>) -> Result<Option<T>> {
    match result {
        Err(object_store::Error::NotFound { .. }) => Ok(None),
        result => Ok(Some(result.map_err(without_secrets)?)),
    }
}

impl Files for Bucket {
    fn list(&self, folder: &str) -> Result<Vec<String>> {
        let (store, runtime) = self.client()?;
        let listed = runtime.block_on(store.list_with_delimiter(Some(&self.path(folder)))).map_err(without_secrets)?;
        Ok(listed.objects.iter().filter_map(|object| object.location.filename().map(str::to_owned)).collect())
    }

    fn size(&self, path: &str) -> Result<Option<u64>> {
        let (store, runtime) = self.client()?;
        Ok(if_present(runtime.block_on(store.head(&self.path(path))))?.map(|object| object.size))
    }

    fn open(&self, path: &str) -> Result<Option<Box<dyn Read + '_>>> {
        let (store, runtime) = self.client()?;
        let found = if_present(runtime.block_on(store.get(&self.path(path))))?;
        Ok(found.map(|object| Box::new(Download { runtime, chunks: object.into_stream(), chunk: Bytes::new() }) as _))
    }

    fn put(&self, path: &str, bytes: &mut dyn Read, size: u64) -> Result<()> {
        let ((store, runtime), path) = (self.client()?, self.path(path));
        let part_bytes = PART_BYTES.max(size / MOST_PARTS);
        let mut next_part = || {
            let mut part = Vec::with_capacity(part_bytes.min(size) as usize);
            bytes.take(part_bytes).read_to_end(&mut part).map(|_| Bytes::from(part))
        };
        if size <= part_bytes {
            return Ok(runtime.block_on(store.put(&path, next_part()?.into())).map(drop).map_err(without_secrets)?);
        }
        runtime.block_on(async {
            let upload = store.put_multipart(&path).await.map_err(without_secrets)?;
            let mut upload = WriteMultipart::new_with_chunk_size(upload, part_bytes as usize);
            for _ in 0..size.div_ceil(part_bytes) {
                match upload
                    .wait_for_capacity(PARTS_IN_FLIGHT)
                    .await
                    .map_err(without_secrets)
                    .and_then(|()| next_part())
                {
                    Ok(part) => upload.put(part),
                    Err(error) => {
                        // Abandoned parts would be billed.
                        let _ = upload.abort().await;
                        return Err(error.into());
                    }
                }
            }
            Ok(upload.finish().await.map(drop).map_err(without_secrets)?)
        })
    }
}

struct Download<'a> {
    runtime: &'a Runtime,
    chunks: BoxStream<'static, object_store::Result<Bytes>>,
    chunk: Bytes,
}

impl Read for Download<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.is_empty() {
            let Some(chunk) = self.runtime.block_on(self.chunks.next()) else { return Ok(0) };
            self.chunk = chunk.map_err(without_secrets)?;
        }
        (&mut self.chunk).reader().read(buffer)
    }
}
