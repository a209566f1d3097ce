//! Text as people save it.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use fourline_rules::{Game, Outcome, Shape};

/// Opens a file, or stdin for none or `-`. UTF-16, which Windows tools write, is read as UTF-8.
pub fn open(path: Option<&Path>) -> Result<impl BufRead + use<>> {
    let bytes: Box<dyn Read> = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => {
            Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
        }
        None => Box::new(io::stdin()),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(bytes)))
}

/// Longer than any position needs, with every move separated.
const LONGEST_LINE: usize = 4096;

/// Each line that is not blank, with its number. One that is too long is an error of its own.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<(usize, Result<String>)>> {
    let (mut bytes, mut number, mut previous) = (input.bytes().fuse(), 0, 0);
    let mut next_line = move || loop {
        let (mut line, mut is_ended) = (Vec::new(), false);
        // A line ends at LF, CR or both, and is given without waiting to see what follows.
        while !is_ended && let Some(byte) = bytes.next().transpose()? {
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => is_ended = true,
                _ if line.len() <= LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
        number += 1;
        match String::from_utf8_lossy(&line).trim().trim_start_matches('\u{feff}') {
            _ if line.len() > LONGEST_LINE => {
                return Ok(Some((number, Err(anyhow!("it is longer than {LONGEST_LINE} bytes")))));
            }
            "" if is_ended => {}
            "" => return Ok(None),
            text => return Ok(Some((number, Ok(text.to_owned())))),
        }
    };
    std::iter::from_fn(move || next_line().transpose())
}

/// Reads the positions of one input.
pub struct Positions {
    shape: Shape,
    scores_in_a_row: usize,
}

impl Positions {
    pub fn new(shape: Shape) -> Self {
        Self { shape, scores_in_a_row: 0 }
    }

    /// An unfinished game, and the score that follows it in a benchmark file. `7 2` is two moves,
    /// unless the three lines before it have shown that this is such a file.
    pub fn read(&mut self, line: &str) -> Result<(Game, Option<i32>)> {
        let scored = match line.split_whitespace().collect::<Vec<_>>()[..] {
            [run, score] if !run.contains(',') => score.parse().ok().map(|score| (run, score)),
            _ => None,
        };
        let (game, score) = match (Game::parse(self.shape, line), scored) {
            (whole, Some((run, score)))
                if self.scores_in_a_row >= 3
                    || whole.is_err() && (run.len() > 1 || run == "-" || score <= 0) =>
            {
                (Game::parse(self.shape, run)?, Some(score))
            }
            (whole, _) => (whole?, None),
        };
        self.scores_in_a_row = score.map_or(0, |_| self.scores_in_a_row + 1);
        match game.position().outcome() {
            Some(Outcome::Win(winner)) => bail!("the game is already over: {winner} has won"),
            Some(Outcome::Draw) => bail!("the game is already over: the board is full"),
            None => Ok((game, score)),
        }
    }
}
