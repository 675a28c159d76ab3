//! Each byte is a stretch of one colour, which its top bit names. The low seven bits give the
//! length: values below 112 stand for 1 to 8 pieces, and the others for 9 to 24. Stretches of one
//! colour join up, and no bytes at all are the row `A`.

use wording_game::{Pieces, Player};

use crate::Bytes;

/// From this code on, lengths no longer wrap around at 8.
const UNWRAPPED: usize = 104;
const LONGEST: usize = 128 - UNWRAPPED;

impl Bytes for Pieces {
    fn decode(bytes: &[u8]) -> Self {
        let stretches = bytes.iter().map(|&byte| {
            let code = usize::from(byte & 0x7f);
            (
                Player::BOTH[usize::from(byte >> 7)],
                1 + code.checked_sub(UNWRAPPED).unwrap_or(code % 8),
            )
        });
        let mut row = Self::default();
        if !bytes.is_empty() {
            row.refill(stretches).expect("every byte is at least one piece");
        }
        row
    }

    fn encode(&self) -> Vec<u8> {
        let runs = self.colors().as_bytes().chunk_by(u8::eq);
        runs.flat_map(|run| run.chunks(LONGEST))
            .map(|stretch| (stretch[0] - b'A') << 7 | (UNWRAPPED + stretch.len() - 1) as u8)
            .collect()
    }
}
