//! How much an executable sets aside for its variables, which no allocator sees.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The bytes of writable statics and thread-locals, from the file's headers. None unless it
/// is a little-endian executable of 64 bits, for Linux, macOS or Windows.
pub(super) fn size(executable: &Path) -> Option<usize> {
    let mut headers = Headers([0; 4096]);
    File::open(executable)
        .ok()?
        .read_exact(&mut headers.0)
        .ok()?;
    match headers.0 {
        [0x7f, b'E', b'L', b'F', 2, 1, ..] => headers.of_linux(),
        [0xcf, 0xfa, 0xed, 0xfe, ..] => headers.of_macos(),
        [b'M', b'Z', ..] => headers.of_windows(),
        _ => None,
    }
}

struct Headers([u8; 4096]);

impl Headers {
    fn number(&self, at: usize, length: usize) -> Option<usize> {
        let bytes = self.0.get(at..at.checked_add(length)?)?.iter();
        Some(bytes.rfold(0, |sum, &byte| sum << 8 | usize::from(byte)))
    }

    fn of_linux(&self) -> Option<usize> {
        const LOADED: usize = 1;
        const THREAD_LOCAL: usize = 7;
        const READ_ONLY_ONCE_LOADED: usize = 0x6474_e552;
        const WRITABLE: usize = 2;
        let (first, stride) = (self.number(32, 8)?, self.number(54, 2)?);
        let (mut writable, mut sealed) = (0, 0);
        for header in (0..self.number(56, 2)?).map(|index| first + index * stride) {
            let (flags, bytes) = (self.number(header + 4, 4)?, self.number(header + 40, 8)?);
            match self.number(header, 4)? {
                LOADED if flags & WRITABLE != 0 => writable += bytes,
                THREAD_LOCAL => writable += bytes,
                READ_ONLY_ONCE_LOADED => sealed += bytes,
                _ => {}
            }
        }
        Some(writable.saturating_sub(sealed))
    }

    /// The size of the segment called `__DATA`, which is among the load commands.
    fn of_macos(&self) -> Option<usize> {
        let mut command = 32;
        for _ in 0..self.number(16, 4)? {
            if self.0.get(command + 8..)?.starts_with(b"__DATA\0") {
                return self.number(command + 32, 8);
            }
            command += self.number(command + 4, 4)?;
        }
        None
    }

    fn of_windows(&self) -> Option<usize> {
        const WRITABLE: usize = 1 << 31;
        let header = self.number(60, 4)?;
        let first = header + 24 + self.number(header + 20, 2)?;
        let sections = (0..self.number(header + 6, 2)?).map(|index| first + index * 40);
        let writable = |section| match self.number(section + 36, 4)? & WRITABLE {
            0 => Some(0),
            _ => self.number(section + 8, 4),
        };
        sections.map(writable).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::Headers;

    fn headers(parts: &[(usize, &[u8])]) -> Headers {
        let mut bytes = [0; 4096];
        for &(at, part) in parts {
            bytes[at..at + part.len()].copy_from_slice(part);
        }
        Headers(bytes)
    }

    #[test]
    fn only_what_can_be_written_counts_on_the_other_systems() {
        let constants = [
            (16, &[2][..]),
            (36, &[72]),
            (40, b"__DATA_CONST"),
            (64, &[9]),
        ];
        let variables = [(112, &b"__DATA"[..]), (136, &[0, 64])];
        let macos = headers(&[&constants[..], &variables].concat());
        assert_eq!(macos.of_macos(), Some(16_384));
        let windows = [
            (60, &[64][..]),
            (70, &[2]),
            (96, &[9]),
            (136, &[7]),
            (167, &[192]),
        ];
        assert_eq!(headers(&windows).of_windows(), Some(7));
    }
}
