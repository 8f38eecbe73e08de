//! The ops that recipes may name.

use std::sync::OnceLock;

use anyhow::{Context as _, ensure};
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::{Cost, Op, Outputs, PlanError, Planner, Resources};
use crate::key::Call;
use crate::{Context, Plan};

type Planned = Result<(Call, Outputs, Resources), PlanError>;

/// An [`Op`] with its type erased.
pub struct OpDef {
    pub name: &'static str,
    pub version: u32,
    pub(crate) plan: fn(Value, &mut Planner) -> Planned,
    pub(crate) cost: fn(&Value) -> Option<Cost>,
    run: fn(&Call, &dyn Context) -> anyhow::Result<()>,
    make_schema: fn() -> Value,
    schema: OnceLock<Value>,
}

impl OpDef {
    pub fn of<O: Op>() -> Self {
        Self {
            name: O::NAME,
            version: O::VERSION,
            plan: plan::<O>,
            cost: O::cost,
            run: |call, context| serde_json::from_value::<O>(call.params.clone().into())?.run(context),
            make_schema: || {
                let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
                settings.into_generator().into_root_schema_for::<O>().to_value()
            },
            schema: OnceLock::new(),
        }
    }

    /// The JSON Schema of the op's parameters, with nothing left behind a `$ref`.
    pub fn schema(&self) -> &Value {
        self.schema.get_or_init(self.make_schema)
    }
}

fn plan<O: Op>(params: Value, planner: &mut Planner) -> Planned {
    let invalid = |error: serde_json::Error| PlanError::new("", error.to_string());
    let mut op: O = serde_json::from_value(params).map_err(invalid)?;
    let outputs = op.plan(planner)?;
    let Value::Object(params) = serde_json::to_value(&op).map_err(invalid)? else {
        return Err(PlanError::new("", format!("the parameters of `{}` are not a struct", O::NAME)));
    };
    let neutral = O::neutral().into_iter().filter(|(name, value)| params.get(*name) == Some(value));
    let call = Call {
        op: O::NAME.to_owned(),
        version: O::VERSION,
        unkeyed: O::UNKEYED.iter().copied().chain(neutral.map(|(name, _)| name)).map(str::to_owned).collect(),
        extent: O::EXTENT.map(str::to_owned),
        off_trajectory: O::OFF_TRAJECTORY.iter().map(|&name| name.to_owned()).collect(),
        resumes: O::RESUMES,
        params,
    };
    Ok((call, outputs, op.resources()))
}

/// How a path becomes an artifact of some type: through the step `{ op, <parameter> = path }`.
struct Reader {
    kind: &'static str,
    op: &'static str,
    parameter: &'static str,
}

/// Adds checks to a finished plan.
type Checker = fn(&mut Plan) -> Result<(), PlanError>;

/// A set of ops.
#[derive(Default)]
pub struct Catalogue {
    ops: Vec<OpDef>,
    readers: Vec<Reader>,
    checkers: Vec<Checker>,
}

impl Catalogue {
    pub fn add<O: Op>(&mut self) {
        assert!(self.get(O::NAME).is_none(), "two ops are named `{}`", O::NAME);
        self.ops.push(OpDef::of::<O>());
    }

    /// Lets a path serve wherever `kind` does, by way of an implicit step `{ op, <parameter> = path }`.
    pub fn read_paths(&mut self, kind: &'static str, op: &'static str, parameter: &'static str) {
        self.readers.push(Reader { kind, op, parameter });
    }

    /// Has every plan shown to `checker`, for the checks that no one step knows enough to ask for.
    pub fn check_plans(&mut self, checker: Checker) {
        self.checkers.push(checker);
    }

    pub(crate) fn add_checks(&self, plan: &mut Plan) -> Result<(), PlanError> {
        self.checkers.iter().try_for_each(|checker| checker(plan))
    }

    pub fn get(&self, name: &str) -> Option<&OpDef> {
        self.ops.iter().find(|op| op.name == name)
    }

    pub fn ops(&self) -> &[OpDef] {
        &self.ops
    }

    /// The op that reads a path as `kind`, and its parameter for the path.
    pub fn reader(&self, kind: &str) -> Option<(&OpDef, &'static str)> {
        let reader = self.readers.iter().find(|reader| reader.kind == kind)?;
        Some((self.get(reader.op)?, reader.parameter))
    }

    /// Runs a planned call.
    pub fn run(&self, call: &Call, context: &dyn Context) -> anyhow::Result<()> {
        let op = self.get(&call.op).with_context(|| format!("this version of pipe has no op `{}`", call.op))?;
        ensure!(
            op.version == call.version,
            "the step was planned for version {} of `{}`, but this pipe has version {}",
            call.version,
            op.name,
            op.version
        );
        (op.run)(call, context)
    }
}
