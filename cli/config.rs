//! The user's settings, in `~/.config/pipe/config.toml`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub cache: Option<PathBuf>,
    pub read_caches: Vec<String>,
}

impl Config {
    /// Paths in the file are relative to its folder, or start with `~/`.
    pub fn load() -> Result<Config> {
        let Some(folder) = user_folder("XDG_CONFIG_HOME", ".config") else { return Ok(Config::default()) };
        let file = folder.join("config.toml");
        let mut config: Config = if file.exists() { read_toml(&file)? } else { Config::default() };
        config.cache = config.cache.map(|cache| resolve(&folder, &cache));
        for address in config.read_caches.iter_mut().filter(|address| !address.contains("://")) {
            *address = resolve(&folder, Path::new(address)).to_string_lossy().into_owned();
        }
        Ok(config)
    }
}

fn resolve(folder: &Path, path: &Path) -> PathBuf {
    match path.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => folder.join(path),
    }
}

pub fn read_toml<T: serde::de::DeserializeOwned>(file: &Path) -> Result<T> {
    let read = || anyhow::Ok(toml::from_str(&std::fs::read_to_string(file)?)?);
    read().with_context(|| format!("cannot read {}", file.display()))
}

/// The path that an environment variable holds. An empty one counts as unset.
pub fn path_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// pipe's folder in the one that `variable` names, or else in `fallback` under the home folder.
pub fn user_folder(variable: &str, fallback: &str) -> Option<PathBuf> {
    let named = path_in(variable).filter(|folder| folder.is_absolute());
    Some(named.or_else(|| Some(std::env::home_dir()?.join(fallback)))?.join("pipe"))
}
