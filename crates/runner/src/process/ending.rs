use std::fmt;

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Status(i32),
    Signal(i32),
}

impl Termination {
    /// Decodes a status of `wait`, whose layout every Unix shares.
    pub fn from_wait(status: i32) -> Self {
        match status & 0x7f {
            0 => Self::Status(status >> 8 & 0xff),
            signal => Self::Signal(signal),
        }
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Status(status) => write!(f, "exit status {status}"),
            Self::Signal(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => f.write_str(name),
                None => write!(f, "signal {signal}"),
            },
        }
    }
}
