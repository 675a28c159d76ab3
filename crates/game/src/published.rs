//! The examples published with the two problems, each with whether Alice wins.

use crate::{Pieces, Wording};

/// The published examples of the Wording Game.
pub fn wording() -> Vec<(Wording, bool)> {
    [
        ("avokado dabar", "brazil", false),
        ("ananas atlas banana", "albatros cikla nogomet", true),
        ("hrvatska zastava", "bijeli galeb", true),
        ("a", "b", false),
        ("a b c", "d e", true),
        ("ca", "da db", false),
        ("ba", "bb", false),
        // Published as true, by a line that lets `ab` follow `ba`.
        ("aa ab", "ba bb", false),
    ]
    .map(|(a, b, wins)| (Wording::new(a.split(' '), b.split(' ')).expect("valid example"), wins))
    .into()
}

/// The published examples of Remove Colored Pieces.
pub fn pieces() -> Vec<(Pieces, bool)> {
    [("AAABABB", true), ("AA", false), ("ABBBBBBBAAA", false)]
        .map(|(colors, wins)| (Pieces::new(colors).expect("valid example"), wins))
        .into()
}
