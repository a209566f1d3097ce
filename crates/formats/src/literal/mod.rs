//! Reads a value written as JSON, or as Python or numpy prints it.
//!
//! It never reads past a value's closing bracket, so a program that sends one value and waits gets
//! its answer.

pub mod bounds;

use std::io::Read;

use serde_json::{Map, Value};

use crate::{Error, Expected, source::Source};

/// The most that one position may take. The largest are Kaggle's episodes, when they are indented.
pub const MAX_BYTES: usize = 1024 * 1024;
const MAX_DEPTH: usize = 32;

/// Takes one value from `source`.
pub fn read<R: Read>(source: &mut Source<R>) -> Result<Value, Error> {
    Parser { indent: source.indent, source, bytes: 0 }.value(0)
}

/// The fault of finding the next character of `source` there.
pub fn unexpected<R: Read>(source: &Source<R>, expected: Expected) -> Error {
    let rest = source.arrived();
    let found = String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().next().unwrap_or(' ');
    Error::Unexpected { expected, found, line: source.line, character: source.column + 1 }
}

/// Outside quotes, these non-ASCII bytes are taken for no-break spaces and byte order marks.
pub fn is_blank(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b"\xc2\xa0\xef\xbb\xbf".contains(&byte)
}

struct Parser<'a, R> {
    source: &'a mut Source<R>,
    /// How much of the value has been taken.
    bytes: usize,
    /// The blanks that begin the line on which the value began.
    indent: usize,
}

impl<R: Read> Parser<'_, R> {
    fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Option<u8>, Error> {
        if self.bytes > MAX_BYTES {
            return Err(Error::TooLong { bytes: MAX_BYTES });
        }
        let byte =
            self.source.peek(0).filter(|&byte| wanted(byte)).and_then(|_| self.source.take());
        self.bytes += usize::from(byte.is_some());
        Ok(byte)
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Vec<u8>, Error> {
        std::iter::from_fn(|| self.take_if(&wanted).transpose()).collect()
    }

    /// Skips blanks and comments, and shows the byte after them.
    fn next_in_value(&mut self) -> Result<u8, Error> {
        loop {
            self.take_while(is_blank)?;
            if self.take_if(|byte| byte == b'#')?.is_none() {
                return self.source.peek(0).ok_or(Error::Unclosed);
            }
            self.take_while(|byte| byte != b'\n')?;
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value, Error> {
        if depth > MAX_DEPTH {
            return Err(Error::TooDeep { most: MAX_DEPTH });
        }
        let first = self.next_in_value()?;
        self.take_if(|byte| b"{[(".contains(&byte))?;
        match first {
            b'{' => self.items(b'}', depth, Self::entry).map(Map::from_iter).map(Value::Object),
            b'[' => self.items(b']', depth, Self::value).map(Value::Array),
            b'(' => self.items(b')', depth, Self::value).map(Value::Array),
            quote @ (b'"' | b'\'') => self.string(quote),
            _ => self.word(depth),
        }
    }

    fn items<T>(
        &mut self,
        close: u8,
        depth: usize,
        item: fn(&mut Self, usize) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let (mut items, mut is_separated) = (Vec::new(), true);
        loop {
            let next = self.next_in_value()?;
            if self.take_if(|byte| byte == close)?.is_some() {
                return Ok(items);
            }
            let is_new_line = bounds::is_at_line_start(self.source, self.indent);
            let is_new_value = !items.is_empty() && bounds::opens_a_board(self.source);
            if is_new_line && (is_new_value || !is_separated && next != b'[') {
                return Err(Error::Unclosed);
            }
            // numpy prints rows and cells with no commas between them.
            if !(is_separated || close == b']' && matches!(next, b'[' | b'-' | b'\'' | b'0'..=b'9'))
            {
                return Err(unexpected(self.source, Expected::CommaOrBracket));
            }
            items.push(item(self, depth + 1)?);
            self.next_in_value()?;
            is_separated = self.take_if(|byte| byte == b',')?.is_some();
        }
    }

    fn entry(&mut self, depth: usize) -> Result<(String, Value), Error> {
        let key = match self.value(depth)? {
            Value::String(key) => key,
            // Writing such a key as text would double the escapes in it at each level of nesting.
            Value::Array(_) | Value::Object(_) => String::new(),
            key => key.to_string(),
        };
        self.next_in_value()?;
        match self.take_if(|byte| byte == b':')? {
            Some(_) => Ok((key, self.value(depth)?)),
            None => Err(unexpected(self.source, Expected::Colon)),
        }
    }

    /// Escapes are kept as written: no key or value that matters here has any.
    fn string(&mut self, quote: u8) -> Result<Value, Error> {
        self.take_if(|_| true)?;
        let mut bytes = Vec::new();
        loop {
            match self.take_if(|byte| byte != b'\n')?.ok_or(Error::Unclosed)? {
                byte if byte == quote => return Ok(String::from_utf8_lossy(&bytes).into()),
                b'\\' => bytes.extend([b'\\'].into_iter().chain(self.take_if(|_| true)?)),
                byte => bytes.push(byte),
            }
        }
    }

    fn word(&mut self, depth: usize) -> Result<Value, Error> {
        let word =
            self.take_while(|byte| byte.is_ascii_alphanumeric() || b"+-._".contains(&byte))?;
        let word = String::from_utf8_lossy(&word);
        Ok(match (&*word, self.source.peek(0)) {
            ("", _) => return Err(unexpected(self.source, Expected::Value)),
            ("u" | "b", Some(quote @ (b'"' | b'\''))) => self.string(quote)?,
            // A call such as `np.int64(0)` or `array([…])` stands for its first argument.
            (_, Some(b'(')) => self.value(depth + 1)?.get(0).cloned().unwrap_or_default(),
            // A keyword argument, such as `dtype=int8`.
            (_, Some(b'=')) => {
                self.take_if(|_| true)?;
                self.value(depth + 1)?
            }
            ("True", _) => true.into(),
            ("False", _) => false.into(),
            ("None", _) => Value::Null,
            // numpy prints a whole float as `1.`, which JSON does not allow.
            _ => serde_json::from_str(word.strip_suffix('.').unwrap_or(&word))
                .unwrap_or_else(|_| word.into()),
        })
    }
}
