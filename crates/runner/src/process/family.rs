//! Finding a solution's descendants, to weigh them and to kill them. This needs Linux's `/proc`;
//! elsewhere none is found, and only the process group is killed.
//!
//! We and each of our children adopt orphans. So while a child lives, all its descendants stay
//! below it, whatever they do; when it dies they become our own children, and can be told from the
//! caller's because they are in another session.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use rustix::process::{self, Pid, Signal, WaitOptions};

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
pub fn register(spawn: impl FnOnce() -> io::Result<Pid>) -> io::Result<Pid> {
    adopt_orphans();
    let mut wanted = WANTED.lock().unwrap_or_else(PoisonError::into_inner);
    spawn().inspect(|&pid| wanted.push(pid))
}

/// Forgets a child that has been reaped, and kills what it left behind, a generation at a time.
pub fn release(child: Pid) {
    let mut wanted = WANTED.lock().unwrap_or_else(PoisonError::into_inner);
    wanted.retain(|&pid| pid != child);
    let session = process::getsid(None);
    loop {
        let mut strays = children(process::getpid());
        strays.retain(|&pid| {
            !wanted.contains(&pid)
                && process::getsid(Some(pid)) != session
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

/// Resident bytes: the highest peak of any one process, or the present sum if that is more.
pub fn memory(root: Pid, with_descendants: bool) -> u64 {
    let (mut peak, mut sum) = (0, 0);
    let mut pending = vec![root];
    while let Some(pid) = pending.pop() {
        let status = status(pid);
        peak = peak.max(field(&status, "VmHWM:").unwrap_or(0));
        sum += field(&status, "VmRSS:").unwrap_or(0);
        if with_descendants {
            pending.extend(children(pid));
        }
    }
    peak.max(sum) * 1024
}

fn children(parent: Pid) -> Vec<Pid> {
    let id = parent.as_raw_nonzero();
    let parse = |text: &str| Pid::from_raw(text.parse().ok()?);
    let entries = |folder: &str| fs::read_dir(folder).into_iter().flatten().flatten();
    if Path::new("/proc/thread-self/children").exists() {
        let lists: String = entries(&format!("/proc/{id}/task"))
            .filter_map(|task| fs::read_to_string(task.path().join("children")).ok())
            .collect();
        lists.split_whitespace().filter_map(parse).collect()
    } else {
        // Some kernels are built without those lists.
        entries("/proc")
            .filter_map(|entry| parse(entry.file_name().to_str()?))
            .filter(|&pid| field(&status(pid), "PPid:") == id.get().try_into().ok())
            .collect()
    }
}

fn status(pid: Pid) -> String {
    let bytes = fs::read(format!("/proc/{}/status", pid.as_raw_nonzero())).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn field(status: &str, name: &str) -> Option<u64> {
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
