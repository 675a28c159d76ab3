//! The Wording Game.

mod explain;
mod passes;

use wording_game::{Breach, GameKind, Limits, Player, WordList, Wording, published};
use wording_gen::{Dice, Draw, Profile};
use wording_model::explanation::Explanation;
use wording_model::{Clues, Field, Length, Shape, Shrinker, Spent, Type, Value};
use wording_oracle::{LineError, Ruling, wording as oracle};

use crate::built_in::{About, BuiltIn};
use crate::game::Game;

impl Game for Wording {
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
        published::wording().into_iter().map(|(position, _)| position).collect()
    }

    fn weight(&self) -> usize {
        2 * self.words() + self.letters() / 16
    }

    fn second_opinion(&self) -> Option<bool> {
        oracle::second_opinion(self).map(|ruling| ruling.alice_wins)
    }

    fn rebuild(&self) -> Self {
        Self::new(self.a().iter(), self.b().iter()).expect("the words of a position are one")
    }
}

impl BuiltIn for Wording {
    const ABOUT: About<Self> = About {
        kind: GameKind::Wording,
        title: "LeetCode 2868: The Wording Game",
        function: "canAliceWin",
        parameters: || {
            vec![
                words("a", &["alice", "leona", "first", "1"]),
                words("b", &["bob", "zoe", "second", "2"]),
            ]
        },
        printed: ["Leona", "Zoe"],
        takes: "two lists of words",
        clues: Clues {
            is_name_shared: true,
            parameter: Some(r"(?i)^[ab]\b|^[ab]_|alice|bob|words|leona|zoe"),
            answers: &["leona", "zoe"],
            sure: None,
            weak: None,
        },
        unit: "word",
        spelled: ", each spelled at both ends of the alphabet (a shape is all that decides a game: \
            who holds each word in sorted order, and how far apart their first letters are)",
        notation: Some(
            "In a counterexample, Alice's words stand before the slash and Bob's after it.",
        ),
        reference: "backward induction",
        core: "follows who holds each letter's greatest word",
        baselines: wording_baselines::WORDING,
        core_sorted: Some(|position| {
            let words: Vec<&str> = position.a().iter().chain(position.b().iter()).collect();
            let (a, b) = words.split_at(position.a().len());
            wording_core::wording::alice_wins_sorted(a, b)
        }),
        checked_shapes: 5,
        cases_per_effort: 1,
    };

    fn ruling(&self) -> Ruling {
        oracle::judge(self)
    }

    fn core(&self) -> bool {
        wording_core::wording::alice_wins(self)
    }

    fn verify_core(&self) -> Result<(), LineError> {
        oracle::verify(self, wording_core::wording::line(self))
    }

    fn line(&self) -> Value {
        wording_core::wording::line(self).map(|played| self.word(played)).collect()
    }

    fn explain(&self) -> Explanation {
        explain::explain(self)
    }

    fn size(&self) -> usize {
        self.words()
    }

    fn check(&self, limits: Limits) -> Result<(), Breach> {
        limits.check_wording(self)
    }

    fn excerpts(&self) -> [Self; 2] {
        let most = oracle::BUDGET.isqrt();
        let [first, last] = [|_| 0, |surplus| surplus].map(|skip: fn(usize) -> usize| {
            let [a, b] = Player::BOTH.map(|player| self.list(player));
            let [a, b] = [a, b]
                .map(|list| list.iter().skip(skip(list.len().saturating_sub(most))).take(most));
            Self::new(a, b).expect("part of a position is one")
        });
        [first, last]
    }

    fn arguments(&self) -> Vec<Value> {
        Player::BOTH.map(|player| self.list(player).iter().collect()).into()
    }

    fn of_arguments(arguments: &[Value]) -> Result<Self, String> {
        let [a, b] = [0, 1].map(|index| arguments[index].items().iter().map(Value::text));
        Self::new(a, b).map_err(|error| error.to_string())
    }

    fn brief(&self, width: usize) -> String {
        let words = |list: &WordList| list.iter().take(width).collect::<Vec<_>>().join(" ");
        format!("{} / {}", words(self.a()), words(self.b()))
    }
}

fn words(name: &str, synonyms: &'static [&'static str]) -> (Field, Type) {
    let length = Length::Free { may_be_empty: false };
    let shape = Shape::Sequence(Box::new(Shape::Word(length)), length);
    let field = Field {
        synonyms,
        letters: ('a'..='z').collect(),
        is_sorted: true,
        ..Field::new(name, shape)
    };
    (field, Type::Text.list())
}
