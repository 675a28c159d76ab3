use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text in `bytes`, without its byte-order mark. Malformed bytes become U+FFFD, which no word
/// or row may contain.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(encoding) = Encoding::for_bom(bytes).map(|(found, _)| found).or(utf_16(bytes)) {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Cow::Borrowed)
}

/// Cases are mostly ASCII, so in UTF-16 one byte of most pairs is zero.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.chunks_exact(2).take(4096);
    let zeros =
        |side: usize| pairs.clone().filter(move |pair| pair[side] == 0 && pair[1 - side] != 0);
    let (little, big) = (zeros(1).count(), zeros(0).count());
    (4 * little.max(big) > pairs.len()).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}
