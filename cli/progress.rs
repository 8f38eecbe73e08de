//! Shows a run on stderr: a bar for each running step on a terminal, and plain lines elsewhere.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use console::{Alignment, Term, pad_str, style};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use pipe_engine::run::{Event, Observer, Status, StepReport};

const NAME_WIDTH: usize = 22;
/// Plain lines come this long into a step, then ever more rarely, down to one in `LONGEST_SILENCE`.
const FIRST_LINE: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(300);

pub struct Progress {
    bars: Option<MultiProgress>,
    name_width: usize,
    steps: Mutex<HashMap<String, Shown>>,
}

/// A step that runs or waits.
struct Shown {
    bar: ProgressBar,
    started: Instant,
    /// The first report of progress. A resumed step does not start from zero.
    first: Option<(Instant, u64)>,
    next_line: Instant,
}

impl Progress {
    /// The column of names is no wider than these need.
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Progress {
        let bars = Some(MultiProgress::new()).filter(|bars| !bars.is_hidden());
        Progress { bars, name_width: name_width(names, Term::stderr().size().1.into()), steps: Mutex::default() }
    }

    fn line(&self, text: impl Display) {
        match &self.bars {
            Some(bars) => bars.suspend(|| say(text)),
            None => say(text),
        }
    }

    fn show(&self, step: &str, first_line: Duration) -> Shown {
        let bar = self.bars.as_ref().map_or_else(ProgressBar::hidden, |bars| {
            let width = self.name_width;
            let bar = bars.add(ProgressBar::no_length().with_style(bar_style("{elapsed:>4}")));
            bar.set_prefix(pad_str(&tail_of(step, width), width, Alignment::Left, None).into_owned());
            bar.enable_steady_tick(Duration::from_millis(200));
            bar
        });
        Shown { bar, started: Instant::now(), first: None, next_line: Instant::now() + first_line }
    }

    /// Shows a step's state on its bar, or in a line if one is due.
    fn update(&self, step: &str, shown: &mut Shown, text: String) {
        if self.bars.is_some() {
            shown.bar.set_message(text);
        } else if Instant::now() >= shown.next_line {
            shown.next_line = Instant::now() + (shown.started.elapsed() / 2).clamp(FIRST_LINE, LONGEST_SILENCE);
            say(format_args!("{:>8} {step}: {}", "", text.trim_start()));
        }
    }

    fn finished(&self, step: &StepReport) {
        let Some(failure) = &step.error else {
            if step.status == Status::Ran && (!step.implicit || step.seconds >= 1.0) {
                self.line(format_args!("{:>8} {} ({})", label("ran").green(), step.name, duration(step.seconds)));
            }
            return;
        };
        let mut text = format!("{:>8} {}:", label("failed").red(), step.name);
        for (index, line) in failure.message.lines().enumerate() {
            text += &format!("{}{}", if index == 0 { " " } else { "\n         " }, printable(line));
        }
        failure.log_tail.lines().for_each(|line| text += &format!("\n       | {}", printable(line)));
        if let Some(log) = &failure.log {
            text += &format!("\n         the whole log is in {}", log.display());
        }
        self.line(text);
    }
}

