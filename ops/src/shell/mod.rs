mod declared;
mod process;
mod undeclared;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Result;
use pipe_engine::op::{Input, List, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::declared::Declarations;
use crate::types::Any;

/// Runs a script with `bash -euo pipefail`, in an empty folder, on copies of its inputs. The script sees only `PATH`,
/// `HOME`, `TMPDIR`, `LC_ALL=C.UTF-8`, its GPUs, and the variables given here.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Shell {
    /// The script. It is never interpolated: values reach it through `env`.
    #[schemars(extend("x-verbatim" = true))]
    run: String,
    /// What the script reads. Each name is a variable that holds the path of a copy; for several, a bash array.
    #[serde(default)]
    inputs: BTreeMap<String, List<Input<Any>>>,
    /// What the script writes: names, or a table of names and types. Each name is a variable that holds a path.
    #[serde(default)]
    outputs: Declarations,
    /// Environment variables. They are part of the key.
    #[serde(default)]
    env: BTreeMap<String, Scalar>,
    /// Variables to pass on from pipe's own environment, such as tokens. They are not keyed, never stored, and
    /// masked in the log.
    #[serde(default)]
    pass_env: List<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Scalar {
    Text(String),
    Number(serde_json::Number),
    Flag(bool),
}

impl Scalar {
    fn text(&self) -> String {
        match self {
            Scalar::Text(text) => text.clone(),
            Scalar::Number(number) => number.to_string(),
            Scalar::Flag(flag) => flag.to_string(),
        }
    }
}

/// Variables that pipe sets, and that only `env` and `pass_env` may change.
const STANDARD: [&str; 5] = ["PATH", "HOME", "TMPDIR", "LC_ALL", VISIBLE_GPUS];
const VISIBLE_GPUS: &str = "CUDA_VISIBLE_DEVICES";

impl Op for Shell {
    const NAME: &'static str = "shell";
    const UNKEYED: &'static [&'static str] = &["pass_env"];

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let outputs = self.outputs.plan()?;
        self.check_names(&outputs)?;
        let declared: Vec<_> =
            self.inputs.values().flat_map(|list| list.iter()).filter_map(|input| planner.path(input)).collect();
        if let Some(path) = undeclared::find(&self.run, &declared) {
            let message =
                format!("the script names {path}, which is not an input, so a change to it would go unnoticed");
            let hint = "declare it in `inputs` and use that variable; put an installed program on PATH, and pass a \
                        path whose contents do not matter through `env`";
            return Err(PlanError::new("run", message).hint(hint));
        }
        // The script cannot tell 5 from "5", so neither does the key.
        self.env.values_mut().for_each(|value| *value = Scalar::Text(value.text()));
        Ok(outputs)
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let mut variables = standard_variables(context);
        let mut secrets = Vec::new();
        for (name, value) in self.pass_env.iter().filter_map(|name| Some((name, std::env::var_os(name)?))) {
            secrets.extend(value.to_string_lossy().split(['\n', '\r']).map(str::to_owned));
            variables.insert(name.clone(), value);
        }
        variables.extend(self.env.iter().map(|(name, value)| (name.clone(), value.text().into())));

        // Arrays are declared on the script's first line, which keeps its line numbers.
        let mut script = String::new();
        for (name, inputs) in &self.inputs {
            let place = context.scratch().join("inputs").join(name);
            if let [input] = &inputs[..] {
                copy_input(&context.path(input)?, &place)?;
            } else {
                for (index, input) in inputs.iter().enumerate() {
                    copy_input(&context.path(input)?, &place.join(format!("{index:06}")))?;
                }
                script += &if inputs.is_empty() { format!("{name}=(); ") } else { format!("{name}=(\"${name}\"/*); ") };
            }
            variables.insert(name.clone(), place.into());
        }
        script += &self.run;

        let (folder, written) = (context.scratch().join("work"), context.scratch().join("outputs"));
        fs::create_dir(&folder)?;
        fs::create_dir(&written)?;
        for (name, output) in self.outputs.each() {
            output.prepare(&written.join(&name))?;
            variables.insert(name.clone(), written.join(name).into());
        }
        process::Script { text: &script, folder: &folder, outputs: &written, variables, secrets }.run(context)?;
        self.outputs.each().try_for_each(|(name, output)| output.accept(&name, &written.join(&name), context))
    }
}

impl Shell {
    fn check_names(&self, outputs: &Outputs) -> Result<(), PlanError> {
        let names = (self.inputs.keys().map(|name| (format!("inputs.{name}"), name, true)))
            .chain(outputs.0.iter().map(|(name, _)| ("outputs".to_owned(), name, true)))
            .chain(self.env.keys().map(|name| (format!("env.{name}"), name, false)))
            .chain(self.pass_env.iter().map(|name| ("pass_env".to_owned(), name, false)));
        let mut seen = BTreeSet::new();
        for (key, name, is_path) in names {
            let is_identifier = name.starts_with(|first: char| !first.is_ascii_digit())
                && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
            if !is_identifier {
                let error = PlanError::new(key, format!("`{name}` cannot be the name of a shell variable"));
                return Err(error.hint("use letters, digits and `_`, and do not start with a digit"));
            }
            if !seen.insert(name) || is_path && STANDARD.contains(&name.as_str()) {
                return Err(PlanError::new(key, format!("the variable `{name}` is already in use")).hint("rename it"));
            }
        }
        Ok(())
    }
}

fn standard_variables(context: &dyn Context) -> BTreeMap<String, OsString> {
    let inherited = ["PATH", "HOME"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
    // Ordinals count among the GPUs that pipe itself was allowed to see.
    let visible = std::env::var(VISIBLE_GPUS).unwrap_or_default();
    let name = |&ordinal: &usize| match visible.split(',').nth(ordinal).filter(|name| !name.is_empty()) {
        Some(name) => name.trim().to_owned(),
        None => ordinal.to_string(),
    };
    let gpus = context.gpus().iter().map(name).collect::<Vec<_>>().join(",");
    let fixed = [("TMPDIR", std::env::temp_dir().into()), ("LC_ALL", "C.UTF-8".into()), (VISIBLE_GPUS, gpus.into())];
    inherited.chain(fixed).map(|(name, value)| (name.to_owned(), value)).collect()
}

fn copy_input(from: &Path, to: &Path) -> Result<()> {
    pipe_engine::run::copy_tree(from.is_dir(), pipe_engine::run::files_under(from)?, to)
}
