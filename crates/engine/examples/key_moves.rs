//! Reviews games that weaker players lose to `hard` on 7×6, and counts the ideas of the losers' key
//! moves. The arguments are the number of games, and how many of their lessons to print.

use std::{collections::BTreeMap, error::Error, time::Instant};

use fourline_engine::{Ai, Level, Solver, Stop};
use fourline_rules::{Colour, Game, Outcome, Shape};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let count: usize = args.next().ok_or("give a number of games")?.parse()?;
    let printed: usize = args.next().map_or(Ok(0), |printed| printed.parse())?;
    let (mut ideas, mut times) = (BTreeMap::<String, usize>::new(), Vec::new());
    let mut distant = 0;

    for (index, (game, loser)) in (0..).filter_map(lost_game).take(count).enumerate() {
        let mut solver = Solver::new();
        let started = Instant::now();
        let review = solver.review(&game, &Stop::never(), |_| {})?;
        times.push(started.elapsed());
        let key = review.key_move(loser).map(|ply| &review.moves[ply]);
        let idea = match key.map(|key| &key.explanation) {
            Some(Some(found)) => found.idea.to_string(),
            Some(None) => "(no idea)".into(),
            None => "(no key move)".into(),
        };
        if let Some(key) = key.filter(|_| index < printed) {
            let number = key.position.ply() + 1;
            println!("{game}: move {number}, {loser} {}, {idea}\n{}\n", key.column, key.lesson());
        }
        let moves_ahead =
            key.and_then(|key| Some(key.explanation.as_ref()?.sequence.len().div_ceil(2)));
        distant += usize::from(moves_ahead > Some(2));
        *ideas.entry(idea).or_default() += 1;
    }

    ideas.iter().for_each(|(idea, games)| println!("{games:4} {idea}"));
    println!("{distant:4} of them name threats that take more than 2 moves to make");
    times.sort();
    let slowest = times.last().ok_or("no games")?;
    println!("a review: median {:.1?}, slowest {slowest:.1?}", times[times.len() / 2]);
    Ok(())
}

/// `easy` and `normal` take turns, with each colour. It is `None` unless `hard` wins.
fn lost_game(seed: usize) -> Option<(Game, Colour)> {
    let (level, loser) = ([Level::Easy, Level::Normal][seed / 2 % 2], Colour::at_ply(seed));
    let [mut weaker, mut hard] = [level, Level::Hard].map(|level| Ai::seeded(level, seed as u64));
    let mut game = Game::new(Shape::STANDARD);
    while game.position().outcome().is_none() {
        let ai = if game.position().turn() == loser { &mut weaker } else { &mut hard };
        game.play(ai.choose(game.position(), &Stop::never())?).ok()?;
    }
    (game.position().outcome() == Some(Outcome::Win(!loser))).then_some((game, loser))
}
