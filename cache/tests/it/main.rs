mod leases;
mod store;
mod trajectories;

use std::path::Path;
use std::sync::Arc;

use pipe_cache::{Cache, Session};

fn session(folder: &Path) -> Arc<Session> {
    Arc::new(Session::start(&Cache::open(folder).unwrap()).unwrap())
}

/// Cache files are read-only, so damage replaces them.
fn overwrite(path: &Path, bytes: impl AsRef<[u8]>) {
    std::fs::remove_file(path).unwrap();
    std::fs::write(path, bytes).unwrap();
}
