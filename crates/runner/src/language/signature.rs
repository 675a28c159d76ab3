//! Telling the game from a function's parameters.

use wording_game::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    pub game: GameKind,
    /// Whether the signature alone is reason to take the function for a solution.
    pub evident: bool,
}

/// What a parameter is declared to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Words,
    Text,
    Unknown,
}

impl Fit {
    /// Two lists are the Wording Game, and one string is a row of pieces.
    pub fn of(params: &[Holds]) -> Option<Self> {
        use Holds::{Text, Unknown, Words};
        let game = match params {
            [Words | Unknown, Words | Unknown] => GameKind::Wording,
            [Text | Unknown] => GameKind::Pieces,
            _ => return None,
        };
        Some(Self { game, evident: !params.contains(&Unknown) })
    }

    /// For languages in which a parameter is `name`, `name: type` or either with a default, and
    /// `returns` is empty or holds a type. Without types, telling names are evidence.
    pub fn of_optional_types(params: &[String], returns: &str) -> Option<Self> {
        if regex!(r"^\W*(None|void|str|string)\W*$|[\[<]").is_match(returns)
            && !regex!("bool").is_match(returns)
        {
            return None;
        }
        let required: Vec<_> =
            params.iter().filter(|it| !it.contains(['=', '*', '/', '?'])).collect();
        let params = if required.is_empty() { params.iter().collect() } else { required };
        let holds: Option<Vec<_>> = params.iter().map(|param| declared(param)).collect();
        let fit = Self::of(&holds?)?;
        let telling = match fit.game {
            GameKind::Wording => regex!(r"(?i)^[ab]\b|^[ab]_|alice|bob|words|leona|zoe"),
            GameKind::Pieces => regex!(r"(?i)^s\b|^row\b|colou?rs|pieces"),
        };
        Some(Self { evident: fit.evident || params.iter().all(|it| telling.is_match(it)), ..fit })
    }
}

fn declared(param: &str) -> Option<Holds> {
    let declared = param.split_once(':').map_or("", |(_, declared)| declared);
    let text = regex!(r"(?i)\bstr(ing)?\b").is_match(declared);
    if regex!(r"\b(int|float|number|bool|boolean)\b").is_match(declared) && !text {
        None
    } else if !text || regex!(r"Optional|Union|\|").is_match(declared) {
        Some(Holds::Unknown)
    } else if declared.contains(['[', '<']) {
        Some(Holds::Words)
    } else {
        Some(Holds::Text)
    }
}
