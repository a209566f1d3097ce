//! The AI levels, and random play.

use fourline_engine::{Ai, Level, Stop};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::{Bot, Choice, Fault, Seat, Turn};

pub struct BuiltIn {
    level: Option<Level>,
    ai: Option<Ai>,
    rng: StdRng,
}

impl BuiltIn {
    /// With no level, it plays at random.
    pub fn new(level: Option<Level>) -> Self {
        Self { level, ai: None, rng: StdRng::seed_from_u64(0) }
    }
}

impl Bot for BuiltIn {
    fn begin(&mut self, seat: Seat, _: &Stop) -> Result<(), Fault> {
        self.ai = self.level.map(|level| Ai::seeded(level, seat.seed));
        self.rng = StdRng::seed_from_u64(seat.seed);
        Ok(())
    }

    fn choose(&mut self, turn: &Turn) -> Result<Choice, Fault> {
        let position = turn.game.position();
        let column = match &mut self.ai {
            Some(ai) => ai.choose(position, &turn.cancel.within(turn.time.mul_f64(0.9))),
            None => position.legal_columns().choose(&mut self.rng),
        };
        Ok(Choice::Column(column.expect("the game is not over").index() as i64))
    }
}
