//! One game between two bots.

use std::time::{Duration, Instant};

use fourline_api::{Colour, Sides};
use fourline_engine::Stop;
use fourline_rules::{Game, Outcome};
use sha2::{Digest, Sha256};

use super::{Plan, Record, Step, schedule::Fixture};
use crate::{Action, Answer, Fault, Player, Seat};

pub struct Referee<'a, 'p> {
    plan: &'a Plan,
    players: &'a mut [Player<'p>],
    cancel: &'a Stop,
    fixture: Fixture,
    game: Game,
    stolen: bool,
    turns: Vec<Step>,
}

type Blame = (Colour, Fault);

impl Plan {
    pub(super) fn seat(&self, fixture: Fixture, colour: Colour) -> Seat<'_> {
        let digest = Sha256::digest(format!("{} {} {colour:?}", self.seed, fixture.number));
        Seat {
            shape: self.shape,
            colour: colour.into(),
            game_id: fixture.number as i64,
            opponent: &self.bots[fixture.bots[!colour]].name,
            seed: digest[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)),
        }
    }
}

impl<'a, 'p> Referee<'a, 'p> {
    /// The record means nothing if `cancel` came first.
    pub fn play(
        plan: &'a Plan,
        players: &'a mut [Player<'p>],
        fixture: Fixture,
        opening: &Game,
        cancel: &'a Stop,
    ) -> Record {
        let game = opening.clone();
        let mut referee =
            Self { plan, players, cancel, fixture, game, stolen: false, turns: Vec::new() };
        let blame = referee.play_out().err();
        for colour in Colour::BOTH {
            let was_at_fault = blame.as_ref().is_some_and(|(culprit, _)| *culprit == colour);
            referee.player(colour).end(was_at_fault);
        }
        let winner = match (&blame, referee.game.position().outcome()) {
            (Some((culprit, _)), _) => Some(!*culprit),
            (None, Some(Outcome::Win(winner))) => Some(winner.into()),
            (None, _) => None,
        };
        let written = |game: &Game| game.moves().map(|column| column.symbol()).collect();
        Record {
            game: fixture.number,
            players: Sides::from_fn(|colour| plan.bots[referee.fixture.bots[colour]].name.clone()),
            opening: written(opening),
            moves: written(&referee.game),
            winner,
            forfeit: blame.map(|(_, fault)| fault.into()),
            stolen: referee.stolen,
            turns: referee.turns,
            judgement: None,
        }
    }

    fn player(&mut self, colour: Colour) -> &mut Player<'p> {
        &mut self.players[self.fixture.bots[colour]]
    }

    fn play_out(&mut self) -> Result<(), Blame> {
        for colour in Colour::BOTH {
            self.load(colour, Player::begin)?;
        }
        while self.game.position().outcome().is_none() && !self.cancel.is_due() {
            self.take_turn()?;
        }
        Ok(())
    }

    fn load(
        &mut self,
        colour: Colour,
        load: impl FnOnce(&mut Player<'p>, Seat) -> Result<(), Fault>,
    ) -> Result<(), Blame> {
        let (seat, started) = (self.plan.seat(self.fixture, colour), Instant::now());
        load(self.player(colour), seat).map_err(|fault| {
            let (ms, log) = (milliseconds(started.elapsed()), self.player(colour).take_log());
            let ply = self.game.position().ply();
            self.turns.push(Step { colour, ply, column: None, ms, log, loading: true });
            (colour, fault)
        })
    }

    fn take_turn(&mut self) -> Result<(), Blame> {
        let (colour, ply) = (self.game.position().turn().into(), self.game.position().ply());
        let seat = self.plan.seat(self.fixture, colour);
        let player = &mut self.players[self.fixture.bots[colour]];
        let Answer { action, time, log } = player.choose(seat, &self.game, self.stolen);
        let column = match action {
            Ok(Action::Drop(column)) => Some(column.number()),
            _ => None,
        };
        self.turns.push(Step { colour, ply, column, ms: milliseconds(time), log, loading: false });
        match action.map_err(|fault| (colour, fault))? {
            Action::Drop(column) => drop(self.game.play(column).expect("it was checked")),
            Action::Steal => self.swap_seats()?,
        }
        Ok(())
    }

    fn swap_seats(&mut self) -> Result<(), Blame> {
        self.stolen = true;
        self.fixture.bots = Sides::from_fn(|colour| self.fixture.bots[!colour]);
        for turn in &mut self.turns {
            turn.colour = !turn.colour;
        }
        self.load(Colour::Yellow, Player::lose_first_disc)
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
