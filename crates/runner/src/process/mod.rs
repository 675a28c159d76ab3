//! One child process with its pipes, and everything that it starts.

mod launch;
mod output;

#[cfg(unix)]
mod child;
#[cfg(unix)]
mod family;
#[cfg(unix)]
mod pipes;
#[cfg(not(unix))]
#[path = "unsupported.rs"]
mod pipes;
#[cfg(unix)]
mod proc;

use std::fmt;
use std::time::Duration;

#[cfg(unix)]
pub use child::shortfalls;
pub use launch::Launch;
pub use output::Output;
pub use pipes::Process;

/// The longest that a process goes unwatched.
pub const TICK: Duration = Duration::from_millis(10);

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    Signal(i32),
}

impl Exit {
    /// Decodes a status of `wait`, whose layout every Unix shares.
    pub fn from_wait(status: i32) -> Self {
        match status & 0x7f {
            0 => Self::Status(status >> 8 & 0xff),
            signal => Self::Signal(signal),
        }
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Status(status) => write!(f, "exit status {status}"),
            Self::Signal(signal) => match pipes::signal_name(signal) {
                Some(name) => f.write_str(name),
                None => write!(f, "signal {signal}"),
            },
        }
    }
}

/// Converts an `ru_maxrss` to bytes.
pub fn max_rss_bytes(max_rss: u64) -> u64 {
    if cfg!(target_vendor = "apple") { max_rss } else { max_rss.saturating_mul(1024) }
}
