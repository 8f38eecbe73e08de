//! One recipe and one cache under successive releases of an op.

use std::path::Path;
use std::sync::Arc;

use pipe_cache::{Cache, Memo};
use pipe_engine::op::{Any, FILE, Info, Input, OUT, Outputs, PlanError, Planner, Resources};
use pipe_engine::recipe::{Request, plan};
use pipe_engine::run::{Devices, Event, Gpu, Host, Observer, Options, Project, Report, Status, run};
use pipe_engine::{Catalogue, Context, Op};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A release of the op `prepare`, which writes the byte `WRITES`.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Prepare<const VERSION: u32, const WRITES: u8> {}

impl<const VERSION: u32, const WRITES: u8> Op for Prepare<VERSION, WRITES> {
    const NAME: &'static str = "prepare";
    const VERSION: u32 = VERSION;

    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        Ok(Outputs::one(Info::new(FILE)))
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        Ok(std::fs::write(context.output(OUT), [WRITES])?)
    }
}

/// The first release, with two parameters more.
#[derive(Serialize, Deserialize, JsonSchema)]
struct PrepareWithOptions {
    limit: Option<u64>,
    #[serde(default)]
    shuffle: bool,
}

impl Op for PrepareWithOptions {
    const NAME: &'static str = "prepare";

    fn neutral() -> Vec<(&'static str, Value)> {
        vec![("shuffle", json!(false))]
    }

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        Prepare::<1, 1> {}.plan(planner)
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        Prepare::<1, 1> {}.run(context)
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Learn {
    input: Input<Any>,
    steps: u64,
}

impl Op for Learn {
    const NAME: &'static str = "learn";
    const EXTENT: Option<&'static str> = Some("steps");

    fn plan(&mut self, _: &mut Planner) -> Result<Outputs, PlanError> {
        Ok(Outputs::one(Info::new(FILE)))
    }

    fn resources(&self) -> Resources {
        Resources { gpus: 1, ..Resources::parallel() }
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        context.stat("device", json!(format!("{:?}", context.device())));
        Ok(std::fs::write(context.output(OUT), std::fs::read(context.path(&self.input)?)?)?)
    }
}

/// Shows nothing, and has one pretended GPU.
struct Machine;

impl Observer for Machine {
    fn observe(&self, _: Event) {}
}

impl Devices for Machine {
    fn gpus(&self, _: bool) -> anyhow::Result<Vec<Gpu>> {
        Ok(vec![Gpu { ordinal: 3, name: "card".into() }])
    }
}

fn run_release<P: Op>(folder: &Path, retrain: bool) -> Report {
    let recipe = folder.join("recipe.toml");
    let text =
        "targets = ['model']\nsteps.data.op = 'prepare'\nsteps.model = { op = 'learn', input = '@data', steps = 9 }";
    std::fs::write(&recipe, text).unwrap();
    let mut catalogue = Catalogue::default();
    catalogue.add::<P>();
    catalogue.add::<Learn>();
    let request = Request { recipe: recipe.clone(), profile: None, sets: Vec::new(), targets: Vec::new() };
    let plan = plan(&request, &catalogue).unwrap();
    let cache = Cache::open(&folder.join("cache")).unwrap();
    let host =
        Host { catalogue, backend: None, observer: Box::new(Machine), interrupted: Arc::default(), scratch: None };
    let options = Options {
        host: Arc::new(host),
        devices: Box::new(Machine),
        slurm: None,
        threads: 2,
        memory: u64::MAX,
        out: None,
        force: Vec::new(),
        retrain,
    };
    run(&plan, &Project { cache, memo: Memo::new(None), recipe, variant: String::new() }, &options).unwrap()
}

fn statuses(report: &Report) -> Vec<Status> {
    report.steps.iter().map(|step| step.status).collect()
}

#[test]
fn old_results_are_hits_after_an_op_gains_optional_parameters() {
    let folder = tempfile::tempdir().unwrap();
    let first = run_release::<Prepare<1, 1>>(folder.path(), false);
    assert_eq!(first.steps[1].stats["device"], "Cuda(3)");
    assert_eq!(statuses(&run_release::<PrepareWithOptions>(folder.path(), false)), [Status::Cached; 2]);
}

#[test]
fn a_new_version_of_an_op_retrains_only_if_its_bytes_differ_and_the_user_agrees() {
    let folder = tempfile::tempdir().unwrap();
    run_release::<Prepare<1, 1>>(folder.path(), false);
    assert_eq!(statuses(&run_release::<Prepare<2, 1>>(folder.path(), false)), [Status::Ran, Status::Cached]);
    for first_step in [Status::Ran, Status::Cached] {
        let stopped = run_release::<Prepare<3, 2>>(folder.path(), false);
        assert_eq!(statuses(&stopped), [first_step, Status::Failed]);
        let message = &stopped.steps[1].error.as_ref().unwrap().message;
        assert!(message.contains("version 3 of the op `prepare`") && message.contains("hours on card"), "{message}");
    }
    assert_eq!(statuses(&run_release::<Prepare<3, 2>>(folder.path(), true)), [Status::Cached, Status::Ran]);
}
