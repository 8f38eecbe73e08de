//! What users write: recipes, `--set`, targets and site files.

use std::fs;
use std::path::Path;

use pipe_engine::recipe::{self, Request};
use pipe_engine::run::Site;

use super::fuzz;
use crate::lab::{Lab, RECIPE};

const LANGUAGE: &str = r#"description = "Every construct"
include = ["common.toml"]
targets = ["table", "sorted[n=1].out"]
[vars]
seeds = [1, 2]
sizes = { layers = 1, width = 16, feed_forward = 32, heads = 2 }
training = { model = "${sizes}", steps = 20, batch_tokens = 64, checkpoint_every = 5 }
name = "é${sizes.width}-${seeds.length}"
[profiles.demo.vars]
beam = 2
[steps.vocab]
op = "vocab"
input = ["@pairs", "*.en"]
size = 100
[steps.run]
op = "train"
matrix.seed = "${seeds}"
defaults = ["${training}"]
corpus = [{ corpus = "@pairs", weight = 2.5 }]
dev = "@pairs"
vocab = "@vocab"
seed = "${seed}"
resources = { threads = 4, memory = "16 GiB", gpus = 1, time = "12h" }
[steps.tested]
recipe = "test.toml"
matrix = { seed = "${seeds}", search = { narrow = { beam = 1 }, wide = { beam = "${beam}" } } }
run = "@run"
options = "${search}"
[steps.sorted]
op = "shell"
matrix.n = [1, 2]
inputs = { text = "@tested[seed=1,search=wide]/output" }
env = { N = "${name}" }
run = 'sort "$text" > "$out"'
[steps.table]
op = "compare"
rows.narrow = { scores = "@tested[search=narrow]", published = 20.5 }
rows.wide = { scores = "@tested[search=wide]" }
"#;

const COMMON: &str = r#"vars.beam = 4
[steps.pairs]
op = "read"
source = "a.en"
target = "a.de"
langs = ["en", "de"]
"#;

const TEST: &str = r#"targets = ["score"]
vars.run.required = "The run."
vars.options = {}
[steps.model]
op = "average"
run = "${run}"
last = 2
[steps.output]
op = "translate"
defaults = "${options}"
model = "@model"
input = "a.en"
[steps.score]
op = "score"
hypothesis = "@output"
reference = "a.de"
"#;

fn project() -> Lab {
    let lab = Lab::new(LANGUAGE);
    [("common.toml", COMMON), ("test.toml", TEST), ("a.en", ""), ("a.de", "")]
        .into_iter()
        .for_each(|(name, text)| lab.write(name, text));
    lab
}

/// Plans, and shows any fault. A `**` could send a glob through the whole file system.
fn planner() -> impl Fn(Request, &[u8]) -> bool {
    let catalogue = pipe_ops::catalogue();
    move |request, mutated| {
        !mutated.windows(2).any(|pair| pair == b"**")
            && recipe::plan(&request, &catalogue).inspect_err(|fault| assert_ne!(fault.to_string(), "")).is_ok()
    }
}

#[test]
fn the_recipe_language() {
    let (lab, plans) = (project(), planner());
    let files = [(RECIPE, LANGUAGE), (RECIPE, LANGUAGE), ("common.toml", COMMON), ("test.toml", TEST)];
    fuzz("language", 300, &files.map(|(_, text)| text), move |index, bytes| {
        let (name, sound) = files[index];
        lab.write(name, bytes);
        let planned = plans(Request { recipe: lab.project.join(RECIPE), ..Request::default() }, bytes);
        lab.write(name, sound);
        planned
    });
}

#[test]
fn the_parameters_of_every_op() {
    let (lab, plans) = (Lab::new(""), planner());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/golden_keys");
    for (name, file) in pipe_engine::run::files_under(&folder).unwrap() {
        lab.write(&name, fs::read(file).unwrap());
    }
    fuzz("ops", 200, &[lab.read(RECIPE)], move |_, bytes| {
        lab.write(RECIPE, bytes);
        plans(Request { recipe: lab.project.join(RECIPE), ..Request::default() }, bytes)
    });
}

#[test]
fn settings_and_targets() {
    let (lab, plans) = (project(), planner());
    let samples = [
        "beam=3\ntested[seed=1,search=wide]/output.out",
        "training.warmup=10\npairs.source",
        "seeds=[1, 3]\nrun[seed=3]",
        "sizes={ layers = 2, width = 32, feed_forward = 8, heads = 4 }\ntable.latex",
    ];
    fuzz("arguments", 200, &samples, move |_, bytes| {
        let text = String::from_utf8_lossy(bytes);
        let mut lines = text.lines().map(str::to_owned);
        let (sets, targets) = (lines.next().into_iter().collect(), lines.collect());
        plans(Request { recipe: lab.project.join(RECIPE), profile: None, sets, targets }, bytes)
    });
}

#[test]
fn site_files() {
    let site = "sbatch = ['--account=nlp']\ngpu_sbatch = ['-pgpu']\nprologue = '''\nmodule load cuda\n'''\n\
                scratch = '$TMPDIR'\nmax_jobs = 20\ncores = 4\nmemory = '1.5 GiB'\nlocal_ops = ['read']\n\
                job_ops = []\nlocal_inputs = 200000\npoll_seconds = 15\n";
    fuzz("site", 1000, &[site], |_, bytes| {
        toml::from_str::<Site>(&String::from_utf8_lossy(bytes)).map_err(|error| error.to_string()).is_ok()
    });
}
