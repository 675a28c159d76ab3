use std::mem;

/// What has come down the reply pipe and is not yet taken.
#[derive(Default)]
pub struct Inbox {
    bytes: Vec<u8>,
    /// So many bytes are known to end no message. Without this, a long one takes quadratic time.
    searched: usize,
}

impl Inbox {
    #[cfg(any(unix, test))]
    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Removes the complete messages, each with the byte that ends it.
    pub fn take(&mut self, terminator: u8) -> Vec<u8> {
        let last = self.bytes[self.searched..].iter().rposition(|&byte| byte == terminator);
        let complete = last.map(|last| {
            let rest = self.bytes.split_off(self.searched + last + 1);
            mem::replace(&mut self.bytes, rest)
        });
        self.searched = self.bytes.len();
        complete.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_message_waits_for_the_rest() {
        let mut inbox = Inbox::default();
        for (arrived, complete) in [("a;b;c", "a;b;"), ("d", ""), (";e;", "cd;e;"), ("", "")] {
            inbox.push(arrived.as_bytes());
            assert_eq!(inbox.take(b';'), complete.as_bytes());
        }
    }
}
