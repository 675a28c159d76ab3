//! What Linux's `/proc` says about processes. Where there is none, or it is another PID
//! namespace's and its ids mean other processes, nothing is known.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use rustix::process::Pid;

use super::usage::Thread;

pub fn is_ours() -> bool {
    static OURS: LazyLock<bool> = LazyLock::new(|| {
        let id = std::process::id().to_string();
        fs::read_link("/proc/self").is_ok_and(|link| link == Path::new(&id))
    });
    *OURS
}

/// A process, and perhaps its descendants, which take longer to find.
pub fn tree(root: Pid, with_descendants: bool) -> Vec<Pid> {
    let mut tree = vec![root];
    let mut next = 0;
    while with_descendants && next < tree.len() {
        tree.extend(children(tree[next]));
        next += 1;
    }
    tree
}

/// Resident bytes: the highest peak of any one process, or the present sum if that is more.
pub fn memory(processes: &[Pid]) -> u64 {
    let (mut peak, mut sum) = (0, 0);
    for &pid in processes {
        let status = read(pid, "status");
        peak = peak.max(field(&status, "VmHWM:").unwrap_or(0));
        sum += field(&status, "VmRSS:").unwrap_or(0);
    }
    peak.max(sum) * 1024
}

/// What a process and the children that it has waited for have used.
pub fn cpu_time(pid: Pid) -> Option<Duration> {
    Stat::read(pid, "stat").map(|stat| stat.own_time + stat.children_time)
}

pub fn threads(pid: Pid) -> impl Iterator<Item = Thread> {
    thread_ids(pid).filter_map(move |id| {
        let stat = Stat::read(pid, &format!("task/{id}/stat"))?;
        Some(Thread { id, cpu_time: stat.own_time, is_asleep: stat.is_asleep })
    })
}

/// The session's id, which is 0 if it began outside our PID namespace, as it may in a container.
/// That is why this is no [`Pid`], and why rustix's `getsid` will not do.
pub fn session(pid: Pid) -> Option<u64> {
    Stat::read(pid, "stat").map(|stat| stat.session)
}

pub fn children(parent: Pid) -> Vec<Pid> {
    static LISTED: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if *LISTED {
        let list = |id| read(parent, &format!("task/{id}/children"));
        let lists: String = thread_ids(parent).map(list).collect();
        lists.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    } else {
        // Some kernels are built without those lists.
        let parent = parent.as_raw_nonzero().get().try_into().ok();
        numbers_in("/proc".into())
            .filter_map(|id| Pid::from_raw(id.try_into().ok()?))
            .filter(|&pid| Stat::read(pid, "stat").map(|stat| stat.parent) == parent)
            .collect()
    }
}

struct Stat {
    is_asleep: bool,
    parent: u64,
    session: u64,
    own_time: Duration,
    children_time: Duration,
}

impl Stat {
    fn read(pid: Pid, file: &str) -> Option<Self> {
        let text = read(pid, file);
        // The name may hold anything. The state, which follows it, is field 3 in proc(5).
        let fields: Vec<_> = text.rsplit_once(')')?.1.split_whitespace().take(15).collect();
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        let time = |user| {
            let ticks = number(user)? + number(user + 1)?;
            Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()))
        };
        Some(Self {
            is_asleep: matches!(*fields.first()?, "S" | "Z"),
            parent: number(4)?,
            session: number(6)?,
            own_time: time(14)?,
            children_time: time(16)?,
        })
    }
}

fn thread_ids(pid: Pid) -> impl Iterator<Item = u32> {
    numbers_in(format!("/proc/{}/task", pid.as_raw_nonzero()))
}

fn numbers_in(folder: String) -> impl Iterator<Item = u32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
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
