//! Builds shared libraries with the system's C++ compiler, and keeps them under Cargo's target folder.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::ErrorKind,
    path::{Path, PathBuf},
    process::Command,
};

use pipe_kernels::Precision;

const OPTIONS: &str = "-std=c++17 -O2 -ftree-vectorize -ffp-contract=off -shared -fPIC -fvisibility=hidden \
                       -U_FORTIFY_SOURCE -fno-stack-protector -Wno-unknown-pragmas";

pub fn kernels(sources: &str, precision: Precision) -> Option<PathBuf> {
    let define = format!("#define BF16 {}\n", u8::from(precision == Precision::Bf16));
    library(&[&define, include_str!("prelude.h"), include_str!("runtime.cpp"), sources].concat())
}

/// `source` comes after `interface.h`. Without a compiler, this says that the test is skipped.
pub fn library(source: &str) -> Option<PathBuf> {
    let source = [include_str!("interface.h"), source].concat();
    let mut hasher = DefaultHasher::new();
    (&source, OPTIONS).hash(&mut hasher);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(folder).unwrap();
    let stem = folder.join(format!("stand-in-{:016x}", hasher.finish()));
    let [library, lock, code, partial] = ["so", "lock", "cpp", "partial"].map(|ending| stem.with_extension(ending));

    // Each test may be a process of its own.
    let lock = fs::File::create(lock).unwrap();
    lock.lock().unwrap();
    if !library.exists() {
        fs::write(&code, source).unwrap();
        let output = Command::new("c++").args(OPTIONS.split_whitespace()).arg(&code).arg("-o").arg(&partial).output();
        if output.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            eprintln!("skipped: the stand-in GPU needs a C++ compiler, `c++`");
            return None;
        }
        let output = output.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        fs::rename(partial, &library).unwrap();
    }
    Some(library)
}
