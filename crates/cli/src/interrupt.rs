//! Ctrl-C, and the signals that act like it.

use std::ffi::c_int;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;
use std::{fs, io, iter, process, thread};

use anyhow::Result;
use signal_hook::{consts, flag};

use crate::exit::Exit;

/// How many items a producer may be ahead, and how often a waiting consumer looks up.
const BACKLOG: usize = 256;
const POLL: Duration = Duration::from_millis(50);

/// The latest temporary file. A command that exits at once has only one at a time.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Whether there may be processes to stop and folders to remove before the program ends.
static HAS_CLEANUP: AtomicBool = AtomicBool::new(false);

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

    /// For a command that has nothing to report: a signal ends the process, whatever it is doing,
    /// unless it has come to [`need_cleanup`].
    pub fn exit_at_once() -> Result<Self> {
        let interrupt = Self::catch()?;
        let watched = interrupt.clone();
        thread::spawn(move || {
            while !watched.is_set() {
                thread::sleep(POLL);
            }
            if HAS_CLEANUP.load(Ordering::Relaxed) {
                return;
            }
            // The lock is held to the end, so that no other draft is begun.
            let draft = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
            _ = draft.as_ref().map(fs::remove_file);
            process::exit(Exit::Interrupted as i32)
        });
        Ok(interrupt)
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
        let mut producer =
            Some(thread::spawn(move || produce(&mut |item| sender.send(item).is_ok())));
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

/// From here on an interrupt lets the command return, so that destructors run.
pub fn need_cleanup() {
    HAS_CLEANUP.store(true, Ordering::Relaxed);
}

/// Creates a temporary file that [`Interrupt::exit_at_once`] removes, since no destructor runs then.
pub fn create_draft(path: &Path) -> io::Result<fs::File> {
    let mut draft = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    let file = fs::File::create_new(path)?;
    *draft = Some(path.to_owned());
    Ok(file)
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
