//! What a header, a key or a parameter's name says about the values under it.

use wording_game::Player::{self, Alice, Bob};

use super::vocabulary::{Meaning, among, meaning, parts};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Column {
    List(Player),
    Colors,
    /// A whole case, in any form.
    Input,
    /// Whether this player wins.
    Wins(Player, Trust),
    Other,
}

/// Of several columns of answers, only the most trusted count.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Trust {
    Actual,
    Output,
    Expected,
}

const ALICE: &str = "a alice alices leona first p1 player1 words1 list1 arr1 input1 arg1";
const BOB: &str = "b bob bobs zoe second p2 player2 words2 list2 arr2 input2 arg2";
const EXPECTED: &str = "expected expect exp want wanted truth gold reference alicewins";
const WINS: &str = "wins win won winner winning";
const LOSES: &str = "loses lose lost loser losing bobwins";
const OUTPUT: &str = "output out answer ans result res return returns verdict outcome correct \
                      label target stdout";
const ACTUAL: &str = "actual got observed ok";
const COLORS: &str = "colors colours color colour row pieces board";
const INPUT: &str = "input inputs in stdin args arguments";
const FILLER: &str = "s the of is who does can should will player words word list arr array vec \
                      string str game test value ground true false";

impl Column {
    /// Every word of the name has to be known: `expected_moves` and `len(a)` say nothing.
    pub fn named(name: &str) -> Self {
        let name = name.replace(" 1", "1").replace("_1", "1");
        let name = name.replace(" 2", "2").replace("_2", "2");
        let words: Vec<_> = name.split(|ch: char| !ch.is_alphanumeric()).flat_map(parts).collect();
        let has = |known: &str| words.iter().any(|word| among(known, word));
        let all = [ALICE, BOB, EXPECTED, WINS, LOSES, OUTPUT, ACTUAL, COLORS, INPUT, FILLER];
        if !words.iter().all(|word| all.iter().any(|known| among(known, word))) {
            return match (name.split_once('('), meaning(&name)) {
                // A remark in brackets changes nothing, unless it could turn the answer round.
                (Some((head, _)), _) if has(ALICE) || !has(BOB) && !has(LOSES) => Self::named(head),
                (_, Meaning::Input) => Self::Input,
                (_, Meaning::Output) => Self::Wins(Alice, Trust::Output),
                (_, Meaning::Expected) => Self::Wins(Alice, Trust::Expected),
                (_, Meaning::List(player)) => Self::List(player),
                _ => Self::Other,
            };
        }
        let winner = if (has(BOB) && !has(ALICE)) == has(LOSES) { Alice } else { Bob };
        match (has(ALICE), has(BOB)) {
            _ if has(ACTUAL) => Self::Wins(winner, Trust::Actual),
            _ if has(EXPECTED) || has(WINS) || has(LOSES) => Self::Wins(winner, Trust::Expected),
            // `bob_output` may as well be what the program of somebody called Bob printed.
            (false, false) if has(OUTPUT) => Self::Wins(winner, Trust::Output),
            _ if has(OUTPUT) => Self::Other,
            (true, false) => Self::List(Alice),
            (false, true) => Self::List(Bob),
            _ if has(COLORS) || words == ["s"] => Self::Colors,
            _ if has(INPUT) => Self::Input,
            _ => Self::Other,
        }
    }

    pub fn trust(self) -> Option<Trust> {
        if let Self::Wins(_, trust) = self { Some(trust) } else { None }
    }

    pub fn holds_position(self) -> bool {
        matches!(self, Self::List(_) | Self::Colors | Self::Input)
    }
}

/// Whether Alice wins, by each of the most trusted of these columns that has a value.
pub(crate) fn trusted(cells: &[(Column, Option<bool>)]) -> impl Iterator<Item = bool> {
    let most = cells.iter().filter_map(|(column, _)| column.trust()).max();
    cells.iter().filter_map(move |&(column, value)| match column {
        Column::Wins(player, trust) if Some(trust) == most => Some(value? == (player == Alice)),
        _ => None,
    })
}

/// The answer, if there is one and all agree on it.
pub(crate) fn unanimous(mut answers: impl Iterator<Item = bool>) -> Option<bool> {
    answers.next().filter(|&first| answers.all(|answer| answer == first))
}
