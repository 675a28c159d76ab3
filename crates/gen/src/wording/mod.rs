//! Positions of the Wording Game.
//!
//! Uniformly random words hardly play the game, so most profiles work from the other end. A
//! [`LetterPlan`] decides which letters the game crosses and how many words each player holds under
//! each, and a [`Speller`] finds words for that. However many words there are, the winner hangs on
//! who holds the greatest one under the last letter.

mod bytes;
mod layout;
pub(crate) mod loose;
pub(crate) mod plan;
mod shapes;
mod small;
mod speller;

use wording_game::{Limits, Player, Wording};

use self::layout::{Bulk, LetterPlan};
use self::speller::{Speller, Spelling};
use crate::{Dice, Draw, Profile};

/// The weights share out time, not cases. Most faults show on a small position, which is also the
/// cheapest, so about three cases in four are small. Each middling style gets a few in a hundred:
/// most for those that play the game, fewest for uniform words, which hardly do, and for long ones,
/// which cost more. The last three can cost as much as ten thousand small cases each.
const MIX: &[(usize, Profile)] = &[
    (77_000, Profile::Small),
    (2_000, Profile::Uniform),
    (5_000, Profile::Chain),
    (3_000, Profile::Fight),
    (4_000, Profile::Gaps),
    (4_000, Profile::Prefixes),
    (1_000, Profile::LongWords),
    (2_000, Profile::Lopsided),
    (2_000, Profile::Boundaries),
    (4, Profile::HugeWords),
    (2, Profile::Large),
    (1, Profile::Max),
];

/// The profiles that come in every size. Long games and exact counts are what size puts to the
/// test, so those styles stand twice.
const STYLES: &[Profile] = &[
    Profile::Chain,
    Profile::Chain,
    Profile::Fight,
    Profile::Fight,
    Profile::Gaps,
    Profile::Prefixes,
    Profile::LongWords,
    Profile::Lopsided,
    Profile::Boundaries,
    Profile::Boundaries,
];

/// Where other styles have one more word, long words have this many more letters.
const LETTERS_PER_WORD: usize = 16;

impl Draw for Wording {
    fn draw(&mut self, dice: &mut Dice, profile: Profile, limits: Limits) {
        match profile {
            Profile::Small if small::fits(limits) => small::draw(self, dice),
            Profile::Small => {
                let size = dice.between(1, 8);
                self.draw_sized(dice, size, limits.with_items(8).with_word_length(4));
            }
            Profile::Uniform => uniform(self, dice, limits),
            Profile::Large => {
                let size = dice.any_magnitude(limits.items());
                self.draw_sized(dice, size, limits);
            }
            Profile::HugeWords => {
                let size = dice.any_magnitude(Limits::LETTERS / LETTERS_PER_WORD);
                Recipe::new(dice, Profile::LongWords, size).build(self, dice, limits);
            }
            Profile::Max => Recipe::max(dice, limits).build(self, dice, limits),
            Profile::Mixed | Profile::Ties => {
                let profile = dice.weighted(MIX);
                self.draw(dice, profile, limits);
            }
            style => {
                let size = dice.rarely_large(2, limits.items());
                Recipe::new(dice, style, size).build(self, dice, limits);
            }
        }
    }

    fn draw_sized(&mut self, dice: &mut Dice, size: usize, limits: Limits) {
        let any = |dice: &mut Dice| {
            let style = dice.pick(STYLES);
            Recipe::new(dice, style, size.clamp(1, limits.items()))
        };
        let mut recipe = any(dice);
        // Some faults need two things at once, such as a lopsided deal that is out of reach.
        if dice.one_in(3) {
            (recipe.hands, recipe.spelling) = (any(dice).hands, any(dice).spelling);
        }
        recipe.build(self, dice, limits);
    }
}

/// What a structured position is to be like.
struct Recipe {
    /// The number of words for each player.
    hands: [usize; 2],
    /// The number of letters that the game should cross.
    reach: usize,
    bulk: Bulk,
    spelling: Spelling,
    /// Whether the players' words alternate under every letter, so that nearly all are played.
    in_turn: bool,
}

