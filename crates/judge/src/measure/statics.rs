//! How much an executable sets aside for its variables, which no allocator sees.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The bytes of writable statics and thread-locals, from the program headers.
/// None unless the file is a 64-bit little-endian ELF, as on most of Linux.
pub(super) fn size(executable: &Path) -> Option<usize> {
    const LOADED: usize = 1;
    const THREAD_LOCAL: usize = 7;
    const READ_ONLY_ONCE_LOADED: usize = 0x6474_e552;
    const WRITABLE: usize = 2;

    let mut start = [0; 4096];
    File::open(executable).ok()?.read_exact(&mut start).ok()?;
    start.starts_with(b"\x7fELF\x02\x01").then_some(())?;
    let number = |at: usize, length: usize| {
        let bytes = start.get(at..at.checked_add(length)?)?.iter();
        Some(bytes.rfold(0, |sum, &byte| sum << 8 | usize::from(byte)))
    };
    let (first, stride, count) = (number(32, 8)?, number(54, 2)?, number(56, 2)?);
    let (mut writable, mut sealed) = (0, 0);
    for header in (0..count).map(|index| first + index * stride) {
        let (flags, bytes) = (number(header + 4, 4)?, number(header + 40, 8)?);
        match number(header, 4)? {
            LOADED if flags & WRITABLE != 0 => writable += bytes,
            THREAD_LOCAL => writable += bytes,
            READ_ONLY_ONCE_LOADED => sealed += bytes,
            _ => {}
        }
    }
    Some(writable.saturating_sub(sealed))
}
