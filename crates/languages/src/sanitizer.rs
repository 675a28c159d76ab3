//! AddressSanitizer and UndefinedBehaviorSanitizer: turning them on, and reading their reports.

use wording_discover::regex;
use wording_model::Failure;
use wording_runner::{Build, Error, Launch, MIB, SUBMISSION, crash, out_of_memory};

pub const FLAGS: &[&str] = &[
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    "-g1",
    // Newer kernels may load a relocatable program where older sanitizers keep their heap.
    #[cfg(target_os = "linux")]
    "-no-pie",
];

/// The most frames of the user's that are shown.
const FRAMES: usize = 8;

/// Whether an empty program builds and runs with the sanitizers.
pub fn works(build: &Build, cc: &Launch) -> Result<bool, Error> {
    build.workspace.write("probe.c", "int main(void) { return 0; }\n")?;
    let compile = cc.clone().args(FLAGS).args(["-x", "c", "probe.c", "-o", "probe"]);
    let run = configure(build.workspace.command(build.workspace.path("probe")), false);
    Ok(build.workspace.attempt(&compile)?.is_ok() && build.workspace.attempt(&run)?.is_ok())
}

/// Leaks are no fault here, and freed memory must not pile up against the limit.
/// Finding the lines of a stack trace takes twenty times as long as the rest of a crash.
pub fn configure(launch: Launch, lines: bool) -> Launch {
    let address = "detect_leaks=0:quarantine_size_mb=8:malloc_context_size=2:handle_abort=1:\
        handle_sigill=1:detect_stack_use_after_return=0:alloc_dealloc_mismatch=0:print_legend=0:\
        verify_asan_link_order=0:color=never";
    launch
        .env("ASAN_OPTIONS", format!("{address}:symbolize={lines}"))
        .env("UBSAN_OPTIONS", format!("color=never:print_stacktrace={lines}"))
}

/// Shadow memory and red zones grow with what the solution itself uses.
pub fn overhead(limit: u64) -> u64 {
    limit / 4 + 32 * MIB
}

pub fn diagnose(stderr: &str) -> Option<(usize, Failure)> {
    let opening = regex!(
        r"(?mx) (?:(?:\./)?submission\.\w+|/\S+|driver\.\w+|returned_array):\d+(?::\d+)?:\ runtime\ error:\ (?<undefined>.*)
        | terminate\ called\ after\ throwing\ an\ instance\ of\ '(?<thrown>.*)'(\n\ +what.*)?
        | ^.*Assertion\ (?<assertion>.*)failed.*
        | (AddressSanitizer:DEADLYSIGNAL\n)? (=+\n)?
          ==\d+==\ ?ERROR:\ AddressSanitizer:\ (?<address>.*)"
    );
    let found = opening.captures(stderr)?;
    let whole = found.get(0)?;
    let report = &stderr[whole.start()..];
    let mut lines = vec![whole.as_str().to_owned()];
    let cause = if let Some(message) = found.name("undefined") {
        undefined_cause(message.as_str())
    } else if let Some(thrown) = found.name("thrown") {
        thrown.as_str().into()
    } else if let Some(condition) = found.name("assertion") {
        lines[0] = format!("assertion {}failed", condition.as_str());
        let bounds = regex!(r"size\(\)|empty\(\)|_Nm").is_match(condition.as_str());
        let library = !whole.as_str().contains(SUBMISSION);
        if bounds && library { "index out of bounds" } else { "assertion failure" }.into()
    } else {
        let name = address_cause(&found["address"]);
        lines[0] = format!("AddressSanitizer: {name}");
        let facts = regex!(
            r"(READ|WRITE) of size \d+|\d+ bytes (to|after|before|inside) .*-byte region|'.*<== .*"
        );
        lines.extend(facts.find_iter(report).map(|fact| fact.as_str().into()));
        name
    };
    lines.extend(frames(report));
    if cause.contains("shift") {
        lines.push("note: the judge does not check for this, so it may accept the solution".into());
    } else if found.name("undefined").is_some() && !regex!("bounds|null|zero").is_match(&cause) {
        lines.push("note: a judge that does not check for this may accept the solution".into());
    }
    let detail = lines.join("\n");
    let failure = match &*cause {
        "out-of-memory" | "allocation-size-too-big" | "std::bad_alloc" => out_of_memory(detail),
        _ => crash(cause, detail),
    };
    Some((whole.start(), failure))
}

/// The message without its numbers, which change as a case shrinks.
fn undefined_cause(message: &str) -> String {
    if message.contains("out of bounds") || message.contains("insufficient space") {
        return "index out of bounds".into();
    }
    let heading = regex!(r"^[a-z -]*: ").find(message).map_or(message, |found| found.as_str());
    regex!(r"-?\b\d[\w.+]*").replace_all(heading.trim_end_matches([':', ' ']), "N").into()
}

fn address_cause(message: &str) -> String {
    match message.trim_start_matches("attempting ").split([' ', ':']).next().unwrap_or_default() {
        signal @ ("SEGV" | "ABRT" | "FPE" | "BUS" | "ILL") => format!("SIG{signal}"),
        "requested" => "allocation-size-too-big".into(),
        "allocator" | "out" => "out-of-memory".into(),
        name => name.into(),
    }
}

/// The user's own frames in the first stack trace.
fn frames(report: &str) -> Vec<String> {
    let trace =
        report.lines().skip_while(|line| !line.contains("#0 ")).take_while(|line| !line.is_empty());
    let frame =
        regex!(r"#\d+ \S+ in (?<function>[^(]*?)(\(.*)? (/.*/)?(?<place>submission\.\w+:\d+)");
    let mut frames: Vec<_> = trace
        .filter_map(|line| frame.captures(line))
        .filter(|frame| !frame["function"].starts_with("judge_"))
        .map(|frame| format!("    at {} ({})", &frame["function"], &frame["place"]))
        .collect();
    frames.dedup();
    frames.truncate(FRAMES);
    frames
}
