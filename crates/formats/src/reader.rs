//! Splits an input into positions, and gives each as soon as it is whole.

use std::io::Read;

use crate::{
    Error, Expected, Options, Reading, forms, grid, link,
    literal::{self, MAX_BYTES, bounds},
    markup::{self, is_fence, is_filler},
    moves, score,
    source::{MAX_LINE_BYTES, Source},
};

/// Reads the one position that `text` holds. Blank text is the empty board.
pub fn read(text: &str, options: &Options) -> Result<Reading, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::TooLong { bytes: MAX_BYTES });
    }
    let mut entries = Reader::new(text.as_bytes(), *options);
    let (first, second) = (entries.next(), entries.next());
    // Moves may be spread over lines, as numbered ones often are.
    let as_moves = || {
        let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !is_fence(line));
        let joined = lines.collect::<Vec<_>>().join(" ");
        moves::read(&joined, options.shape(), options.zero_based).map(Reading::Moves)
    };
    match (first, second) {
        (Some(only), None) => only.reading,
        (None, _) if text.trim().is_empty() => as_moves(),
        (None, _) => Err(Error::NoPosition),
        (Some(first), Some(second)) => as_moves().or_else(|fault| match second.reading {
            Err(Error::Numbering(_)) => Err(fault),
            other => {
                first.reading.and(other).and(Err(Error::SeveralPositions { line: second.line }))
            }
        }),
    }
}

/// As [`read`], and it allows a score after a run of moves. See [`Reader::with_scores`].
pub fn read_with_score(text: &str, options: &Options) -> Result<(Reading, Option<i32>), Error> {
    score::read(text, 0, |text| read(text, options))
}

/// A position of the input, or the reason why some of its text is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub reading: Result<Reading, Error>,
    /// The score after its moves. See [`Reader::with_scores`].
    pub score: Option<i32>,
    /// Whether it has a score and the lines beside it have none, so that it may be a mistake.
    pub is_lone_score: bool,
}

/// The positions of an input, in any mix of forms. After a bad one it goes on with the next.
pub struct Reader<R> {
    source: Source<R>,
    options: Options,
    allows_scores: bool,
    is_by_line: bool,
    scores_in_a_row: usize,
    /// From a caption, for the grid under it.
    mover: Option<char>,
    leftover: Leftover,
}

