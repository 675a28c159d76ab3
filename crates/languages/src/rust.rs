use wording_discover::{
    Declared, Definition, Fit, Generic, Grammar, Language, Listing, regex, split_at_commas,
};
use wording_model::{Failure, Signature, Type, Width};
use wording_runner::{
    Build, Error, MIB, Plan, Protocol, STACK, Toolchain, crash, find_tool, out_of_memory,
};

pub const LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    nicknames: &[],
    signs: || regex!(r"\bfn\s+\w+\s*[(<]"),
    tokens: || {
        regex!(
            r####"(?sx) (?<comment> //[^\n]* | /\*.*?\*/ )
            | \br\#\#\#".*?"\#\#\# | \br\#\#".*?"\#\#
            | \br\#".*?"\# | \br"[^"]*" | "(?:\\.|[^"\\])*" | '(?:\\[^\n][^'\n]*|[^'\\\n])'"####
        )
    },
    nests_comments: true,
    functions,
    overloads: false,
    redefines: false,
    fit,
    is_program: |listing| {
        regex!(r"\bfn\s+main\b").is_match(&listing.skeleton) && listing.skeleton.contains("stdin")
    },
    drop_dependencies,
};

pub const TOOLCHAIN: Toolchain = Toolchain {
    language: &LANGUAGE,
    missing_library: |message| {
        let absent =
            regex!(r"(?:unresolved import|crate for|crate|module) `(rand|regex|itertools)\b");
        Some(format!("the crate {}", &absent.captures(message)?[1]))
    },
    greatest_exact_integer: None,
    build,
};

/// Glob imports yield to whatever the solution defines or imports itself.
const PRELUDE: &str = "use std::{cmp::*, collections::*};\n";

fn functions(listing: &Listing) -> Vec<Definition> {
    let mut functions = listing.outline(&Grammar {
        scope: regex!(
            r"\b(?:impl\s+(?:[\w:]+\s+for\s+)?(?:\w+::)*(?<type>\w+)|mod\s+(?<module>\w+))\s*\{"
        ),
        headings: &[regex!(r"\bfn\s+(?<name>\w+)\s*(?:<[^()]*>)?\s*\(")],
        tail: regex!(r"^(?:;\s*\w+\s*\]|[^{;])*\{"),
    });
    // A type's own function hides a trait's of the same name, which usually just calls it.
    let of_trait = |function: &Definition| {
        regex!(r"^[^{]*\bimpl\s+[\w:]+\s+for\b").is_match(&listing.skeleton[function.item.clone()])
    };
    let own: Vec<_> = functions
        .iter()
        .filter(|function| !of_trait(function))
        .map(|function| function.path("::"))
        .collect();
    functions.retain(|function| !of_trait(function) || !own.contains(&function.path("::")));
    functions
}

/// Drops other crates, and the rest of the file's own.
fn drop_dependencies(listing: &mut Listing) {
    listing.remove(regex!(r"(#\[.*\]\s*)*(\bpub\s+)?\b(extern\s+crate|mod)\s+\w+\s*;"));
    listing.rewrite(regex!(r"(?m)^(#\[.*\]\s*)*(pub\s+)?use\s+[a-z][^;]*;"), |import| {
        (!regex!(r"\buse\s+(std|core|self)\b").is_match(import)).then(String::new)
    });
    let outside_trait = regex!(r"\bimpl\s+(crate|super)::[\w:]+\s+for\s+\w+\s*\{");
    let blocks = outside_trait.find_iter(&listing.skeleton);
    let blocks: Vec<_> =
        blocks.map(|head| head.start()..listing.block_end(head.end() - 1)).collect();
    blocks.into_iter().for_each(|block| listing.erase(block));
}

/// Whether it takes `self`, and the types of its other parameters.
fn types(function: &Definition) -> (bool, Vec<&str>) {
    let takes_self =
        function.params.first().is_some_and(|first| regex!(r"\bself\b").is_match(first));
    let params = function.params.iter().skip(takes_self.into());
    (
        takes_self,
        params
            .map(|param| param.split_once(':').map_or("", |(_, declared)| declared.trim()))
            .collect(),
    )
}

/// What makes a reference of a value, if the type is one, and the type of that value.
fn referent(declared: &str) -> (&'static str, &str) {
    match regex!(r"^&\s*(?:'\w+\s+)?(mut\b)?").captures(declared) {
        Some(borrow) => {
            let sign = if borrow.get(1).is_some() { "&mut " } else { "&" };
            (sign, declared[borrow[0].len()..].trim())
        }
        None => ("", declared),
    }
}

fn parse(declared: &str) -> Declared {
    let (_, declared) = referent(declared.trim());
    let inside = |open, close| declared.strip_prefix(open)?.strip_suffix(close);
    if let Some(array) = inside('[', ']') {
        return parse(regex!(r";\s*\w+\s*$").replace(array, "").as_ref()).nested(1);
    }
    if let Some(fields) = inside('(', ')').filter(|fields| fields.contains(',')) {
        return Declared::Record(split_at_commas(fields).into_iter().map(parse).collect());
    }
    if let Some(generic) = Generic::last_in(declared) {
        let item = generic.arguments.last().map_or(Declared::Other, |item| parse(item));
        return match generic.name {
            "Vec" | "VecDeque" => item.nested(1),
            "AsRef" | "Box" | "Cow" | "Into" => item,
            _ => Declared::Other,
        };
    }
    match declared.rsplit("::").next().unwrap_or_default() {
        "String" | "str" => Declared::Text,
        "bool" => Declared::Bool,
        "char" => Declared::CodePoint,
        "u8" => Declared::Byte,
        name if regex!(r"^[iu](\d+|size)$").is_match(name) => Declared::Integer,
        name if regex!(r"^[A-Z]$").is_match(name) => Declared::Unknown,
        _ => Declared::Other,
    }
}

