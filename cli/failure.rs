//! How a command ends badly: a message and an exit code.

use std::fmt;
use std::process::ExitCode;

use console::style;
use pipe_engine::recipe::RecipeError;

use crate::progress::say;

pub enum Failure {
    /// A step failed, or results could not be stored.
    Work(anyhow::Error),
    /// The command line, or a file or folder that it names, is wrong.
    Usage(anyhow::Error),
    Recipe(Box<RecipeError>),
    Signal(u8),
}

impl Failure {
    /// For an error in opening a cache: the disk's fault if the system reported it, else the command line's.
    pub fn of_setup(error: anyhow::Error) -> Failure {
        if error.is::<std::io::Error>() { Failure::Work(error) } else { Failure::Usage(error) }
    }

    /// Prints the message.
    pub fn report(&self) -> ExitCode {
        match self {
            Failure::Recipe(error) => say(error.render(console::colors_enabled_stderr()).trim_end()),
            _ => say(format_args!("{} {self}", style("error:").red().bold().for_stderr())),
        }
        ExitCode::from(match self {
            Failure::Work(_) => 1,
            Failure::Usage(_) | Failure::Recipe(_) => 2,
            Failure::Signal(signal) => 128 + signal,
        })
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Work(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::Work(error) | Failure::Usage(error) => write!(f, "{error:#}"),
            Failure::Recipe(error) => write!(f, "{error}"),
            Failure::Signal(_) => write!(f, "interrupted; the same command carries on from here"),
        }
    }
}
