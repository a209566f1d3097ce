//! A review in plain words, for the command line and the API. The site has its own, in its catalogue.

use std::fmt;

use fourline_rules::{Cell, Column};

use super::{Estimate, Explanation, Idea, Review, ReviewedMove, Verdict};
use crate::{moves_to_win, perfect::sort_naturally};

fn sentences(texts: impl IntoIterator<Item = Option<String>>) -> String {
    texts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl Review {
    /// The turning point, as in "Move 14 lost a won game. Column 3 wins for Yellow in 6 moves." With
    /// none, it says who was winning all along.
    pub fn summary(&self) -> String {
        let Some(ply) = self.turning_point() else { return self.summary_without_a_turn() };
        let played = &self.moves[ply];
        let what = match played.verdict {
            Verdict::Mistake => "let a win slip to a draw",
            _ if played.best_score > Some(0) => "lost a won game",
            _ => "lost a drawn game",
        };
        sentences([Some(format!("Move {} {what}.", played.position.ply() + 1)), played.advice()])
    }

    fn summary_without_a_turn(&self) -> String {
        if self.moves.iter().any(|each| each.verdict == Verdict::Unproven) {
            return "No proven move changed the result.".into();
        }
        let start = self.moves.first().map(|first| (first.position.turn(), first.best_score));
        let leader = match start {
            Some((mover, Some(1..))) => Some(mover),
            Some((mover, Some(..=-1))) => Some(!mover),
            _ => None,
        };
        let lead = leader.map(|leader| format!("{leader} was winning from the start."));
        sentences([lead, Some("No move changed the result.".into())])
    }
}

impl ReviewedMove {
    /// What the move leads to and, if another is better, what that one does.
    pub fn comment(&self) -> String {
        sentences([self.result().or(Some("Not proven in the time allowed.".into())), self.advice()])
    }

    /// The same, with the explanation beside the line that it is about.
    pub fn lesson(&self) -> String {
        let Some(found) = &self.explanation else { return self.comment() };
        let (how, result, advice) = (Some(found.to_string()), self.result(), self.advice());
        let other = found.colour;
        let (opened, left) = match found.conceded {
            Some(hole) if hole.column() == self.column => {
                (Some(format!("This disc lets {other} play on top of it.")), None)
            }
            Some(_) => (None, Some(format!("That column also takes a hole that {other} needs."))),
            None => (None, None),
        };
        match found.idea {
            Idea::MissedWin => sentences([how, result]),
            Idea::MissedBlock | Idea::UnderThreat => sentences([how, advice]),
            Idea::WastedThreat => sentences([how, result, advice]),
            _ if found.colour == self.position.turn() => sentences([result, advice, how]),
            _ => sentences([result, opened, how, advice, left]),
        }
    }

    /// The better move that the comment names: the first of the better line, or else the most natural
    /// of the best moves.
    #[doc(hidden)]
    pub fn advised_column(&self) -> Option<Column> {
        let mut columns = self.best_columns.clone();
        sort_naturally(&self.position, &mut columns);
        self.better_line
            .first()
            .or(columns.first())
            .copied()
            .filter(|_| self.verdict != Verdict::Best)
    }

    fn result(&self) -> Option<String> {
        let (mover, other) = (self.position.turn(), !self.position.turn());
        // An unproven move has a line only if it loses by force.
        let refuted_in = Some(self.line.len().div_ceil(2)).filter(|&moves| moves > 0);
        let (winner, moves) = match self.score {
            Some(0) => return Some("With best play it is a draw.".into()),
            Some(score) => {
                (if score > 0 { mover } else { other }, moves_to_win(&self.position, score)?)
            }
            None => (other, refuted_in?),
        };
        Some(match moves {
            1 if winner == mover => format!("{winner} wins."),
            1 => format!("{winner} can now win at once."),
            _ if winner == mover => format!("This wins for {winner} in {moves} moves."),
            _ => format!("{winner} can now force a win in {moves} moves."),
        })
    }

    fn advice(&self) -> Option<String> {
        let (mover, column) = (self.position.turn(), self.advised_column()?);
        let wins_at_once =
            self.position.after(column).is_ok_and(|after| after.winning_cells().count() > 0);
        let length = self.best_score.map(|best| (best > 0, moves_to_win(&self.position, best)));
        Some(match length {
            _ if wins_at_once => format!("Column {column} wins for {mover} at once."),
            None => format!("Column {column} avoids that."),
            Some((_, None)) => format!("Column {column} holds the draw."),
            Some((true, Some(moves))) => {
                format!("Column {column} wins for {mover} in {moves} moves.")
            }
            Some((false, Some(moves))) => {
                format!("Column {column} holds out longest: {} then needs {moves} moves.", !mover)
            }
        })
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Estimate: {}% for the mover.", self.percent)?;
        if self.is_doubtful() {
            write!(f, " Column {} looks better, at {}%.", self.best_column, self.best_percent)?;
        }
        Ok(())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, other) = (self.colour, !self.colour);
        let Some(hole) = self.threats.first() else { return Ok(()) };
        let parity = if hole.row() % 2 == 1 { "odd" } else { "even" };
        let text = match self.idea {
            Idea::MissedWin => format!("A missed win: {side} could have won at {hole}."),
            Idea::MissedBlock => {
                format!(
                    "A missed block: {side} was about to win at {hole}, so {other} had to block there."
                )
            }
            Idea::UnderThreat => {
                format!("Played under a threat: {side} can now win on top of this disc, at {hole}.")
            }
            Idea::WastedThreat => format!(
                "A wasted {parity} threat: {side} had one at {hole}. This disc goes under it, so \
                 {other} can block it."
            ),
            Idea::Middle => {
                let [played, better] = self.lines_through.unwrap_or_default();
                format!(
                    "The middle matters: at {hole}, {side} had {better} ways left to make a line. The hole \
                     that was played has only {played}."
                )
            }
            Idea::ForcingSequence => {
                let own = self.sequence.iter().step_by(2).map(|cell| cell.column().to_string());
                format!(
                    "A forcing sequence: {side} plays columns {}. {other} must block each threat, until \
                     there are two at once. {}",
                    own.collect::<Vec<_>>().join(", "),
                    self.why_both_win()
                )
            }
            Idea::LastingThreat => {
                let threats = match self.threats[..] {
                    [one, another] => format!("threats at {one} and at {another}"),
                    _ => format!("a threat at {hole}"),
                };
                format!(
                    "{} {other} can never play under a threat, so it is left with fewer safe moves.",
                    self.how_it_gets(&threats)
                )
            }
            Idea::OddThreat | Idea::EvenThreat | Idea::Zugzwang => {
                let threat = match self.idea {
                    Idea::Zugzwang => format!("a threat at {hole}"),
                    _ => format!("an {parity} threat at {hole}"),
                };
                format!(
                    "{} In the end {other} runs out of safe moves (zugzwang) and must play under it.",
                    self.how_it_gets(&threat)
                )
            }
            Idea::AllowedDoubleThreat
            | Idea::MissedDoubleThreat
            | Idea::DoubleThreat
            | Idea::MagicSeven => {
                format!("{} {}", self.how_it_gets("two threats at once"), self.why_both_win())
            }
        };
        f.write_str(&text)
    }
}

impl Explanation {
    fn how_it_gets(&self, threats: &str) -> String {
        let side = self.colour;
        match (self.set_up.map(Cell::column), self.moves_to_set_up()) {
            (None, _) => format!("{side} already has {threats}, which now decides the game."),
            (Some(column), 1) => format!("With column {column}, {side} makes {threats}."),
            (Some(_), moves) => {
                format!("Within {moves} moves of best play, {side} makes {threats}.")
            }
        }
    }

    fn why_both_win(&self) -> String {
        let [one, other] = [0, 1].map(|index| self.threats[index].column());
        let stacked =
            format!("one above the other in column {one}, so blocking the lower opens the upper");
        if one != other {
            format!(
                "The two are in columns {one} and {other}, and {} can block only one.",
                !self.colour
            )
        } else if self.is_magic_seven {
            format!("It is a magic 7: a row and a diagonal end {stacked}.")
        } else {
            format!("They lie {stacked}.")
        }
    }
}
