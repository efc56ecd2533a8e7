//! Gzip is known by its first two bytes, never by a file's name: browsers often
//! unpack a download and leave the `.gz` on it.

use std::io::{self, Cursor, ErrorKind, Read, Take};

use flate2::read::MultiGzDecoder;

use crate::Error;
use crate::limits::{GZIP_ALLOWANCE, MAX_GZIP_RATIO, MIB};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

type Input<'a> = Box<dyn Read + 'a>;

/// The input's bytes, unpacked if need be.
pub(super) enum Bytes<'a> {
    Plain(Input<'a>),
    Gzip {
        /// `Take` counts down as it goes, which tells how much has been read.
        decoder: Box<MultiGzDecoder<Take<Input<'a>>>>,
        unpacked: u64,
        allowance: u64,
    },
}

impl<'a> Bytes<'a> {
    pub(super) fn new(mut input: impl Read + 'a) -> Result<Self, Error> {
        let mut magic = Vec::new();
        input.by_ref().take(2).read_to_end(&mut magic)?;
        let is_gzip = magic == GZIP_MAGIC;
        let input: Input = match magic.len() {
            2 => Box::new(Cursor::new(magic).chain(input)),
            // It has ended. Asking a terminal again would wait for more.
            _ => Box::new(Cursor::new(magic)),
        };
        if !is_gzip {
            return Ok(Self::Plain(input));
        }
        Ok(Self::Gzip {
            decoder: Box::new(MultiGzDecoder::new(input.take(u64::MAX))),
            unpacked: 0,
            allowance: GZIP_ALLOWANCE as u64,
        })
    }

    /// For a caller that keeps nothing, and so can take any amount.
    pub(super) fn lift_limit(&mut self) {
        if let Self::Gzip { allowance, .. } = self {
            *allowance = u64::MAX;
        }
    }

    /// Fills some of `buffer` and says how much, which is 0 only at the end.
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        match self {
            Self::Plain(input) => Ok(read_patiently(input, buffer)?),
            Self::Gzip {
                decoder,
                unpacked,
                allowance,
            } => {
                let count = read_patiently(decoder, buffer).map_err(blame_gzip)?;
                *unpacked += count as u64;
                let packed = u64::MAX - decoder.get_ref().limit();
                if *unpacked > *allowance && *unpacked / MAX_GZIP_RATIO > packed {
                    return Err(Error::new(format!(
                        "the gzip data expands past the limit of {} MiB; \
                         if it really is a board, unpack it first",
                        GZIP_ALLOWANCE / MIB
                    )));
                }
                Ok(count)
            }
        }
    }

    /// Gzip's checksum comes last, so damage may show only after the board.
    pub(super) fn verify(&mut self) -> Result<(), Error> {
        if let Self::Gzip { .. } = self {
            let mut rest = [0; 16 * 1024];
            while self.read(&mut rest)? > 0 {}
        }
        Ok(())
    }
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
