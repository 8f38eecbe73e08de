use anyhow::{Result, anyhow};
use pipe_engine::op::{Input, List, Outputs, PlanError, Planner, Resources};
use pipe_engine::{Context, Op, accepts};
use pipe_text::language::base_language;
use pipe_text::stage::Transform;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::line_wise::{LineWise, Lines, Open, texts};
use crate::types::{self, FILE, SOURCE, TARGET, TRUECASER};

accepts!(TruecaserOrFile: TRUECASER, FILE);

/// Gives the first word of each sentence of tokenised text the case that it usually has, as Moses's truecaser does.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Truecase {
    #[serde(flatten)]
    lines: Lines,
    /// From `train_truecaser`, or a model file of Moses's. Of several, or of one trained on a corpus, each side takes the
    /// one of its language; where languages are unknown, the one in its position.
    model: List<Input<TruecaserOrFile>>,
}

impl Op for Truecase {
    const NAME: &'static str = "truecase";

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        let info = self.lines.plan(planner)?;
        let mut models = Vec::new();
        for model in self.model.iter() {
            let sides: Vec<_> = [SOURCE, TARGET].into_iter().filter_map(|side| planner.member(model, side)).collect();
            models.extend(if sides.is_empty() { vec![*model] } else { sides });
        }
        let known: Vec<_> = models.iter().map(|model| types::langs(planner.info(model))).collect();
        let wanted: Vec<_> = texts(&info).into_iter().map(types::langs).collect();
        self.model =
            List((0..wanted.len()).map(|side| Ok(models[choose(&known, &wanted, side)?])).collect::<Result<_, _>>()?);
        Ok(Outputs::one(info))
    }

    fn resources(&self) -> Resources {
        Resources::parallel()
    }

    fn run(&self, context: &dyn Context) -> Result<()> {
        self.lines.run(self, context)
    }
}

impl LineWise for Truecase {
    fn transform(&self, side: usize, _: &str, open: &Open) -> Result<Option<Transform>> {
        let (mut reader, mut text) = (open(&self.model[side])?, String::new());
        while let Some(line) = reader.next_line()? {
            text.extend([line, "\n"]);
        }
        let model = text.try_into().map_err(|error| anyhow!("{}, {error}", reader.name()))?;
        Ok(Some(Transform::Truecase { model }))
    }
}

/// Which of the models, given by their languages, serves one of the sides, given by theirs.
fn choose(models: &[Vec<String>], sides: &[Vec<String>], side: usize) -> Result<usize, PlanError> {
    let langs = &sides[side];
    let covers = |model: &Vec<String>| {
        langs.iter().all(|lang| model.iter().any(|known| base_language(known) == base_language(lang)))
    };
    if models.len() == sides.len() && (models[side].is_empty() || covers(&models[side])) {
        return Ok(side);
    }
    if langs.is_empty() {
        let error = PlanError::new("model", "the input's language is unknown, so it is unclear which truecaser to use");
        return Err(error.hint("give one truecaser for each side, such as `@truecaser.source`, or state the language"));
    }
    models.iter().position(covers).ok_or_else(|| {
        PlanError::new("model", format!("no truecaser here was trained on {}", langs.join(" and ")))
            .hint("give `model` one that `train_truecaser` made from text in that language")
    })
}
