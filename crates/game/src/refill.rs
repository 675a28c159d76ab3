use crate::list::check_successor;
use crate::{Player, Rule, WordList, Wording, WordingError};

/// A position that is being refilled; see [`Wording::refill`].
pub struct Refill<'a> {
    position: &'a mut Wording,
    /// Who got the latest word.
    latest: Player,
    /// A short word whose big-endian value exceeds this sorts after the latest word.
    floor: u32,
    complete: bool,
}

impl<'a> Refill<'a> {
    #[inline]
    pub(crate) fn start(position: &'a mut Wording) -> Self {
        position.lists.iter_mut().for_each(WordList::clear);
        Self { position, latest: Player::Alice, floor: 0, complete: false }
    }

    #[inline]
    pub(crate) fn finish(mut self) -> Result<(), WordingError> {
        self.position.check_non_empty()?;
        self.complete = true;
        Ok(())
    }

    /// Gives `owner` a word, which has to sort after every word pushed so far.
    ///
    /// # Errors
    /// The rule that the word breaks.
    #[inline]
    pub fn push(&mut self, owner: Player, word: impl AsRef<[u8]>) -> Result<(), WordingError> {
        let word = word.as_ref();
        let checked = match check_successor(self.position.list(self.latest).last(), word) {
            Err(Rule::Repeated) if owner != self.latest => Err(Rule::Shared),
            other => other,
        };
        let list = &mut self.position.lists[owner as usize];
        checked
            .and_then(|()| list.append(word, word.len()))
            .map_err(|rule| WordingError::word(owner, list.len(), word, rule))?;
        (self.latest, self.floor) = (owner, u32::MAX);
        Ok(())
    }

    /// [`push`](Self::push) for a word of up to four letters, padded with zeros. It checks the
    /// same rules with no branch on the length, which a processor could not predict.
    #[doc(hidden)]
    #[inline(always)]
    pub fn push_short(&mut self, owner: Player, padded: [u8; 4]) -> Result<(), WordingError> {
        let value = u32::from_be_bytes(padded);
        let length = 4 - value.trailing_zeros() as usize / 8;
        // With `a` for the padding, all four bytes have to be letters.
        let filled = value | (u64::from(u32::from_be_bytes(*b"aaaa")) >> (8 * length)) as u32;
        let spelled = filled.to_be_bytes().iter().all(u8::is_ascii_lowercase);
        let list = &mut self.position.lists[owner as usize];
        if !spelled || value <= self.floor || list.append(&padded, length).is_err() {
            return self.push(owner, &padded[..length]);
        }
        (self.latest, self.floor) = (owner, value);
        Ok(())
    }
}

impl Drop for Refill<'_> {
    #[inline]
    fn drop(&mut self) {
        if !self.complete {
            *self.position = Wording::default();
        }
    }
}
