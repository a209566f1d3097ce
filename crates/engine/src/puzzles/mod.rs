//! Puzzles on 7×6. A puzzle is only a position: the solver says what it asks and what answers it.

mod generate;
mod themes;

use std::{fmt, str::FromStr, sync::LazyLock};

use fourline_rules::{Column, Game, Position, Shape};

pub use self::{generate::generate, themes::Theme};
use crate::{
    SolveError, Solver, Stop, moves_to_win,
    perfect::{score_of_win_in, sort_naturally},
    tactics::playable_threats,
};

/// The most moves that a puzzle's win may take.
const LONGEST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    WinIn(usize),
    /// Find the only move that does not lose.
    Defend,
}

/// It is written as one line: moves, goal, grade and themes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub goal: Goal,
    /// From 1, the easiest, to 5.
    pub grade: usize,
    pub themes: Vec<Theme>,
}

/// How far some moves have come.
#[derive(Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Solved,
    /// The last move misses the goal.
    Wrong,
}

pub fn shipped() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("puzzles.txt").lines();
        lines.map(|line| line.parse().expect("the puzzles are well formed")).collect()
    });
    &PUZZLES
}

/// The length of the mover's fastest win, if it is short enough for a puzzle.
fn short_win(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
) -> Result<Option<usize>, SolveError> {
    if !solver.reaches(position, score_of_win_in(position, LONGEST), stop, u64::MAX)? {
        return Ok(None);
    }
    Ok(moves_to_win(position, solver.solve(position, stop)?))
}

impl Puzzle {
    /// The puzzle that a 7×6 position poses, if any.
    pub fn prove(
        solver: &mut Solver,
        game: &Game,
        stop: &Stop,
    ) -> Result<Option<Self>, SolveError> {
        let position = game.position();
        let (goal, line) = match short_win(solver, position, stop)? {
            Some(moves) => (Goal::WinIn(moves), solver.main_line(*position, stop)?),
            None => match Self::peril(solver, position, stop)? {
                Some(lost) => (Goal::Defend, solver.main_line(lost, stop)?),
                None => return Ok(None),
            },
        };
        let (grade, themes) = (themes::grade(&line), themes::of(&line));
        Ok(Some(Self { game: game.clone(), goal, grade, themes }))
    }

    /// If one move holds and all the rest lose soon, the position after the wrong move that is
    /// hardest to refute. A plain block is no puzzle.
    fn peril(
        solver: &mut Solver,
        position: &Position,
        stop: &Stop,
    ) -> Result<Option<Position>, SolveError> {
        if !playable_threats(position, !position.turn()).is_empty() {
            return Ok(None);
        }
        let (mut saving, mut hardest) = (None, None);
        for (column, child) in position.children() {
            match short_win(solver, &child, stop)? {
                Some(moves) if hardest.is_none_or(|(most, _)| moves > most) => {
                    hardest = Some((moves, child))
                }
                Some(_) => {}
                None if saving.replace(column).is_some() => return Ok(None),
                None => {}
            }
        }
        let (Some(saving), Some((2.., lost))) = (saving, hardest) else { return Ok(None) };
        Ok(solver.move_reaches(position, saving, 0, stop)?.then_some(lost))
    }

    /// The positions of a 7×6 game in which `colour` had a short win and let it go, or overlooked a win
    /// in one or two while it kept a slower one.
    pub fn missed_wins(
        solver: &mut Solver,
        game: &Game,
        colour: fourline_rules::Colour,
        stop: &Stop,
    ) -> Result<Vec<Self>, SolveError> {
        let (mut before, mut found) = (Game::new(Shape::STANDARD), Vec::new());
        for (position, column) in game.history() {
            if position.turn() == colour
                && let Some(moves) = short_win(solver, &position, stop)?
            {
                let enough = if moves <= 2 { score_of_win_in(&position, moves) } else { 1 };
                if !solver.move_reaches(&position, column, enough, stop)? {
                    found.extend(Self::prove(solver, &before, stop)?);
                }
            }
            before.play(column).expect("it was played");
        }
        Ok(found)
    }

    fn score_needed(&self) -> i32 {
        match self.goal {
            Goal::WinIn(moves) => score_of_win_in(self.game.position(), moves),
            Goal::Defend => 0,
        }
    }

    /// Every move that meets the goal from a position on the way, the most natural first.
    pub fn answers(
        &self,
        solver: &mut Solver,
        position: &Position,
        stop: &Stop,
    ) -> Result<Vec<Column>, SolveError> {
        let mut columns = solver.moves_reaching(position, self.score_needed(), stop)?;
        sort_naturally(position, &mut columns);
        Ok(columns)
    }

    /// Plays a move in `game`, which has come from this puzzle, and then the toughest defence.
    pub fn play(
        &self,
        solver: &mut Solver,
        game: &mut Game,
        column: Column,
        stop: &Stop,
    ) -> Result<Standing, SolveError> {
        let is_right = solver.move_reaches(game.position(), column, self.score_needed(), stop)?;
        if game.play(column).is_err() || !is_right {
            return Ok(Standing::Wrong);
        }
        if self.goal == Goal::Defend {
            return Ok(Standing::Solved);
        }
        let reply = solver.perfect_move(game.position(), stop)?;
        Ok(reply
            .and_then(|reply| game.play(reply).ok())
            .map_or(Standing::Solved, |_| Standing::Open))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = match self.goal {
            Goal::WinIn(moves) => format!("win{moves}"),
            Goal::Defend => "defend".into(),
        };
        let themes: Vec<_> = self.themes.iter().map(Theme::to_string).collect();
        write!(f, "{} {goal} {} {}", self.game, self.grade, themes.join(","))
    }
}

impl FromStr for Puzzle {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let [moves, goal, grade, themes] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err("a puzzle is its moves, goal, grade and themes".into());
        };
        let theme = |name: &str| name.parse().map_err(|_| format!("{name:?} is not a theme"));
        Ok(Self {
            game: Game::parse(Shape::STANDARD, moves).map_err(|error| error.to_string())?,
            goal: match goal.strip_prefix("win").and_then(|moves| moves.parse().ok()) {
                Some(moves) => Goal::WinIn(moves),
                None if goal == "defend" => Goal::Defend,
                None => return Err(format!("{goal:?} is not a goal")),
            },
            grade: grade.parse().map_err(|_| format!("{grade:?} is not a grade"))?,
            themes: themes.split(',').map(theme).collect::<Result<_, _>>()?,
        })
    }
}
