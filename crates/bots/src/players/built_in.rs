//! The AI levels, the sparring partners, and random play.

use fourline_engine::{Ai, Stop};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::{Bot, Choice, Fault, Seat, Turn};
use crate::spec::Strength;

pub struct BuiltIn {
    strength: Strength,
    ai: Option<Ai>,
    rng: StdRng,
}

impl BuiltIn {
    pub fn new(strength: Strength) -> Self {
        Self { strength, ai: None, rng: StdRng::seed_from_u64(0) }
    }
}

impl Bot for BuiltIn {
    fn begin(&mut self, seat: Seat, _: &Stop) -> Result<(), Fault> {
        self.ai = self.strength.ai(seat.seed);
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
