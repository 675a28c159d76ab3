//! Killing a solution's descendants. Without [`proc`] none is found, and only the process group is
//! killed.
//!
//! We and each of our children adopt orphans. So while a child lives, all its descendants stay
//! below it, whatever they do; when it dies they become our own children, and can be told from the
//! caller's because they are in another session.

use std::process::Command;
use std::sync::mpsc::{self, Sender};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{io, thread};

use rustix::process::{self, Pid, Signal, WaitOptions};

use super::proc;

/// The children that are meant to be running.
static WANTED: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// Makes this process the parent of any descendant that loses its own.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        _ = process::set_child_subreaper(Some(Pid::INIT));
    }
}

/// Starts a child, without a moment in which another thread could take it for a stray.
pub fn spawn(command: Command) -> io::Result<Pid> {
    /// Linux kills a child when the thread that started it ends, so one that never ends starts all.
    static PARENT: LazyLock<Sender<(Command, Sender<io::Result<Pid>>)>> = LazyLock::new(|| {
        let (sender, orders) = mpsc::channel::<(Command, Sender<_>)>();
        thread::spawn(move || {
            for (mut command, reply) in orders {
                let pid = command.spawn().map(|child| Pid::from_child(&child));
                // It holds the child's ends of the pipes.
                drop(command);
                _ = reply.send(pid);
            }
        });
        sender
    });
    adopt_orphans();
    let mut wanted = WANTED.lock().unwrap_or_else(PoisonError::into_inner);
    let (reply, pid) = mpsc::channel();
    PARENT.send((command, reply)).map_err(io::Error::other)?;
    pid.recv().map_err(io::Error::other)?.inspect(|&pid| wanted.push(pid))
}

/// Forgets a child that has been reaped, and kills what it left behind, a generation at a time.
pub fn release(child: Pid) {
    let mut wanted = WANTED.lock().unwrap_or_else(PoisonError::into_inner);
    wanted.retain(|&pid| pid != child);
    let us = process::getpid();
    loop {
        let mut strays = proc::children(us);
        strays.retain(|&pid| {
            !wanted.contains(&pid)
                && proc::session(pid) != proc::session(us)
                && process::kill_process(pid, Signal::KILL).is_ok()
        });
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            _ = process::waitpid(Some(stray), WaitOptions::empty());
        }
    }
}