/// What is left of the last entry. It is skipped only later, since skipping may have to wait.
enum Leftover {
    Nothing,
    Line,
    Separators,
    BrokenValue { indent: usize },
    Footer { width: Option<usize> },
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, options: Options) -> Self {
        Self {
            source: Source::new(input),
            options,
            allows_scores: false,
            is_by_line: false,
            scores_in_a_row: 0,
            mover: None,
            leftover: Leftover::Nothing,
        }
    }

    /// Allows a score after a run of moves, as benchmark files have.
    pub fn with_scores(self) -> Self {
        Self { allows_scores: true, ..self }
    }

    /// Gives exactly one entry for each line. A blank one is [`Error::NoPosition`].
    pub fn by_line(self) -> Self {
        Self { is_by_line: true, ..self }
    }

    fn skip_leftover(&mut self) {
        let source = &mut self.source;
        match std::mem::replace(&mut self.leftover, Leftover::Nothing) {
            Leftover::Nothing => {}
            Leftover::Line => source.skip_line(),
            Leftover::Separators => bounds::skip_separators(source),
            Leftover::BrokenValue { indent } => bounds::skip_broken(source, indent),
            Leftover::Footer { width } => grid::extent::skip_footer(source, width),
        }
    }

    /// Reads what starts here, unless it is a line with no position, such as a comment.
    fn entry(&mut self) -> Option<Entry> {
        let (line, options) = (self.source.line, self.options);
        let start = bounds::start(&mut self.source, 0);
        if let Some(start) = start.as_ref().filter(|start| start.is_certain) {
            return Some(self.value(start.offset));
        }
        self.leftover = Leftover::Line;
        let text = match (self.source.peek_line(0, MAX_LINE_BYTES), &start) {
            (Ok((text, _)), _) => text,
            (Err(_), Some(start)) => return Some(self.value(start.offset)),
            (Err(error), None) => return Some(Entry::new(line, Err(error))),
        };
        let is_link = link::is_link(&text);
        if let Some(mover) = markup::mover(&text).filter(|_| !is_link) {
            self.mover = Some(mover);
            return None;
        }
        // A line that also ends with `#` is a comment only if it starts no grid.
        let is_comment = text.trim_start().starts_with('#');
        if is_filler(text.trim()) && !is_link || is_comment && !text.trim_end().ends_with('#') {
            return None;
        }
        if self.source.column > self.source.indent && start.is_none() && !is_comment {
            let fault = literal::unexpected(&self.source, Expected::EndOfLine);
            return Some(Entry::new(line, Err(fault)));
        }
        if let Some(lines) = grid::extent::take(&mut self.source, &options) {
            let mover = self.mover.or_else(|| grid::extent::take_caption(&mut self.source));
            let position = grid::read(&lines, &Options { mover, ..options });
            self.leftover = match &position {
                Err(Error::TooFewRows { .. }) => Leftover::Nothing,
                other => Leftover::Footer {
                    width: other.as_ref().ok().map(|found| found.shape().width()),
                },
            };
            return Some(Entry::new(line, position.map(Reading::from)));
        }
        let text = self.with_later_numbers(text);
        Some(match start {
            _ if is_comment => return None,
            Some(start) if !is_link => self.value(start.offset),
            _ => Entry { line, ..self.line(&text, |text| forms::line(text, &options)) },
        })
    }

    /// Joins the lines that carry on with the numbered moves of this one, as far as they have arrived.
    fn with_later_numbers(&mut self, mut text: String) -> String {
        while moves::first_number(&text) == Some(1)
            && text.len() < MAX_LINE_BYTES
            && let Ok((_, next)) = self.source.peek_line(0, MAX_LINE_BYTES)
            && self.source.has_arrived(next)
            && let Ok((more, _)) = self.source.peek_line(next, MAX_LINE_BYTES)
            && moves::first_number(&more) > Some(1)
        {
            self.source.skip(next);
            text = format!("{text} {more}");
        }
        text
    }

    fn value(&mut self, offset: usize) -> Entry {
        self.source.skip(offset);
        bounds::enter_list(&mut self.source);
        let (line, indent) = (self.source.line, self.source.indent);
        let value = literal::read(&mut self.source);
        self.leftover =
            if value.is_ok() { Leftover::Separators } else { Leftover::BrokenValue { indent } };
        if matches!(value, Err(Error::TooLong { .. })) {
            self.source.close();
        }
        Entry::new(line, value.and_then(|value| forms::value(&value, &self.options)))
    }

    /// The current line as an entry of its own, whatever it holds.
    fn whole_line(&mut self) -> Entry {
        let (line, options) = (self.source.line, self.options);
        self.leftover = Leftover::Line;
        match self.source.peek_line(0, MAX_BYTES) {
            Ok((text, _)) if text.trim().is_empty() => Entry::new(line, Err(Error::NoPosition)),
            Ok((text, _)) => self.line(&text, |text| read(text, &options)),
            Err(error) => Entry::new(line, Err(error)),
        }
    }

    fn line(&mut self, text: &str, read: impl Fn(&str) -> Result<Reading, Error>) -> Entry {
        let line = self.source.line;
        if !self.allows_scores {
            return Entry::new(line, read(text));
        }
        match score::read(text, self.scores_in_a_row, read) {
            Ok((reading, score)) => {
                let is_lone_score =
                    score.is_some() && self.scores_in_a_row == 0 && !self.is_next_line_scored();
                Entry { line, reading: Ok(reading), score, is_lone_score }
            }
            Err(error) => Entry::new(line, Err(error)),
        }
    }

    /// It looks only at what has arrived, so that the answer to this line never waits.
    fn is_next_line_scored(&self) -> bool {
        let mut later = self.source.arrived().split(|&byte| byte == b'\n').skip(1);
        let next = later.find(|line| !line.trim_ascii().is_empty()).unwrap_or_default();
        score::is_scored(&String::from_utf8_lossy(next))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            self.skip_leftover();
            if self.source.peek(0).is_none() {
                let failure = self.source.failure.take()?;
                return Some(Entry::new(self.source.line, Err(failure.into())));
            }
            if let Some(entry) =
                if self.is_by_line { Some(self.whole_line()) } else { self.entry() }
            {
                self.mover = None;
                if entry.reading.is_ok() {
                    self.scores_in_a_row = entry.score.map_or(0, |_| self.scores_in_a_row + 1);
                }
                return Some(entry);
            }
        }
    }
}

impl Entry {
    fn new(line: usize, reading: Result<Reading, Error>) -> Self {
        Self { line, reading, score: None, is_lone_score: false }
    }
}
