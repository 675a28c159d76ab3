//! What C and C++ share: their outline, their kinds of parameter, and `driver.c`.

use std::path::Path;

use regex_lite::Regex;

use super::signature::Holds;
use super::{Fit, Job, sanitizer};
use crate::Error;
use crate::process::Launch;
use crate::request::MIB;
use crate::session::{Plan, Protocol};
use crate::source::{Function, Grammar, Source};

/// Instrumented frames are several times the usual size.
const STACK: u64 = 448 * MIB;

pub fn tokens() -> &'static Regex {
    regex!(
        r#"(?sx) (?<comment> //(?:\\\n|[^\n])* | /\*.*?\*/
            | \#if\ 0\b(?:[^\#]|\#[^ei]|\#in)*\#endif )
        | \bR"\(.*?\)" | "(?:\\.|[^"\\\n])*" | '(?:\\[^\n][^'\n]*|[^'\\\n])'"#
    )
}

pub fn functions(source: &Source) -> Vec<Function> {
    source.outline(&Grammar {
        scope: regex!(
            r#"(?x) \b(?: (?:class|struct) \s+ (?<type>\w+) (?:\s+final)? \s* (?::[^;{}()]*)?
                       | namespace \b \s* (?<module>[\w:]+)? | extern \s* "." ) \s* \{"#
        ),
        headings: &[regex!(r"\b(?:(?<owner>\w+)::)?(?<name>\w+)\s*\(")],
        tail: regex!(r"^\s*(?:(?:const|noexcept|override|final|try|->\s*\w+)\s*)*\{"),
    })
}

pub fn is_program(source: &Source) -> bool {
    regex!(r"\bmain\s*\(").is_match(&source.skeleton)
        && regex!(r"\b(cin|scanf|getchar|getchar_unlocked|gets|stdin|STDIN_FILENO)\b|\bread\(\s*0")
            .is_match(&source.skeleton)
}

/// The ways to declare a parameter.
#[derive(Debug, PartialEq, Eq)]
pub enum Param {
    /// `int n`
    Count,
    /// `char *s`
    Chars,
    /// `char **a`
    Pointers,
    /// `char a[][WIDTH]`
    Rows(String),
    /// `string s`
    String,
    /// `string a[]`
    Array,
    /// `vector<string> a`
    Vector,
    /// A template parameter or an alias.
    Unknown,
}

impl Param {
    fn parse(text: &str) -> Option<Self> {
        let levels = text.matches(['*', '[']).count();
        let chars = regex!(r"\bchar\b").is_match(text);
        let strings = regex!(r"\bstring(_view)?\b").is_match(text);
        let number =
            regex!(r"\b(int|long|ll|short|unsigned|size_t|u?int\d+_t|bool)\b").is_match(text);
        Some(match (text.contains('<'), levels) {
            (true, 0) if strings => Self::Vector,
            (true, _) => return None,
            (_, 0) if strings => Self::String,
            (_, 1) if strings => Self::Array,
            (_, 1) if chars => Self::Chars,
            (_, 2) if chars => match regex!(r"[\])]\s*\[([^\]]+)\]$").captures(text) {
                Some(width) => Self::Rows(width[1].into()),
                None => Self::Pointers,
            },
            (_, 0) if number => Self::Count,
            (_, 0) if !chars => Self::Unknown,
            _ => return None,
        })
    }

    fn holds(&self) -> Option<Holds> {
        match self {
            Self::Count => None,
            Self::Chars | Self::String => Some(Holds::Text),
            Self::Unknown => Some(Holds::Unknown),
            _ => Some(Holds::Words),
        }
    }
}

/// The parameters that have no default.
fn params(function: &Function) -> Option<Vec<Param>> {
    function.params.iter().filter(|it| !it.contains('=')).map(|it| Param::parse(it)).collect()
}

pub fn fit(function: &Function) -> Option<Fit> {
    if regex!(r"(\b(void|string|double)|[*>])\s*$").is_match(&function.before) {
        return None;
    }
    let params = params(function)?;
    let holds: Vec<_> = params.iter().filter_map(Param::holds).collect();
    let counts = params.len() - holds.len();
    let bare =
        params.iter().any(|it| matches!(it, Param::Pointers | Param::Rows(_) | Param::Array));
    Fit::of(&holds).filter(|_| counts == holds.len() || counts == 0 && !bare)
}

/// The list that each parameter holds or counts, `judge_a` or `judge_b`, with its declaration.
pub fn bindings(function: &Function) -> Vec<(Param, &'static str, &str)> {
    let (mut lists, mut counts) =
        (["judge_a", "judge_b"].into_iter(), ["judge_a", "judge_b"].into_iter());
    let declared = params(function).into_iter().flatten().zip(&function.params);
    declared
        .filter_map(|(param, text)| {
            let list = if param == Param::Count { counts.next() } else { lists.next() };
            Some((param, list?, text.as_str()))
        })
        .collect()
}

