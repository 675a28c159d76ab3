use wording_model::{Failure, Signature};

use super::build::Build;
use super::definition::Language;
use super::fit::Fit;
use crate::containment::MIB;
use crate::error::Error;
use crate::instance::{Declared, Plan, Protocol, crash, out_of_memory};
use crate::listing::{Function, Grammar, Listing};
use crate::process::Launch;
use crate::tools::find_tool;

pub const LANGUAGE: Language = Language {
    name: "Go",
    extensions: &["go"],
    nicknames: &["golang"],
    signs: || regex!(r"\bfunc\b[\w\s]*\("),
    tokens: || {
        regex!(
            r#"(?sx) (?<comment> //[^\n]* | /\*.*?\*/ )
            | `[^`]*` | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+'"#
        )
    },
    functions,
    overloads: false,
    redefines: false,
    fit,
    is_program: |listing| {
        regex!(r"\bfunc\s+main\b").is_match(&listing.skeleton)
            && regex!(r"\b(Stdin|Scan|Scanf|Scanln)\b").is_match(&listing.skeleton)
    },
    // Every build of a function drops the imports that it cannot find.
    drop_dependencies: |_| {},
    missing_library: |message| {
        let gods =
            regex!(r"emirpasic/gods|undefined: (redblacktree|tree(map|set)|priorityqueue)\n");
        gods.is_match(message).then(|| "github.com/emirpasic/gods".into())
    },
    greatest_exact_integer: None,
    build,
};

/// What LeetCode imports for a solution that uses it.
const PACKAGES: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt io \
    maps math math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time \
    unicode unicode/utf8";

fn functions(listing: &Listing) -> Vec<Function> {
    listing.outline(&Grammar {
        // Methods stand outside their types, so only an impossible heading is needed.
        scope: regex!(r"\A\{"),
        headings: &[
            regex!(r"\bfunc\s*(?:\(\s*(?:\w+\b)??[\s*]*(?<owner>\w+)\s*\))?\s*\b(?<name>\w+)\s*\("),
            regex!(r"\bvar\s+(?<name>\w+)\s*=\s*func\s*\("),
        ],
        tail: regex!(r"^(?:interface\{\}|[^{\n])*\{"),
    })
}

fn fit(function: &Function, signature: &Signature) -> Option<Fit> {
    // In `a, b []string`, the first parameter has the type of the second.
    let mut declared = Declared::Other;
    let mut params = Vec::new();
    for param in function.params.iter().rev() {
        declared =
            regex!(r"^\w+\b\s*(\S.*)").captures(param).map_or(declared, |found| parse(&found[1]));
        params.insert(0, declared.clone());
    }
    let result = regex!(r"^\(\s*(\w+\s+)?|\s*\)$").replace_all(&function.after, "");
    Fit::of(params, parse(&result), signature)
}

fn parse(declared: &str) -> Declared {
    let item = match declared.rsplit(']').next().unwrap_or_default().trim() {
        _ if declared.contains(['*', '(']) || declared.contains("map[") => Declared::Other,
        "byte" => Declared::CodeUnit,
        "uint8" => Declared::Byte,
        "rune" => Declared::CodePoint,
        "any" | "interface{}" => Declared::Unknown,
        "string" => Declared::Text,
        "bool" => Declared::Bool,
        name if regex!(r"^u?int\d*$").is_match(name) => Declared::Integer,
        _ => Declared::Other,
    };
    item.nested(declared.matches('[').count())
}

fn build(build: &mut Build) -> Result<Plan, Error> {
    let go = build.workspace.command(find_tool(&["go"], "Go 1.21 or later")?);
    // A directive such as `//go:build` is an error once our package clause precedes it.
    build.listing.text = build.listing.code.clone();
    build.listing.remove(regex!(r"\bpackage\s+[^\s;]+;?"));
    if build.function.is_some() {
        build.listing.rewrite(regex!(r"\bfunc\s+main\b"), |_| Some("func judgeUnusedMain".into()));
    }
    build.workspace.write("driver.go", include_str!("../../drivers/driver.go"))?;
    let settings = [("GOFLAGS", "-buildvcs=false"), ("GOTOOLCHAIN", "local"), ("GOPROXY", "off")];
    let settings = settings.into_iter().chain([("GOWORK", "off"), ("CGO_ENABLED", "0")]);
    let mut go = settings.fold(go, |go, (name, value)| go.env(name, value));
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if ["GOCACHE", "XDG_CACHE_HOME", "HOME"].into_iter().all(is_unset) {
        // Go builds nothing without a cache.
        go = go.env("GOCACHE", build.workspace.path("cache"));
    }
    let go = go.args(["build", "-gcflags=-e", "-o", "program", &build.file, "driver.go"]);

    if let Some(glue) = build.function.as_ref().map(glue) {
        compile_with_imports_mended(build, &go, &glue)?;
    } else {
        build.write("package main; ", "")?;
        build.workspace.attempt(&go)?.map_err(|message| refusal(build, "", &message))?;
    }

    let launch = build.workspace.command(build.workspace.path("program"));
    let launch =
        launch.env("GOMEMLIMIT", format!("{}MiB", build.memory_mib())).env("GOTRACEBACK", "single");

    let plan = Plan::new(launch, build.protocol(Protocol::Driverless));
    Ok(Plan { overhead: 64 * MIB, diagnose, ..plan })
}

/// Adds and drops imports as LeetCode does. The compiler knows best which are missing or unused.
fn compile_with_imports_mended(build: &mut Build, go: &Launch, glue: &str) -> Result<(), Error> {
    let mut imports = String::new();
    let mut absent = String::new();
    loop {
        build.write(&format!("package main; {imports}"), glue)?;
        let Err(message) = build.workspace.attempt(go)? else { return Ok(()) };
        let before = (imports.len(), build.listing.text.len());
        let missing = PACKAGES.split_whitespace().filter(|path| {
            let name = path.rsplit('/').next().unwrap_or(path);
            message.contains(&format!("undefined: {name}\n"))
        });
        for import in missing.map(|path| format!("import \"{path}\"; ")) {
            if !imports.contains(&import) {
                imports += &import;
            }
        }
        absent += &drop_imports(&mut build.listing, &message);
        if before == (imports.len(), build.listing.text.len()) {
            return Err(refusal(build, &absent, &message));
        }
    }
}

fn refusal(build: &Build, preface: &str, message: &str) -> Error {
    let message = message.trim_start_matches("# command-line-arguments\n");
    build.workspace.refusal(&format!("{preface}{message}"))
}

/// Removes the imports that a compiler's message calls unused or cannot find. Gives a line about
/// each of the latter, in case the rest does not compile.
fn drop_imports(listing: &mut Listing, message: &str) -> String {
    let unwanted = regex!(
        r#"(?x) "(\S+)"\ imported\ (?:as\ \w+\ )?and\ not\ used
        | provides\ package\ (\S+?)[:;] | package\ (\S+)\ is\ not\ in"#
    );
    let paths: Vec<_> = unwanted
        .captures_iter(message)
        .filter_map(|found| found.iter().skip(1).flatten().next())
        .collect();
    listing.rewrite(
        regex!(r#"(?m)(\bimport\s+|^[ \t]*)([\w.]+[ \t]+)?"[^"\n]*"[ \t]*(;|$)"#),
        |import| {
            paths
                .iter()
                .any(|path| import.contains(&format!("\"{}\"", path.as_str())))
                .then(String::new)
        },
    );
    let absent = paths.iter().filter(|path| !message[..path.start()].ends_with('"'));
    absent
        .map(|path| format!("package {} is not here, and was left out\n", path.as_str()))
        .collect()
}

fn glue(function: &Function) -> String {
    let receiver =
        function.owner().map(|owner| format!("new({}).", owner.name)).unwrap_or_default();
    let callee = format!("func() interface{{}} {{ return {receiver}{} }}", function.name);
    format!("//line glue.go:1\nfunc main() {{ judgeServe({callee}) }}\n")
}

fn diagnose(stderr: &str) -> Option<(usize, Failure)> {
    let opening =
        regex!(r"(runtime: goroutine stack exceeds(?s:.*?))?(?<message>\b(panic|fatal error): .*)");
    let found = opening.captures(stderr).filter(|_| stderr.contains("\ngoroutine "))?;
    let (start, message) = (found.get(0)?.start(), &found["message"]);
    let frame = regex!(r"(?m)^main\.(.*)\(.*\n\t.*(submission\.go:\d+)");
    let mut lines = vec![message.to_owned()];
    lines.extend(
        frame
            .captures_iter(&stderr[start..])
            .map(|frame| format!("    at {} ({})", &frame[1], &frame[2])),
    );
    lines.dedup();
    lines.truncate(10);
    let known = regex!(r"(?:runtime|fatal) error: ([a-z: ]*[a-z])").captures(message);
    let failure = match known.as_ref().map_or("panic", |known| &known[1]) {
        cause if cause.contains("out of memory") => out_of_memory(lines.join("\n")),
        cause => crash(cause, lines.join("\n")),
    };
    Some((start, failure))
}
