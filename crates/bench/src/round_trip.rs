//! The way of a large input of a rules game: drawn, written, read and admitted.

use serde_json::{Value as Json, json};
use wording_gen::Dice;
use wording_inputs::Description;
use wording_model::Type;
use wording_text::{Notation, TextKind};

/// Enough for each size to meet several styles.
const CASES: u64 = 4;

/// A square grid with this many rows.
pub fn grid(rows: u64) -> Description {
    describe(rows, json!({"kind": "grid", "args": [".#", size(), size()], "kwargs": {}}))
}

/// A tree with this many nodes.
pub fn tree(nodes: u64) -> Description {
    describe(nodes, json!({"kind": "tree", "args": [size()], "kwargs": {}}))
}

/// Draws a few inputs at the limits, and reads each back from each of the three forms.
///
/// # Panics
/// If one comes back changed.
pub fn run(description: &Description) {
    let notation = Notation::new("large", description.layout(), Type::Bool);
    let limits: Vec<_> = description.axes().iter().map(|axis| axis.most..=axis.most).collect();
    for case in 0..CASES {
        let input = description.draw(&limits, &mut Dice::new(1, case));
        let read_back = |text: String| {
            let mut written =
                notation.read(&text, TextKind::Any).remove(0).expect("a readable case");
            let read = description.admit(written.tests.remove(0).values).expect("a valid case");
            assert!(read == input, "the case has changed");
        };
        read_back(notation.json(&[(input.values(), None)]));
        read_back(wording_text::leetcode(input.values()));
        read_back(notation.contest(input.values()));
    }
}

/// What `INPUT = {"n": n, "value": ...}` records, where `n = size(2, most)`.
fn describe(most: u64, kind: Json) -> Description {
    let calls = json!({
        "sizes": [{"low": 2, "high": most}],
        "parameters": [{"name": "n", "type": size()}, {"name": "value", "type": kind}],
    });
    Description::parse(&calls).expect("a description")
}

fn size() -> Json {
    json!({"size": 0, "times": 1, "plus": 0})
}
