//! Backward induction, which assumes no strategy and shares no code with minimax.

use wording_game::{Player, Wording};

/// For each word of each player, whether playing it wins.
///
/// Words are visited from the greatest down. The replies to a word are then exactly the opponent's
/// words seen so far under its letter and the next.
pub(super) fn winning_words(position: &Wording) -> [Vec<bool>; 2] {
    let mut wins = Player::BOTH.map(|player| vec![false; position.list(player).len()]);
    let [mut a, mut b] = Player::BOTH.map(|p| position.list(p).iter().enumerate().rev().peekable());
    let mut has_winning_word = [[false; 27]; 2];
    loop {
        let greatest = match a.next_if(|(_, x)| b.peek().is_none_or(|(_, y)| x > y)) {
            Some(word) => Some((Player::Alice, word)),
            None => b.next().map(|word| (Player::Bob, word)),
        };
        let Some((player, (index, word))) = greatest else { return wins };
        let letter = usize::from(word.as_bytes()[0] - b'a');
        let theirs = &has_winning_word[player.opponent() as usize];
        let unanswered = !theirs[letter] && !theirs[letter + 1];
        has_winning_word[player as usize][letter] |= unanswered;
        wins[player as usize][index] = unanswered;
    }
}
