//! The strategy page. Each diagram's words are made from its claim, and the solver tests the claim.

use askama::Template;
use axum::response::Response;
use fourline_api::Sides;
use fourline_rules::{Game, Shape};

use crate::{
    games::cell_as_pair,
    pages::{Board, Frame},
    platform::messages::{Language, Message},
};

enum Claim {
    /// These moves win, and no others do.
    OnlyWins(&'static [usize]),
    /// The fastest win takes this many moves, and begins with one of these.
    WinsIn(usize, &'static [usize]),
    /// This move wins, and every other lets the opponent win at once.
    Blocks(usize),
    /// This move, and no other, lets the opponent win at once.
    Avoids(usize),
    /// These moves win, and no others do. Against the longest defence, a threat on this row decides.
    WinsOnRow(usize, &'static [usize]),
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
    Lesson {
        id: "odd",
        moves: "4334343344342211775666",
        claim: Claim::WinsOnRow(3, &[1, 2, 6, 7]),
    },
    Lesson { id: "even", moves: "437534443334345552652", claim: Claim::WinsOnRow(4, &[2]) },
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

    fn board(&self, frame: &Frame) -> Board {
        Board::new(&self.game(), self.task(frame))
    }

    fn task(&self, frame: &Frame) -> Message {
        let mover = self.game().position().turn();
        let task = match self.claim {
            Claim::OnlyWins([_]) => frame.t("lesson-one-wins"),
            Claim::OnlyWins(columns) => {
                frame.t("lesson-few-avoid-loss").with("count", columns.len())
            }
            Claim::WinsIn(moves, _) => frame.t("lesson-wins-in").with("moves", moves),
            Claim::Blocks(_) => frame.t("lesson-blocks"),
            Claim::Avoids(_) => frame.t("lesson-avoids"),
            Claim::WinsOnRow(..) => frame.t("lesson-wins-on-row"),
        };
        task.with("colour", mover).with("other", !mover)
    }

    /// The columns that answer the task.
    fn answers(&self) -> Vec<usize> {
        match self.claim {
            Claim::OnlyWins(columns) | Claim::WinsIn(_, columns) | Claim::WinsOnRow(_, columns) => {
                columns.to_vec()
            }
            Claim::Blocks(column) | Claim::Avoids(column) => vec![column],
        }
    }

    fn answer(&self, language: &'static Language) -> Vec<Message> {
        let answers: Vec<_> = self.answers().iter().map(usize::to_string).collect();
        let (last, others) = answers.split_last().expect("a lesson has an answer");
        let columns = match others {
            [] => language.t("lesson-answer-column").with("column", last.as_str()),
            _ => language
                .t("lesson-answer-columns")
                .with("others", others.join(&language.t("site-between-items").to_string()))
                .with("last", last.as_str()),
        };
        let ending = match self.claim {
            Claim::WinsOnRow(row, _) => Some(language.t("lesson-answer-row").with("row", row)),
            _ => None,
        };
        [columns].into_iter().chain(ending).collect()
    }

    /// Each side's threats as JSON, where the lesson is about their rows.
    fn threats(&self) -> String {
        let (position, is_shown) =
            (*self.game().position(), matches!(self.claim, Claim::WinsOnRow(..)));
        let threats = Sides::from_fn(|colour| {
            position
                .threats(colour.into())
                .filter(|_| is_shown)
                .map(cell_as_pair)
                .collect::<Vec<_>>()
        });
        serde_json::to_string(&threats).expect("plain data")
    }
}

#[cfg(test)]
mod tests {
    use fourline_engine::{Solver, Stop, moves_to_win};
    use fourline_rules::Position;

    use super::*;

    #[test]
    fn the_solver_bears_out_every_claim_and_the_words_of_every_answer() {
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
            // The columns are taken from the answer as it is read.
            let words = lesson.answer(Language::english())[0].to_string();
            let named: Vec<_> =
                words.chars().filter_map(|c| Some(c.to_digit(10)? as usize)).collect();
            match *claim {
                Claim::OnlyWins(wanted) => {
                    assert_eq!(columns(&|score| score > 0), named, "{id}");
                    assert!(wanted.len() == 1 || columns(&|score| score == 0).is_empty(), "{id}");
                }
                Claim::WinsIn(length, _) => {
                    assert!(best > 0 && moves_to_win(&position, best) == Some(length), "{id}");
                    assert_eq!(columns(&|score| score == best), named, "{id}");
                }
                Claim::Blocks(_) => {
                    assert_eq!(columns(&|score| !loses_at_once(score)), named, "{id}");
                    assert!(best > 0, "{id}");
                }
                Claim::Avoids(_) => assert_eq!(columns(&loses_at_once), named, "{id}"),
                Claim::WinsOnRow(row, _) => {
                    assert_eq!(columns(&|score| score > 0), named, "{id}");
                    let ending = lesson.answer(Language::english())[1].to_string();
                    assert!(ending.contains(&format!("row {row}.")), "{ending}");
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
