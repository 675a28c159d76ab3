use wording_game::{Player, Wording};

/// A word and its holder, in no position yet.
pub(crate) type LooseWord = (Vec<u8>, Player);

/// Sorts the words and drops repeats. A player left with nothing gets the least word that is free.
pub(crate) fn gather(mut words: Vec<LooseWord>) -> Wording {
    words.sort_by(|x, y| x.0.cmp(&y.0));
    words.dedup_by(|later, earlier| later.0 == earlier.0);
    for player in Player::BOTH {
        if words.iter().all(|&(_, owner)| owner != player) {
            // The least words of all are a, aa, aaa and so on.
            let taken = (1..).zip(&words).take_while(|(n, w)| w.0 == vec![b'a'; *n]).count();
            words.insert(taken, (vec![b'a'; taken + 1], player));
        }
    }
    let mut position = Wording::default();
    position
        .refill(|list| words.iter().try_for_each(|(word, owner)| list.push(*owner, word)))
        .expect("the words are sorted and distinct, and both players have one");
    position
}
