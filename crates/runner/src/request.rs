use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use wording_game::GameKind;

use crate::Error;

pub(crate) const MIB: u64 = 1 << 20;

/// What is to be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A source file, whose extension gives its language.
    File(PathBuf),
    /// The arguments of a whole contest program. It runs without a shell, in the current folder.
    Command(Vec<String>),
}

/// What a solution may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Containment {
    /// Wall-clock time for one case.
    pub time: Duration,
    /// Resident bytes, children included. The runtime's own overhead is allowed on top.
    pub memory: u64,
    /// Bytes printed during one case.
    pub output: u64,
    /// Wall-clock time for one run of a compiler.
    pub compile_time: Duration,
}

impl Default for Containment {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(2),
            memory: 512 * MIB,
            output: 16 * MIB,
            compile_time: Duration::from_secs(60),
        }
    }
}

/// Everything needed to build a [`Program`](crate::Program).
#[derive(Clone, Debug)]
pub struct Request {
    /// The solution.
    pub subject: Subject,
    /// The game, where the solution's text does not tell.
    pub game: Option<GameKind>,
    /// The function to call, as `name` or `Class.name`; `main` asks for the whole program.
    pub entry: Option<String>,
    /// The limits.
    pub containment: Containment,
    /// Once set, building and running end with [`Error::Interrupted`].
    pub interrupt: Arc<AtomicBool>,
}

impl Request {
    /// A request with the default limits that leaves the game and the entry to be found.
    pub fn new(subject: Subject) -> Self {
        let (containment, interrupt) = Default::default();
        Self { subject, game: None, entry: None, containment, interrupt }
    }

    pub(crate) fn check_interrupt(&self) -> Result<(), Error> {
        if self.interrupt.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }
}
