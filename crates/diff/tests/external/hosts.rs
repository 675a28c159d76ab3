//! `check`, started as containers, services and restricted shells start it.

use std::process::Command;

use libtest_mimic::Trial;

use crate::check::pieces;
use crate::support::{DIFF, Folder, Ran, repo};
use crate::tools::{needing_proc, trial};

/// Runs a command in a PID namespace of its own, which leaves its session's leader outside.
const UNSHARE: &str = "unshare --map-root-user --pid --fork";

pub fn trials() -> Vec<Trial> {
    let python =
        |name: &str, test: fn()| trial(format!("hosts::{name}"), &["python3", "bash"], test);
    let namespaced = [
        python("in_a_container", in_a_container),
        python("with_the_proc_of_another_namespace", with_the_proc_of_another_namespace),
        python(
            "another_namespaces_memory_is_not_the_solutions",
            another_namespaces_memory_is_not_the_solutions,
        ),
    ];
    // Many systems forbid namespaces, and no install changes that.
    let probe = Command::new("sh").args(["-c", &format!("{UNSHARE} --mount-proc true")]).output();
    let allowed = probe.is_ok_and(|output| output.status.success());
    let namespaced = namespaced.map(|trial| match allowed {
        true => needing_proc(trial),
        false => trial.with_kind("needs namespaces").with_ignored_flag(true),
    });
    let others = [
        python("with_sigchld_ignored", with_sigchld_ignored),
        python("with_a_capped_stack", with_a_capped_stack),
        trial("hosts::without_a_home", &["go"], without_a_home),
    ];
    namespaced.into_iter().chain(others).collect()
}

/// Runs `script`, in which the script `check` judges a solution that has `fault`.
fn judge(fault: &str, script: &str) -> Ran {
    let folder = Folder::new();
    let check = r#"exec "$DIFF" check s.py --cases 300 --seed 1 --timeout 20s "$@""#;
    folder.write("s.py", pieces(fault)).write("check", check);
    Ran::from(
        folder.program("bash").args(["-c", script]).env("DIFF", DIFF).env("HERE", folder.path("")),
    )
}

fn in_a_container() {
    let leaves_a_daemon = "if not seen: import os, subprocess; seen.append(0); \
        daemon = subprocess.Popen(['sleep', '600'], start_new_session=True); \
        print(daemon.pid, file=open(os.environ['HERE'] + '/pid', 'w'), flush=True)";
    let inside = "bash check && test -s pid && ! kill -0 $(<pid)";
    judge(leaves_a_daemon, &format!("{UNSHARE} --mount-proc bash -c '{inside}'"))
        .exits(0)
        .says("no findings");
}

fn with_the_proc_of_another_namespace() {
    judge("pass", &format!("{UNSHARE} bash check")).exits(0).says("memory is not measured");
}

fn another_namespaces_memory_is_not_the_solutions() {
    // In the outer namespace, every id that the solution could get is a thread of a large process.
    let crowd = format!(
        "import os, sys, threading, time; held = b'x' * (200 << 20); \
        [threading.Thread(target=time.sleep, args=[600], daemon=True).start() for _ in range(64)]; \
        sys.exit(os.system('{UNSHARE} bash check --memory 32M') != 0)"
    );
    // A version manager's shim would use up those ids.
    let python = "$(python3 -c 'import sys; print(sys.executable)')";
    judge("pass", &format!(r#"{UNSHARE} --mount-proc "{python}" -c "{crowd}""#))
        .exits(0)
        .says("no findings");
}

fn with_sigchld_ignored() {
    let exits = "if bob: import os; os._exit(7)";
    judge(exits, "trap '' CHLD; source ./check").exits(1).says("exit status 7");
}

fn with_a_capped_stack() {
    let recurses = "deep = cache(lambda n: n == 0 or deep(n - 1)); deep(len(colors))";
    judge(recurses, "ulimit -s 4096; bash check").exits(0);
}

fn without_a_home() {
    let mut command = Folder::new().command("check --cases 20 --compile-timeout 5m");
    command.current_dir(repo("crates/languages/tests/fixtures/go")).arg("pass_leetcode.go");
    for name in ["GOCACHE", "XDG_CACHE_HOME", "HOME"] {
        command.env_remove(name);
    }
    Ran::from(&mut command).exits(0);
}
