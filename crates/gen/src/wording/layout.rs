//! Who holds how many words under which letter.

use std::iter;
use std::ops::Range;

use arrayvec::ArrayVec;
use wording_game::Player;

use crate::Dice;

/// Where the words go that are not needed to keep the game going.
#[derive(Clone, Copy)]
pub(super) enum Bulk {
    /// Equally under the letters that the game crosses.
    Even,
    /// Unequally under those letters.
    Uneven,
    /// All under one of them.
    OneLetter,
    /// Under one of them, until the players hold exactly this many there.
    Exactly([usize; 2]),
    /// Mostly under letters that the game does not reach.
    OutOfReach,
}

/// The words under one letter.
#[derive(Clone, Copy)]
pub(super) struct Holding {
    counts: [usize; 2],
    /// Gets the greatest word, if they have any.
    owner: Player,
}

pub(super) struct LetterPlan {
    holdings: [Holding; 26],
    /// The words that each player has yet to be given.
    undealt: [usize; 2],
    /// The most words that can be spelled under one letter.
    capacity: usize,
}

impl LetterPlan {
    /// Deals up to `hands` words, at least one each, so that the game crosses `reach` letters or as
    /// many as the words last for.
    pub(super) fn new(
        dice: &mut Dice,
        hands: [usize; 2],
        reach: usize,
        bulk: Bulk,
        capacity: usize,
    ) -> Self {
        let empty = Holding { counts: [0; 2], owner: Player::Alice };
        let mut layout = Self { holdings: [empty; 26], undealt: hands, capacity };
        let (last_start, anywhere) = (26 - reach, dice.below(27 - reach));
        // The ends of the alphabet are where a table of letters is overrun.
        let start = dice.pick(&[0, last_start, last_start.saturating_sub(1), anywhere, anywhere]);
        let (chain, stuck) = layout.chain(dice, start..start + reach);
        let any = dice.between(chain.start, chain.end - 1);
        let crowded_letter = dice.pick(&[chain.end - 1, any]);
        // Bob first: Alice has her opening, and a crowded alphabet must not leave him nothing.
        for player in [Player::Bob, Player::Alice] {
            let decoys = match bulk {
                Bulk::OutOfReach => layout.undealt[player as usize] * 3 / 4 + 1,
                // Mostly none, so that the ends of the lists bear on the game.
                _ => dice.pick(&[0, 0, 0, 1, 2]),
            };
            layout.scatter(dice, player, decoys, &chain, stuck);
            layout.spread(dice, player, bulk, &chain, crowded_letter);
            if layout.undealt[player as usize] == hands[player as usize] {
                layout.give((start + 2) % 26, player, 1);
            }
        }
        layout
    }

    /// The number of words dealt.
    pub(super) fn words(&self) -> usize {
        self.holdings.iter().map(|holding| holding.words()).sum()
    }

    /// The letters that have words, in order.
    pub(super) fn letters(&self) -> impl Iterator<Item = (u8, Holding)> {
        (b'a'..).zip(self.holdings).filter(|(_, holding)| holding.words() > 0)
    }

    /// Deals the words that carry the game across `letters`. Returns those it does cross, and who
    /// is stuck after them.
    fn chain(&mut self, dice: &mut Dice, letters: Range<usize>) -> (Range<usize>, Player) {
        // A letter that changes hands tests the comparison of words. Where few do, the chain needs
        // fewer words and so gets further.
        let overtaken_one_in = dice.pick(&[2, 2, 8]);
        let mut mover = Player::Alice;
        for letter in letters.clone() {
            if self.give(letter, mover, 1) == 0 {
                return (letters.start..letter, mover);
            }
            let odds = if letter + 1 == letters.end { 2 } else { overtaken_one_in };
            let overtaken = dice.one_in(odds) && self.give(letter, mover.opponent(), 1) > 0;
            let owner = if overtaken { mover.opponent() } else { mover };
            self.holdings[letter].owner = owner;
            mover = owner.opponent();
        }
        (letters, mover)
    }

