use wording_discover::{
    Declared, Definition, Fit, Generic, Grammar, Language, Listing, NoSolution, regex,
};
use wording_model::Signature;
use wording_runner::{Build, Error, MIB, Plan, Protocol, STACK, Toolchain, find_tool};

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    nicknames: &[],
    signs: || {
        regex!(
            r"\b(boolean|String|System\.|import java)|\b(public|private)\s+(static\s+)?\w+\s+\w+\(|\w\[\]\s+\w"
        )
    },
    tokens: || {
        regex!(
            r#"(?sx) (?<comment> //[^\n]* | /\*.*?\*/ )
            | """.*?""" | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+'"#
        )
    },
    nests_comments: false,
    functions,
    overloads: true,
    redefines: false,
    fit,
    is_program: |listing| {
        main_method(listing).is_some()
            && regex!(r"\b(System|FileDescriptor)\s*\.\s*in\b|\bIO\.readln\b")
                .is_match(&listing.skeleton)
    },
    drop_dependencies,
};

pub const TOOLCHAIN: Toolchain = Toolchain {
    language: &LANGUAGE,
    missing_library: |_| None,
    greatest_exact_integer: None,
    build,
};

/// What LeetCode imports for a function, and Java 25 for a program with no class.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*; \
    import java.text.*; import java.time.*; ";

const DRIVER: [(&str, &str); 2] = [
    ("JudgeDriver.java", include_str!("../drivers/JudgeDriver.java")),
    ("JudgeJson.java", include_str!("../drivers/JudgeJson.java")),
];

/// Mebibytes for new objects, on top of a heap the size of the memory limit.
const NURSERY: u64 = 48;

/// Spares the start-up work, and the file in `/tmp`, that a short run has no use for.
const JVM: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"];

fn functions(listing: &Listing) -> Vec<Definition> {
    listing.outline(&Grammar {
        scope: regex!(r"\b(?:class|interface|enum|record)\s+(?<type>[\w$]+)[^;{}]*\{"),
        headings: &[regex!(r"(?<name>[\w$]+)\s*\(")],
        tail: regex!(r"^\s*(?:throws[\w\s,.]*)?\{"),
    })
}

fn fit(function: &Definition, signature: &Signature) -> Option<Fit> {
    let params: Vec<_> = function.params.iter().map(|param| parse(param)).collect();
    let result = regex!(r"\w+\s*(<[\w\s<>\[\],.?]*>)?[\s\[\]]*$").find(&function.before)?;
    let is_public = regex!(r"\bpublic\b").is_match(&function.before);
    // The judge calls a public method, whatever its types.
    let distance = if is_public { 0 } else { params.len() + 1 };
    Some(Fit::of(params, parse(result.as_str()), signature)?.further(distance))
}

fn parse(declared: &str) -> Declared {
    let has = |pattern: &regex_lite::Regex| pattern.is_match(declared);
    let item = if let Some(generic) = Generic::last_in(declared) {
        let collections = regex!(r"^(\w*(List|Set|Deque)|Queue|Collection|Iterable)$");
        match generic.arguments[..] {
            [item] if collections.is_match(generic.name) => parse(item).nested(1),
            _ => Declared::Other,
        }
    } else if has(regex!(r"\b(String|CharSequence)\b")) {
        Declared::Text
    } else if has(regex!(r"\b(int|Integer|[Ll]ong|[Ss]hort|[Bb]yte)\b")) {
        Declared::Integer
    } else if has(regex!(r"\b[Bb]oolean\b")) {
        Declared::Bool
    } else if has(regex!(r"\b(char|Character)\b")) {
        Declared::CodePoint
    } else if has(regex!(r"\bObject\b|^\?$")) {
        Declared::Unknown
    } else {
        Declared::Other
    };
    item.nested(dimensions(declared))
}

/// How many arrays lie around a type.
fn dimensions(declared: &str) -> usize {
    let outside = declared.rsplit('>').next().unwrap_or_default();
    outside.matches('[').count() + outside.matches("...").count()
}

/// A parameter's type as `Class.getSimpleName` gives it.
fn simple_name(param: &str) -> String {
    let bare = regex!(r"@\w+(\(.*\))?|\bfinal\b|<.*>|\b[a-z]+\.\b").replace_all(param, "");
    let name = regex!(r"\w+").find(&bare).map_or("", |name| name.as_str());
    format!("{name}{}", "[]".repeat(dimensions(param)))
}

fn main_method(listing: &Listing) -> Option<Definition> {
    functions(listing).into_iter().find(|function| function.name == "main")
}

