//! Starting, reaping and killing one process.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::ending::Termination;
use super::launch::Launch;
use super::usage::{Thread, max_rss_bytes};
use super::{family, proc};
use crate::containment::MIB;

/// Where this system cannot run a process as asked, in words for a report.
pub fn shortfalls(launch: &Launch, has_driver: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if !proc::is_ours() {
        notes.push("there is no usable /proc, so memory is not measured".into());
    }
    if let Some(cap) = process::getrlimit(Resource::Stack).maximum
        && !has_driver
        && launch.stack.is_some_and(|wanted| wanted > cap)
    {
        notes.push(format!(
            "`ulimit -Hs` holds the stack to {} MiB, so deep recursion that a judge allows may \
             fail here",
            cap / MIB
        ));
    }
    notes
}

/// The leader of a new session. Dropping it kills it and all its descendants.
pub struct Child {
    pid: Pid,
    end: Option<Reaped>,
}

#[derive(Clone, Copy)]
struct Reaped {
    ending: Termination,
    peak_memory: u64,
    cpu_time: Duration,
}

impl Child {
    /// Starts a command, which also gets the `inherited` descriptors under their present numbers.
    pub fn spawn(
        mut command: Command,
        stack: Option<u64>,
        inherited: [OwnedFd; 2],
    ) -> io::Result<Self> {
        let stack = stack.map(|bytes| {
            let maximum = process::getrlimit(Resource::Stack).maximum;
            if maximum.is_some_and(|cap| cap < bytes) {
                command.env("JUDGE_STACK", bytes.to_string());
            }
            Rlimit { current: Some(bytes.min(maximum.unwrap_or(u64::MAX))), maximum }
        });
        let prepare = move || {
            process::setsid()?;
            process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
            if let Some(stack) = stack {
                // Where the system refuses, a small stack is still better than no run.
                _ = process::setrlimit(Resource::Stack, stack);
            }
            #[cfg(target_os = "linux")]
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            family::adopt_orphans();
            inherited.iter().try_for_each(|fd| fcntl_setfd(fd, FdFlags::empty()))?;
            Ok(())
        };
        #[expect(unsafe_code, reason = "std has no safe way to act between fork and exec")]
        // SAFETY: the closure makes plain system calls only: it neither allocates nor locks.
        unsafe {
            command.pre_exec(prepare);
        }
        Ok(Self { pid: family::spawn(command)?, end: None })
    }

    /// How it ended, if it has.
    pub fn exit(&mut self) -> io::Result<Option<Termination>> {
        if self.end.is_none() {
            let mut status = 0;
            #[expect(unsafe_code, reason = "no safe wrapper gives one child's peak memory")]
            // SAFETY: `rusage` is all integers, so zeroes are valid; both pointers are to locals.
            let (reaped, usage) = unsafe {
                let mut usage: libc::rusage = std::mem::zeroed();
                let pid = self.pid.as_raw_nonzero().get();
                (libc::wait4(pid, &raw mut status, libc::WNOHANG, &raw mut usage), usage)
            };
            let time = |spent: libc::timeval| {
                Duration::from_secs_f64(spent.tv_sec as f64 + spent.tv_usec as f64 / 1e6)
            };
            let end = Reaped {
                ending: Termination::from_wait(status),
                peak_memory: max_rss_bytes(usage.ru_maxrss.try_into().unwrap_or(0)),
                cpu_time: time(usage.ru_utime) + time(usage.ru_stime),
            };
            match reaped {
                -1 => return Err(io::Error::last_os_error()),
                0 => {}
                _ => self.end = Some(end),
            }
        }
        Ok(self.end.map(|end| end.ending))
    }

    /// The most resident memory seen so far. Looking at its descendants too is slower.
    pub fn memory(&self, with_descendants: bool) -> u64 {
        match self.end {
            // A child's peak starts at the size of the process that forked it, which is us.
            Some(end)
                if proc::is_ours() && end.peak_memory > proc::memory(&[process::getpid()]) =>
            {
                end.peak_memory
            }
            Some(_) => 0,
            None => proc::memory(&proc::tree(self.pid, with_descendants)),
        }
    }

    /// All that it has used, with the children that it has waited for, if the system tells.
    pub fn cpu_time(&self, with_descendants: bool) -> Option<Duration> {
        if let Some(end) = self.end {
            return Some(end.cpu_time).filter(|_| proc::is_ours());
        }
        let times = proc::tree(self.pid, with_descendants).into_iter().filter_map(proc::cpu_time);
        times.reduce(Duration::saturating_add)
    }

    pub fn threads(&self, with_descendants: bool) -> Vec<Thread> {
        proc::tree(self.pid, with_descendants).into_iter().flat_map(proc::threads).collect()
    }

    /// Signals its whole group.
    pub fn signal(&self, signal: Signal) {
        // This fails only if the group is gone already.
        _ = process::kill_process_group(self.pid, signal);
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        if self.end.is_none() {
            _ = rustix::io::retry_on_intr(|| {
                process::waitpid(Some(self.pid), WaitOptions::empty())
            });
        }
        family::release(self.pid);
    }
}
