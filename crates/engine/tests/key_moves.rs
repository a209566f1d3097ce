//! Warnings, key moves, their lines and their explanations, checked against plain play on the board.

#[path = "support/games.rs"]
mod games;

use std::{collections::HashSet, time::Duration};

use fourline_engine::{
    Explanation, Idea, Level, ReviewedMove, Solver, Stop, Verdict, Warning,
    internal::{NoteKind, notes},
};
use fourline_rules::{Cell, Colour, Column, Game, Outcome, Position};
use games::{ai_game, review, wins_within};

fn pairs(cells: &[Cell]) -> Vec<(usize, usize)> {
    cells.iter().map(|cell| (cell.column().number(), cell.row())).collect()
}

fn last_move(moves: &str) -> ReviewedMove {
    review("7x6", moves).moves.pop().unwrap()
}

/// `start`, and the position after each move.
fn replay(start: Position, line: &[Column]) -> Vec<Position> {
    let mut positions = vec![start];
    for &column in line {
        positions.push(positions.last().unwrap().after(column).unwrap());
    }
    positions
}

#[test]
fn each_idea_is_named_with_its_holes() {
    for (moves, idea, holes) in [
        ("1212124", Idea::MissedWin, vec![(1, 4)]),
        ("121213", Idea::MissedBlock, vec![(1, 4)]),
        ("4335465672", Idea::UnderThreat, vec![(2, 2)]),
        ("4455", Idea::AllowedDoubleThreat, vec![(2, 1), (6, 1)]),
        ("3443354566", Idea::AllowedDoubleThreat, vec![(6, 3), (6, 4)]),
        ("44551", Idea::MissedDoubleThreat, vec![(2, 1), (6, 1)]),
        ("4453325", Idea::EvenThreat, vec![(6, 4)]),
        ("44452431222413451552755372", Idea::OddThreat, vec![(3, 5)]),
        ("4445252656", Idea::ForcingSequence, vec![(2, 3), (4, 4)]),
        ("4445453", Idea::LastingThreat, vec![(6, 2)]),
        ("45555244424222", Idea::MagicSeven, vec![(6, 5), (6, 6)]),
        ("43654445536755", Idea::DoubleThreat, vec![(6, 3), (6, 4)]),
        ("455554333412144746", Idea::WastedThreat, vec![(6, 2)]),
        ("4553", Idea::Zugzwang, vec![(5, 4)]),
        ("1", Idea::Middle, vec![(4, 1)]),
    ] {
        let found = last_move(moves).explanation.expect(moves);
        assert_eq!((found.idea, pairs(&found.threats)), (idea, holes), "{moves}");
        assert_eq!(found.is_magic_seven, moves == "3443354566" || idea == Idea::MagicSeven);
    }
    assert_eq!(last_move("1").explanation.unwrap().lines_through, Some([3, 7]));
    // The better hole is nearer the middle, but Yellow has blocked most of its lines.
    assert!(last_move("2113161").explanation.is_none_or(|found| found.idea != Idea::Middle));
}

#[test]
fn an_error_that_keeps_the_result_has_a_warning() {
    // A missed block, a move under a threat, a missed win in one, and a defence of 14 cut to 4.
    for moves in ["444525265617", "44454533542", "41444154341", "4445252656"] {
        let played = last_move(moves);
        assert_eq!(
            (played.verdict, played.warning()),
            (Verdict::Good, Some(Warning::Slip)),
            "{moves}"
        );
    }
    let slightly_worse = last_move("4445");
    assert_eq!((slightly_worse.verdict, slightly_worse.warning()), (Verdict::Good, None));
}

#[test]
fn the_key_move_changed_the_result_or_else_lost_most_score() {
    assert_eq!(review("7x6", "4445252656173").key_move(Colour::Yellow), Some(9));
    assert_eq!(review("7x6", "444545335422").key_move(Colour::Red), Some(6));
    // Move 7 lost more, but Yellow gave it back.
    assert_eq!(review("7x6", "55673326557434").key_move(Colour::Red), Some(12));
    assert_eq!(review("7x6", "444").key_moves().len(), 0);
}