    /// Deals words that cannot be played, most often just out of reach or at an end of the alphabet.
    fn scatter(
        &mut self,
        dice: &mut Dice,
        player: Player,
        mut count: usize,
        chain: &Range<usize>,
        stuck: Player,
    ) {
        let after = chain.end + usize::from(player == stuck)..26;
        let before = if player == Player::Bob { 0..chain.start } else { 0..0 };
        let letters: ArrayVec<usize, 26> = after.chain(before).collect();
        let (Some(&nearest), Some(&last)) = (letters.first(), letters.last()) else { return };
        let lowest = letters.iter().copied().min().unwrap_or(nearest);
        for batches_left in (1..=dice.between(1, 4)).rev() {
            let any = dice.pick(&letters);
            let letter = dice.pick(&[nearest, nearest, last, lowest, any, any, any]);
            count -= self.give(letter, player, count.div_ceil(batches_left));
        }
    }

    /// Deals the rest of a player's words under the letters that the game crosses. If they go under
    /// one letter, that is the `crowded_letter`.
    fn spread(
        &mut self,
        dice: &mut Dice,
        player: Player,
        bulk: Bulk,
        chain: &Range<usize>,
        crowded_letter: usize,
    ) {
        for letter in chain.clone() {
            let undealt = self.undealt[player as usize];
            let share = undealt.div_ceil(chain.end - letter);
            let count = match bulk {
                Bulk::OneLetter | Bulk::Exactly(_) if letter != crowded_letter => 0,
                Bulk::OneLetter => undealt,
                Bulk::Exactly(counts) => {
                    let held = self.holdings[letter].counts[player as usize];
                    counts[player as usize].saturating_sub(held)
                }
                Bulk::Uneven if letter + 1 < chain.end => dice.below(2) * dice.below(4 * share),
                Bulk::Even | Bulk::Uneven | Bulk::OutOfReach => share,
            };
            self.give(letter, player, count);
        }
    }

    /// Gives a player up to `count` words under a letter, and returns how many it could.
    fn give(&mut self, letter: usize, player: Player, count: usize) -> usize {
        let holding = &mut self.holdings[letter];
        let count = count.min(self.undealt[player as usize]).min(self.capacity - holding.words());
        holding.counts[player as usize] += count;
        self.undealt[player as usize] -= count;
        count
    }
}

impl Holding {
    pub(super) fn words(self) -> usize {
        self.counts[0] + self.counts[1]
    }

    /// The holder of each word, in ascending order of the words: `in_turn`, or in any pattern.
    pub(super) fn owners(self, mut dice: Dice, in_turn: bool) -> impl Iterator<Item = Player> {
        #[derive(Clone, Copy)]
        enum Order {
            Alternating,
            Shuffled,
            OwnerFirst,
            OwnerLast,
        }
        // The mixed orders make long games. The other two make a solver skip many words at once.
        let order = dice.weighted(&[
            (3, Order::Alternating),
            (3, Order::Shuffled),
            (1, Order::OwnerFirst),
            (1, Order::OwnerLast),
        ]);
        let order = if in_turn { Order::Alternating } else { order };
        let (owner, mut left) = (self.owner, self.counts);
        iter::from_fn(move || {
            let (own, other) = (left[owner as usize], left[owner.opponent() as usize]);
            let owners_turn = match (own, other, order) {
                (0, 0, _) => return None,
                (_, 0, _) => true,
                (0 | 1, _, _) | (_, _, Order::OwnerLast) => false,
                (_, _, Order::Alternating) => own > other,
                (_, _, Order::Shuffled) => dice.below(own - 1 + other) >= other,
                (_, _, Order::OwnerFirst) => true,
            };
            let player = if owners_turn { owner } else { owner.opponent() };
            left[player as usize] -= 1;
            Some(player)
        })
    }
}
