//! A shape says who owns each word, in merged order, and whether each step between first letters
//! is 0, 1, or 2 and more. Nothing else bears on the winner.

use wording_game::{Player, Wording};

use crate::Shapes;

impl Shapes for Wording {
    /// Thirteen words, each two letters from the last, fill the alphabet.
    const MAX_SIZE: u32 = 13;
    /// One that starts at `a`, and one that ends at `z`.
    const SPELLINGS: u32 = 2;

    fn shapes(size: u32) -> Option<u64> {
        (size <= Self::MAX_SIZE).then(|| (2..=size).map(with_exactly).sum())
    }

    fn spell(&mut self, mut index: u64, spelling: u32) {
        let mut count = 2;
        while index >= with_exactly(count) {
            index -= with_exactly(count);
            count += 1;
        }
        assert!(count <= Self::MAX_SIZE, "no shape has that number");
        let deals = (1 << count) - 2;
        let (owners, mut digits) = (index % deals + 1, index / deals);
        let mut steps = [0; Self::MAX_SIZE as usize];
        for step in &mut steps[1..count as usize] {
            (*step, digits) = ((digits % 3) as u8, digits / 3);
        }
        let mut letter = if spelling == 0 { b'a' } else { b'z' - steps.iter().sum::<u8>() };
        let filled = self.refill(|words| {
            // The words under a letter run c, ca, cb, cc and so on.
            let mut place = 0;
            for (word, step) in (0..count).zip(steps) {
                letter += step;
                place *= u8::from(step == 0);
                let owner = Player::BOTH[(owners >> (count - 1 - word) & 1) as usize];
                words
                    .push_short(owner, [letter, u8::from(place > 0) * (b'a' + place - 1), 0, 0])?;
                place += 1;
            }
            Ok(())
        });
        filled.expect("a shape ascends and gives both players a word");
    }
}

fn with_exactly(words: u32) -> u64 {
    ((1 << words) - 2) * 3_u64.pow(words - 1)
}
