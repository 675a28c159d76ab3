//! The terms in which a process is watched.

use std::time::Duration;

/// The longest that a process goes unwatched.
pub const TICK: Duration = Duration::from_millis(10);

/// One thread, as it was just now.
pub struct Thread {
    pub id: u32,
    pub cpu_time: Duration,
    /// Whether it waits of its own accord, and not for a processor, a disk or a debugger.
    pub is_asleep: bool,
}

/// Converts an `ru_maxrss` to bytes.
pub fn max_rss_bytes(max_rss: u64) -> u64 {
    if cfg!(target_vendor = "apple") { max_rss } else { max_rss.saturating_mul(1024) }
}
