use regex_lite::Captures;
use wording_discover::{
    Declared, Definition, Fit, Grammar, Language, Listing, regex, split_at_commas,
};
use wording_model::{Failure, Signature, Type};
use wording_runner::{
    Build, Error, Launch, MIB, Plan, Protocol, Toolchain, crash, find_tool, out_of_memory,
};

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
    nests_comments: false,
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
};

pub const TOOLCHAIN: Toolchain = Toolchain {
    language: &LANGUAGE,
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

fn functions(listing: &Listing) -> Vec<Definition> {
    listing.outline(&Grammar {
        // Methods stand outside their types, so only an impossible heading is needed.
        scope: regex!(r"\A\{"),
        headings: &[
            regex!(r"\bfunc\s*(?:\(\s*(?:\w+\b)??[\s*]*(?<owner>\w+)\s*\))?\s*\b(?<name>\w+)\s*(?:\[[^()]*\]\s*)?\("),
            regex!(r"\bvar\s+(?<name>\w+)\s*=\s*func\s*\("),
        ],
        tail: regex!(r"^(?:interface\{\}|[^{\n])*\{"),
    })
}

fn fit(function: &Definition, signature: &Signature) -> Option<Fit> {
    let arguments = type_arguments(function, signature);
    let parse = |declared: &str| parse(&substituted(declared, &arguments));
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

/// A type for each type parameter: the first that its constraint lists, or else the one that LeetCode
/// would declare where the parameter is used.
fn type_arguments(function: &Definition, signature: &Signature) -> Vec<(String, String)> {
    let Some(declared) =
        function.generics.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
    else {
        return Vec::new();
    };
    let mut constraint = "any";
    let mut arguments = Vec::new();
    // In `A, B any`, the first has the constraint of the second.
    for parameter in split_at_commas(declared).into_iter().rev() {
        let (name, own) = parameter.split_once(' ').unwrap_or((parameter, constraint));
        constraint = own;
        let listed = regex!(r"(\[\])+\w+|\b(u?int\d*|string|bool|byte|rune)\b").find(constraint);
        let argument =
            listed.map_or_else(|| usual_type(name, function, signature), |found| found.as_str());
        arguments.insert(0, (name.to_owned(), argument.to_owned()));
    }
    let resolved =
        |(name, argument): &(String, String)| (name.clone(), substituted(argument, &arguments));
    arguments.iter().map(resolved).collect()
}

fn usual_type(name: &str, function: &Definition, signature: &Signature) -> &'static str {
    let uses = |param: &String| param.rsplit([' ', ']']).next() == Some(name);
    let parameter = signature.parameters.get(function.params.iter().position(uses).unwrap_or(0));
    match parameter.map(|parameter| parameter.holds.innermost()) {
        Some(Type::Text | Type::Letter) => "string",
        Some(Type::Bool) => "bool",
        _ => "int",
    }
}

fn substituted(declared: &str, arguments: &[(String, String)]) -> String {
    let argument = |word: &Captures| {
        let found = arguments.iter().find(|(name, _)| *name == word[0]);
        found.map_or(&word[0], |(_, argument)| argument).to_owned()
    };
    regex!(r"\w+").replace_all(declared, argument).into()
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
    build.workspace.write("driver.go", include_str!("../drivers/driver.go"))?;
    let settings = [("GOFLAGS", "-buildvcs=false"), ("GOTOOLCHAIN", "local"), ("GOPROXY", "off")];
    let settings = settings.into_iter().chain([("GOWORK", "off"), ("CGO_ENABLED", "0")]);
    let mut go = settings.fold(go, |go, (name, value)| go.env(name, value));
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if ["GOCACHE", "XDG_CACHE_HOME", "HOME"].into_iter().all(is_unset) {
        // Go builds nothing without a cache.
        go = go.env("GOCACHE", build.workspace.path("cache"));
    }
    let go = go
        .args(["build", "-gcflags=-e", "-o", "program", &build.file, "driver.go"])
        .args(&build.companions);

    if let Some(glue) = build.function.as_ref().map(|function| glue(function, build.signature)) {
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

fn glue(function: &Definition, signature: &Signature) -> String {
    let receiver =
        function.owner().map(|owner| format!("new({}).", owner.name)).unwrap_or_default();
    let arguments: Vec<String> =
        type_arguments(function, signature).into_iter().map(|(_, argument)| argument).collect();
    let instance =
        if arguments.is_empty() { String::new() } else { format!("[{}]", arguments.join(", ")) };
    let callee = format!("func() interface{{}} {{ return {receiver}{}{instance} }}", function.name);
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
