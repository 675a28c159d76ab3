use std::ops::Range;

use super::{Fit, Job, Language};
use crate::Error;
use crate::request::MIB;
use crate::session::{Plan, Protocol};
use crate::source::{Function, Scope, Source};
use crate::workspace::find_tool;

pub const LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python3"],
    tokens: || {
        regex!(
            r#"(?sx) (?<comment>\#[^\n]*)
            | """(?:\\.|[^\\])*?""" | '''(?:\\.|[^\\])*?'''
            | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'"#
        )
    },
    functions,
    fit: |function| {
        let params = &function.params[usize::from(takes_self(function))..];
        Fit::of_optional_types(params, &function.after)
    },
    is_program: |source| {
        // Not in literals: a docstring may hold the whole statement of the problem.
        regex!(r"\b(raw_)?input\s*\(|\bstdin\b|\b(open|read|FileIO)\(\s*0|\bfileinput\b")
            .is_match(&source.skeleton)
            || source.code.contains("/dev/stdin")
    },
    drop_dependencies: |_| {},
    build,
};

/// The recursion limit ends an endless recursion long before this does.
const STACK: u64 = 1024 * MIB;

fn functions(source: &Source) -> Vec<Function> {
    let definition = regex!(
        r"(?mx)^(?<indent>[\ \t]*) (?:
            class \s+ (?<class>\w+)
          | def \s+ (?<def>\w+) \s* \(
          | (?<lambda>\w+) \ * = \ * lambda \b (?<params>[^:]*)
        )"
    );
    // The definitions that are still open: the end of each, and its name if it is a class.
    let mut open: Vec<(usize, Option<&str>)> = Vec::new();
    let mut functions = Vec::new();
    for found in definition.captures_iter(&source.skeleton) {
        let Range { start, end } = found.get(0).map_or(0..0, |whole| whole.range());
        let (params, close) = match found.name("params") {
            Some(params) => (params.as_str().split(',').map(|it| it.trim().into()).collect(), end),
            None if found.name("def").is_some() => source.params(end - 1),
            None => (Vec::new(), end),
        };
        let block_end = block_end(&source.skeleton, close, found["indent"].len());
        open.retain(|&(end, _)| end > start);
        let classes =
            open.iter().map(|&(_, class)| Some(Scope { name: class?.into(), is_type: true }));
        if let (Some(name), Some(scopes)) =
            (found.name("def").or(found.name("lambda")), classes.collect())
        {
            let above = source.skeleton[..start].lines().rev().map(str::trim);
            functions.push(Function {
                scopes,
                name: name.as_str().into(),
                before: above.take_while(|line| line.starts_with('@')).collect(),
                params,
                after: source.skeleton[close..].split([':', '\n']).take(1).collect(),
                span: end..block_end,
                // A later definition simply replaces an earlier one, so there is nothing to erase.
                definition: start..start,
                item: start..start,
            });
        }
        open.push((block_end, found.name("class").map(|class| class.as_str())));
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

fn takes_self(function: &Function) -> bool {
    let named_so = |first: &String| regex!(r"^(self|cls|this|_)\b").is_match(first);
    let required = function.params.iter().filter(|param| !param.contains('=')).count();
    let is_method = function.owner().is_some() && !function.before.contains("staticmethod");
    let pieces = function.name.to_lowercase().contains("winner");
    let evident =
        function.params.first().is_some_and(named_so) || required == 3 || pieces && required == 2;
    is_method && evident || function.params.first().is_some_and(|first| first == "self")
}

/// An expression for the function, with any receiver.
fn target(function: &Function, source: &Source) -> String {
    if !takes_self(function) {
        return function.path(".");
    }
    let class = if function.owner().is_some() {
        function.scope_path(".")
    } else {
        // Methods published without their class get one.
        let methods =
            functions(source).into_iter().filter(|it| it.owner().is_none() && takes_self(it));
        let methods: String = methods.map(|it| format!("'{0}': {0}, ", it.name)).collect();
        format!("type('Solution', (), {{{methods}}})")
    };
    format!("{class}().{}", function.name)
}

fn build(job: &mut Job) -> Result<Plan, Error> {
    let python = find_tool(&["python3", "python"], "Python 3.9 or later")?;
    job.workspace.write("driver.py", include_str!("../../drivers/driver.py"))?;
    job.write("", "")?;
    let target = job.function.as_ref().map(|function| target(function, &job.source));
    let command = job.workspace.command(python).args(["-B", "driver.py", job.game.name()]);
    let launch = command.arg(&job.home).args(target).env("PYTHONUTF8", "1").stack(STACK);
    Ok(Plan { overhead: 48 * MIB, ..Plan::new(launch, job.protocol(Protocol::Hosted)) })
}
