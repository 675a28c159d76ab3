//! What a row's prompt adds to its answer. A benchmark runs the two as one program, while a chat
//! model's answer stands alone. So the prompt is used only as far as the answer needs it.

use std::collections::HashSet;

/// The code of a prompt with a `body` that goes on where it ends, if that is the body of the last
/// function that it begins.
pub(crate) fn continued(prompt: &str, body: &str) -> Option<String> {
    let function = prompt.lines().rev().find_map(function_begun)?;
    let is_indented = body.trim_start_matches(['\r', '\n']).starts_with([' ', '\t']);
    let is_left_open = prompt.ends_with([' ', '\t']) || prompt.trim_end().ends_with('{');
    if !(is_indented || is_left_open) || begins(body, function) {
        return None;
    }
    // A body that brings its own indentation starts a line.
    Some(match body.starts_with([' ', '\t']) {
        true => format!("{}\n{body}", prompt.trim_end()),
        false => format!("{prompt}{body}"),
    })
}

/// Code after the helpers, imports or class heading of a prompt, if it lacks any of them.
pub(crate) fn completed(prompt: &str, code: &str) -> Option<String> {
    let preamble = preamble(prompt, code);
    let own = bound_names(code);
    let used: HashSet<&str> = regex!(r"\w+").find_iter(code).map(|word| word.as_str()).collect();
    let lacks = |name: &&str| used.contains(name) && !own.contains(name);
    let is_needed = first_indent(code) > 0 || bound_names(&preamble).iter().any(lacks);
    (is_needed && is_code(&preamble)).then(|| format!("{preamble}\n{code}"))
}

/// The prompt without the stub that `code` defines anew.
fn preamble(prompt: &str, code: &str) -> String {
    let lines: Vec<&str> = prompt.lines().collect();
    let is_stub = |line: &&str| function_begun(line).is_some_and(|name| begins(code, name));
    let Some(stub) = lines.iter().rposition(is_stub) else { return prompt.to_owned() };
    // Code that starts further left than the stub brings the stub's class along.
    let is_replaced = |line: &&str| !line.trim().is_empty() && indent(line) <= first_indent(code);
    let mut kept = &lines[..lines[..=stub].iter().rposition(is_replaced).unwrap_or(0)];
    while let [above @ .., last] = kept
        && last.trim_start().starts_with('@')
    {
        kept = above;
    }
    kept.join("\n")
}

/// The names that code defines or imports.
fn bound_names(code: &str) -> HashSet<&str> {
    let binding = regex!(
        r"(?mx) ^ (?:class|struct|\#define) \ + (\w+)
        | ^ (?:\w+\ +)* (\w+) \ * (?::[^=\n]+)? =
        | \bimport \ + ([\w., ]+)"
    );
    let lists = binding.captures_iter(code).filter_map(|found| found.iter().flatten().last());
    let names = lists.flat_map(|list| list.as_str().split([',', '.', ' ']));
    names.chain(code.lines().filter_map(function_begun)).collect()
}

/// Whether there is text, and outside its comments no line at the margin reads as prose.
fn is_code(text: &str) -> bool {
    let bare = regex!(r#"(?s)""".*?"""|'''.*?'''|/\*.*?\*/"#).replace_all(text, "");
    let statement = regex!(
        r"(?x) ^ (?: [\s\#@/)\]}] | $ | (?:import|from|def|class|package|if|for|try|else|except)\b
                   | [\w.,\[\]\ ]+ (?::[^=]+)? = | [\w.]+ \( )
        | [;{(] \s* $"
    );
    !text.trim().is_empty() && bare.lines().all(|line| statement.is_match(line))
}

fn begins(code: &str, function: &str) -> bool {
    code.lines().any(|line| function_begun(line) == Some(function))
}

/// The word before the parameters, if the line looks like the head of a function.
fn function_begun(line: &str) -> Option<&str> {
    let head = regex!(r"^\s*def\s+(\w+)|^[^(]*?(\w+)\s*\(.*\).*\{\s*$").captures(line)?;
    let name = head.get(1).or(head.get(2))?.as_str();
    (!["if", "for", "while", "switch"].contains(&name)).then_some(name)
}

fn first_indent(code: &str) -> usize {
    code.lines().find(|line| !line.trim().is_empty()).map_or(0, indent)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
