//! Reads a stream of values written as JSON or as Python prints them.
//!
//! It never reads past a value's closing bracket, so a program that sends one value and waits gets
//! its answer. After a fault it carries on at the next value.

use std::io::{self, BufRead};

use serde_json::{Map, Value};

const MAX_BYTES: usize = 256 * 1024;
const MAX_DEPTH: usize = 32;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("expected {expected} but found {found} at line {line}, character {character}")]
    Unexpected { expected: &'static str, found: String, line: usize, character: usize },
    #[error("the gamestate is cut short: a bracket or quote is never closed")]
    Unclosed,
    #[error("the gamestate is longer than the limit of {} KB", MAX_BYTES / 1024)]
    TooLong,
    #[error("the gamestate is nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("cannot read the input: {0}")]
    Io(#[from] io::Error),
}

pub struct Literals<R> {
    input: R,
    line: usize,
    /// Bytes read of the current line, and of the current value.
    in_line: usize,
    in_value: usize,
    /// The blanks that begin the current line, and those of the line on which the value began.
    indent: usize,
    value_indent: usize,
    /// Whether the values are the items of one list, which is read an item at a time.
    is_in_list: bool,
    state: State,
}

enum State {
    Reading,
    AfterFault,
    Ended,
}

impl<R: BufRead> Iterator for Literals<R> {
    /// A value or a fault, with the line on which it starts.
    type Item = (usize, Result<Value, Fault>);

    fn next(&mut self) -> Option<Self::Item> {
        let start = match self.state {
            State::Ended => return None,
            State::AfterFault => self.skip_to_next_value(),
            State::Reading => self.skip_separators(),
        };
        let (line, value) = (self.line, start.transpose()?.and_then(|_| self.outermost()));
        self.state = match value {
            Ok(_) => State::Reading,
            Err(Fault::Io(_) | Fault::TooLong) => State::Ended,
            Err(_) => State::AfterFault,
        };
        Some((line, value))
    }
}

impl<R: BufRead> Literals<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            line: 1,
            in_line: 0,
            in_value: 0,
            indent: 0,
            value_indent: 0,
            is_in_list: false,
            state: State::Reading,
        }
    }

    fn peek(&mut self) -> Result<Option<u8>, Fault> {
        if self.in_value > MAX_BYTES {
            return Err(Fault::TooLong);
        }
        Ok(self.input.fill_buf()?.first().copied())
    }

    fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Option<u8>, Fault> {
        let byte = self.peek()?.filter(|&byte| wanted(byte));
        if let Some(byte) = byte {
            self.input.consume(1);
            self.in_value += 1;
            let is_indenting = self.indent == self.in_line && byte.is_ascii_whitespace();
            self.indent = if byte == b'\n' { 0 } else { self.indent + usize::from(is_indenting) };
            self.in_line = if byte == b'\n' { 0 } else { self.in_line + 1 };
            self.line += usize::from(byte == b'\n');
        }
        Ok(byte)
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Vec<u8>, Fault> {
        std::iter::from_fn(|| self.take_if(&wanted).transpose()).collect()
    }

    /// Skips spaces, comments and byte order marks, and shows the byte after them.
    fn skip_blanks(&mut self) -> Result<Option<u8>, Fault> {
        // Outside quotes, non-ASCII bytes are taken for the no-break spaces that web pages leave.
        let is_blank =
            |byte: u8| byte.is_ascii_whitespace() || b"\xc2\xa0\xef\xbb\xbf".contains(&byte);
        loop {
            self.take_while(is_blank)?;
            if self.take_if(|byte| byte == b'#')?.is_none() {
                return self.peek();
            }
            self.take_while(|byte| byte != b'\n')?;
        }
    }

    fn skip_separators(&mut self) -> Result<Option<u8>, Fault> {
        loop {
            self.in_value = 0;
            match self.skip_blanks()? {
                Some(b',') => {}
                Some(b']') if self.is_in_list => self.is_in_list = false,
                next => return Ok(next),
            }
            self.take_if(|_| true)?;
        }
    }

    /// Whether a gamestate, rather than a part of one, starts here at the beginning of a line.
    fn is_at_next_value(&mut self) -> Result<bool, Fault> {
        let mut ahead = self.input.fill_buf()?.iter().filter(|byte| !byte.is_ascii_whitespace());
        let opens =
            matches!((ahead.next(), ahead.next()), (Some(b'{'), _) | (Some(b'['), Some(b'[')));
        Ok(opens && self.in_line == self.indent && self.indent <= self.value_indent)
    }

    fn skip_to_next_value(&mut self) -> Result<Option<u8>, Fault> {
        while self.peek()?.is_some() && !self.is_at_next_value()? {
            if self.take_if(|_| true)? == Some(b'\n') {
                self.in_value = 0;
            }
        }
        self.skip_separators()
    }

    /// A value, which may follow `name =` as in a program, or be the first of a list of them.
    fn outermost(&mut self) -> Result<Value, Fault> {
        const EXPECTED: &str = "a gamestate, which starts with { or [";
        self.value_indent = self.indent;
        if !self.take_while(|byte| byte.is_ascii_alphabetic() || b"_ ".contains(&byte))?.is_empty()
        {
            let next = self.peek()?.unwrap_or(b'\n');
            self.take_if(|byte| b"=:".contains(&byte))?
                .ok_or_else(|| self.unexpected(EXPECTED, next))?;
        }
        match self.next_in_value()? {
            b'{' => self.value(0),
            b'[' => {
                self.take_if(|_| true)?;
                if self.next_in_value()? != b'{' {
                    return self.items(b']', 0, Self::value).map(Value::Array);
                }
                (self.is_in_list, self.value_indent) = (true, self.indent);
                self.value(0)
            }
            other => Err(self.unexpected(EXPECTED, other)),
        }
    }

    fn unexpected(&mut self, expected: &'static str, byte: u8) -> Fault {
        let rest = self.input.fill_buf().unwrap_or_default();
        let character = String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().next();
        let found = format!("{:?}", character.unwrap_or(char::from(byte)));
        Fault::Unexpected { expected, found, line: self.line, character: self.in_line + 1 }
    }

    fn next_in_value(&mut self) -> Result<u8, Fault> {
        self.skip_blanks()?.ok_or(Fault::Unclosed)
    }

    fn value(&mut self, depth: usize) -> Result<Value, Fault> {
        if depth > MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        let first = self.next_in_value()?;
        self.take_if(|byte| b"{[(".contains(&byte))?;
        match first {
            b'{' => self.items(b'}', depth, Self::entry).map(Map::from_iter).map(Value::Object),
            b'[' => self.items(b']', depth, Self::value).map(Value::Array),
            b'(' => self.items(b')', depth, Self::value).map(Value::Array),
            quote @ (b'"' | b'\'') => self.string(quote),
            _ => self.word(first, depth),
        }
    }

    fn items<T>(
        &mut self,
        close: u8,
        depth: usize,
        item: fn(&mut Self, usize) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let (mut items, mut separated) = (Vec::new(), true);
        loop {
            let next = self.next_in_value()?;
            if self.take_if(|byte| byte == close)?.is_some() {
                return Ok(items);
            }
            if self.is_at_next_value()? {
                return Err(Fault::Unclosed);
            }
            // numpy prints rows and cells with no commas between them.
            if !(separated || close == b']' && matches!(next, b'[' | b'-' | b'0'..=b'9')) {
                return Err(self.unexpected("a comma or a closing bracket", next));
            }
            items.push(item(self, depth + 1)?);
            self.next_in_value()?;
            separated = self.take_if(|byte| byte == b',')?.is_some();
        }
    }

    fn entry(&mut self, depth: usize) -> Result<(String, Value), Fault> {
        let key = match self.value(depth)? {
            Value::String(key) => key,
            // Writing such a key as text would double the escapes in it at each level of nesting.
            Value::Array(_) | Value::Object(_) => String::new(),
            key => key.to_string(),
        };
        let next = self.next_in_value()?;
        match self.take_if(|byte| byte == b':')? {
            Some(_) => Ok((key, self.value(depth)?)),
            None => Err(self.unexpected("a colon", next)),
        }
    }

    /// Escapes are kept as written: no key or value that matters here has any.
    fn string(&mut self, quote: u8) -> Result<Value, Fault> {
        self.take_if(|_| true)?;
        let mut bytes = Vec::new();
        loop {
            match self.take_if(|byte| byte != b'\n')?.ok_or(Fault::Unclosed)? {
                byte if byte == quote => return Ok(String::from_utf8_lossy(&bytes).into()),
                b'\\' => bytes.extend([b'\\'].into_iter().chain(self.take_if(|_| true)?)),
                byte => bytes.push(byte),
            }
        }
    }

    fn word(&mut self, first: u8, depth: usize) -> Result<Value, Fault> {
        let word =
            self.take_while(|byte| byte.is_ascii_alphanumeric() || b"+-._".contains(&byte))?;
        let word = String::from_utf8_lossy(&word);
        Ok(match (&*word, self.peek()?) {
            ("", _) => return Err(self.unexpected("a value", first)),
            ("u" | "b", Some(quote @ (b'"' | b'\''))) => self.string(quote)?,
            // A call such as `np.int64(0)` or `array([…])` stands for its argument.
            (_, Some(b'(')) => self.value(depth + 1)?.get(0).cloned().unwrap_or_default(),
            ("True", _) => true.into(),
            ("False", _) => false.into(),
            ("None", _) => Value::Null,
            _ => serde_json::from_str(&word).unwrap_or_else(|_| word.into()),
        })
    }
}
