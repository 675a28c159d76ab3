//! One child process with its pipes, and everything that it starts.

mod clock;
mod ending;
mod feed;
mod inbox;
mod launch;
mod output;
mod total;
mod usage;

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

#[cfg(unix)]
pub use child::shortfalls;
pub use clock::Clock;
pub use ending::Termination;
pub use feed::Feed;
pub use launch::Launch;
pub use pipes::Process;
pub use total::{count_processor_time, processor_time};
pub use usage::{TICK, max_rss_bytes};