#[test]
fn a_lesson_says_whose_win_is_meant_and_why() {
    assert_eq!(
        last_move("4455").lesson(),
        "Red can now force a win in 2 moves. With column 3, Red makes two threats at once. The two \
         are in columns 2 and 6, and Yellow can block only one. Column 3 wins for Yellow in 19 moves."
    );
}

#[test]
fn a_move_that_loses_at_once_is_an_error_even_where_the_best_move_is_unproven() {
    let game = Game::parse("10x10:6".parse().unwrap(), "1a1a1a2a2a3").unwrap();
    let stop = Stop::after(Duration::from_secs(60));
    let review = Solver::new().review(&game, &stop, |partial| {
        if partial.key_move(Colour::Red).is_some() {
            stop.cancel();
        }
    });
    let missed_block = review.unwrap().moves.pop().unwrap();
    assert_eq!(
        (missed_block.verdict, missed_block.warning()),
        (Verdict::Unproven, Some(Warning::Slip))
    );
    assert_eq!(missed_block.comment(), "Yellow can now win at once. Column 10 avoids that.");
}

/// Every move keeps the score, and the last one ends the game.
fn assert_best_play(solver: &mut Solver, positions: &[Position]) {
    let scores: Vec<_> =
        positions.iter().map(|each| solver.solve(each, &Stop::never()).unwrap()).collect();
    assert!(scores.windows(2).all(|pair| pair[0] == -pair[1]), "{scores:?}");
    assert!(positions.last().unwrap().outcome().is_some());
}

fn assert_notes_are_true(positions: &[Position], line: &[Column]) {
    for note in notes(positions[0], line) {
        let (before, after) = (&positions[note.index], &positions[note.index + 1]);
        let mut replies = after.children().map(|(_, reply)| reply);
        let is_true = match note.kind {
            NoteKind::Win => after.outcome() == Some(Outcome::Win(before.turn())),
            NoteKind::DoubleThreat => replies.all(|reply| wins_within(&reply, 1)),
            NoteKind::NoSafeMove => before.children().all(|(_, child)| wins_within(&child, 1)),
            NoteKind::Threat | NoteKind::BlockAndThreat => {
                replies.filter(|reply| !wins_within(reply, 1)).count() == 1
            }
            NoteKind::Block => before
                .threats(after.turn())
                .any(|hole| before.landing(line[note.index]) == Ok(hole)),
            NoteKind::WaitingThreat => note.threats.iter().all(|&hole| {
                after.landing(hole.column()) != Ok(hole)
                    && after.threats(before.turn()).any(|each| each == hole)
            }),
        };
        assert!(is_true, "{note:?}\n{after}");
    }
}

/// The lines through a hole that hold none of the opponent's discs, tried one by one.
fn open_lines(position: &Position, hole: Cell) -> usize {
    let (shape, length) = (position.shape(), position.shape().connect() as isize);
    let is_open = |right: isize, up: isize| {
        let cell = Cell::new(
            hole.column().number().wrapping_add_signed(right),
            hole.row().wrapping_add_signed(up),
        );
        cell.is_some_and(|cell| {
            shape.has_hole(cell) && position.disc_at(cell) != Some(!position.turn())
        })
    };
    let lines = [(1, 0), (0, 1), (1, 1), (1, -1)]
        .into_iter()
        .flat_map(|way| (1 - length..=0).map(move |first| (way, first)));
    lines
        .filter(|&((right, up), first)| {
            (first..first + length).all(|step| is_open(step * right, step * up))
        })
        .count()
}

