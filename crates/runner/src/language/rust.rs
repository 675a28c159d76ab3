use super::signature::Holds;
use super::{Fit, Job, Language, STACK};
use crate::request::MIB;
use crate::session::{Plan, Protocol};
use crate::source::{Function, Grammar, Source};
use crate::workspace::find_tool;
use crate::{Error, Fault};

pub const LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tokens: || {
        regex!(
            r##"(?sx) (?<comment> //[^\n]* | /\*.*?\*/ )
            | \br\#".*?"\# | \br"[^"]*" | "(?:\\.|[^"\\])*" | '(?:\\[^\n][^'\n]*|[^'\\\n])'"##
        )
    },
    functions,
    fit,
    is_program: |source| {
        regex!(r"\bfn\s+main\b").is_match(&source.skeleton) && source.skeleton.contains("stdin")
    },
    drop_dependencies,
    build,
};

/// Glob imports yield to whatever the solution defines or imports itself.
const PRELUDE: &str = "use std::{cmp::*, collections::*};\n";

fn functions(source: &Source) -> Vec<Function> {
    let mut functions = source.outline(&Grammar {
        scope: regex!(
            r"\b(?:impl\s+(?:[\w:]+\s+for\s+)?(?:\w+::)*(?<type>\w+)|mod\s+(?<module>\w+))\s*\{"
        ),
        headings: &[regex!(r"\bfn\s+(?<name>\w+)\s*(?:<[^()]*>)?\s*\(")],
        tail: regex!(r"^[^{;]*\{"),
    });
    // A type's own function hides a trait's of the same name, which usually just calls it.
    let of_trait = |function: &Function| {
        regex!(r"^[^{]*\bimpl\s+[\w:]+\s+for\b").is_match(&source.skeleton[function.item.clone()])
    };
    let own: Vec<_> = functions.iter().filter(|it| !of_trait(it)).map(|it| it.path("::")).collect();
    functions.retain(|it| !of_trait(it) || !own.contains(&it.path("::")));
    functions
}

/// Drops other crates, and the rest of the file's own.
fn drop_dependencies(source: &mut Source) {
    source.remove(regex!(r"(#\[.*\]\s*)*(\bpub\s+)?\b(extern\s+crate|mod)\s+\w+\s*;"));
    source.rewrite(regex!(r"(?m)^(#\[.*\]\s*)*(pub\s+)?use\s+[a-z][^;]*;"), |import| {
        (!regex!(r"\buse\s+(std|core|self)\b").is_match(import)).then(String::new)
    });
    let outside_trait = regex!(r"\bimpl\s+(crate|super)::[\w:]+\s+for\s+\w+\s*\{");
    let blocks = outside_trait.find_iter(&source.skeleton);
    let blocks: Vec<_> = blocks.map(|it| it.start()..source.block_end(it.end() - 1)).collect();
    blocks.into_iter().for_each(|block| source.erase(block));
}

/// Whether it takes `self`, and the types of its other parameters.
fn types(function: &Function) -> (bool, Vec<&str>) {
    let takes_self =
        function.params.first().is_some_and(|first| regex!(r"\bself\b").is_match(first));
    let params = function.params.iter().skip(takes_self.into());
    (
        takes_self,
        params.map(|param| param.split_once(':').map_or("", |(_, it)| it.trim())).collect(),
    )
}

fn holds(declared: &str) -> Option<Holds> {
    let text = regex!(r"\b(String|str)\b").is_match(declared);
    match (text, regex!(r"\bVec\b|\[").find_iter(declared).count()) {
        (true, 0) => Some(Holds::Text),
        (true, 1) => Some(Holds::Words),
        (false, 1) if regex!(r"\b(u8|char)\b").is_match(declared) => Some(Holds::Text),
        (false, 1) if regex!(r"[\[<][A-Z][\]>]").is_match(declared) => Some(Holds::Words),
        (false, 0) if regex!(r"^&?[A-Z]$").is_match(declared) => Some(Holds::Text),
        _ => None,
    }
}

fn fit(function: &Function) -> Option<Fit> {
    let answers = regex!(r"^->\s*(bool|[iu](\d+|size))\b").is_match(&function.after);
    Fit::of(&types(function).1.into_iter().map(holds).collect::<Option<Vec<_>>>()?)
        .filter(|_| answers)
}

