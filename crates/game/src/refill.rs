use crate::list::check_successor;
use crate::{Player, Rule, WordList, Wording, WordingError};

impl Wording {
    /// Replaces the words and keeps the buffers. `fill` pushes the words of both players in one
    /// ascending sequence.
    ///
    /// ```
    /// use wording_game::{Player, Wording};
    ///
    /// let mut position = Wording::default();
    /// position.refill(|words| {
    ///     words.push(Player::Bob, "fig")?;
    ///     words.push(Player::Alice, "fir")
    /// })?;
    /// assert_eq!(position, Wording::new(["fir"], ["fig"])?);
    /// # Ok::<(), wording_game::WordingError>(())
    /// ```
    ///
    /// # Errors
    /// Whatever `fill` returns, or an empty list. After an error or a panic the position is the
    /// default one.
    #[inline]
    pub fn refill(
        &mut self,
        fill: impl FnOnce(&mut Refill<'_>) -> Result<(), WordingError>,
    ) -> Result<(), WordingError> {
        let mut refill = Refill::start(self);
        fill(&mut refill)?;
        refill.finish()
    }
}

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
    fn start(position: &'a mut Wording) -> Self {
        position.lists.iter_mut().for_each(WordList::clear);
        Self { position, latest: Player::Alice, floor: 0, complete: false }
    }

    #[inline]
    fn finish(mut self) -> Result<(), WordingError> {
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
        let spelled = all_lowercase(filled);
        let list = &mut self.position.lists[owner as usize];
        if !spelled || value <= self.floor || list.append(&padded, length).is_err() {
            return self.push_doubtful(owner, padded, length);
        }
        (self.latest, self.floor) = (owner, value);
        Ok(())
    }

    /// Kept out of line, so that the loop around `push_short` stays in registers.
    #[cold]
    #[inline(never)]
    fn push_doubtful(
        &mut self,
        owner: Player,
        padded: [u8; 4],
        length: usize,
    ) -> Result<(), WordingError> {
        self.push(owner, &padded[..length])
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

/// Whether all four bytes are from `a` to `z`. Adding to a byte sets its top bit from a threshold on,
/// and a byte without a top bit of its own carries nothing into the next.
#[inline(always)]
fn all_lowercase(bytes: u32) -> bool {
    let each = |byte: u8| u32::from_ne_bytes([byte; 4]);
    let at_least = |letter: u8| bytes.wrapping_add(each(0x80 - letter));
    !bytes & at_least(b'a') & !at_least(b'z' + 1) & each(0x80) == each(0x80)
}
