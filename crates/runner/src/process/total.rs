//! The processor time of this process and of all that it has driven.

use std::sync::Mutex;
use std::time::Duration;

static OF_CHILDREN: Mutex<Duration> = Mutex::new(Duration::ZERO);

pub fn count_processor_time(time: Duration) {
    *OF_CHILDREN.lock().expect("it is only added to") += time;
}

/// The processor time so far of the caller, its solutions and its services together.
pub fn processor_time() -> Duration {
    own() + *OF_CHILDREN.lock().expect("it is only added to")
}

#[cfg(unix)]
fn own() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    clock_gettime(ClockId::ProcessCPUTime).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn own() -> Duration {
    Duration::ZERO
}
