//! Gzip is known by its first two bytes, never by a file's name: browsers often
//! unpack a download and leave the `.gz` on it.
//!
//! Unpacking is far quicker than parsing, so the start of the data is first
//! unpacked into nothing. That shows up a bomb at once, and in no memory.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use flate2::bufread::GzDecoder;

use crate::Error;
use crate::limits::{GZIP_SAMPLE, MAX_GZIP_EXPANSION, MIB};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The input's bytes, unpacked if need be.
pub(super) struct Bytes<'a> {
    input: Box<dyn Read + 'a>,
    is_gzip: bool,
    is_bomb: bool,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(mut input: impl Read + 'a) -> Result<Self, Error> {
        let mut start = Vec::new();
        input.by_ref().take(2).read_to_end(&mut start)?;
        let is_gzip = start == GZIP_MAGIC;
        if is_gzip {
            input.by_ref().take(GZIP_SAMPLE).read_to_end(&mut start)?;
        }
        let is_bomb = is_gzip && expands_too_far(&start);

        // If it has ended already, asking a terminal again would wait for more.
        let rest = input.take(if start.len() < 2 { 0 } else { u64::MAX });
        let whole = Cursor::new(start).chain(rest);
        let input: Box<dyn Read> = if is_gzip {
            Box::new(Members::new(whole))
        } else {
            Box::new(whole)
        };
        Ok(Self {
            input,
            is_gzip,
            is_bomb,
        })
    }

    pub(super) fn check_expansion(&self) -> Result<(), Error> {
        if !self.is_bomb {
            return Ok(());
        }
        Err(Error::new(format!(
            "the gzip data expands past the limit of {} MiB; \
             if it really is a board, unpack it first",
            MAX_GZIP_EXPANSION / MIB as u64
        )))
    }

    /// Fills some of `buffer` and says how much, which is 0 only at the end.
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        match read_patiently(&mut self.input, buffer) {
            Err(failure) if self.is_gzip => Err(blame_gzip(failure)),
            result => Ok(result?),
        }
    }

    /// Gzip's checksum comes last, so damage may show only after the board.
    pub(super) fn verify(&mut self) -> Result<(), Error> {
        if self.is_gzip {
            let mut rest = self.input.by_ref().take(MAX_GZIP_EXPANSION);
            io::copy(&mut rest, &mut io::sink()).map_err(blame_gzip)?;
        }
        Ok(())
    }
}

/// One gzip member after another, and then any padding of zeros, as a tape or
/// an archive adds.
struct Members<R>(Option<GzDecoder<BufReader<R>>>);

impl<R: Read> Members<R> {
    fn new(input: R) -> Self {
        Self(Some(GzDecoder::new(BufReader::new(input))))
    }
}

impl<R: Read> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let length = member.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            let has_another = member.get_mut().fill_buf()?.iter().any(|&byte| byte != 0);
            self.0 = self
                .0
                .take()
                .filter(|_| has_another)
                .map(|member| GzDecoder::new(member.into_inner()));
        }
        Ok(0)
    }
}

fn expands_too_far(sample: &[u8]) -> bool {
    let mut unpacked = Members::new(sample).take(MAX_GZIP_EXPANSION + 1);
    // A sample may well be cut short. Real damage is reported when it is read.
    io::copy(&mut unpacked, &mut io::sink()).is_ok_and(|size| size > MAX_GZIP_EXPANSION)
}

fn read_patiently(input: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(failure) if failure.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

fn blame_gzip(failure: io::Error) -> Error {
    match failure.kind() {
        ErrorKind::InvalidInput | ErrorKind::InvalidData | ErrorKind::UnexpectedEof => {
            Error::new(format!("the gzip data is damaged or cut short ({failure})"))
        }
        _ => failure.into(),
    }
}
