use regex_lite::Regex;
use wording_discover::{Definition, Fit, Grammar, Language, Listing, regex};
use wording_model::{Failure, Signature};
use wording_runner::{
    Build, Error, MIB, Plan, Protocol, STACK, Toolchain, find_tool, out_of_memory,
};

pub const LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    nicknames: &["node", "nodejs", "jsx"],
    signs: || regex!(r"\bfunction\b[\w\s]*\([^$]|\)\s*=>|\b(const|let|var)\s+\w+\s*="),
    tokens,
    nests_comments: false,
    functions,
    overloads: false,
    redefines: false,
    fit,
    is_program: |listing| {
        regex!(r"\bstdin\b|\bopenStdin\b|\bread(File)?(Sync)?\(\s*0").is_match(&listing.code)
    },
    drop_dependencies: |_| {},
};

pub const TOOLCHAIN: Toolchain = Toolchain {
    language: &LANGUAGE,
    missing_library: |_| None,
    greatest_exact_integer: Some((1 << 53) - 1),
    build: |build| {
        to_common_js(&mut build.listing);
        write(build)?;
        plan(build)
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
fn functions(listing: &Listing) -> Vec<Definition> {
    listing.outline(&Grammar {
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
        tail: regex!(r#"^\s*(?::[\w\s|,<>\[\]"']*)?(?:\{|=>\s*\{?)"#),
    })
}

fn fit(function: &Definition, signature: &Signature) -> Option<Fit> {
    let (mut params, count) = (function.params.clone(), signature.parameters.len());
    // A function may ignore its arguments, or have further parameters that start out undefined.
    if function.is_named(&signature.names) && (params.is_empty() || params.len() > count) {
        params.resize(count, String::new());
    }
    Fit::of_optional_types(function, &params, signature)
}

/// Rewrites `import` and `export`, so that functions that are not exported can be reached too.
fn to_common_js(listing: &mut Listing) {
    listing.remove(regex!(r"\bexport\s*\{[^}]*\}"));
    listing.rewrite(regex!(r"\bexport\s+(default\b\s*((function|class)\s+[\w$]+)?)?"), |export| {
        Some(match export.split_once("default") {
            Some((_, rest)) if rest.trim().is_empty() => "module.exports.default = ".into(),
            Some((_, declaration)) => declaration.into(),
            None => String::new(),
        })
    });
    listing.rewrite(regex!(r#"\bimport\b[\w$\s{},*]*["'][^"'\n]*["']"#), |import| {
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
pub(super) fn write(build: &mut Build) -> Result<(), Error> {
    if build.function.is_some() {
        let stand_in = r#"Object({ url: "file:///imported" })"#;
        build.listing.rewrite(regex!(r"\bimport\.meta\b"), |_| Some(stand_in.into()));
    }
    build.write("", "")
}

/// Runs `submission.js`.
pub(super) fn plan(build: &Build) -> Result<Plan, Error> {
    let node = find_tool(&["node", "nodejs"], "Node.js 18 or later")?;
    build.workspace.write("driver.cjs", include_str!("../drivers/driver.cjs"))?;
    // V8 must notice an overflow before the system does.
    let stack = if cfg!(target_os = "linux") { STACK - 8 * MIB } else { 56 * MIB };
    let limits = [
        format!("--stack-size={}", stack / 1024),
        format!("--max-old-space-size={}", build.memory_mib()),
    ];
    let launch = build.workspace.command(node).args(limits).arg("driver.cjs");
    let launch = launch.arg(&build.home).args(build.function.as_ref().map(target)).stack(STACK);
    Ok(Plan {
        overhead: 128 * MIB,
        diagnose,
        ..Plan::new(launch, build.protocol(Protocol::Hosted))
    })
}

/// An expression for the function, with any receiver.
fn target(function: &Definition) -> String {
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

fn diagnose(stderr: &str) -> Option<(usize, Failure)> {
    let full =
        regex!(r"<--- Last few GCs|FATAL ERROR: .*out of memory|# Fatal JavaScript invalid size");
    Some((full.find(stderr)?.start(), out_of_memory("JavaScript heap out of memory")))
}