fn build(build: &mut Build) -> Result<Plan, Error> {
    let install = "a JDK, version 11 or later";
    let (javac, java) = (find_tool(&["javac"], install)?, find_tool(&["java"], install)?);
    let method = build.function.clone().or_else(|| main_method(&build.listing));
    let method = method.ok_or_else(|| NoSolution("found no main method".into()))?;
    // A method published without its class gets one.
    let classless = method.scopes.is_empty();
    let class = if classless { "Solution".into() } else { method.scope_path("$") };
    let mode = match build.function {
        Some(_) => "function",
        // A program that opens the descriptors itself may close them, and `IO` keeps its reader.
        None if regex!(r"FileDescriptor|\bIO\.").is_match(&build.listing.skeleton) => "once",
        None => "whole",
    };
    let types = method.params.iter().map(|param| simple_name(param));
    let target = [mode.into(), class, method.name.clone()].into_iter().chain(types);

    let mut files = vec![build.file.clone()];
    for (name, text) in DRIVER {
        build.workspace.write(name, text)?;
        files.push(name.into());
    }
    let skeleton = &build.listing.skeleton;
    if build.function.is_some()
        && regex!(r"\bPair\b").is_match(skeleton)
        && !regex!(r"(class|record)\s+Pair\b").is_match(skeleton)
    {
        build.workspace.write("Pair.java", include_str!("../drivers/Pair.java"))?;
        files.push("Pair.java".into());
    }
    detach(&mut build.listing);
    match build.function {
        Some(_) => drop_outside_imports(&mut build.listing),
        None => soften_exits(&mut build.listing),
    }
    if classless {
        let mut imports = IMPORTS.to_owned();
        build.listing.rewrite(regex!(r"\bimport\s+[^;]*;"), |import| {
            imports += &import.replace('\n', " ");
            Some(String::new())
        });
        build.write(&format!("{imports}class Solution {{ "), "}")?;
    } else {
        build.write(if build.function.is_some() { IMPORTS } else { "" }, "")?;
    }
    let quick_start =
        JVM.iter().chain(&["-XX:TieredStopAtLevel=1"]).map(|flag| format!("-J{flag}"));
    let javac =
        build.workspace.command(javac).args(quick_start).args(["-encoding", "UTF-8", "-nowarn"]);
    build
        .workspace
        .attempt(
            &javac.args(["-proc:none", "-cp", ".", "-d", "."]).args(files).args(&build.companions),
        )?
        .map_err(|message| build.workspace.refusal(&message.replace(IMPORTS, "")))?;

    let heap = [format!("-Xmx{}m", build.memory_mib() + NURSERY), format!("-Xmn{NURSERY}m")];
    let launch = build.workspace.command(java).args(JVM).args(heap);
    let launch = launch
        .args(["-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=tmp", "-DONLINE_JUDGE=true"])
        // With reserved pages, an overflow makes the JVM copy every frame, and run out of memory.
        .arg("-XX:StackReservedPages=0")
        .args(["-cp", ".", "JudgeDriver", &STACK.to_string()])
        .args(target);
    // The heap has a limit of its own. This is for the rest of the JVM.
    let overhead = (NURSERY + 96) * MIB + STACK;
    let plan = Plan::new(launch, build.protocol(Protocol::Hosted));
    Ok(Plan { overhead, ..plan })
}

fn drop_outside_imports(listing: &mut Listing) {
    listing.rewrite(regex!(r"\bimport\s+[^;]*;"), |import| {
        (!regex!(r"^import\s+(static\s+|module\s+)?javax?\.").is_match(import)).then(String::new)
    });
}

/// Frees the file from its name and its package.
fn detach(listing: &mut Listing) {
    listing.remove(regex!(r"\bpackage\s+[^;]*;"));
    let public = regex!(r"\bpublic\b").find_iter(&listing.skeleton).map(|word| word.range());
    let top_level: Vec<_> =
        public.filter(|word| listing.open_braces(word.start).is_empty()).collect();
    top_level.into_iter().for_each(|word| listing.erase(word));
}

/// Annotations do nothing here, since no processor runs.
fn drop_dependencies(listing: &mut Listing) {
    listing.remove(regex!(r"\bimport\s+javax\.[^;]*;"));
    listing
        .rewrite(regex!(r"@[\w.]+(\([^()]*\))?"), |mark| (mark != "@interface").then(String::new));
}

/// Turns `System.exit(0)` into a throw, which spares a JVM for each case, if nothing could tell.
fn soften_exits(listing: &mut Listing) {
    let could_tell = regex!(r"Thread|Executor|Runtime\b|\b(Throwable|Error|finally)\b|\btry\s*\(");
    if !could_tell.is_match(&listing.skeleton) {
        listing.rewrite(regex!(r"\b(java\.lang\.)?System\.exit\(0\)"), |_| {
            Some("JudgeDriver.exit()".into())
        });
    }
}