impl Recipe {
    fn new(dice: &mut Dice, style: Profile, size: usize) -> Self {
        let near = |dice: &mut Dice| (size + dice.below(3) - 1).max(1);
        let plain = Self {
            hands: [near(dice), near(dice)],
            reach: dice.any_magnitude(26),
            bulk: dice.pick(&[Bulk::Even, Bulk::Uneven, Bulk::OneLetter]),
            spelling: Spelling::plain(dice),
            in_turn: false,
        };
        match style {
            Profile::Chain => {
                let reach = dice.between(2, 30).min(26);
                // With no more than the chain needs, most letters have a single word.
                let one_word_a_letter = size < reach && dice.one_in(2);
                let bulk = if one_word_a_letter { Bulk::Exactly([0; 2]) } else { plain.bulk };
                Self { hands: plain.hands.map(|hand| hand.max(reach)), reach, bulk, ..plain }
            }
            Profile::Fight => Self { reach: dice.between(1, 3), bulk: Bulk::OneLetter, ..plain },
            Profile::Gaps => Self { reach: dice.between(1, 4), bulk: Bulk::OutOfReach, ..plain },
            Profile::Prefixes => {
                Self { reach: dice.between(1, 3), spelling: Spelling::prefixes(dice), ..plain }
            }
            Profile::LongWords => {
                let hands = [dice.between(1, 4), dice.between(1, 4)];
                let spelling = Spelling::long(dice, LETTERS_PER_WORD * size);
                Self { hands, reach: dice.between(1, 2), spelling, ..plain }
            }
            Profile::Lopsided => {
                let any = dice.any_magnitude(size.isqrt());
                let few = dice.pick(&[1, any, any]);
                Self { hands: dice.pick(&[[size, few], [few, size]]), ..plain }
            }
            _ => {
                let counts = [dice.boundary(size), dice.boundary(size)];
                if dice.one_in(2) {
                    return Self { hands: counts, ..plain };
                }
                let hands = counts.map(|count| count + plain.reach);
                Self { hands, bulk: Bulk::Exactly(counts), ..plain }
            }
        }
    }

    fn max(dice: &mut Dice, limits: Limits) -> Self {
        let (full, few) = (limits.items(), dice.any_magnitude(limits.items()));
        // Two full lists are the heaviest load, so they come twice as often as one.
        let hands = dice.weighted(&[(4, [full, full]), (1, [full, few]), (1, [few, full])]);
        // With gaps, few of the words are played, so that style tests the least at this size.
        let style = dice.weighted(&[(2, Profile::Chain), (2, Profile::Fight), (1, Profile::Gaps)]);
        let spelling = Spelling::full(dice);
        let any = Self { hands, spelling, ..Self::new(dice, style, full) };
        // The longest games are the worst case for a stack, a counter and a quadratic scan.
        if dice.one_in(3) {
            Self { hands: [full; 2], bulk: Bulk::Even, in_turn: true, ..any }
        } else {
            any
        }
    }

    fn build(self, position: &mut Wording, dice: &mut Dice, limits: Limits) {
        let hands = self.hands.map(|hand| hand.min(limits.items()));
        let mut speller = Speller::new(dice, self.spelling, hands[0] + hands[1], limits);
        let layout = LetterPlan::new(dice, hands, self.reach, self.bulk, speller.capacity());
        let filled = position.refill(|words| {
            let mut to_come = layout.words();
            for (letter, holding) in layout.letters() {
                speller.start(dice, letter, holding.words());
                for owner in holding.owners(dice.fork(), self.in_turn) {
                    to_come -= 1;
                    words.push(owner, speller.next(dice, to_come == 0))?;
                }
            }
            Ok(())
        });
        filled.expect("a layout is spelled in ascending order and gives both players a word");
    }
}

/// Up to 10 words a side of up to 10 letters, with no regard for the game.
fn uniform(position: &mut Wording, dice: &mut Dice, limits: Limits) {
    let mut words = Vec::new();
    let first = dice.below(26);
    // Words that are drawn twice are dropped, so each hand starts under a letter of its own.
    for (player, own) in [(Player::Alice, first), (Player::Bob, first + dice.between(1, 25))] {
        for index in 0..dice.between(1, limits.items().min(10)) {
            let length = dice.between(1, limits.word_length().min(10));
            let mut word: Vec<u8> = (0..length).map(|_| b'a' + dice.below(26) as u8).collect();
            if index == 0 {
                word[0] = b'a' + (own % 26) as u8;
            }
            words.push((word, index, player));
        }
    }
    words.sort_unstable();
    words.dedup_by(|later, earlier| later.0 == earlier.0);
    position
        .refill(|list| words.iter().try_for_each(|(word, _, owner)| list.push(*owner, word)))
        .expect("the words are sorted and distinct, and each hand keeps its first");
}
