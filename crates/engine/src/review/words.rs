//! A review in plain words.

use std::fmt;

use fourline_rules::Column;

use super::{Estimate, Explanation, Idea, Review, ReviewedMove, Verdict};
use crate::{moves_to_win, perfect::sort_naturally};

/// A gap of fewer percentage points than this is within the evaluation's usual error.
const DOUBTFUL: u8 = 15;

impl Review {
    /// The turning point, as in "Move 14 lost a won game. Column 3 wins in 6."
    pub fn summary(&self) -> String {
        let Some(ply) = self.turning_point() else {
            let is_whole = self.moves.iter().all(|each| each.verdict != Verdict::Unproven);
            return format!("No {}move changed the result.", if is_whole { "" } else { "proven " });
        };
        let played = &self.moves[ply];
        let what = match played.verdict {
            Verdict::Mistake => "let a win slip to a draw",
            _ if played.best_score > Some(0) => "lost a won game",
            _ => "lost a drawn game",
        };
        format!(
            "Move {} {what}. {}",
            played.position.ply() + 1,
            played.advice().unwrap_or_default()
        )
    }
}

impl ReviewedMove {
    /// What the move leads to and, if another is better, what that one does.
    pub fn comment(&self) -> String {
        let Some(score) = self.score else { return "Not proven in the time allowed.".into() };
        let mover = self.position.turn();
        let result = match moves_to_win(&self.position, score) {
            None => "With perfect play it is a draw.".into(),
            Some(1) if score > 0 => format!("{mover} wins."),
            Some(moves) if score > 0 => format!("It wins in {moves}."),
            Some(moves) => format!("{} can win in {moves}.", !mover),
        };
        self.advice().map_or(result.clone(), |advice| format!("{result} {advice}"))
    }

    /// The most natural of the best moves, unless the move that was played is one of them.
    #[doc(hidden)]
    pub fn advised_column(&self) -> Option<Column> {
        let mut columns = self.best_columns.clone();
        sort_naturally(&self.position, &mut columns);
        columns.first().copied().filter(|_| self.verdict != Verdict::Best)
    }

    fn advice(&self) -> Option<String> {
        let (best, column) = (self.best_score?, self.advised_column()?);
        Some(match moves_to_win(&self.position, best) {
            None => format!("Column {column} holds the draw."),
            Some(1) if best > 0 => format!("Column {column} wins at once."),
            Some(moves) if best > 0 => format!("Column {column} wins in {moves}."),
            Some(moves) => format!("Column {column} holds out for {moves}."),
        })
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Estimate: {}% for the mover.", self.percent)?;
        if self.best_percent.saturating_sub(self.percent) >= DOUBTFUL {
            write!(f, " Column {} looks better, at {}%.", self.best_column, self.best_percent)?;
        }
        Ok(())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, other) = (self.colour, !self.colour);
        let Some(hole) = self.threats.first() else { return Ok(()) };
        let column = self.set_up.unwrap_or(*hole).column();
        let parity = if hole.row() % 2 == 1 { "odd" } else { "even" };
        match self.idea {
            Idea::MissedWin => write!(f, "A missed win: {side} had a line at {hole}."),
            Idea::MissedBlock => write!(f, "A missed block: {side} wins at {hole}."),
            Idea::UnderThreat => write!(f, "Played under a threat: {side} wins on top, at {hole}."),
            Idea::AllowedDoubleThreat => {
                write!(f, "It allows two threats at once: {side} plays column {column}.")
            }
            Idea::MissedDoubleThreat => {
                write!(f, "A missed chance: column {column} gave {side} two threats at once.")
            }
            Idea::WastedThreat => {
                write!(f, "A wasted {parity} threat: {other} can now block it, at {hole}.")
            }
            Idea::OddThreat | Idea::EvenThreat => write!(
                f,
                "An {parity} threat: {side} {} one at {hole}. With perfect play, {other} runs out of \
                 moves and must play under it.",
                if self.set_up.is_some() { "can make" } else { "has" }
            ),
        }
    }
}
