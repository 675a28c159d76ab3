use regex_lite::Regex;

use super::{Fit, Job, Language, STACK};
use crate::request::MIB;
use crate::session::{Plan, Protocol};
use crate::source::{Function, Grammar, Source};
use crate::workspace::find_tool;
use crate::{Error, Fault};

pub const LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    tokens,
    functions,
    fit: |function| Fit::of_optional_types(&function.params, &function.after),
    is_program: |source| {
        regex!(r"\bstdin\b|\bopenStdin\b|\bread(File)?(Sync)?\(\s*0").is_match(&source.code)
    },
    drop_dependencies: |_| {},
    build: |job| {
        to_common_js(&mut job.source);
        write(job)?;
        plan(job)
    },
};

fn tokens() -> &'static Regex {
    regex!(
        r#"(?sx) (?<comment> //[^\n]* | /\*.*?\*/ | \A\#![^\n]* )
        | `(?:\\.|[^`\\])*` | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
        | (?:[=(,:!&|?]|\breturn) \s* (?<literal> / (?:\\.|[^/*\\\n]) (?:\\.|[^/\\\n])* / )"#
    )
}

/// Reads TypeScript as well.
fn functions(source: &Source) -> Vec<Function> {
    source.outline(&Grammar {
        scope: regex!(
            r"(?x) \bclass \s+ (?<type>[\w$]+) [^;{}]* \{
            | (?: \b(?:namespace|export) \s+ | \b(?:const|let|var) \s+ | \bmodule\. )
              (?<module>[\w$]+) \s* =? \s* \{"
        ),
        headings: &[
            regex!(
                r"(?x) (?: (?<owner>[\w$.]+) \. )? (?<name>[\w$]+)
                \s* (?: : \s* (?:[\w$]+|\([^()]*\)\s*=>\s*\w+) \s* = | [=:] )
                \s* (?: function \s* [\w$]* \s* \( | \( | (?<param>[\w$]+) \s* => )"
            ),
            regex!(r"\bexport\s+(?<name>default)\s*(?:function\s*)?\("),
            regex!(r"(?<name>[\w$]+)\s*(?:<[^<>()]*>)?\s*\("),
        ],
        tail: regex!(r"^\s*(?::[\w\s|<>\[\]]*)?(?:\{|=>\s*\{?)"),
    })
}

/// Rewrites `import` and `export`, so that functions that are not exported can be reached too.
fn to_common_js(source: &mut Source) {
    source.remove(regex!(r"\bexport\s*\{[^}]*\}"));
    source.rewrite(regex!(r"\bexport\s+(default\b\s*((function|class)\s+[\w$]+)?)?"), |export| {
        Some(match export.split_once("default") {
            Some((_, rest)) if rest.trim().is_empty() => "module.exports.default = ".into(),
            Some((_, declaration)) => declaration.into(),
            None => String::new(),
        })
    });
    source.rewrite(regex!(r#"\bimport\b[\w$\s{},*]*["'][^"'\n]*["']"#), |import| {
        let parts = regex!(r#"(?s)^import\s*(?:(.*?)\s*from\s*)?(["'].*)"#).captures(import)?;
        let (names, module) = (parts.get(1).map_or("", |names| names.as_str()), &parts[2]);
        let bindings = regex!(r"\{[^}]*\}|[\w$]+\s*(,|$)").find_iter(names).map(|binding| {
            let pattern = binding.as_str().trim_end_matches(',').replace(" as ", ": ");
            format!("const {pattern} = require({module});")
        });
        Some(bindings.collect())
    });
}

/// Writes our copy. Beside a function, `import.meta` only guards tests, and a script cannot have it.
pub(super) fn write(job: &mut Job) -> Result<(), Error> {
    if job.function.is_some() {
        let stand_in = r#"Object({ url: "file:///imported" })"#;
        job.source.rewrite(regex!(r"\bimport\.meta\b"), |_| Some(stand_in.into()));
    }
    job.write("", "")
}

/// Runs `submission.js`.
pub(super) fn plan(job: &Job) -> Result<Plan, Error> {
    let node = find_tool(&["node", "nodejs"], "Node.js 18 or later")?;
    job.workspace.write("driver.cjs", include_str!("../../drivers/driver.cjs"))?;
    // V8 must notice an overflow before the system does.
    let stack = if cfg!(target_os = "linux") { STACK - 8 * MIB } else { 56 * MIB };
    let limits = [
        format!("--stack-size={}", stack / 1024),
        format!("--max-old-space-size={}", job.memory_mib()),
    ];
    let launch = job.workspace.command(node).args(limits).args(["driver.cjs", job.game.name()]);
    let launch = launch.arg(&job.home).args(job.function.as_ref().map(target)).stack(STACK);
    Ok(Plan { overhead: 128 * MIB, diagnose, ..Plan::new(launch, job.protocol(Protocol::Hosted)) })
}

/// An expression for the function, with any receiver.
fn target(function: &Function) -> String {
    let name = &function.name;
    let owner = function.scope_path(".");
    let is_class = function.owner().is_some_and(|owner| owner.is_type);
    match (&*owner, owner.strip_suffix(".prototype")) {
        ("", _) if name == "default" => "module.exports.default".into(),
        // TypeScript leaves some exported constants no name of their own.
        ("", _) => format!("(typeof {name} === 'undefined' ? module.exports.{name} : {name})"),
        ("exports", _) => format!("module.exports.{name}"),
        ("default", _) => format!("module.exports.default.{name}"),
        (_, Some(class)) => format!("new {class}().{name}"),
        // A method may be static, and `thing.name = ...` need not name a class at all.
        _ if is_class => format!("({owner}.{name} ? {owner} : new {owner}()).{name}"),
        _ => format!("{owner}.{name}"),
    }
}

fn diagnose(stderr: &str) -> Option<(usize, Fault)> {
    let full =
        regex!(r"<--- Last few GCs|FATAL ERROR: .*out of memory|# Fatal JavaScript invalid size");
    Some((full.find(stderr)?.start(), Fault::memory("JavaScript heap out of memory")))
}