fn is_true(found: &Explanation, played: &ReviewedMove) -> bool {
    let (before, after) = (played.position, played.position.after(played.column).unwrap());
    let line = match found.colour == before.turn() {
        true => replay(before, &played.better_line),
        false => replay(after, &played.line),
    };
    let has_threats = |position: &Position| {
        found.threats.iter().all(|&hole| position.threats(found.colour).any(|each| each == hole))
    };
    let safe_moves = |position: &Position| {
        position.children().filter(|(_, child)| !wins_within(child, 1)).count()
    };
    let is_won_there = |positions: &[Position]| {
        let [.., cornered, _, end] = positions else { return false };
        end.outcome() == Some(Outcome::Win(found.colour))
            && safe_moves(cornered) == 0
            && [cornered, &positions[found.sequence.len()]].into_iter().all(has_threats)
    };
    let is_zugzwang = || {
        let ([.., cornered, _, end], threat) = (&line[..], found.threats[0]) else { return false };
        is_won_there(&line)
            && cornered.landing(threat.column()) != Ok(threat)
            && end.disc_at(threat) == Some(found.colour)
    };
    match found.idea {
        Idea::MissedWin => wins_within(&before, 1) && after.outcome().is_none(),
        Idea::MissedBlock | Idea::UnderThreat => wins_within(&after, 1),
        Idea::AllowedDoubleThreat => wins_within(&after, 2) && is_won_there(&line),
        Idea::MissedDoubleThreat => wins_within(&before, 2) && is_won_there(&line),
        Idea::WastedThreat => {
            after.landing(played.column) == Ok(found.threats[0]) && has_threats(&before)
        }
        Idea::OddThreat => {
            is_zugzwang() && found.threats[0].row() % 2 == 1 && found.colour == Colour::Red
        }
        Idea::EvenThreat => {
            is_zugzwang()
                && found.threats[0].row().is_multiple_of(2)
                && found.colour == Colour::Yellow
        }
        Idea::Zugzwang => is_zugzwang(),
        Idea::ForcingSequence => {
            is_won_there(&line) && line.iter().skip(1).step_by(2).all(|each| safe_moves(each) <= 1)
        }
        Idea::DoubleThreat | Idea::MagicSeven => is_won_there(&line) && found.threats.len() == 2,
        Idea::LastingThreat => {
            let made = found.sequence.len();
            line.last().unwrap().outcome() == Some(Outcome::Win(found.colour))
                && !has_threats(&line[made - 1])
                && line[made..=made + 6].iter().all(has_threats)
        }
        Idea::Middle => {
            let distance = |column| before.shape().distance_from_middle(column);
            played.best_columns.iter().all(|&best| distance(best) < distance(played.column))
                && found.lines_through
                    == Some(
                        [before.landing(played.column).unwrap(), found.threats[0]]
                            .map(|hole| open_lines(&before, hole)),
                    )
        }
        other => panic!("{other} has no check"),
    }
}

#[test]
fn every_error_has_two_lines_of_best_play_and_a_true_explanation() {
    let (mut solver, mut ideas) = (Solver::new(), HashSet::new());
    let boards = ["7x6", "6x4", "5x6", "5x5", "6x5:3"];
    for (board, seed) in boards.into_iter().flat_map(|board| (0..40).map(move |seed| (board, seed)))
    {
        let level = if seed % 2 == 0 { Level::Easy } else { Level::Normal };
        let game = ai_game(board.parse().unwrap(), level, seed);
        let review = solver.review(&game, &Stop::never(), |_| {}).unwrap();
        for (ply, played) in review.moves.iter().enumerate() {
            // Any number of the first moves may have come with the game.
            let mut rest = review.clone();
            rest.moves.drain(..ply);
            if played.warning().is_none() && rest.key_move(played.position.turn()) != Some(0) {
                continue;
            }
            let after = played.position.after(played.column).unwrap();
            for (start, line) in [(after, &played.line), (played.position, &played.better_line)] {
                assert_best_play(&mut solver, &replay(start, line));
                assert_notes_are_true(&replay(start, line), line);
            }
            let Some(found) = &played.explanation else { continue };
            assert!(is_true(found, played), "{board} {game}, move {}: {found}", ply + 1);
            ideas.insert(found.idea.to_string());
        }
    }
    assert!(ideas.len() >= 10, "{ideas:?}");
}
