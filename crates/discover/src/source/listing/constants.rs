//! The numbers and strings that stand in a solution's code.

use std::collections::HashSet;
use std::hash::Hash;

use regex_lite::Regex;
use wording_model::Constants;

use super::views::Listing;

/// A longer string is a message or a test's input, and nothing that a branch turns on.
const LONGEST: usize = 200;

impl Listing {
    /// `tokens` is as for [`Listing::new`].
    pub fn constants(&self, tokens: &Regex) -> Constants {
        let mut listing = self.clone();
        // Docstrings are comments, and the names of modules are no data.
        listing.remove(regex!(r#"(?m)^[ \t]*(#\s*(include|pragma)|import\b|package\b).*"#));
        let docstring =
            |token: &str| regex!(r#"\A\s*[ru]?("""|''')"#).is_match(token).then(String::new);
        listing.rewrite(regex!(r#"(?m)^[ \t]*[ru]?["']\s+["']"#), docstring);
        let code = &listing.code;

        let mut strings = Vec::new();
        for token in tokens.captures_iter(code) {
            let Some(literal) = token.name("literal").or(token.get(0)) else { continue };
            let text = unquote(literal.as_str());
            if !text.is_empty() && text.len() <= LONGEST && text != "__main__" {
                let is_prose =
                    text.contains(|letter: char| letter.is_whitespace() || letter == '%');
                let rank = (is_prose, text.len() == 1, !is_compared(code, literal.range()));
                strings.push((rank, text));
            }
        }

        let mut numbers = Vec::new();
        let chain = regex!(
            r"(?x) \b(?:pow|Pow)\(\s*(?<base>\d+)\s*,\s*(?<exponent>\d+)\s*\)
            | \b\d (?:[eE][+-]\d|\w|['.]\d)*
              (?: \s* (?:\*\*|<<|[*+-]|\.pow\() \s* \d (?:[eE][+-]\d|\w|['.]\d)* )*"
        );
        for found in chain.captures_iter(code) {
            let Some(whole) = found.get(0) else { continue };
            let values = match found.name("base") {
                Some(base) => evaluate(&format!("{}**{}", base.as_str(), &found["exponent"])),
                None => evaluate(&whole.as_str().replace(char::is_whitespace, "")),
            };
            let before = &code[..whole.start()];
            let is_negated = before.trim_end().strip_suffix('-').is_some_and(|rest| {
                rest.trim_end().ends_with("return")
                    || !rest.trim_end().ends_with(|letter: char| {
                        letter.is_alphanumeric() || "_)]".contains(letter)
                    })
            });
            let negated = values.first().filter(|_| is_negated).map(|value| -value);
            let is_compared = is_compared(code, whole.range());
            for (index, value) in negated.into_iter().chain(values).enumerate() {
                // Nearly all code holds the least numbers, and the greatest are moduli or infinities.
                let is_part = index > usize::from(is_negated);
                let rank = (value.abs() <= 2, is_part, value.abs() >= 1_000_000_000, !is_compared);
                numbers.push((rank, value));
            }
        }
        Constants { numbers: ranked(numbers), strings: ranked(strings) }
    }
}

fn ranked<R: Ord + Copy, T: Clone + Eq + Hash>(mut items: Vec<(R, T)>) -> Vec<T> {
    items.sort_by_key(|&(rank, _)| rank);
    let mut seen = HashSet::new();
    items.into_iter().map(|(_, item)| item).filter(|item| seen.insert(item.clone())).collect()
}

/// Whether a comparison or a remainder stands beside a range.
fn is_compared(code: &str, range: std::ops::Range<usize>) -> bool {
    let before = code[..range.start].trim_end_matches([' ', '-', '(']);
    let after = code[range.end..].trim_start_matches([' ', ')']);
    ["==", "!=", "<=", ">=", "<", ">", "%", "equals", " in"]
        .iter()
        .any(|operator| before.ends_with(operator) || after.starts_with(operator))
}

fn unquote(literal: &str) -> String {
    let inside = literal.trim_start_matches(['r', 'R', '#']).trim_end_matches('#');
    let inside = inside.chars().next().map_or("", |quote| inside.trim_matches(quote));
    let unescape = |escape: &regex_lite::Captures| match &escape[1] {
        "n" => "\n".into(),
        "t" => "\t".into(),
        "0" => String::new(),
        other => other.to_owned(),
    };
    regex!(r"\\(.)").replace_all(inside, unescape).into_owned()
}

/// The value of numbers joined by operators, then those of its parts.
fn evaluate(chain: &str) -> Vec<i64> {
    let loosest_first = [
        regex!("^(.*)(<<)(.*)"),
        regex!(r"^(.*[^eE])([+-])(.*)"),
        regex!(r"^(.*[^*])(\*)([^*].*)"),
    ];
    let mut splits = loosest_first.into_iter().chain([regex!(r"^(.*?)(\*\*|\.pow\()(.*)")]);
    // Recursion goes as deep as the chain is long.
    let Some(parts) =
        splits.find_map(|split| split.captures(chain)).filter(|_| chain.len() <= LONGEST)
    else {
        return number(chain).into_iter().collect();
    };
    let (left, right) = (evaluate(&parts[1]), evaluate(&parts[3]));
    let value = left.first().zip(right.first()).and_then(|(&left, &right)| match &parts[2] {
        "<<" => left.checked_mul(2_i64.checked_pow(right.try_into().ok()?)?),
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        _ => left.checked_pow(right.try_into().ok()?),
    });
    value.filter(|&number| number != i64::MIN).into_iter().chain(left).chain(right).collect()
}

fn number(literal: &str) -> Option<i64> {
    let literal = literal.to_ascii_lowercase().replace(['_', '\''], "");
    let digits = regex!(r"([iu](\d+|size)|[uln]+)$").replace(&literal, "");
    let radix = match digits.get(..2) {
        Some("0x") => 16,
        Some("0o") => 8,
        Some("0b") => 2,
        _ => {
            let real = regex!(r"(f\d*|d)$").replace(&digits, "").parse::<f64>().ok();
            let whole = real.filter(|real| real.fract() == 0.0 && *real < i64::MAX as f64);
            return digits.parse().ok().or(whole.map(|whole| whole as i64));
        }
    };
    i64::from_str_radix(&digits[2..], radix).ok()
}
