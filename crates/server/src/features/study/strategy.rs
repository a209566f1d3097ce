//! The strategy page. Each diagram's words are made from its claim, and the solver tests the claim.

use askama::Template;
use axum::response::Response;
use fourline_rules::{Colour, Game, Shape};
use serde_json::json;

use crate::pages::{Board, Frame};

enum Claim {
    /// These moves win, and no others do.
    OnlyWins(&'static [usize]),
    /// The fastest win takes this many moves, and begins with one of these.
    WinsIn(usize, &'static [usize]),
    /// This move wins, and every other lets the opponent win at once.
    Blocks(usize),
    /// This move, and no other, lets the opponent win at once.
    Avoids(usize),
    /// The mover wins, and against the longest defence does so with a threat on this row.
    WinsOnRow(usize),
}

struct Lesson {
    id: &'static str,
    moves: &'static str,
    claim: Claim,
}

const LESSONS: &[Lesson] = &[
    Lesson { id: "middle", moves: "-", claim: Claim::OnlyWins(&[4]) },
    Lesson { id: "open-two", moves: "445", claim: Claim::OnlyWins(&[3, 6]) },
    Lesson { id: "in-the-air", moves: "433344565", claim: Claim::Blocks(6) },
    Lesson { id: "under", moves: "433546567", claim: Claim::Avoids(2) },
    Lesson { id: "two-threats", moves: "4455", claim: Claim::WinsIn(2, &[3, 6]) },
    Lesson { id: "seven", moves: "3443354566", claim: Claim::WinsIn(2, &[5]) },
    Lesson { id: "odd", moves: "4334343344342211775666", claim: Claim::WinsOnRow(3) },
    Lesson { id: "even", moves: "437534443334345552652", claim: Claim::WinsOnRow(4) },
];

#[derive(Template)]
#[template(path = "strategy.html")]
struct Strategy<'a> {
    frame: &'a Frame,
}

pub async fn page(frame: Frame) -> Response {
    frame.show(Ok(Strategy { frame: &frame }))
}

fn lesson(id: &str) -> askama::Result<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.id == id).ok_or(askama::Error::ValueMissing)
}

impl Lesson {
    fn game(&self) -> Game {
        Game::parse(Shape::STANDARD, self.moves).expect("a lesson's moves are legal")
    }

    fn board(&self) -> Board {
        Board::new(&self.game(), self.task())
    }

    fn task(&self) -> String {
        let mover = self.game().position().turn();
        match self.claim {
            Claim::OnlyWins([_]) => format!("{mover} to move. Only one column wins."),
            Claim::OnlyWins(columns) => {
                format!("{mover} to move. Only {} columns avoid a loss.", columns.len())
            }
            Claim::WinsIn(moves, _) => format!("{mover} to move and win in {moves}."),
            Claim::Blocks(_) => {
                format!("{mover} to move. Only one column stops {} at once.", !mover)
            }
            Claim::Avoids(_) => format!("{mover} to move. Which column loses at once?"),
            Claim::WinsOnRow(_) => format!("{mover} to move and win. Be patient."),
        }
    }

    fn answer(&self) -> String {
        match self.claim {
            Claim::OnlyWins(columns) | Claim::WinsIn(_, columns) => {
                let columns: Vec<_> = columns.iter().map(usize::to_string).collect();
                format!("Column {}.", columns.join(" or "))
            }
            Claim::Blocks(column) | Claim::Avoids(column) => format!("Column {column}."),
            Claim::WinsOnRow(row) => {
                format!(
                    "Fill the other columns, and the opponent must play under your threat on row {row}."
                )
            }
        }
    }

    /// The threats, where the lesson is about their rows.
    fn marks(&self) -> String {
        let position = *self.game().position();
        let colours =
            Colour::BOTH.into_iter().filter(|_| matches!(self.claim, Claim::WinsOnRow(_)));
        let marks = colours.flat_map(|colour| {
            position.threats(colour).map(move |cell| {
                let (side, parity) = (colour.to_string().to_lowercase(), ["even", "odd"][cell.row() % 2]);
                let speech = format!("{side}’s {parity} threat");
                json!({"column": cell.column().number(), "row": cell.row(), "kind": side, "text": parity, "speech": speech})
            })
        });
        json!(marks.collect::<Vec<_>>()).to_string()
    }
}

#[cfg(test)]
mod tests {
    use fourline_engine::{Solver, Stop, moves_to_win};
    use fourline_rules::Position;

    use super::*;

    #[test]
    fn the_solver_bears_out_every_claim() {
        let mut solver = Solver::new();
        let mut scores =
            |position: &Position| solver.score_moves(position, &Stop::never()).unwrap();
        for lesson @ Lesson { id, claim, .. } in LESSONS {
            let mut position = *lesson.game().position();
            let moves = scores(&position);
            let best = moves.iter().map(|(_, score)| *score).max().unwrap();
            let columns = |wanted: &dyn Fn(i32) -> bool| {
                moves
                    .iter()
                    .filter(|(_, score)| wanted(*score))
                    .map(|(column, _)| column.number())
                    .collect::<Vec<_>>()
            };
            let loses_at_once = |score| score < 0 && moves_to_win(&position, score) == Some(1);
            match *claim {
                Claim::OnlyWins(wanted) => {
                    assert_eq!(columns(&|score| score > 0), wanted, "{id}");
                    assert!(wanted.len() == 1 || columns(&|score| score == 0).is_empty(), "{id}");
                }
                Claim::WinsIn(length, wanted) => {
                    assert!(best > 0 && moves_to_win(&position, best) == Some(length), "{id}");
                    assert_eq!(columns(&|score| score == best), wanted, "{id}");
                }
                Claim::Blocks(column) => {
                    assert_eq!(columns(&|score| !loses_at_once(score)), [column], "{id}");
                    assert!(best > 0, "{id}");
                }
                Claim::Avoids(column) => assert_eq!(columns(&loses_at_once), [column], "{id}"),
                Claim::WinsOnRow(row) => {
                    let threats: Vec<_> = position.threats(position.turn()).collect();
                    let mut line = Vec::new();
                    while let Some((column, _)) =
                        scores(&position).into_iter().max_by_key(|(_, score)| *score)
                    {
                        line.push(position.play(column).unwrap());
                    }
                    let [.., under, last] = line[..] else { panic!("{id} is too short") };
                    assert!(
                        best > 0 && threats.contains(&last) && last.row() == row,
                        "{id}: {line:?}"
                    );
                    assert_eq!(under.column(), last.column(), "{id}");
                }
            }
        }
    }
}
