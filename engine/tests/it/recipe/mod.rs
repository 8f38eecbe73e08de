//! The recipe language, from files to plans and keys.

mod faults;
mod keys;
mod language;
mod limits;
mod toys;

use std::path::PathBuf;

use pipe_engine::Plan;
use pipe_engine::plan::Step;
use pipe_engine::recipe::{self, RecipeError, Request};
use serde_json::Value;
use tempfile::TempDir;

/// A step `data` that gives a corpus.
const DATA: &str = "steps.data = { op = 'pair', source = 'a.txt', target = 'b.txt' }\n";

/// A folder with `main.toml`, `a.txt` and `b.txt`.
struct Project {
    folder: TempDir,
    request: Request,
}

impl Project {
    fn new(recipe: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let request = Request { recipe: folder.path().join("main.toml"), ..Request::default() };
        Self { folder, request }.file("main.toml", recipe).file("a.txt", "a\n").file("b.txt", "b\n")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    fn file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    fn set(mut self, set: &str) -> Self {
        self.request.sets.push(set.to_owned());
        self
    }

    fn profile(mut self, profile: &str) -> Self {
        self.request.profile = Some(profile.to_owned());
        self
    }

    fn target(mut self, target: &str) -> Self {
        self.request.targets.push(target.to_owned());
        self
    }

    fn try_plan(&self) -> Result<Plan, RecipeError> {
        recipe::plan(&self.request, &toys::catalogue())
    }

    fn plan(&self) -> Plan {
        self.try_plan().unwrap_or_else(|error| panic!("{error}"))
    }

    /// The message, with the folder's name left out.
    fn error(&self) -> String {
        self.try_plan().unwrap_err().to_string().replace(self.path("").to_str().unwrap(), "")
    }

    #[track_caller]
    fn refused(&self, parts: &[&str]) {
        let error = self.error();
        for part in parts {
            assert!(error.contains(part), "no `{part}` in:\n{error}");
        }
    }
}

fn step<'a>(plan: &'a Plan, name: &str) -> &'a Step {
    plan.graph.node_weights().find(|step| step.name == name).unwrap_or_else(|| panic!("no step {name}"))
}

/// The `value` of an `echo` step.
fn value<'a>(plan: &'a Plan, name: &str) -> &'a Value {
    &step(plan, name).call.params["value"]
}

fn labels<'a>(plan: &'a Plan, name: &str) -> Vec<&'a str> {
    step(plan, name).inputs.iter().map(|input| input.label.as_str()).collect()
}

fn targets(plan: &Plan) -> Vec<&str> {
    plan.targets.iter().map(|target| target.name.as_str()).collect()
}
