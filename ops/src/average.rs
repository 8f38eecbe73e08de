use anyhow::{Context as _, Result, ensure};
use pipe_engine::op::{Input, OUT, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use pipe_nmt::{Transformer, weights};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{
    CHECKPOINT_LIST, CHECKPOINTS, CheckpointList, DESCRIPTION, ModelFacts, Outline, RunFacts, SOURCE_VOCAB,
    TARGET_VOCAB, WEIGHTS, checkpoint_path, outline_info, read_json,
};
use crate::types::{MODEL, Run};

/// Makes a model whose every weight is the plain mean of that weight in some checkpoints of a run.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Average {
    /// The run whose checkpoints to take.
    pub run: Input<Run>,
    /// How many checkpoints: at most the run's `keep`.
    #[schemars(range(min = 1))]
    last: u64,
    #[serde(default)]
    until: Until,
}

/// The checkpoint that they end at.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Until {
    /// The run's last.
    #[default]
    Final,
    /// The best on the run's dev set. If fewer than `last` lead up to it, the next ones make up the number.
    Best,
}

const NO_BEST: &str = "the run has no dev set, so no checkpoint is its best";

impl Average {
    fn check(&self, run: &RunFacts) -> Result<(), PlanError> {
        let too_many =
            |has: String| PlanError::new("last", format!("cannot average {} checkpoints: the run {has}", self.last));
        if run.keep == 0 {
            Err(too_many("has none".into()).hint("an export holds only its model's weights: use it as it is"))
        } else if self.last > run.keep {
            Err(too_many(format!("keeps {}", run.keep)).hint(format!("set the run's `keep` to {}", self.last)))
        } else if self.last > run.checkpoints {
            Err(too_many(format!("makes {}", run.checkpoints))
                .hint("lower `last` or the run's `checkpoint_every`, or raise its `steps`"))
        } else if self.until == Until::Best && !run.validates {
            Err(PlanError::new("until", NO_BEST).hint("give the run a `dev` corpus"))
        } else {
            Ok(())
        }
    }

    /// The updates whose checkpoints are averaged.
    fn choose(&self, list: CheckpointList) -> Result<Vec<u64>> {
        let (kept, end) = match self.until {
            Until::Final => (list.last, u64::MAX),
            Until::Best => list.best.map(|best| (best.window, best.update)).context(NO_BEST)?,
        };
        let wanted = self.last as usize;
        ensure!(
            wanted <= kept.len(),
            "cannot average {wanted} checkpoints: the run has {}\nhint: lower `last`",
            kept.len()
        );
        let end = kept.partition_point(|&update| update <= end).max(wanted);
        Ok(kept[end - wanted..end].to_vec())
    }
}

impl Op for Average {
    const NAME: &'static str = "average";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let info = planner.info(&self.run);
        RunFacts::of(info).map_or(Ok(()), |run| self.check(&run))?;
        let model = ModelFacts::of(info).map_or_else(|| outline_info(MODEL), |facts| facts.info(MODEL));
        self.run = planner.only(&self.run, &[DESCRIPTION, SOURCE_VOCAB, TARGET_VOCAB, CHECKPOINTS]);
        Ok(Outputs::one(model))
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        let (run, model) = (context.path(&self.run)?, context.output(OUT));
        let updates = self.choose(read_json(&run, CHECKPOINT_LIST)?)?;
        let checkpoints: Vec<_> = updates.iter().map(|&update| checkpoint_path(&run, update)).collect();
        std::fs::create_dir(&model)?;
        weights::average(
            &Transformer::new(Outline::read(&run)?.architecture).layout,
            &checkpoints,
            &model.join(WEIGHTS),
        )?;
        for member in [DESCRIPTION, SOURCE_VOCAB, TARGET_VOCAB] {
            context.pass(&self.run, member, OUT, member)?;
        }
        context.summary(&format!("the mean of the checkpoints at updates {updates:?}"));
        context.stat("checkpoints", updates.into());
        Ok(())
    }
}
