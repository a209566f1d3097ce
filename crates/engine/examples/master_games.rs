//! Checks `master` over many games. The arguments are a board and a number of games.
//!
//! On 7×6 it plays from random openings against `hard`, and every move is checked against the
//! scores of a second solver. On other boards it plays `hard` from the empty board at 100 ms a
//! move. If the board has a strategy, each move beyond it is checked to keep the result.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use fourline_engine::{Ai, Level, Solver, Stop, internal::strategy::Strategy};
use fourline_rules::{Colour, Outcome, Position, Shape};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let shape: Shape = args.next().ok_or("name a board")?.parse()?;
    let games: usize = args.next().ok_or("give a number of games")?.parse()?;
    let (mut master, mut hard) = (Ai::seeded(Level::Master, 1), Ai::seeded(Level::Hard, 2));
    let (mut judge, mut rng) = (Solver::new(), StdRng::seed_from_u64(3));
    let (mut times, mut imperfect, mut results) = (Vec::new(), 0, [[0; 3]; 2]);
    let (is_solved, strategy) = (shape == Shape::STANDARD, Strategy::embedded(shape));

    for game in 0..games {
        let (colour, mut position) = (Colour::at_ply(game), Position::new(shape));
        for _ in 0..if is_solved { rng.random_range(0..=6) } else { 0 } {
            position = position.children().choose(&mut rng).ok_or("no move")?.1;
        }
        while position.outcome().is_none() {
            let is_masters = position.turn() == colour;
            let stop =
                if is_solved { Stop::never() } else { Stop::after(Duration::from_millis(100)) };
            let (ai, started) = (if is_masters { &mut master } else { &mut hard }, Instant::now());
            let next = position.after(ai.choose(&position, &stop).ok_or("no move")?)?;
            times.extend(is_masters.then(|| started.elapsed()));
            if is_masters && is_solved {
                imperfect +=
                    usize::from(judge.solve(&position, &stop)? != -judge.solve(&next, &stop)?);
            } else if is_masters && strategy.is_some_and(|book| book.get(&position).is_none()) {
                let mut outcome = |position| judge.solve_weak(position, &Stop::never());
                imperfect += usize::from(outcome(&position)? != -outcome(&next)?);
            }
            position = next;
        }
        let result = match position.outcome() {
            Some(Outcome::Win(winner)) => 2 * usize::from(winner != colour),
            _ => 1,
        };
        results[game % 2][result] += 1;
    }

    times.sort();
    let points: usize = results.iter().map(|[wins, draws, _]| 2 * wins + draws).sum();
    let (median, p99, most) =
        (times[times.len() / 2], times[times.len() * 99 / 100], times[times.len() - 1]);
    let [red, yellow] = results;
    println!(
        "{shape}: {}% (won, drawn, lost as Red {red:?}, as Yellow {yellow:?})",
        50 * points / games
    );
    println!("{} moves: median {median:.1?}, p99 {p99:.1?}, slowest {most:.1?}", times.len());
    if is_solved {
        println!("moves short of the best score: {imperfect}");
    } else if strategy.is_some() {
        println!("moves that let the result slip: {imperfect}");
    }
    Ok(())
}
