//! Remove Colored Pieces.

mod explain;
mod passes;

use wording_game::{Breach, GameKind, Limits, Pieces, Player, published};
use wording_gen::{Dice, Draw, Profile};
use wording_model::explanation::Explanation;
use wording_model::{Clues, Field, Length, Shape, Shrinker, Spent, Type, Value};
use wording_oracle::{LineError, Ruling, pieces as oracle};

use crate::built_in::{About, BuiltIn};
use crate::game::Game;

impl Game for Pieces {
    fn generate(&mut self, dice: &mut Dice) {
        self.draw(dice, Profile::Mixed, Limits::CONTEST);
    }

    fn alice_wins(&self) -> bool {
        self.ruling().alice_wins
    }

    fn shrink(shrinker: &mut Shrinker<'_, Self>) -> Result<(), Spent> {
        passes::run(shrinker)
    }

    fn examples() -> Vec<Self> {
        published::pieces().into_iter().map(|(row, _)| row).collect()
    }

    fn weight(&self) -> usize {
        self.size().div_ceil(4)
    }

    fn second_opinion(&self) -> Option<bool> {
        oracle::second_opinion(self).map(|ruling| ruling.alice_wins)
    }
}

impl BuiltIn for Pieces {
    const ABOUT: About<Self> = About {
        kind: GameKind::Pieces,
        title: "LeetCode 2038: Remove Colored Pieces",
        function: "winnerOfGame",
        parameters: || {
            let row = Field::new("colors", Shape::Word(Length::Free { may_be_empty: false }));
            let synonyms = &["colours", "color", "colour", "row", "pieces", "board", "s"];
            vec![(Field { synonyms, letters: "AB".chars().collect(), ..row }, Type::Text)]
        },
        printed: ["true", "false"],
        takes: "a string of pieces",
        clues: Clues {
            is_name_shared: false,
            parameter: Some(r"(?i)^s\b|^row\b|colou?rs|pieces"),
            answers: &[],
            sure: Some(r#"["'`/](AAA|BBB)"#),
            // `A` and `B` may also label the owners of words, but then first letters are looked at too.
            weak: Some([r#"["'][AB]["']"#, r#"["']a["']|\[0\]|At\(0\)|front\(|\b(26|97)\b"#]),
        },
        unit: "piece",
        spelled: "",
        notation: None,
        reference: "playing one game to its end",
        core: "counts windows in one branch-free pass",
        baselines: wording_baselines::PIECES,
        core_sorted: None,
        checked_shapes: 12,
        cases_per_effort: 5,
    };

    fn ruling(&self) -> Ruling {
        oracle::judge(self)
    }

    fn core(&self) -> bool {
        wording_core::pieces::alice_wins(self)
    }

    fn verify_core(&self) -> Result<(), LineError> {
        // The line does not go through `best_move`, so that is asked too.
        for player in Player::BOTH {
            oracle::verify_move(self, player, wording_core::pieces::best_move(self, player))?;
        }
        oracle::verify(self, wording_core::pieces::line(self))
    }

    fn line(&self) -> Value {
        wording_core::pieces::line(self).map(|index| index as i64).collect()
    }

    fn explain(&self) -> Explanation {
        explain::explain(self)
    }

    fn size(&self) -> usize {
        self.colors().len()
    }

    fn check(&self, limits: Limits) -> Result<(), Breach> {
        limits.check_pieces(self)
    }

    fn excerpts(&self) -> [Self; 2] {
        let length = self.size().min(oracle::BUDGET);
        let excerpt = |start: usize| Self::new(&self.colors()[start..start + length]);
        [0, self.size() - length].map(|start| excerpt(start).expect("part of a row is one"))
    }

    fn arguments(&self) -> Vec<Value> {
        vec![Value::Text(self.colors().to_owned())]
    }

    fn of_arguments(arguments: &[Value]) -> Result<Self, String> {
        Self::new(arguments[0].text()).map_err(|error| error.to_string())
    }

    /// `AAAABBB`, or where that is too wide `a row of 258 A, 3 B`.
    fn brief(&self, width: usize) -> String {
        if self.size() <= width {
            return self.colors().to_owned();
        }
        let runs = self.runs().map(|(owner, length)| format!("{length} {}", owner.color() as char));
        format!("a row of {}", runs.take(width).collect::<Vec<_>>().join(", "))
    }
}
