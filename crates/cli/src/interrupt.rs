//! Ctrl-C, and the signals that act like it.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{iter, thread};

use anyhow::Result;
use signal_hook::{consts, flag};

use crate::exit::Exit;

/// How many items a producer may be ahead, and how often a waiting consumer looks up.
const BACKLOG: usize = 256;
const POLL: Duration = Duration::from_millis(50);

/// Whether the user has asked the run to end.
#[derive(Clone, Default)]
pub struct Interrupt(pub Arc<AtomicBool>);

impl Interrupt {
    /// From here on a signal sets the flag, so that the run can end with a report.
    pub fn catch() -> Result<Self> {
        let interrupt = Self::default();
        signals().try_for_each(|signal| flag::register(signal, interrupt.0.clone()).map(drop))?;
        Ok(interrupt)
    }

    /// For a command that has nothing to report: a signal ends the process at once.
    pub fn exit_at_once() -> Result<Self> {
        for signal in signals() {
            let always = Arc::new(AtomicBool::new(true));
            flag::register_conditional_shutdown(signal, Exit::Interrupted as c_int, always)?;
        }
        Ok(Self::default())
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// The items that `produce` hands over, until it is done or the run is interrupted. It has a
    /// thread of its own, since no signal ends a read from a pipe. It is told whether to go on.
    pub fn watch<T: Send + 'static>(
        &self,
        produce: impl FnOnce(&mut dyn FnMut(T) -> bool) + Send + 'static,
    ) -> impl Iterator<Item = T> {
        let (sender, receiver) = mpsc::sync_channel(BACKLOG);
        let mut producer = Some(thread::spawn(move || produce(&mut |it| sender.send(it).is_ok())));
        iter::from_fn(move || {
            while !self.is_set() {
                match receiver.recv_timeout(POLL) {
                    Ok(item) => return Some(item),
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    // A panic must not pass for the end of the input.
                    Err(_) => producer.take()?.join().expect("the input can be read"),
                }
            }
            None
        })
    }
}

#[cfg(unix)]
fn signals() -> impl Iterator<Item = c_int> {
    // Under `nohup`, a closed terminal is meant to change nothing.
    let hangup = (!wording_runner::hangup_is_ignored()).then_some(consts::SIGHUP);
    [consts::SIGINT, consts::SIGTERM, consts::SIGQUIT].into_iter().chain(hangup)
}

#[cfg(not(unix))]
fn signals() -> impl Iterator<Item = c_int> {
    [consts::SIGINT, consts::SIGTERM].into_iter()
}

/// If our parent left this signal ignored, the system would discard children's exit statuses.
pub fn keep_exit_statuses() -> Result<()> {
    #[cfg(unix)]
    flag::register(consts::SIGCHLD, Arc::default())?;
    Ok(())
}
