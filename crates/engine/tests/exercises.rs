use fourline_engine::{
    Solver, Stop,
    internal::exercises::{Exercise, Skill, generate},
    moves_to_win,
};
use fourline_rules::{Outcome, Position, Shape};

fn wins_at_once(position: &Position) -> bool {
    position.children().any(|(_, child)| matches!(child.outcome(), Some(Outcome::Win(_))))
}

#[test]
fn every_preset_has_every_skill_and_every_wrong_column_gives_away_the_result() {
    let (mut solver, stop) = (Solver::new(), &Stop::never());
    for &shape in Shape::PRESETS {
        let exercises = generate(shape, 0).unwrap();
        for skill in Skill::all() {
            let count = exercises.iter().filter(|exercise| exercise.skill == skill).count();
            assert!(count >= 4, "{shape} has {count} of {skill}");
        }
        for Exercise { skill, game, right_columns } in &exercises {
            let (position, case) = (game.position(), format!("{shape}, {skill}: {game}"));
            if *skill == Skill::LegalMove {
                assert!(position.legal_columns().eq(right_columns.iter().copied()), "{case}");
                continue;
            }
            let best = solver.solve(position, stop).unwrap();
            assert!(best >= 0 && right_columns.len() < position.legal_columns().count(), "{case}");
            for (column, child) in position.children() {
                let keeps = -solver.solve_weak(&child, stop).unwrap() == best.signum();
                let is_right =
                    if *skill == Skill::NeverUnderAThreat { !wins_at_once(&child) } else { keeps };
                assert_eq!(right_columns.contains(&column), is_right, "{case}, column {column}");
            }
            let length = moves_to_win(position, best);
            match *skill {
                Skill::Win => assert_eq!(length, Some(1), "{case}"),
                Skill::TwoThreats | Skill::MagicSeven => assert_eq!(length, Some(2), "{case}"),
                Skill::WinIn(moves) => assert_eq!(length, Some(moves), "{case}"),
                Skill::KeepTheResult => assert!(length.is_none_or(|moves| moves > 8), "{case}"),
                _ => assert!(!wins_at_once(position), "{case}"),
            }
        }
    }
}

#[test]
fn a_seed_fixes_the_exercises() {
    let [one, again, other] = [1, 1, 2].map(|seed| generate(Shape::STANDARD, seed).unwrap());
    assert!(one == again && one != other);
}

#[test]
fn a_board_with_no_room_for_a_line_asks_only_for_legal_moves() {
    let exercises = generate("4x4:6".parse().unwrap(), 0).unwrap();
    assert!(!exercises.is_empty());
    assert!(exercises.iter().all(|exercise| exercise.skill == Skill::LegalMove));
}
