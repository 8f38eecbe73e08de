//! Finds NVRTC and cuBLASLt, in a CUDA toolkit or in NVIDIA's pip packages.
//!
//! cudarc loads the first library of a name that the system offers, whatever its version. Which version will do
//! depends on the driver and the card, so these two are opened by path and called with cudarc's types.
#![allow(unsafe_code)]

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::OnceLock,
};

use libloading::Library;

/// Folders to search before all others, separated as in `PATH`.
pub const SEARCH_VARIABLE: &str = "PIPE_CUDA_PATH";

/// Declares a table of a library's functions. The compiler checks each signature against cudarc's.
macro_rules! functions {
    ($table:ident { $($name:ident($($argument:ty),*) -> $result:ty;)* }) => {
        #[allow(non_snake_case, clippy::type_complexity)]
        #[derive(Clone, Copy)]
        struct $table {
            $($name: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        $(const _: unsafe fn($($argument),*) -> $result = sys::$name;)*

        impl $table {
            fn of(library: &'static libloading::Library) -> std::result::Result<Self, String> {
                let missing = |name| format!("it has no function {name}");
                Ok(Self {
                    // SAFETY: the signature is that of cudarc's binding, and the library is never unloaded.
                    $($name: *unsafe { library.get(stringify!($name)) }.map_err(|_| missing(stringify!($name)))?,)*
                })
            }
        }
    };
}
pub(super) use functions;

/// One of NVIDIA's libraries.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// As in `libNAME.so`.
    pub file: &'static str,
    /// Its pip package, without a version.
    pub package: &'static str,
    /// Where the CUDA 12 package puts it under `nvidia/`. From 13 on, all share one folder.
    pub folder: &'static str,
}

impl Wanted {
    /// Opens the first copy of one of the `majors` that `accept` takes. The error says how to get one.
    pub fn find<T>(
        self,
        majors: &[u32],
        accept: impl Fn(&'static Library, &Path) -> Result<T, String>,
    ) -> Result<T, String> {
        let mut refusals = String::new();
        for places in [chosen_places, system_places, python_places] {
            let places = places();
            for path in majors.iter().flat_map(|&major| places.iter().flat_map(move |place| self.paths(place, major))) {
                let is_bare = path.parent() == Some(Path::new(""));
                let refusal = match open(&path) {
                    Ok(library) => match accept(library, &path) {
                        Ok(found) => return Ok(found),
                        Err(refusal) => refusal,
                    },
                    Err(_) if is_bare => continue,
                    Err(error) => std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string),
                };
                refusals += &format!("\n  {}: {refusal}", path.display());
            }
        }
        let versions: Vec<String> = majors.iter().map(u32::to_string).collect();
        let package = match majors[0] {
            12 => format!("{}-cu12", self.package),
            major => format!("'{}=={major}.*'", self.package),
        };
        Err(format!(
            "found no usable lib{}.so of CUDA {}{refusals}\n\
             hint: run `pip install --upgrade {package}`, or set {SEARCH_VARIABLE} to the folder of a CUDA toolkit",
            self.file,
            versions.join(" or "),
        ))
    }

    /// The empty place stands for the system loader's own search.
    fn paths(self, place: &Path, major: u32) -> Vec<PathBuf> {
        let file = format!("lib{}.so.{major}", self.file);
        if place.as_os_str().is_empty() {
            return vec![file.into()];
        }
        let pip = if major == 12 { format!("nvidia/{}/lib", self.folder) } else { format!("nvidia/cu{major}/lib") };
        ["", "lib64", "lib", &pip]
            .iter()
            .map(|within| place.join(within).join(&file))
            .filter(|path| path.exists())
            .collect()
    }
}

fn open(path: &Path) -> Result<&'static Library, libloading::Error> {
    // SAFETY: NVIDIA's libraries may be loaded at any time, from any thread.
    let load = |path: &Path| unsafe { Library::new(path) }.map(|library| &*Box::leak(Box::new(library)));
    // NVRTC later opens its built-ins by name, and not every release looks in its own folder.
    if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("libnvrtc")) {
        for builtins in entries_starting(path.parent().unwrap_or(path), "libnvrtc-builtins.so.") {
            load(&builtins)?;
        }
    }
    load(path)
}

fn entries_starting(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn chosen_places() -> Vec<PathBuf> {
    let chosen = env::var_os(SEARCH_VARIABLE).unwrap_or_default();
    env::split_paths(&chosen).filter(|place| !place.as_os_str().is_empty()).collect()
}

fn system_places() -> Vec<PathBuf> {
    let named = ["CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CONDA_PREFIX"].into_iter().filter_map(env::var_os);
    let usual = entries_starting(Path::new("/usr/local"), "cuda").into_iter().chain(["/opt/cuda".into()]);
    [PathBuf::new()].into_iter().chain(named.map(PathBuf::from)).chain(usual).collect()
}

/// Where the `python3` on the `PATH` has its packages, and so where `pip install` puts them.
fn python_places() -> Vec<PathBuf> {
    static PLACES: OnceLock<Vec<PathBuf>> = OnceLock::new();
    let ask = || {
        let mut python = Command::new("python3");
        let output = python.args(["-c", "import sys; print(*sys.path, sep='\\n')"]).stdin(Stdio::null()).output();
        let paths = output.map(|output| output.stdout).unwrap_or_default();
        // A relative entry is the current folder, from which no code should be loaded.
        String::from_utf8_lossy(&paths).lines().map(PathBuf::from).filter(|path| path.is_absolute()).collect()
    };
    PLACES.get_or_init(ask).clone()
}

/// A test may skip without a library only if nobody has said where the libraries are.
#[cfg(test)]
pub fn or_skip<T>(found: crate::Result<T>) -> Option<T> {
    assert!(found.is_ok() || chosen_places().is_empty(), "{}", found.err().unwrap());
    found.inspect_err(|error| eprintln!("skipped: {error}")).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ABSENT: Wanted = Wanted { file: "absent", package: "nvidia-absent", folder: "absent" };

    #[test]
    fn toolkits_and_both_pip_layouts_are_searched() {
        let place = tempfile::tempdir().unwrap();
        let files = [
            (12, "lib64/libabsent.so.12"),
            (12, "nvidia/absent/lib/libabsent.so.12"),
            (13, "nvidia/cu13/lib/libabsent.so.13"),
        ];
        for (major, file) in files {
            let file = place.path().join(file);
            assert!(!ABSENT.paths(place.path(), major).contains(&file));
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, "").unwrap();
            assert!(ABSENT.paths(place.path(), major).contains(&file));
        }
    }

    #[test]
    fn a_missing_library_names_the_package_that_suits() {
        let problem = |majors| ABSENT.find(majors, |_, _| Ok(())).unwrap_err();
        assert!(problem(&[12]).contains("pip install --upgrade nvidia-absent-cu12"));
        assert!(problem(&[13, 12]).contains("pip install --upgrade 'nvidia-absent==13.*'"));
    }
}
