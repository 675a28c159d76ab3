//! A test whose tools are missing is ignored, with the reason beside its name. With
//! `REQUIRE_TOOLCHAINS=1` it runs anyway, and so fails. The command line's tests share this file.

use std::env;

use libtest_mimic::Trial;

/// Each folder of fixtures, and the tools that it needs.
pub const LANGUAGES: [(&str, &[&str]); 8] = [
    ("c", &["cc"]),
    ("cpp", &["c++"]),
    ("go", &["go"]),
    ("java", &["javac", "java"]),
    ("javascript", &["node"]),
    ("python", &["python3"]),
    ("rust", &["rustc"]),
    ("typescript", &["tsc", "node"]),
];

pub fn trial(
    name: impl Into<String>,
    tools: &[&str],
    test: impl FnOnce() + Send + 'static,
) -> Trial {
    let trial = Trial::test(name, || {
        test();
        Ok(())
    });
    let path = env::var_os("PATH").unwrap_or_default();
    let missing =
        tools.iter().find(|tool| !env::split_paths(&path).any(|dir| dir.join(tool).is_file()));
    match missing.filter(|_| env::var("REQUIRE_TOOLCHAINS").as_deref() != Ok("1")) {
        Some(tool) => trial.with_kind(format!("needs {tool}")).with_ignored_flag(true),
        None => trial,
    }
}

/// Memory, CPU time and stray processes can be watched only in a `/proc` that shows our processes.
pub fn needing_proc(trial: Trial) -> Trial {
    let ours = std::process::id().to_string();
    match std::fs::read_link("/proc/self") {
        Ok(link) if link.as_os_str() == &*ours => trial,
        _ => trial.with_kind("needs /proc").with_ignored_flag(true),
    }
}
