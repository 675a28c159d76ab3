//! The answers in a judge's answer files.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use wording_engine::{Answer, Case};

use crate::file::{name, read};

/// The answer that all these files give to each case. An invalid case has none.
pub fn agreed(files: &[PathBuf], cases: &[Option<&Case>]) -> Result<Vec<Option<Answer>>> {
    let mut agreed = Vec::new();
    for file in files {
        let answers =
            in_text(&wording_text::decode(&read(file)?), cases).with_context(|| name(file))?;
        ensure!(
            agreed.is_empty() || agreed == answers,
            "{} and {} disagree",
            name(&files[0]),
            name(file)
        );
        agreed = answers;
    }
    Ok(agreed)
}

/// The answers to several cases have a line each.
fn in_text(text: &str, cases: &[Option<&Case>]) -> Result<Vec<Option<Answer>>> {
    let texts: Vec<(usize, &str)> = match cases.len() {
        1 => vec![(1, text)],
        _ => (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect(),
    };
    ensure!(texts.len() == cases.len(), "{} answers for {} cases", texts.len(), cases.len());
    let answer = |((line, text), case): ((usize, &str), &Option<&Case>)| {
        let read = |case: &Case| {
            case.read_answer(text)?.with_context(|| format!("line {line} is no answer"))
        };
        case.map(read).transpose()
    };
    texts.into_iter().zip(cases).map(answer).collect()
}