/// The argument for one of C's kinds of parameter.
pub fn c_argument(param: &Param, list: &str) -> String {
    match param {
        Param::Count => format!("{list}_size"),
        Param::Chars => format!("{list}[0]"),
        Param::Rows(width) => {
            format!("(char (*)[{width}]) judge_rows({list}, {list}_size, {width})")
        }
        _ => list.into(),
    }
}

/// Defines what `driver.c` calls. It avoids `int`, which solutions redefine.
pub fn glue(function: &Function, linkage: &str, body: &str) -> String {
    let narrowest = bindings(function).iter().fold("-1UL".into(), |rest, binding| match binding {
        (Param::Rows(width), ..) => {
            format!("(0UL + ({width}) < {rest} ? 0UL + ({width}) : {rest})")
        }
        _ => rest,
    });
    format!(
        "{linkage} void *judge_rows(char **, signed, unsigned long);
{linkage} unsigned long judge_row_width(void) {{ return {narrowest}; }}
{linkage} long judge_call(char **judge_a, signed judge_a_size,
    char **judge_b, signed judge_b_size) {{
{body}
}}
"
    )
}

/// Builds the solution with each set of extra flags in turn, until one compiles. `glue` is empty
/// for a whole program.
pub fn build(
    job: &mut Job,
    compiler: &Path,
    glue: &str,
    attempts: &[&[&str]],
) -> Result<Plan, Error> {
    let whole = job.function.is_none();
    drop_missing_headers(job);
    if whole {
        // The exit status would be whatever the last call left in a register.
        job.source.rewrite(regex!(r"\bvoid\s+main\b"), |_| Some("signed main".into()));
    } else {
        job.source.rewrite(regex!(r"\bmain\s*\("), |_| Some("judge_unused_main(".into()));
    }
    job.write("", glue)?;
    job.workspace.write("driver.c", include_str!("../../drivers/driver.c"))?;

    let mut cc = job.workspace.command(compiler).args(["-O1", "-w", "-DONLINE_JUDGE"]);
    if sanitizer::works(job, &cc)? {
        cc = cc.args(sanitizer::FLAGS);
    } else {
        job.notes
            .push("the sanitizers are unavailable, so reads out of bounds may go unseen".into());
    }
    let driver = cc.clone().args(whole.then_some("-DJUDGE_WHOLE_PROGRAM"));
    job.compile(&driver.args(["-x", "c", "-c", "driver.c"]))?;
    link(job, &cc.arg("-iquote").arg(&job.home), attempts)?;

    let launch = job.workspace.command(job.workspace.path("program")).stack(STACK);
    Ok(Plan {
        overhead: sanitizer::overhead(job.request.containment.memory),
        diagnose: sanitizer::diagnose,
        hasty: Some(sanitizer::configure(launch.clone(), false)),
        ..Plan::new(sanitizer::configure(launch, true), job.protocol(Protocol::Hosted))
    })
}

fn link(job: &Job, cc: &Launch, attempts: &[&[&str]]) -> Result<(), Error> {
    let mut messages = Vec::new();
    for &flags in attempts {
        let inputs = [&job.file, "driver.o", "-o", "program", "-lm", "-pthread"];
        match job.attempt(&cc.clone().args(flags).args(inputs))? {
            Ok(()) => return Ok(()),
            Err(message) => messages.push(message),
        }
    }
    // The attempt that came closest shows the user's mistake, and not the lack of a header.
    let distance =
        |message: &&String| (!message.contains(&job.file), message.matches("error").count());
    Err(job.refusal(messages.iter().min_by_key(distance).map_or("", String::as_str)))
}

fn is_standard(header: &str) -> bool {
    regex!(r"^((bits|ext)/.*|\w+|(std(io|lib|bool|int)|string|math|ctype|limits)\.h)$")
        .is_match(header)
}

/// Drops headers such as `<gtest/gtest.h>` and `<conio.h>`.
pub fn drop_dependencies(source: &mut Source) {
    source.rewrite(regex!(r"#\s*include\s*<[^>\n]*\.h(pp)?>"), |include| {
        (!is_standard(include.split(['<', '>']).nth(1)?)).then(String::new)
    });
}

/// Drops includes of the author's private headers, where they did not come with the file.
fn drop_missing_headers(job: &mut Job) {
    job.source.rewrite(regex!(r#"#\s*include\s*"[^"\n]*""#), |include| {
        let header = include.split('"').nth(1)?;
        (!is_standard(header) && !job.home.join(header).exists()).then(String::new)
    });
}
