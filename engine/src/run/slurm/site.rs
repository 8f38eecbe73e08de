//! What is particular to one cluster, and so no part of a recipe.

use bytesize::ByteSize;
use serde::Deserialize;

use crate::op::Resources;

/// How long before its time limit a job is told to save its state.
const NOTICE_SECONDS: u64 = 180;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Site {
    /// Options for every job, such as `--account=nlp`.
    pub sbatch: Vec<String>,
    /// Further options for jobs that use a GPU.
    pub gpu_sbatch: Vec<String>,
    /// Shell commands that each job starts with.
    pub prologue: String,
    /// A folder on the compute node for steps' temporary files. The job's shell expands variables in it.
    pub scratch: Option<String>,
    /// How many jobs one run has in the queue at once.
    pub max_jobs: usize,
    /// The cores for a step that can use any number.
    pub cores: usize,
    /// The least memory to ask for.
    pub memory: ByteSize,
    /// Ops that never go out as jobs.
    pub local_ops: Vec<String>,
    /// Ops that always do, as do steps that use a GPU or have a time limit.
    pub job_ops: Vec<String>,
    /// Any other step stays local if its inputs are no larger than this.
    pub local_inputs: ByteSize,
    /// The seconds between two calls of `squeue`.
    pub poll_seconds: u64,
}

impl Default for Site {
    fn default() -> Site {
        Site {
            sbatch: Vec::new(),
            gpu_sbatch: Vec::new(),
            prologue: String::new(),
            scratch: None,
            max_jobs: 20,
            cores: 4,
            memory: ByteSize::gib(4),
            local_ops: vec!["download".into(), "read".into()],
            job_ops: vec!["shell".into(), "train".into(), "translate".into()],
            local_inputs: ByteSize::mb(200),
            poll_seconds: 15,
        }
    }
}

impl Site {
    /// The options that ask for a step's resources. A later one overrides an earlier.
    pub(super) fn options(&self, wanted: &Resources, gpus: usize, saves_state: bool) -> Vec<String> {
        let mut options = vec![
            format!("--cpus-per-task={}", wanted.threads.unwrap_or(self.cores)),
            // Ops' estimates are rough, and a job that passes its limit is killed.
            format!("--mem={}M", wanted.memory.saturating_add(wanted.memory / 4).max(self.memory.0).div_ceil(1 << 20)),
        ];
        if saves_state {
            let notice = wanted.seconds.map_or(NOTICE_SECONDS, |limit| (limit / 10).min(NOTICE_SECONDS));
            options.push(format!("--signal=B:TERM@{notice}"));
        }
        options.extend((gpus > 0).then(|| format!("--gres=gpu:{gpus}")));
        options.extend(self.sbatch.iter().chain(self.gpu_sbatch.iter().filter(|_| gpus > 0)).cloned());
        options.extend(wanted.seconds.map(|limit| format!("--time={}", limit.div_ceil(60).max(1))));
        options
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_adds_its_options_and_a_step_has_the_last_word_on_time() {
        let site: Site = toml::from_str("sbatch = ['--time=1-0']\ngpu_sbatch = ['-pgpu']\nmemory = '1 GiB'").unwrap();
        let training = Resources { threads: None, memory: 8 << 30, gpus: 2, seconds: Some(601) };
        let expected = "--cpus-per-task=4 --mem=10240M --signal=B:TERM@60 --gres=gpu:2 --time=1-0 -pgpu --time=11";
        assert_eq!(site.options(&training, 2, true).join(" "), expected);
        assert_eq!(site.options(&Resources::default(), 0, false).join(" "), "--cpus-per-task=1 --mem=1024M --time=1-0");
    }
}
