//! Deciding what in a file is the solution: a function by its name, else the whole program, else a
//! function by its signature. A real tie is the user's to break.

use std::ops::Range;

use wording_game::GameKind;

use crate::language::{Fit, Language};
use crate::source::{Function, Source};
use crate::{Error, Request, contest};

pub struct Entry {
    /// `None` for the whole program.
    pub function: Option<Function>,
    pub game: GameKind,
    pub notes: Vec<String>,
}

type Candidate<'a> = (&'a Function, Fit);

/// Chooses the entry, and erases earlier definitions of it, which would not compile.
pub fn find(source: &mut Source, language: &Language, request: &Request) -> Result<Entry, Error> {
    let functions = (language.functions)(source);
    let fitting: Vec<Candidate> = functions
        .iter()
        .filter_map(|function| Some((function, (language.fit)(function)?)))
        .filter(|(_, fit)| request.game.is_none_or(|game| game == fit.game))
        .collect();
    let those = |keep: &dyn Fn(&Candidate) -> bool| -> Vec<_> {
        fitting.iter().copied().filter(keep).collect()
    };
    let named = those(&|(function, fit)| game_of_name(&function.name) == Some(fit.game));

    let candidates = match request.entry.as_deref() {
        Some("main") => return whole_program(source, request, &[]),
        Some(entry) => {
            let entry = entry.replace("::", ".");
            let exact = those(&|(function, _)| function.path(".") == entry);
            let suffix = format!(".{entry}");
            let within = those(&|(function, _)| function.path(".").ends_with(&suffix));
            if exact.is_empty() { within } else { exact }
        }
        None => {
            let likely = those(&|(_, fit)| fit.evident || request.game.is_some());
            // Beside a function, code that reads input may be a mere demonstration of it.
            let demonstration = !named.is_empty() || !likely.is_empty() && prompts(source);
            if (language.is_program)(source)
                && (!demonstration || contest::names_the_players(&source.code))
            {
                return whole_program(source, request, &named);
            }
            if named.is_empty() { likely } else { named }
        }
    };
    if candidates.is_empty() {
        return Err(nothing_fits(&functions, request));
    }
    let (function, fit) = choose(source, &candidates)?;

    let mut notes = Vec::new();
    let path = function.path(".");
    if request.entry.is_none() && game_of_name(&function.name) != Some(fit.game) {
        notes.push(format!("{path} was chosen by its signature; --entry chooses another"));
    }
    let (twins, mut others): (Vec<_>, Vec<_>) =
        candidates.iter().map(|&(other, _)| other).partition(|other| other.path(".") == path);
    // A pass must not seem to vouch for `winnerOfGame2` as well.
    others.extend(fitting.iter().map(|&(other, _)| other).filter(|other| {
        let variant = other.name != function.name && other.name.starts_with(&function.name);
        variant && request.entry.is_none() && !calls(source, function, other)
    }));
    if !others.is_empty() {
        notes.push(format!("judged {path}, not {}; --entry chooses another", list(others)));
    }
    let earlier: Vec<_> =
        twins.iter().filter_map(|twin| replaced(source, twin, function)).collect();
    if !earlier.is_empty() {
        let line = source.line(function.span.start);
        notes.push(format!("{path} is defined more than once; judged the last, at line {line}"));
        earlier.into_iter().for_each(|range| source.erase(range));
    }
    Ok(Entry { function: Some(function.clone()), game: fit.game, notes })
}

/// What has to go, if a function is a later version of its namesake.
fn replaced(source: &Source, twin: &Function, function: &Function) -> Option<Range<usize>> {
    let between = source.skeleton.get(twin.span.end..function.span.start)?;
    // Between the branches of an `#if`, the compiler chooses.
    let (opened, branches) =
        (regex!(r"#\s*if").find(between), regex!(r"#\s*el(se|if)").find(between));
    if branches.is_some_and(|branch| opened.is_none_or(|it| it.start() > branch.start())) {
        None
    } else if twin.item == function.item {
        // Within one class, other types make an overload.
        types(twin).eq(types(function)).then(|| twin.definition.clone())
    } else {
        (twin.params.len() == function.params.len()).then(|| twin.item.clone())
    }
}

