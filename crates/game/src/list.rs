use std::cmp::Ordering;
use std::fmt;
use std::ops::Index;

use ascii::{AsciiChar, AsciiStr};

use crate::Rule;

/// Distinct words of `a`–`z` in ascending order, held in one buffer.
///
/// ```
/// use wording_game::{Rule, WordList};
///
/// let mut list = WordList::default();
/// list.push("fig")?;
/// list.push("fir")?;
/// assert_eq!(list.push("fir"), Err(Rule::Repeated));
/// assert_eq!(list.to_vec(), ["fig", "fir"]);
/// # Ok::<(), Rule>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WordList {
    /// Unlike a `String`, this is sliced with no check for character boundaries.
    text: Vec<AsciiChar>,
    /// Word `i` is `text[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    /// A thumb index: for each first letter, one past its last word, or 0 if it has none.
    thumbs: [u32; 26],
}

impl WordList {
    /// The number of words.
    #[inline]
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Whether there are no words. The lists of a position never are empty.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of letters in all words together.
    #[inline]
    pub fn letters(&self) -> usize {
        self.text.len()
    }

    /// The word at `index`, if there is one.
    #[inline]
    pub fn get(&self, index: usize) -> Option<&str> {
        (index < self.len()).then(|| &self[index])
    }

    /// The greatest word.
    #[inline]
    pub fn last(&self) -> Option<&str> {
        self.get(self.len().checked_sub(1)?)
    }

    /// The greatest word that starts with `letter`, in constant time.
    #[inline(always)]
    pub fn last_under(&self, letter: u8) -> Option<&str> {
        let end = *self.thumbs.get(usize::from(letter.wrapping_sub(b'a')))?;
        self.get((end as usize).checked_sub(1)?)
    }

    /// The words, in ascending order.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.bounds.windows(2).map(|span| self.slice(span[0], span[1]))
    }

    /// The words as the `Vec<String>` that LeetCode's signatures take.
    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(str::to_owned).collect()
    }

    /// Appends a word, which has to sort after all the others.
    ///
    /// # Errors
    /// The rule that the word breaks. The list is then unchanged.
    #[inline]
    pub fn push(&mut self, word: &str) -> Result<(), Rule> {
        check_successor(self.last(), word.as_bytes())?;
        self.append(word.as_bytes(), word.len())
    }

    /// Appends the first `length` bytes of `word`, which are known to keep the rules.
    #[inline(always)]
    pub(crate) fn append(&mut self, word: &[u8], length: usize) -> Result<(), Rule> {
        let end = u32::try_from(self.text.len() + length).map_err(|_| Rule::Overflow)?;
        self.text
            .extend_from_slice(AsciiStr::from_ascii(word).expect("letters are ASCII").as_slice());
        self.text.truncate(end as usize);
        self.thumbs[usize::from(word[0] - b'a')] = self.bounds.len() as u32;
        self.bounds.push(end);
        Ok(())
    }

    #[inline]
    fn slice(&self, start: u32, end: u32) -> &str {
        <&AsciiStr>::from(&self.text[start as usize..end as usize]).as_str()
    }

    /// Removes all words and keeps the buffers.
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.bounds.truncate(1);
        self.thumbs = [0; 26];
    }
}

/// Checks that `word` is well spelled and sorts after `previous`.
#[inline]
pub(crate) fn check_successor(previous: Option<&str>, word: &[u8]) -> Result<(), Rule> {
    // With no early exit, the letters of a long word are checked many at a time.
    let is_spelled = word.iter().fold(true, |so_far, byte| so_far & byte.is_ascii_lowercase());
    if word.is_empty() || !is_spelled {
        let stray = String::from_utf8_lossy(word).chars().find(|c| !c.is_ascii_lowercase());
        return Err(stray.map_or(Rule::Empty, Rule::Letter));
    }
    let previous = previous.unwrap_or_default();
    match previous.as_bytes().cmp(word) {
        Ordering::Less => Ok(()),
        Ordering::Equal => Err(Rule::Repeated),
        Ordering::Greater => Err(Rule::Unsorted(previous.to_owned())),
    }
}

impl Default for WordList {
    fn default() -> Self {
        Self { text: Vec::new(), bounds: vec![0], thumbs: [0; 26] }
    }
}

impl Index<usize> for WordList {
    type Output = str;

    #[inline]
    fn index(&self, index: usize) -> &str {
        self.slice(self.bounds[index], self.bounds[index + 1])
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
