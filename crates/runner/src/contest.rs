//! The conventions of whole programs, which read a position and print the winner.

use std::fs;

use wording_game::{GameKind, Position};

use crate::{Fault, FaultKind};

/// The position as standard input.
pub fn input(position: &Position) -> String {
    match position {
        Position::Pieces(row) => format!("{}\n", row.colors()),
        Position::Wording(lists) => {
            let mut text = format!("{} {}\n", lists.a().len(), lists.b().len());
            text.extend(lists.a().iter().chain(lists.b().iter()).flat_map(|word| [word, "\n"]));
            text
        }
    }
}

/// Reads standard output. As in a contest it must be the answer alone, so that a program that
/// prints both names cannot pass.
pub fn answer(stdout: &str) -> Result<bool, Fault> {
    let printed = stdout.trim();
    match printed.to_ascii_lowercase().as_str() {
        "leona" | "true" | "1" => Ok(true),
        "zoe" | "false" | "0" => Ok(false),
        "" => Err(Fault::new(FaultKind::NoAnswer, "printed nothing", "")),
        _ => {
            let detail = format!("expected Leona, Zoe, true, false, 1 or 0, but got:\n{printed}");
            Err(Fault::new(FaultKind::NoAnswer, "printed no answer", detail))
        }
    }
}

/// Whether code, without its comments, holds the answers of the original contest.
pub fn names_the_players(code: &str) -> bool {
    regex!(r"(?i)\bleona\b").is_match(code) && regex!(r"(?i)\bzoe\b").is_match(code)
}

/// The game that a program plays, where its code leaves no doubt.
pub fn game_of_code(code: &str) -> Option<GameKind> {
    let triples = regex!(r#"["'`/](AAA|BBB)"#).is_match(code);
    // `A` and `B` may also label the owners of words, but then first letters are looked at too.
    let colors = regex!(r#"["'][AB]["']"#).is_match(code)
        && !regex!(r#"["']a["']|\[0\]|At\(0\)|front\(|\b(26|97)\b"#).is_match(code);
    match (names_the_players(code), triples) {
        (true, false) => Some(GameKind::Wording),
        (false, _) if triples || colors => Some(GameKind::Pieces),
        _ => None,
    }
}

/// The game that a command plays, if one of its arguments is a script that tells.
pub fn game_of_command(argv: &[String]) -> Option<GameKind> {
    let is_script =
        |path: &&String| fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() < 1 << 20);
    let mut scripts =
        argv.iter().filter(is_script).filter_map(|path| fs::read_to_string(path).ok());
    scripts.find_map(|text| game_of_code(&text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lone_answer_counts() {
        for (printed, expected) in [
            ("Leona\n", Some(true)),
            (" ZOE\r\n", Some(false)),
            ("True", Some(true)),
            ("0\n", Some(false)),
            ("Zoe\nLeona\n", None),
            ("10", None),
            ("", None),
        ] {
            assert_eq!(answer(printed).ok(), expected, "{printed:?}");
        }
    }

    #[test]
    fn the_game_is_never_guessed() {
        for (code, expected) in [
            (r#"puts(won ? "Leona" : "Zoe")"#, Some(GameKind::Wording)),
            ("if s[i] == 'A':", Some(GameKind::Pieces)),
            ("turn = 'A'; first = word[0]", None),
            ("print('Leona' if 'AAA' in s else 'Zoe')", None),
            ("print(x > y)", None),
        ] {
            assert_eq!(game_of_code(code), expected, "{code}");
        }
    }
}