impl Observer for Progress {
    fn observe(&self, event: Event) {
        let mut steps = self.steps.lock().unwrap();
        match event {
            Event::Started { step, device } => {
                if self.bars.is_none() || device != "cpu" {
                    let place = if device == "cpu" { String::new() } else { format!(" on {device}") };
                    self.line(format_args!("{:>8} {step}{place}", label("started")));
                }
                if let Some(waited) = steps.insert(step.to_owned(), self.show(step, FIRST_LINE)) {
                    waited.bar.finish_and_clear();
                }
            }
            Event::Progress { step, done, total, message } => {
                let Some(shown) = steps.get_mut(step) else { return };
                let mut text = printable(message);
                if total > 0 {
                    if shown.first.is_none_or(|(_, first)| done < first) || shown.bar.length() != Some(total) {
                        shown.first = Some((Instant::now(), done));
                        shown.bar.set_style(bar_style("{bar:10.cyan/dim}"));
                        shown.bar.set_length(total);
                    }
                    shown.bar.set_position(done);
                    let left = shown.first.filter(|(_, first)| done > *first).map(|(since, first)| {
                        since.elapsed().as_secs_f64() * total.saturating_sub(done) as f64 / (done - first) as f64
                    });
                    let left = left.map_or(String::new(), |seconds| format!("{} left  ", duration(seconds.ceil())));
                    text = format!("{:>3}%  {left}{text}", (100.0 * done as f64 / total as f64) as u32);
                }
                self.update(step, shown, text);
            }
            Event::Waiting { step, holder } => {
                let text = format!("{} {}", holder.owner, holder.note);
                let shown = steps.entry(step.to_owned()).or_insert_with(|| {
                    self.line(format_args!("{:>8} {step}: being computed by {}", label("waiting"), text.trim_end()));
                    self.show(step, FIRST_LINE)
                });
                self.update(step, shown, format!("waiting for {text}"));
            }
            Event::Stopped { step } => {
                if let Some(shown) = steps.remove(step) {
                    shown.bar.finish_and_clear();
                    self.bars.iter().for_each(|bars| bars.remove(&shown.bar));
                }
            }
            Event::History { .. } => {}
            Event::Finished(step) => self.finished(step),
            Event::Warning { step, message } => self.line(warning(step, message)),
            Event::Note(text) => self.line(format_args!("{:>8} {text}", label("note"))),
        }
    }
}

fn name_width<'a>(names: impl IntoIterator<Item = &'a str>, columns: usize) -> usize {
    let most = (NAME_WIDTH + columns.saturating_sub(80) / 2).min(40);
    names.into_iter().map(|name| name.chars().count()).max().map_or(most, |longest| longest.min(most))
}

fn bar_style(gauge: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(&format!("{{prefix:.bold}} {gauge} {{wide_msg}}"));
    style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("━╸─")
}

fn label(text: &str) -> console::StyledObject<&str> {
    style(text).bold().for_stderr()
}

/// The end of a name, which is where steps of one sub-recipe or matrix differ.
fn tail_of(name: &str, width: usize) -> String {
    match name.chars().count().checked_sub(width) {
        Some(excess @ 1..) => std::iter::once('…').chain(name.chars().skip(excess + 1)).collect(),
        _ => name.to_owned(),
    }
}

pub fn warning(step: &str, message: &str) -> String {
    let lines: Vec<_> = message.lines().map(printable).collect();
    format!("{:>8} {step}: {}", label("warning").yellow(), lines.join("\n         "))
}

/// Prints to stderr. A terminal that has gone away must not stop a run.
pub fn say(text: impl Display) {
    let _ = std::io::stderr().write_all(format!("{text}\n").as_bytes());
}

/// A line of a log or a record, made unable to steer the terminal.
pub fn printable(line: &str) -> String {
    console::strip_ansi_codes(line).replace(char::is_control, " ")
}

/// Two units at most: `0.42s`, `17s`, `3m 05s`, `6d 02h`.
pub fn duration(seconds: f64) -> String {
    match seconds as u64 {
        0..10 if seconds.fract() != 0.0 => format!("{seconds:.2}s"),
        whole @ 0..60 => format!("{whole}s"),
        whole @ 60..3600 => format!("{}m {:02}s", whole / 60, whole % 60),
        whole @ 3600..86400 => format!("{}h {:02}m", whole / 3600, whole / 60 % 60),
        whole => format!("{}d {:02}h", whole / 86400, whole / 3600 % 24),
    }
}

#[cfg(test)]
mod tests {
    use super::name_width;

    #[test]
    fn short_names_leave_their_room_to_the_message() {
        let long = "x".repeat(50);
        assert_eq!(name_width(["run", "run:encode"], 80), 10);
        assert_eq!([80, 100, 200].map(|columns| name_width(["run", &long], columns)), [22, 32, 40]);
    }
}
