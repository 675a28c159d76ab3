//! Writes a case as JSON, or as LeetCode does.

use serde::Serialize;
use wording_model::Value;

use crate::notation::Notation;

/// The values of a test, and its answer if that is known.
pub type Answered<'a> = (&'a [Value], Option<&'a Value>);

impl Notation {
    /// The `format` to store with the [`json`](Self::json) of so many tests.
    pub fn format(&self, tests: usize) -> u32 {
        match (self.is_flat, tests) {
            (true, _) => 1,
            (false, 1) => 2,
            (false, _) => 3,
        }
    }

    /// One input as one line of JSON, with its newline. A test without an answer has `null` for it.
    pub fn json(&self, tests: &[Answered<'_>]) -> String {
        let game = to_json(&*self.game);
        if let [test] = tests {
            return format!("{{\"game\":{game},{}}}\n", self.members(*test));
        }
        let objects: Vec<String> =
            tests.iter().map(|test| format!("{{{}}}", self.members(*test))).collect();
        format!("{{\"game\":{game},\"tests\":[{}]}}\n", objects.join(","))
    }

    fn members(&self, (values, answer): Answered<'_>) -> String {
        let named = self.layout.iter().zip(values);
        let named =
            named.map(|(field, value)| format!("{}:{}", to_json(&field.name), to_json(value)));
        let named = named.collect::<Vec<_>>().join(",");
        match self.is_flat {
            true => format!("{named},\"alice_wins\":{}", to_json(&answer)),
            false => format!("\"input\":{{{named}}},\"answer\":{}", to_json(&answer)),
        }
    }
}

/// One JSON value a line, each with its newline.
pub fn leetcode(values: &[Value]) -> String {
    values.iter().map(|value| to_json(value) + "\n").collect()
}

fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("every string and value has a form in JSON")
}