fn fit(function: &Definition, signature: &Signature) -> Option<Fit> {
    let params = types(function).1.into_iter().map(parse).collect();
    let result = function.after.split("where").next()?.trim().trim_start_matches("->");
    Fit::of(params, parse(result), signature)
}

fn build(build: &mut Build) -> Result<Plan, Error> {
    let rustc = build.workspace.command(find_tool(&["rustc"], "Rust, from rustup.rs")?);
    let mut suffix = String::new();
    if let Some(function) = &build.function {
        build.workspace.write("judge_driver.rs", include_str!("../drivers/driver.rs"))?;
        // In its own crate, the file took its struct from a parent module.
        let import = regex!(r"(?m)^(pub )?use (crate|super)::(\w+::)*(Solution|\*);");
        build.listing.remove(import);
        build.listing.rewrite(regex!(r"\bimpl (crate|super)::"), |_| Some("impl ".into()));
        build.listing.rewrite(regex!(r"\bfn\s+main\b"), |_| Some("fn judge_unused_main".into()));
        suffix = PRELUDE.to_owned() + &glue(function, &build.listing, build.signature);
    }
    build.write("", &suffix)?;

    // As on LeetCode, this is a release build: arithmetic wraps.
    let flags =
        ["-Copt-level=2", "--cap-lints=allow", "--color=never", "-o", "program", &build.file];
    let edition = |year| rustc.clone().args(flags).args(["--edition", year]);
    if build.workspace.attempt(&edition("2024"))?.is_err() {
        build.workspace.compile(&edition("2021"))?;
    }
    let launch =
        build.workspace.command(build.workspace.path("program")).env("RUST_BACKTRACE", "0");
    let plan = Plan::new(launch.stack(STACK), build.protocol(Protocol::Driverless));
    Ok(Plan { overhead: 16 * MIB, diagnose, ..plan })
}

fn glue(function: &Definition, listing: &Listing, signature: &Signature) -> String {
    let (takes_self, types) = types(function);
    let arguments = types.iter().zip(&signature.parameters);
    let arguments = arguments.map(|(declared, parameter)| argument(declared, &parameter.holds));
    let arguments = arguments.collect::<Vec<_>>().join(", ");
    let owner = function.scope_path("::");
    let has_new =
        functions(listing).iter().any(|other| other.path("::") == format!("{owner}::new"));
    let mut definitions =
        regex!(r"\b(?:struct|enum|type)\s+(\w+)\s*(\{\s*[^\s}])?").captures_iter(&listing.skeleton);
    let definition =
        definitions.find(|found| function.owner().is_some_and(|owner| owner.name == found[1]));
    let has_fields = definition.as_ref().is_some_and(|found| found.get(2).is_some());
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
fn main() {{
    use judge_driver::Answer as _;
    judge_driver::serve(|judge_case, judge_reply| {callee}({arguments}).write_json(judge_reply))
}}\n"
    )
}

/// Reads the next argument. The compiler infers its type, wherever the parameter's is a sized one.
fn argument(declared: &str, holds: &Type) -> String {
    let (borrow, referent) = referent(declared);
    let is_generic = regex!(r"\bimpl\b").is_match(declared)
        || *parse(declared).innermost().1 == Declared::Unknown;
    let owned = match referent {
        _ if is_generic => usual_type(holds),
        "str" => "String".into(),
        slice if slice.starts_with('[') && !regex!(r";\s*\w+\s*\]$").is_match(slice) => {
            "Vec<_>".into()
        }
        _ => "_".into(),
    };
    format!("{borrow}judge_case.read::<{owned}>()")
}

/// The type that LeetCode would declare.
fn usual_type(holds: &Type) -> String {
    match holds {
        Type::Bool => "bool".into(),
        Type::Integer(Width::Bits32) => "i32".into(),
        Type::Integer(Width::Bits64) | Type::Any => "i64".into(),
        Type::Letter | Type::Text => "String".into(),
        Type::List(item) => format!("Vec<{}>", usual_type(item)),
    }
}

fn diagnose(stderr: &str) -> Option<(usize, Failure)> {
    let opening = regex!(
        r"(?x) \n?thread\ '.*'\ (\(\d+\)\ )?
          (?: (?<panic>panicked\ at\ .*(\n.*)?) | has\ overflowed\ its\ stack )
        | (?<memory>memory\ allocation\ of\ \d+\ bytes\ failed)"
    );
    let found = opening.captures(stderr)?;
    let failure = if let Some(panic) = found.name("panic") {
        let known = regex!(
            r"index out of bounds|out of range|divide by zero|`None` value|overflow|assertion"
        );
        crash(
            known
                .find(panic.as_str())
                .map_or("panic".into(), |message| format!("panic: {}", message.as_str())),
            panic.as_str(),
        )
    } else if let Some(memory) = found.name("memory") {
        out_of_memory(memory.as_str())
    } else {
        crash("stack overflow", "the thread has overflowed its stack")
    };
    Some((found.get(0)?.start(), failure))
}