/// The parameters without their names and spaces.
fn types(function: &Function) -> impl Iterator<Item = String> {
    function.params.iter().map(|param| {
        let name = if regex!(r"^[\w\s]+:[^:]").is_match(param) {
            regex!(r"^[^:]*")
        } else {
            regex!(r"\w+$")
        };
        name.replace(param, "").replace(char::is_whitespace, "")
    })
}

fn game_of_name(name: &str) -> Option<GameKind> {
    match name.replace('_', "").to_ascii_lowercase().as_str() {
        "canalicewin" => Some(GameKind::Wording),
        "winnerofgame" => Some(GameKind::Pieces),
        _ => None,
    }
}

fn prompts(source: &Source) -> bool {
    regex!(r#"(?i)["']\s*(please )?enter\b|\binput\(\s*["']\w"#).is_match(&source.code)
}

fn whole_program(source: &Source, request: &Request, named: &[Candidate]) -> Result<Entry, Error> {
    let game = request.game.or(named.first().map(|(_, fit)| fit.game));
    let game = game.or_else(|| contest::game_of_code(&source.code)).ok_or(Error::UnknownGame)?;
    let note = |(function, _): &Candidate| {
        format!("judged as a whole program; --entry {} judges that alone", function.path("."))
    };
    Ok(Entry { function: None, game, notes: named.first().map(note).into_iter().collect() })
}

fn choose<'a>(source: &Source, candidates: &[Candidate<'a>]) -> Result<Candidate<'a>, Error> {
    let mut left = candidates.to_vec();
    let mut prefer = |wanted: &dyn Fn(&Function) -> bool| {
        if left.iter().any(|(function, _)| wanted(function)) {
            left.retain(|(function, _)| wanted(function));
        }
    };
    prefer(&|function| function.owner().is_some_and(|owner| owner.name == "Solution"));
    prefer(&|function| !candidates.iter().any(|(caller, _)| calls(source, caller, function)));

    let last = left[left.len() - 1];
    if left
        .iter()
        .all(|(function, fit)| function.path(".") == last.0.path(".") && fit.game == last.1.game)
    {
        return Ok(last);
    }
    let one_game = left.iter().all(|(_, fit)| fit.game == last.1.game);
    Err(Error::Entry(format!(
        "more than one function could be the solution: {}; pass {}",
        list(left.iter().map(|&(function, _)| function)),
        if one_game { "--entry NAME" } else { "--game or --entry NAME" },
    )))
}

/// Whether one function is the other's helper.
fn calls(source: &Source, caller: &Function, callee: &Function) -> bool {
    caller.name != callee.name && source.mentions(caller, &callee.name)
}

fn nothing_fits(functions: &[Function], request: &Request) -> Error {
    let takes = match request.game {
        Some(GameKind::Wording) => "two lists of words",
        Some(GameKind::Pieces) => "a string of pieces",
        None => "two lists of words or a string of pieces",
    };
    let problem = match &request.entry {
        Some(entry) => {
            format!("found no function `{entry}` that takes {takes} and returns a boolean")
        }
        None => format!(
            "found no canAliceWin, winnerOfGame or other function that clearly takes {takes} and \
             returns a boolean, and no program that reads standard input"
        ),
    };
    Error::Entry(match functions {
        [] => problem,
        _ => {
            format!("{problem}; the file defines {}; pass --entry NAME or --game", list(functions))
        }
    })
}

fn list<'a>(functions: impl IntoIterator<Item = &'a Function>) -> String {
    let mut paths: Vec<_> = functions.into_iter().map(|it| it.path(".")).take(20).collect();
    paths.dedup();
    paths.join(", ")
}
