/// A set of characters. A reader asks it about every character of a file, so ASCII takes one step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters {
    /// A bit for each code.
    ascii: u128,
    others: String,
}

impl Letters {
    /// Whether it has this one.
    #[inline]
    pub fn contains(&self, letter: char) -> bool {
        if letter.is_ascii() {
            self.ascii >> u32::from(letter) & 1 == 1
        } else {
            self.others.contains(letter)
        }
    }

    /// The letter as it is in the set, if it is there in either case.
    #[inline]
    pub fn in_its_case(&self, letter: char) -> Option<char> {
        let cases = [letter, letter.to_ascii_lowercase(), letter.to_ascii_uppercase()];
        cases.into_iter().find(|&case| self.contains(case))
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl FromIterator<char> for Letters {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        let (ascii, others): (String, String) = letters.into_iter().partition(char::is_ascii);
        Self { ascii: ascii.bytes().fold(0, |bits, code| bits | 1 << code), others }
    }
}

#[cfg(test)]
mod tests {
    use super::Letters;

    #[test]
    fn it_has_just_its_own() {
        let letters: Letters = "\0aB\x7fé".chars().collect();
        let found: String = ('\0'..='ÿ').filter(|&letter| letters.contains(letter)).collect();
        assert_eq!(found, "\0Ba\x7fé");
        assert_eq!(
            ['A', 'b', 'c'].map(|letter| letters.in_its_case(letter)),
            [Some('a'), Some('B'), None]
        );
    }
}
