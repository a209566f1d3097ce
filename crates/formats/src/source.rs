//! Input with lookahead and line numbers. It reads only when asked for a byte that has not arrived.

use std::io::{self, Read};

use crate::{Error, markup};

/// Longer than any position needs outside brackets, with every move separated.
pub const MAX_LINE_BYTES: usize = 4096;
const READ_BYTES: usize = 8192;

pub struct Source<R> {
    input: R,
    /// What has arrived, with every line ending turned into LF. `start` bytes have been taken.
    buffer: Vec<u8>,
    start: usize,
    is_after_cr: bool,
    was_read_full: bool,
    is_ended: bool,
    /// A failure to read counts as the end of the input, and is kept here to be reported.
    pub failure: Option<io::Error>,
    /// The current line, from 1.
    pub line: usize,
    /// Bytes taken from the current line, and how many of them are the blanks that begin it.
    pub column: usize,
    pub indent: usize,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            buffer: Vec::new(),
            start: 0,
            is_after_cr: false,
            was_read_full: false,
            is_ended: false,
            failure: None,
            line: 1,
            column: 0,
            indent: 0,
        }
    }

    /// The byte `offset` places ahead. It waits for that byte, and for no other.
    pub fn peek(&mut self, offset: usize) -> Option<u8> {
        while offset >= self.arrived().len() && !self.is_ended {
            self.read_more();
        }
        self.arrived().get(offset).copied()
    }

    /// The bytes that can be seen without waiting.
    pub fn arrived(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Whether the writer has already sent something at `offset`, rather than paused before it.
    pub fn has_arrived(&self, offset: usize) -> bool {
        offset < self.arrived().len() || self.was_read_full
    }

    /// The first offset from `offset` on whose byte is not `wanted`, looking a line's length at most.
    pub fn scan(&mut self, offset: usize, wanted: impl Fn(u8) -> bool) -> usize {
        let limit = offset + MAX_LINE_BYTES;
        (offset..limit).find(|&at| !self.peek(at).is_some_and(&wanted)).unwrap_or(limit)
    }

    /// The line that starts `offset` bytes ahead, and the offset of the line after it.
    pub fn peek_line(&mut self, offset: usize, limit: usize) -> Result<(String, usize), Error> {
        let end = (offset..=offset + limit).find(|&at| self.peek(at).is_none_or(|b| b == b'\n'));
        let end = end.ok_or(Error::TooLong { bytes: limit })?;
        let text = String::from_utf8_lossy(self.arrived().get(offset..end).unwrap_or_default());
        Ok((markup::plain(&text), end + 1))
    }

    pub fn take(&mut self) -> Option<u8> {
        let byte = self.peek(0)?;
        self.start += 1;
        if byte == b'\n' {
            (self.line, self.column, self.indent) = (self.line + 1, 0, 0);
        } else {
            self.indent += usize::from(self.indent == self.column && byte.is_ascii_whitespace());
            self.column += 1;
        }
        Some(byte)
    }

    pub fn skip(&mut self, bytes: usize) {
        for _ in 0..bytes {
            self.take();
        }
    }

    pub fn skip_line(&mut self) {
        while self.take().is_some_and(|byte| byte != b'\n') {}
    }

    /// Ends the input here.
    pub fn close(&mut self) {
        (self.start, self.is_ended) = (self.buffer.len(), true);
    }

    fn read_more(&mut self) {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut bytes = [0; READ_BYTES];
        let count = match self.input.read(&mut bytes) {
            Ok(count) => count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return,
            Err(error) => {
                self.failure = Some(error);
                0
            }
        };
        (self.is_ended, self.was_read_full) = (count == 0, count == READ_BYTES);
        // A line ends at CR without waiting to see whether LF follows.
        for &byte in &bytes[..count] {
            match (std::mem::replace(&mut self.is_after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r') => self.buffer.push(b'\n'),
                _ => self.buffer.push(byte),
            }
        }
    }
}

/// Each line that is not blank, trimmed, with its number. One that is too long is an error.
pub fn lines(input: impl Read) -> impl Iterator<Item = (usize, Result<String, Error>)> {
    let mut source = Source::new(input);
    let lines = std::iter::from_fn(move || {
        let number = source.line;
        if source.peek(0).is_none() {
            return source.failure.take().map(|error| (number, Err(error.into())));
        }
        let line = source.peek_line(0, MAX_LINE_BYTES).map(|(text, _)| text.trim().to_owned());
        source.skip_line();
        Some((number, line))
    });
    lines.filter(|(_, line)| !line.as_ref().is_ok_and(String::is_empty))
}
