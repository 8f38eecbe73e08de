//! `pipe check`

use clap::Args;

use crate::failure::Failure;
use crate::project::RecipeArgs;
use crate::summary::print;

/// Check a recipe's names, types, ranges and files, without running it or opening the cache
#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The targets whose files must be there [default: the recipe's]
    #[arg(value_name = "STEP")]
    targets: Vec<String>,
}

impl Check {
    pub fn execute(&self) -> Result<(), Failure> {
        let plan = self.recipe.plan(&self.targets, &pipe_ops::catalogue())?;
        let profile = plan.profile.as_ref().map_or(String::new(), |name| format!(" in the profile {name}"));
        let (path, needed, all) = (self.recipe.recipe.display(), plan.needed().len(), plan.graph.node_count());
        print(format_args!("{path} is valid{profile}; steps that its targets need: {needed} of {all}"));
        Ok(())
    }
}
