//! `pipe translate`

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use pipe_engine::context::Device;
use pipe_engine::run::Devices;
use pipe_ops::device::{self, Precision};
use pipe_ops::system::{Running, System};
use pipe_ops::translator::Strategy;

use crate::failure::Failure;
use crate::machine::MachineArgs;
use crate::progress::say;
use crate::project::RecipeArgs;
use crate::stream::{answer, stdin_lines};
use crate::system::{self, cannot_load};

/// Few enough that someone who watches the output sees it move.
const TERMINAL_BLOCK: usize = 64;

/// Translate standard input, from raw text to finished text, with a recipe's system or an exported one
#[derive(Args)]
#[command(override_usage = "pipe translate [OPTIONS] <RECIPE> <STEP>\n       pipe translate [OPTIONS] <FOLDER>")]
#[command(mut_args(|arg| if arg.get_id() == "recipe" { arg.help("The recipe, or an exported folder") } else { arg }))]
#[command(mut_arg("profile", |profile| profile.requires("step")), mut_arg("set", |set| set.requires("step")))]
pub struct Translate {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The step that gives the system's finished translations, or that of a bare model
    step: Option<String>,
    /// Taken only to say where it belongs
    #[arg(hide = true)]
    file: Option<String>,
    /// Search with this beam, in place of the system's own search; 1 is greedy
    #[arg(long, value_name = "N")]
    beam: Option<usize>,
    /// The length penalty, in place of the system's own
    #[arg(long)]
    alpha: Option<f64>,
    /// Drop hypotheses that could not win within this many more tokens: faster, and not quite exact
    #[arg(long, value_name = "N")]
    lookahead: Option<usize>,
    /// What products multiply, as in a recipe, in place of the system's own
    #[arg(long, value_parser = |name: &str| serde_json::from_value::<Precision>(name.into()))]
    precision: Option<Precision>,
    #[command(flatten)]
    machine: MachineArgs,
}

impl Translate {
    pub fn execute(&self) -> Result<(), Failure> {
        let place = &self.recipe.recipe;
        let misplaced =
            self.file.as_ref().or(self.step.as_ref().filter(|step| place.is_dir() && Path::new(step).is_file()));
        if let Some(file) = misplaced {
            return Err(Failure::Usage(anyhow!(
                "the text to translate comes on standard input\nhint: write `< {file}`"
            )));
        }
        let (mut system, held) = match &self.step {
            Some(step) if place.is_dir() => {
                return Err(Failure::Usage(anyhow!("a folder has no steps\nhint: leave out `{step}`")));
            }
            Some(step) => {
                system::from_recipe(&self.recipe, step, &self.machine, false).map(|(s, held)| (s, Some(held)))?
            }
            None if place.is_file() => {
                let hint = "after a recipe, name the step that gives the finished translations";
                return Err(Failure::Usage(anyhow!("{} is not a folder\nhint: {hint}", place.display())));
            }
            None => (system::from_folder(place)?, None),
        };
        self.override_search(&mut system).map_err(Failure::Usage)?;
        let wants_gpu = system.searches().any(|search| search.precision != Precision::Int8);
        let gpu = self.machine.device.gpus(wants_gpu).map_err(Failure::Usage)?.into_iter().find(|_| wants_gpu);
        gpu.iter().for_each(|gpu| say(format_args!("translating on {}", gpu.name)));
        let device = gpu.map_or(Device::Cpu, |gpu| Device::Cuda(gpu.ordinal));

        let lines = stdin_lines();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.machine.threads()).stack_size(8 << 20).build();
        let served = pool.context("cannot start threads")?.install(move || {
            let running =
                Running::load(system, |precision| device::open(device, Some(&self.machine.backend), precision));
            drop(held);
            let mut running = running.with_context(|| cannot_load(place))?;
            if io::stdin().is_terminal() {
                say("type a sentence on each line; Ctrl-D ends");
            }
            let most = if io::stdout().is_terminal() { TERMINAL_BLOCK } else { running.block_lines() };
            anyhow::Ok(answer(&lines, most, |block| running.translate(block)))
        });
        Ok(served.map_err(Failure::Usage)??)
    }

    fn override_search(&self, system: &mut System) -> Result<()> {
        system.searches().try_for_each(|search| {
            search.strategy = self.beam.map_or(search.strategy, |beam| Strategy::Beam { beam });
            search.alpha = self.alpha.unwrap_or(search.alpha);
            search.lookahead = self.lookahead.or(search.lookahead);
            search.precision = self.precision.unwrap_or(search.precision);
            search.check()
        })
    }
}
