use wording_game::GameKind;

use super::signature::Holds;
use super::{Fit, Job, Language};
use crate::request::MIB;
use crate::session::{Plan, Protocol};
use crate::source::{Function, Grammar, Source};
use crate::workspace::find_tool;
use crate::{Error, Fault};

pub const LANGUAGE: Language = Language {
    name: "Go",
    extensions: &["go"],
    tokens: || {
        regex!(
            r#"(?sx) (?<comment> //[^\n]* | /\*.*?\*/ )
            | `[^`]*` | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+'"#
        )
    },
    functions,
    fit,
    is_program: |source| {
        regex!(r"\bfunc\s+main\b").is_match(&source.skeleton)
            && regex!(r"\b(Stdin|Scan|Scanf|Scanln)\b").is_match(&source.skeleton)
    },
    // Every build drops the imports that it cannot find.
    drop_dependencies: |_| {},
    build,
};

/// What LeetCode imports for a solution that uses it.
const PACKAGES: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt io \
    maps math math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time \
    unicode unicode/utf8";

fn functions(source: &Source) -> Vec<Function> {
    source.outline(&Grammar {
        // Methods stand outside their types, so only an impossible heading is needed.
        scope: regex!(r"\A\{"),
        headings: &[
            regex!(r"\bfunc\s*(?:\(\s*(?:\w+\b)??[\s*]*(?<owner>\w+)\s*\))?\s*\b(?<name>\w+)\s*\("),
            regex!(r"\bvar\s+(?<name>\w+)\s*=\s*func\s*\("),
        ],
        tail: regex!(r"^[^{\n]*\{"),
    })
}

fn fit(function: &Function) -> Option<Fit> {
    // In `a, b []string`, the first parameter has the type of the second.
    let last = function.params.last()?;
    let holds = |param: &String| {
        let typed = if param.contains([' ', '\t', '[']) { param } else { last };
        let string = regex!(r"^\w+\s*(\[\]\s*)?\bstring$").captures(typed)?;
        Some(if string.get(1).is_some() { Holds::Words } else { Holds::Text })
    };
    let answers = regex!(r"^(\(\s*\w*\s*)?\b(bool|int)\s*\)?$").is_match(&function.after);
    Fit::of(&function.params.iter().map(holds).collect::<Option<Vec<_>>>()?).filter(|_| answers)
}

fn build(job: &mut Job) -> Result<Plan, Error> {
    let go = job.workspace.command(find_tool(&["go"], "Go 1.21 or later")?);
    // A directive such as `//go:build` is an error once our package clause precedes it.
    job.source.text = job.source.code.clone();
    job.source.remove(regex!(r"\bpackage\s+[^\s;]+;?"));
    let glue = job.function.as_ref().map(|function| glue(function, job.game)).unwrap_or_default();
    if job.function.is_some() {
        job.source.rewrite(regex!(r"\bfunc\s+main\b"), |_| Some("func judgeUnusedMain".into()));
    }
    job.workspace.write("driver.go", include_str!("../../drivers/driver.go"))?;
    let settings = [("GOFLAGS", "-buildvcs=false"), ("GOTOOLCHAIN", "local"), ("GOPROXY", "off")];
    let settings = settings.into_iter().chain([("GOWORK", "off"), ("CGO_ENABLED", "0")]);
    let mut go = settings.fold(go, |go, (name, value)| go.env(name, value));
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if ["GOCACHE", "XDG_CACHE_HOME", "HOME"].into_iter().all(is_unset) {
        // Go builds nothing without a cache.
        go = go.env("GOCACHE", job.workspace.path("cache"));
    }
    let go = go.args(["build", "-gcflags=-e", "-o", "program", &job.file, "driver.go"]);

    // The compiler knows best which imports are missing or unused.
    let mut imports = String::new();
    loop {
        job.write(&format!("package main; {imports}"), &glue)?;
        let Err(message) = job.attempt(&go)? else { break };
        let before = (imports.len(), job.source.text.len());
        let missing = PACKAGES.split_whitespace().filter(|path| {
            let name = path.rsplit('/').next().unwrap_or(path);
            message.contains(&format!("undefined: {name}\n"))
        });
        for import in missing.map(|path| format!("import \"{path}\"; ")) {
            if !imports.contains(&import) {
                imports += &import;
            }
        }
        drop_imports(&mut job.source, &message);
        if before == (imports.len(), job.source.text.len()) {
            return Err(job.refusal(message.trim_start_matches("# command-line-arguments\n")));
        }
    }

    let launch = job.workspace.command(job.workspace.path("program"));
    let launch =
        launch.env("GOMEMLIMIT", format!("{}MiB", job.memory_mib())).env("GOTRACEBACK", "single");

    Ok(Plan { overhead: 64 * MIB, diagnose, ..Plan::new(launch, job.protocol(Protocol::Plain)) })
}

/// Removes the imports that a compiler's message calls unused or cannot find.
fn drop_imports(source: &mut Source, message: &str) {
    let unwanted = regex!(
        r#"(?x) "(\S+)"\ imported\ (?:as\ \w+\ )?and\ not\ used
        | provides\ package\ (\S+?)[:;] | package\ (\S+)\ is\ not\ in"#
    );
    let paths: Vec<_> = unwanted
        .captures_iter(message)
        .filter_map(|found| found.iter().skip(1).flatten().next())
        .collect();
    source.rewrite(
        regex!(r#"(?m)(\bimport\s+|^[ \t]*)([\w.]+[ \t]+)?"[^"\n]*"[ \t]*(;|$)"#),
        |import| {
            paths
                .iter()
                .any(|path| import.contains(&format!("\"{}\"", path.as_str())))
                .then(String::new)
        },
    );
}

fn glue(function: &Function, game: GameKind) -> String {
    let receiver =
        function.owner().map(|owner| format!("new({}).", owner.name)).unwrap_or_default();
    let arguments = match game {
        GameKind::Wording => "judgeA, judgeB",
        GameKind::Pieces => "judgeA[0]",
    };
    let call = format!("{receiver}{}({arguments})", function.name);
    format!(
        "//line glue.go:1
func main() {{ judgeServe(func(judgeA, judgeB []string) interface{{}} {{ return {call} }}) }}\n"
    )
}

fn diagnose(stderr: &str) -> Option<(usize, Fault)> {
    let opening =
        regex!(r"(runtime: goroutine stack exceeds(?s:.*?))?(?<message>\b(panic|fatal error): .*)");
    let found = opening.captures(stderr).filter(|_| stderr.contains("\ngoroutine "))?;
    let (start, message) = (found.get(0)?.start(), &found["message"]);
    let frame = regex!(r"(?m)^main\.(.*)\(.*\n\t.*(submission\.go:\d+)");
    let mut lines = vec![message.to_owned()];
    lines.extend(
        frame.captures_iter(&stderr[start..]).map(|it| format!("    at {} ({})", &it[1], &it[2])),
    );
    lines.dedup();
    lines.truncate(10);
    let known = regex!(r"(?:runtime|fatal) error: ([a-z: ]*[a-z])").captures(message);
    let fault = match known.as_ref().map_or("panic", |known| &known[1]) {
        cause if cause.contains("out of memory") => Fault::memory(lines.join("\n")),
        cause => Fault::crash(cause, lines.join("\n")),
    };
    Some((start, fault))
}
