//! What C and C++ share: their outline, their compilers, and `driver.c`.

use std::env;

use regex_lite::Regex;
use wording_discover::{Definition, Grammar, Listing, regex};
use wording_runner::{Build, Error, Launch, MIB, PlainBuild, Plan, Protocol, find_tool};

use crate::sanitizer;

/// Instrumented frames are several times the usual size.
const STACK: u64 = 448 * MIB;

pub fn tokens() -> &'static Regex {
    regex!(
        r#"(?sx) (?<comment> //(?:\\\n|[^\n])* | /\*.*?\*/
            | \#if\ 0\b(?:[^\#]|\#[^ei]|\#in)*\#endif )
        | \bR"\(.*?\)" | "(?:\\.|[^"\\\n])*" | '(?:\\[^\n][^'\n]*|[^'\\\n])'"#
    )
}

pub fn functions(listing: &Listing) -> Vec<Definition> {
    listing.outline(&Grammar {
        scope: regex!(
            r#"(?x) \b(?: (?:class|struct) \s+ (?<type>\w+) (?:\s+final)? \s* (?::[^;{}()]*)?
                       | namespace \b \s* (?<module>[\w:]+)? | extern \s* "." ) \s* \{"#
        ),
        headings: &[regex!(r"\b(?:(?<owner>\w+)::)?(?<name>\w+)\s*\(")],
        tail: regex!(r"^\s*(?:(?:const|noexcept|override|final|try|->[\w\s:<>,*&]+)\s*)*\{"),
    })
}

pub fn is_program(listing: &Listing) -> bool {
    regex!(r"\bmain\s*\(").is_match(&listing.skeleton)
        && regex!(r"\b(cin|scanf|getchar|getchar_unlocked|gets|stdin|STDIN_FILENO)\b|\bread\(\s*0")
            .is_match(&listing.skeleton)
}

/// The compiler that a variable such as `CC` names, with any arguments, or else one of `names`.
pub fn compiler(
    build: &Build,
    variable: &str,
    names: &[&str],
    install: &'static str,
) -> Result<Launch, Error> {
    let chosen = env::var(variable).unwrap_or_default();
    let words: Vec<_> = chosen.split_whitespace().collect();
    let tool = find_tool(words.get(..1).unwrap_or(names), install)?;
    Ok(build.workspace.command(tool).args(words.iter().skip(1)))
}

/// Builds the solution with each set of extra flags in turn, until one compiles.
pub fn build(
    build: &mut Build,
    compiler: Launch,
    glue: &str,
    attempts: &[&[&str]],
) -> Result<Plan, Error> {
    let whole = build.function.is_none();
    let absent = if whole { String::new() } else { drop_missing_headers(build) };
    if whole {
        // The exit status would be whatever the last call left in a register.
        build.listing.rewrite(regex!(r"\bvoid\s+main\b"), |_| Some("signed main".into()));
    } else {
        build.listing.rewrite(regex!(r"\bmain\s*\("), |_| Some("judge_unused_main(".into()));
    }
    build.write("", glue)?;
    build.workspace.write("driver.c", include_str!("../drivers/driver.c"))?;
    build.workspace.write("values.c", include_str!("../drivers/values.c"))?;
    build.workspace.write("driver.h", include_str!("../drivers/driver.h"))?;

    let cc = compiler.args(["-w", "-DONLINE_JUDGE", "-iquote"]).arg(&build.home);
    let sanitized = sanitizer::works(build, &cc)?;
    let plain = cc.clone().arg("-O2");
    let first = if sanitized { cc.arg("-O1").args(sanitizer::FLAGS) } else { plain.clone() };
    let driver = |cc: &Launch| {
        cc.clone()
            .args(whole.then_some("-DJUDGE_WHOLE_PROGRAM"))
            .args(["-x", "c", "-c", "driver.c"])
    };
    let link = |cc: &Launch, flags: &[&str], program: &str| {
        cc.clone().args(flags).args(&build.companions).args([
            &build.file,
            "driver.o",
            "-o",
            program,
            "-lm",
            "-pthread",
        ])
    };
    build.workspace.compile(&driver(&first))?;
    let flags = match first_to_compile(build, attempts, |flags| link(&first, flags, "program"))? {
        Ok(flags) => flags,
        Err(message) => return Err(build.workspace.refusal(&(absent + &message))),
    };

    let launch = |program| build.workspace.command(build.workspace.path(program)).stack(STACK);
    let steps = vec![driver(&plain), link(&plain, flags, "plain")];
    if !sanitized {
        let note = "the sanitizers are unavailable, so reads out of bounds may go unseen";
        build.notes.push(note.into());
    }
    Ok(Plan {
        launch: sanitizer::configure(launch("program"), true),
        without_lines: Some(sanitizer::configure(launch("program"), false)),
        plain: sanitized.then(|| PlainBuild { steps, launch: launch("plain") }),
        protocol: build.protocol(Protocol::Hosted),
        overhead: sanitizer::overhead(build.workspace.containment().memory),
        diagnose: sanitizer::diagnose,
    })
}

/// The inner error is what the compiler printed, if no set of flags will do.
fn first_to_compile<'a>(
    build: &Build,
    attempts: &[&'a [&'a str]],
    link: impl Fn(&[&str]) -> Launch,
) -> Result<Result<&'a [&'a str], String>, Error> {
    let mut messages = Vec::new();
    for &flags in attempts {
        match build.workspace.attempt(&link(flags))? {
            Ok(()) => return Ok(Ok(flags)),
            Err(message) => messages.push(message),
        }
    }
    // The attempt that came closest shows the user's mistake, and not the lack of a header.
    let distance =
        |message: &String| (!message.contains(&build.file), message.matches("error").count());
    Ok(Err(messages.into_iter().min_by_key(distance).unwrap_or_default()))
}

/// Whether the judge has a header.
fn is_standard(header: &str) -> bool {
    regex!(r"^((bits|ext)/.*|\w+|(std(io|lib|bool|int)|string|math|ctype|limits|uthash)\.h)$")
        .is_match(header)
}

/// Drops headers such as `<gtest/gtest.h>` and `<conio.h>`.
pub fn drop_dependencies(listing: &mut Listing) {
    listing.rewrite(regex!(r"#\s*include\s*<[^>\n]*\.h(pp)?>"), |include| {
        (!is_standard(include.split(['<', '>']).nth(1)?)).then(String::new)
    });
}

/// Drops includes of the author's private headers, where they did not come with the file. Gives a
/// line about each, in case the rest does not compile.
fn drop_missing_headers(build: &mut Build) -> String {
    let mut lines = String::new();
    build.listing.rewrite(regex!(r#"#\s*include\s*"[^"\n]*""#), |include| {
        let header = include.split('"').nth(1)?;
        (!is_standard(header) && !build.home.join(header).exists()).then(|| {
            lines += &format!("{header} is not beside the file, and was left out\n");
            String::new()
        })
    });
    lines
}
