use serde::ser::{Serialize, SerializeMap, Serializer};
use wording_game::{GameKind, Position, WordList};
use wording_model::Form;

/// The version of stored cases and reports: the value of their `"format"` key.
pub const FORMAT: u32 = 1;

/// A position and its answer, as in JSON Lines, reports and the corpus.
///
/// ```
/// # use wording_game::Pieces;
/// let case = wording_text::Case { position: &Pieces::new("AAA")?.into(), alice_wins: true };
/// let json = serde_json::to_string(&case)?;
/// assert_eq!(json, r#"{"game":"pieces","colors":"AAA","alice_wins":true}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// The position.
    pub position: &'a Position,
    /// The true answer.
    pub alice_wins: bool,
}

/// A case as text, ending in a newline.
pub fn write(position: &Position, alice_wins: bool, form: Form) -> String {
    match (form, position) {
        (Form::Leetcode, Position::Wording(lists)) => {
            json_line(&Array(lists.a())) + &json_line(&Array(lists.b()))
        }
        (Form::Leetcode, Position::Pieces(row)) => json_line(&row.colors()),
        (Form::Contest, Position::Wording(lists)) => {
            let mut text = format!("{} {}\n", lists.a().len(), lists.b().len());
            text.extend(lists.a().iter().chain(lists.b().iter()).flat_map(|word| [word, "\n"]));
            text
        }
        (Form::Contest, Position::Pieces(row)) => format!("{}\n", row.colors()),
        _ => json_line(&Case { position, alice_wins }),
    }
}

/// An answer as a judge of that form expects it, without a newline.
pub fn write_answer(game: GameKind, alice_wins: bool, form: Form) -> &'static str {
    match (game, form, alice_wins) {
        (GameKind::Wording, Form::Contest, true) => "Leona",
        (GameKind::Wording, Form::Contest, false) => "Zoe",
        (_, _, true) => "true",
        (_, _, false) => "false",
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and booleans always serialize") + "\n"
}

impl Serialize for Case<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("game", self.position.game().name())?;
        match self.position {
            Position::Wording(lists) => {
                map.serialize_entry("a", &Array(lists.a()))?;
                map.serialize_entry("b", &Array(lists.b()))?;
            }
            Position::Pieces(row) => map.serialize_entry("colors", row.colors())?,
        }
        map.serialize_entry("alice_wins", &self.alice_wins)?;
        map.end()
    }
}

struct Array<'a>(&'a WordList);

impl Serialize for Array<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter())
    }
}
