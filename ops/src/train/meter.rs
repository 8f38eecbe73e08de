//! What a training step tells of itself: progress, log lines, curve points and stats.

use std::time::{Duration, UNIX_EPOCH};

use pipe_engine::Context;
use pipe_engine::context::Device;
use pipe_nmt::train::{Position, Report};
use serde_json::json;

use super::validation::Validation;

/// About how many updates the shown loss is a mean of.
const SMOOTHING: u64 = 20;

pub const VALIDATION_EVENT: &str = "validation";

pub struct Meter<'a> {
    context: &'a dyn Context,
    steps: u64,
    pub loss: f64,
    pub validation: Option<Validation>,
    /// Of this invocation's updates.
    updates: u64,
    tokens: u64,
    busy: Duration,
    /// The updates in which a CPU first touches its memory, or a GPU loads kernels and records graphs.
    settling: u64,
    /// `tokens` and `busy` after `settling` updates.
    settled: (u64, Duration),
}

/// Whether an update is a point of the loss curve: 90 in each power of ten, and at most 1,000 updates apart.
fn is_point(update: u64) -> bool {
    update.is_multiple_of(10u64.pow(update.ilog10().saturating_sub(1).clamp(1, 3)))
}

/// Seconds since 1970.
fn now() -> f64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

impl<'a> Meter<'a> {
    pub fn new(context: &'a dyn Context, steps: u64) -> Self {
        Self {
            context,
            steps,
            loss: 0.0,
            validation: None,
            updates: 0,
            tokens: 0,
            busy: Duration::ZERO,
            settling: if matches!(context.device(), Device::Cpu) { 1 } else { 50 },
            settled: Default::default(),
        }
    }

    fn speed(&self) -> f64 {
        self.tokens as f64 / self.busy.as_secs_f64().max(1e-9)
    }

    pub fn updated(&mut self, position: &Position, report: Report, took: Duration) {
        let update = position.updates;
        self.loss += (report.loss - self.loss) / update.min(SMOOTHING) as f64;
        (self.updates, self.tokens, self.busy) =
            (self.updates + 1, self.tokens + report.target_tokens as u64, self.busy + took);
        if self.updates == self.settling {
            self.settled = (self.tokens, self.busy);
        }
        let dev = self.validation.map(|validation| format!(", {}", validation.describe())).unwrap_or_default();
        let message = format!("loss {:.2}, {:.1}k tok/s{dev}", self.loss, self.speed() / 1000.0);
        self.context.progress(update, self.steps, &message);
        if is_point(update) {
            self.context.log(&format!("update {update}: {message}, rate {:.3e}", report.learning_rate));
            self.context.event(json!({
                "type": "update", "update": update, "inherited": position.inherited, "loss": self.loss,
                "learning_rate": report.learning_rate, "target_tokens_per_s": self.speed(), "time": now(),
            }));
        }
    }

    pub fn validated(&mut self, position: &Position, validation: Validation) {
        let Validation { update, loss, bleu } = validation;
        self.validation = Some(validation);
        self.context.log(&format!("update {update}: {}", validation.describe()));
        self.context.event(json!({
            "type": VALIDATION_EVENT, "update": update, "inherited": position.inherited, "loss": loss, "bleu": bleu,
            "time": now(),
        }));
    }

    pub fn finished(&self, updates: u64, best: Option<Validation>) {
        let context = self.context;
        context.stat("updates", updates.into());
        context.stat("updates_run", self.updates.into());
        context.stat("loss", self.loss.into());
        context.stat("target_tokens_per_s", self.speed().into());
        if self.updates > self.settling {
            let steady = (self.tokens - self.settled.0) as f64 / (self.busy - self.settled.1).as_secs_f64();
            context.stat("steady_tokens_per_s", steady.into());
        }
        let mut summary = format!("loss {:.2} after {updates} updates", self.loss);
        if updates < self.steps {
            summary += ", stopped early";
        }
        if let Some(best) = best {
            context.stat("best_update", best.update.into());
            context.stat("dev_loss", best.loss.into());
            best.bleu.inspect(|&bleu| context.stat("dev_bleu", bleu.into()));
            summary += &format!("; {} at update {}, the best", best.describe(), best.update);
        }
        context.summary(&summary);
    }
}
