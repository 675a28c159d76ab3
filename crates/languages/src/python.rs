use std::ops::Range;

use wording_discover::{Definition, Enclosure, Fit, Language, Listing, regex};
use wording_model::Signature;
use wording_runner::{Build, Error, MIB, Plan, Protocol, Toolchain, find_python};

pub const LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python3"],
    nicknames: &["python2", "py2", "pypy", "pypy3", "ipython", "ipython3"],
    signs: || regex!(r"(?m)^\s*def\s+\w+\s*\([^{}]*?\)[^:\n]*:|\binput\(\)[^;{\n]*$|\bsys\.stdin"),
    tokens: || {
        regex!(
            r#"(?sx) (?<comment>\#[^\n]*)
            | """(?:\\.|[^\\])*?""" | '''(?:\\.|[^\\])*?'''
            | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'"#
        )
    },
    nests_comments: false,
    functions,
    overloads: false,
    redefines: true,
    fit: |function, signature| {
        let params = &function.params[usize::from(takes_self(function, signature))..];
        Fit::of_optional_types(function, params, signature)
    },
    is_program: |listing| {
        // Not in literals: a docstring may hold the whole statement of the problem.
        regex!(r"\b(raw_)?input\s*\(|\bstdin\b|\b(open|read|FileIO)\(\s*0|\bfileinput\b")
            .is_match(&listing.skeleton)
            || listing.code.contains("/dev/stdin")
    },
    drop_dependencies: |_| {},
};

pub const TOOLCHAIN: Toolchain = Toolchain {
    language: &LANGUAGE,
    missing_library: |_| None,
    greatest_exact_integer: None,
    build,
};

const DRIVER: [(&str, &str); 5] = [
    ("driver.py", include_str!("../drivers/python/driver.py")),
    ("judge_function.py", include_str!("../drivers/python/judge_function.py")),
    ("judge_pipes.py", include_str!("../drivers/python/judge_pipes.py")),
    ("judge_program.py", include_str!("../drivers/python/judge_program.py")),
    ("judge_python2.py", include_str!("../drivers/python/judge_python2.py")),
];

/// The recursion limit ends an endless recursion long before this does.
const STACK: u64 = 1024 * MIB;

fn functions(listing: &Listing) -> Vec<Definition> {
    let definition = regex!(
        r"(?mx)^(?<indent>[\ \t]*) (?:
            class \s+ (?<class>\w+)
          | def \s+ (?<def>\w+) \s* (?: \[[^()]*\] \s* )? \(
          | (?<lambda>\w+) \ * = \ * lambda \b (?<params>[^:]*)
        )"
    );
    // The definitions that are still open: the extent of each, and its name if it is a class.
    let mut open: Vec<(Range<usize>, Option<&str>)> = Vec::new();
    let mut functions = Vec::new();
    for found in definition.captures_iter(&listing.skeleton) {
        let Range { start, end } = found.get(0).map_or(0..0, |whole| whole.range());
        let (params, close) = match found.name("params") {
            Some(params) => {
                (params.as_str().split(',').map(|param| param.trim().into()).collect(), end)
            }
            None if found.name("def").is_some() => listing.params(end - 1),
            None => (Vec::new(), end),
        };
        let block_end = block_end(&listing.skeleton, close, found["indent"].len());
        let above = listing.skeleton[..start].split_inclusive('\n').rev();
        let decorators: String =
            above.take_while(|line| line.trim_start().starts_with('@')).collect();
        let definition = start - decorators.len()..block_end;
        open.retain(|(extent, _)| extent.end > start);
        let classes =
            open.iter().map(|&(_, class)| Some(Enclosure { name: class?.into(), is_type: true }));
        if let (Some(name), Some(scopes)) =
            (found.name("def").or(found.name("lambda")), classes.collect())
        {
            functions.push(Definition {
                scopes,
                name: name.as_str().into(),
                before: decorators,
                generics: String::new(),
                params,
                after: listing.skeleton[close..].split([':', '\n']).take(1).collect(),
                span: end..block_end,
                definition: definition.clone(),
                item: open.last().map_or(&definition, |(class, _)| class).clone(),
            });
        }
        open.push((definition, found.name("class").map(|class| class.as_str())));
    }
    functions
}

/// The start of the first line after `from` that is a statement indented no deeper than `indent`.
fn block_end(skeleton: &str, from: usize, indent: usize) -> usize {
    let mut depth = 0;
    let mut offset = from;
    for line in skeleton[from..].split_inclusive('\n') {
        let text = line.trim_start();
        let statement =
            text.starts_with(|first: char| first.is_alphabetic() || "_@".contains(first));
        if offset > from && depth == 0 && statement && line.len() - text.len() <= indent {
            break;
        }
        depth += line.matches(['(', '[', '{']).count();
        depth = depth.saturating_sub(line.matches([')', ']', '}']).count());
        offset += line.len();
    }
    offset
}

fn takes_self(function: &Definition, signature: &Signature) -> bool {
    let named_so = |first: &String| regex!(r"^(self|cls|this|_)\b").is_match(first);
    let required = function.params.iter().filter(|param| !param.contains('=')).count();
    let is_method = function.owner().is_some() && !function.before.contains("staticmethod");
    // A receiver may have any name, but two parameters in a class may as well both be arguments.
    let has_extra = required == signature.parameters.len() + 1
        && (required > 2 || function.is_named(&signature.names));
    let evident = function.params.first().is_some_and(named_so) || has_extra;
    is_method && evident || function.params.first().is_some_and(|first| first == "self")
}

/// An expression for the function, with any receiver.
fn target(function: &Definition, build: &Build) -> String {
    let takes_self = |function: &Definition| takes_self(function, build.signature);
    if !takes_self(function) {
        return function.path(".");
    }
    let class = if function.owner().is_some() {
        function.scope_path(".")
    } else {
        // Methods published without their class get one.
        let methods = functions(&build.listing)
            .into_iter()
            .filter(|method| method.owner().is_none() && takes_self(method));
        let methods: String = methods.map(|method| format!("'{0}': {0}, ", method.name)).collect();
        format!("type('Solution', (), {{{methods}}})")
    };
    format!("{class}().{}", function.name)
}

fn build(build: &mut Build) -> Result<Plan, Error> {
    let python = find_python(build.workspace)?;
    DRIVER.iter().try_for_each(|(name, text)| build.workspace.write(name, text))?;
    build.write("", "")?;
    let target = build.function.as_ref().map(|function| target(function, build));
    let command = build.workspace.command(python).arg("driver.py");
    let launch = command
        .arg(&build.home)
        .args(target)
        .env("PYTHONUTF8", "1")
        .env("PYTHONDONTWRITEBYTECODE", "")
        .stack(STACK);
    let plan = Plan::new(launch, build.protocol(Protocol::Hosted));
    Ok(Plan { overhead: 48 * MIB, ..plan })
}