fn build(job: &mut Job) -> Result<Plan, Error> {
    let rustc = job.workspace.command(find_tool(&["rustc"], "Rust, from rustup.rs")?);
    let mut suffix = PRELUDE.to_owned();
    if let Some(function) = &job.function {
        job.workspace.write("judge_driver.rs", include_str!("../../drivers/driver.rs"))?;
        // In its own crate, the file took its struct from a parent module.
        let import = regex!(r"(?m)^(pub )?use (crate|super)::(\w+::)*(Solution|\*);");
        job.source.remove(import);
        job.source.rewrite(regex!(r"\bimpl (crate|super)::"), |_| Some("impl ".into()));
        job.source.rewrite(regex!(r"\bfn\s+main\b"), |_| Some("fn judge_unused_main".into()));
        suffix += &glue(function, &job.source);
    }
    job.write("", &suffix)?;

    // As on LeetCode, this is a release build: arithmetic wraps.
    let flags = ["-Copt-level=2", "--cap-lints=allow", "--color=never", "-o", "program", &job.file];
    let edition = |year| rustc.clone().args(flags).args(["--edition", year]);
    if let Err(message) = job.attempt(&edition("2021"))? {
        job.attempt(&edition("2024"))?.map_err(|_| job.refusal(&message))?;
    }
    let launch = job.workspace.command(job.workspace.path("program")).env("RUST_BACKTRACE", "0");
    let plan = Plan::new(launch.stack(STACK), job.protocol(Protocol::Plain));
    Ok(Plan { overhead: 16 * MIB, diagnose, ..plan })
}

fn glue(function: &Function, source: &Source) -> String {
    let (takes_self, types) = types(function);
    let arguments = types.iter().zip(["a", "b"]).map(|(declared, line)| argument(declared, line));
    let arguments = arguments.collect::<Vec<_>>().join(", ");
    let owner = function.scope_path("::");
    let has_new = functions(source).iter().any(|it| it.path("::") == format!("{owner}::new"));
    let mut definitions =
        regex!(r"\b(?:struct|enum|type)\s+(\w+)\s*(\{\s*[^\s}])?").captures_iter(&source.skeleton);
    let definition =
        definitions.find(|it| function.owner().is_some_and(|owner| owner.name == it[1]));
    let has_fields = definition.as_ref().is_some_and(|it| it.get(2).is_some());
    let callee = match (takes_self, has_new, has_fields) {
        (false, ..) => function.path("::"),
        (true, true, _) => format!("{owner}::new().{}", function.name),
        (true, false, true) => format!("{owner}::default().{}", function.name),
        (true, false, false) => format!("{owner} {{}}.{}", function.name),
    };
    let missing = function.owner().filter(|owner| owner.is_type && definition.is_none());
    let missing = missing.map(|owner| format!("pub struct {};", owner.name)).unwrap_or_default();
    format!(
        "{missing}
mod judge_driver;
fn main() {{ judge_driver::serve(|a, b| {callee}({arguments}) as i64) }}\n"
    )
}

/// Converts a line of a case to a declared type.
fn argument(declared: &str, line: &str) -> String {
    let (borrow, pointee) = match regex!(r"^&\s*(?:'\w+\s+)?(mut\b)?(.*)").captures(declared) {
        Some(parts) => (if parts.get(1).is_some() { "&mut " } else { "&" }, parts[2].to_owned()),
        None => ("", declared.to_owned()),
    };
    let value = match holds(declared) {
        Some(Holds::Words) if pointee.contains('&') => "split(' ').collect::<Vec<_>>()",
        Some(Holds::Words) => "split(' ').map(String::from).collect::<Vec<_>>()",
        _ if pointee.contains("u8") => "as_bytes().to_vec()",
        _ if pointee.contains("char") => "chars().collect::<Vec<_>>()",
        _ => "to_owned()",
    };
    format!("{borrow}{line}.{value}")
}

fn diagnose(stderr: &str) -> Option<(usize, Fault)> {
    let opening = regex!(
        r"(?x) \n?thread\ '.*'\ (\(\d+\)\ )?
          (?: (?<panic>panicked\ at\ .*(\n.*)?) | has\ overflowed\ its\ stack )
        | (?<memory>memory\ allocation\ of\ \d+\ bytes\ failed)"
    );
    let found = opening.captures(stderr)?;
    let fault = if let Some(panic) = found.name("panic") {
        let known = regex!(
            r"index out of bounds|out of range|divide by zero|`None` value|overflow|assertion"
        );
        Fault::crash(
            known
                .find(panic.as_str())
                .map_or("panic".into(), |it| format!("panic: {}", it.as_str())),
            panic.as_str(),
        )
    } else if let Some(memory) = found.name("memory") {
        Fault::memory(memory.as_str())
    } else {
        Fault::crash("stack overflow", "the thread has overflowed its stack")
    };
    Some((found.get(0)?.start(), fault))
}
