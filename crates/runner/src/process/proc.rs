//! What Linux's `/proc` says about processes. Where there is none, or it is another PID
//! namespace's and its ids mean other processes, nothing is known.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use rustix::process::Pid;

pub fn is_ours() -> bool {
    static OURS: LazyLock<bool> = LazyLock::new(|| {
        let id = std::process::id().to_string();
        fs::read_link("/proc/self").is_ok_and(|link| link == Path::new(&id))
    });
    *OURS
}

/// Resident bytes: the highest peak of any one process, or the present sum if that is more.
pub fn memory(root: Pid, with_descendants: bool) -> u64 {
    let (mut peak, mut sum) = (0, 0);
    let mut pending = vec![root];
    while let Some(pid) = pending.pop() {
        let status = read(pid, "status");
        peak = peak.max(field(&status, "VmHWM:").unwrap_or(0));
        sum += field(&status, "VmRSS:").unwrap_or(0);
        if with_descendants {
            pending.extend(children(pid));
        }
    }
    peak.max(sum) * 1024
}

/// The session's id, which is 0 if it began outside our PID namespace, as it may in a container.
/// That is why this is no [`Pid`], and why rustix's `getsid` will not do.
pub fn session(pid: Pid) -> Option<u32> {
    let stat = read(pid, "stat");
    // The name, which may hold anything, is followed by the state, parent, group and session.
    let (_, after_name) = stat.rsplit_once(')')?;
    after_name.split_whitespace().nth(3)?.parse().ok()
}

pub fn children(parent: Pid) -> Vec<Pid> {
    let id = parent.as_raw_nonzero();
    let parse = |text: &str| Pid::from_raw(text.parse().ok()?);
    let entries = |folder: &str| fs::read_dir(folder).into_iter().flatten().flatten();
    if !is_ours() {
        Vec::new()
    } else if Path::new("/proc/thread-self/children").exists() {
        let lists: String = entries(&format!("/proc/{id}/task"))
            .filter_map(|task| fs::read_to_string(task.path().join("children")).ok())
            .collect();
        lists.split_whitespace().filter_map(parse).collect()
    } else {
        // Some kernels are built without those lists.
        entries("/proc")
            .filter_map(|entry| parse(entry.file_name().to_str()?))
            .filter(|&pid| field(&read(pid, "status"), "PPid:") == id.get().try_into().ok())
            .collect()
    }
}

fn read(pid: Pid, file: &str) -> String {
    if !is_ours() {
        return String::new();
    }
    let bytes = fs::read(format!("/proc/{}/{file}", pid.as_raw_nonzero())).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn field(status: &str, name: &str) -> Option<u64> {
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
