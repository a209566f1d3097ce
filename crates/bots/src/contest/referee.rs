//! One game between two bots.

use std::time::Instant;

use fourline_api::{Colour, Sides};
use fourline_engine::Stop;
use fourline_rules::{Game, Outcome};
use sha2::{Digest, Sha256};

use super::{Forfeit, Plan, Record, Step, schedule::Fixture};
use crate::players::{Bot, Choice, Fault, FaultKind, Seat, Turn};

pub struct Referee<'a> {
    plan: &'a Plan,
    bots: &'a mut [Box<dyn Bot>],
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

impl<'a> Referee<'a> {
    /// The record means nothing if `cancel` came first.
    pub fn play(
        plan: &'a Plan,
        bots: &'a mut [Box<dyn Bot>],
        fixture: Fixture,
        opening: &Game,
        cancel: &'a Stop,
    ) -> Record {
        let game = opening.clone();
        let mut referee =
            Self { plan, bots, cancel, fixture, game, stolen: false, turns: Vec::new() };
        let blame = referee.play_out().err();
        for colour in Colour::BOTH {
            let was_at_fault = blame.as_ref().is_some_and(|(culprit, _)| *culprit == colour);
            referee.bot(colour).end(was_at_fault);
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
            forfeit: blame.map(|(_, fault)| Forfeit { reason: fault.kind, message: fault.message }),
            stolen: referee.stolen,
            turns: referee.turns,
            judgement: None,
        }
    }

    fn bot(&mut self, colour: Colour) -> &mut dyn Bot {
        self.bots[self.fixture.bots[colour]].as_mut()
    }

    fn play_out(&mut self) -> Result<(), Blame> {
        for colour in Colour::BOTH {
            self.load(colour, |bot, seat, limit| bot.begin(seat, limit))?;
        }
        while self.game.position().outcome().is_none() && !self.cancel.is_due() {
            self.take_turn()?;
        }
        Ok(())
    }

    fn load(
        &mut self,
        colour: Colour,
        load: impl FnOnce(&mut dyn Bot, Seat, &Stop) -> Result<(), Fault>,
    ) -> Result<(), Blame> {
        let (seat, started) = (self.plan.seat(self.fixture, colour), Instant::now());
        let limit = self.cancel.within(self.plan.load_time);
        load(self.bot(colour), seat, &limit).map_err(|fault| {
            self.note_turn(colour, None, started);
            (colour, fault)
        })
    }

    fn take_turn(&mut self) -> Result<(), Blame> {
        let colour = Colour::from(self.game.position().turn());
        let turn = Turn {
            seat: self.plan.seat(self.fixture, colour),
            game: &self.game,
            stolen: self.stolen,
            time: self.plan.time,
            cancel: self.cancel,
        };
        let started = Instant::now();
        let column =
            self.bots[self.fixture.bots[colour]].choose(&turn).and_then(|choice| match choice {
                Choice::Column(index) => turn.legal(index).map(Some),
                Choice::Steal if turn.game.position().ply() == 1 && !turn.stolen => Ok(None),
                Choice::Steal => Err(Fault::new(
                    FaultKind::IllegalMove,
                    "only the second player's first action can be a steal",
                )),
            });
        let played = column.as_ref().ok().copied().flatten();
        self.note_turn(colour, played.map(|column| column.number()), started);
        match column.map_err(|fault| (colour, fault))? {
            Some(column) => drop(self.game.play(column).expect("it was checked")),
            None => self.swap_seats()?,
        }
        Ok(())
    }

    fn swap_seats(&mut self) -> Result<(), Blame> {
        self.stolen = true;
        self.fixture.bots = Sides::from_fn(|colour| self.fixture.bots[!colour]);
        for turn in &mut self.turns {
            turn.colour = !turn.colour;
        }
        self.load(Colour::Yellow, |bot, seat, limit| bot.lose_first_disc(seat, limit))
    }

    fn note_turn(&mut self, colour: Colour, column: Option<usize>, started: Instant) {
        let ms = started.elapsed().as_micros() as f64 / 1000.0;
        let (ply, log) = (self.game.position().ply(), self.bot(colour).take_log());
        self.turns.push(Step { colour, ply, column, ms, log });
    }
}
