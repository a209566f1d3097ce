//! One game of a Gymnasium environment.

use fourline_bots::Strength;
use fourline_engine::{SolveError, Stop};
use fourline_rules::{Colour, Column, Game, Outcome, Position, Shape};
use rand::{Rng, RngExt, SeedableRng, seq::IteratorRandom};

use crate::{
    levels::{self, Random},
    regret::Regret,
};

#[derive(Clone, Copy)]
pub struct Terms {
    pub shape: Shape,
    /// With none, the agent plays both sides.
    pub opponent: Option<Strength>,
    /// With none, it is drawn for each game.
    pub colour: Option<Colour>,
    pub opening_moves: usize,
    pub gives_regret: bool,
}

#[derive(Clone)]
pub struct Episode {
    pub game: Game,
    /// Whose view the observation is.
    pub agent: Colour,
    /// An illegal move ends the episode, but not its game.
    pub is_over: bool,
    /// Decides all that is random from here on, in later games too.
    pub seed: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Step {
    /// For the side that moved.
    pub reward: f64,
    pub is_illegal: bool,
    pub regret: Regret,
}

impl Episode {
    pub fn new(terms: &Terms, seed: u64, stop: &Stop) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let mut game = opening(terms.shape, terms.opening_moves, &mut random);
        let mut agent = game.position().turn();
        if let Some(opponent) = terms.opponent {
            agent = terms.colour.unwrap_or_else(|| Colour::at_ply(random.random_range(0..2)));
            if agent != game.position().turn() {
                let column = levels::choose(opponent, game.position(), &mut random, stop);
                game.play(column).expect("it is legal");
            }
        }
        Self { game, agent, is_over: false, seed: random.next_u64() }
    }

    /// Plays the agent's move and the reply. If the episode is over, it starts the next instead.
    pub fn step(&mut self, terms: &Terms, column: Column, stop: &Stop) -> Result<Step, SolveError> {
        if self.is_over {
            *self = Self::new(terms, self.seed, stop);
            return Ok(Step::default());
        }
        let mut step = Step::default();
        if terms.gives_regret {
            step.regret = Regret::of(self.game.position(), column, stop)?;
        }
        if self.game.play(column).is_err() {
            self.is_over = true;
            return Ok(Step { reward: -1.0, is_illegal: true, ..step });
        }
        let mover = self.agent;
        match terms.opponent {
            None => self.agent = !mover,
            Some(opponent) if self.game.position().outcome().is_none() => {
                let mut random = Random::seed_from_u64(self.seed);
                let reply = levels::choose(opponent, self.game.position(), &mut random, stop);
                self.game.play(reply).expect("it is legal");
                self.seed = random.next_u64();
            }
            Some(_) => {}
        }
        let outcome = self.game.position().outcome();
        self.is_over = outcome.is_some();
        if let Some(Outcome::Win(winner)) = outcome {
            step.reward = if winner == mover { 1.0 } else { -1.0 };
        }
        Ok(step)
    }
}

/// Up to so many random moves, none of which lets the other side win at once.
fn opening(shape: Shape, moves: usize, random: &mut Random) -> Game {
    let can_end =
        |position: &Position| position.children().any(|(_, next)| next.outcome().is_some());
    let mut game = Game::new(shape);
    for _ in 0..moves {
        let safe = game.position().children().filter(|(_, child)| !can_end(child));
        let Some((column, _)) = safe.choose(random) else { break };
        game.play(column).expect("it is legal");
    }
    game
}
