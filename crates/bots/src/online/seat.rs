//! One online game, played by a local bot.

use std::{
    mem, thread,
    time::{Duration, Instant},
};

use fourline_api::{Action, ActionKind, Colour};
use fourline_engine::Stop;

use super::{
    Session,
    answers::{BotGame, Game, PlayerKind, Reason, Status},
    client::CallError,
};
use crate::{
    player::first_turn,
    players::{Bot, Choice, Fault, FaultKind, Seat, Turn},
};

/// Left on the clock for the move to travel.
const MARGIN: Duration = Duration::from_millis(700);
const RETRY_AFTER: Duration = Duration::from_millis(250);
/// How long a person has to ask for a rematch.
const REMATCH_WINDOW: Duration = Duration::from_secs(90);

pub struct OnlineGame<'a> {
    session: &'a Session,
    game: Game,
    number: i64,
    colour: Colour,
}

pub struct Ending {
    pub text: String,
    pub was_at_fault: bool,
}

impl<'a> OnlineGame<'a> {
    pub fn new(session: &'a Session, BotGame { game, number }: BotGame) -> Self {
        let is_red = game.players.red.as_ref().is_some_and(|red| red.id == session.me.id);
        Self { session, game, number, colour: if is_red { Colour::Red } else { Colour::Yellow } }
    }

    /// Plays to the end, and tells how it went. A bot that fails resigns.
    pub fn play(&mut self) -> Result<Ending, CallError> {
        let settings = &self.session.settings;
        let (mut bot, opponent) = (settings.bot.bot(), self.opponent().to_owned());
        let shape = self.game.board.parse().unwrap_or(settings.shape);
        let (colour, game_id, seed) = (self.colour.into(), self.number, rand::random());
        let seat = Seat { shape, colour, game_id, opponent: &opponent, seed };
        let mut fault = bot.begin(seat, &Stop::after(settings.load_time)).err();
        // Loading may have used some of the clock.
        self.game = self.retry(|| self.session.client.get(&self.path("")))?;

        let mut is_first_call = true;
        while !self.game.is_over() {
            if self.game.status != Status::Playing {
                self.await_change()?;
            } else if fault.is_some() {
                self.act(ActionKind::Resign)?;
            } else if self.game.turn == Some(self.colour) {
                match self.choose(bot.as_mut(), seat, mem::take(&mut is_first_call)) {
                    Ok(action) => self.act(action)?,
                    Err(failure) => fault = Some(failure),
                }
            } else if self.game.draw_offer == Some(!self.colour) {
                self.act(ActionKind::DeclineDraw)?;
            } else {
                self.await_change()?;
            }
        }
        if let Some(fault) = &fault {
            let text = format!("The bot resigns: {}\n{}", fault.message, bot.take_log());
            (self.session.notify)(text.trim_end());
        }
        bot.end(fault.is_some());
        Ok(Ending { text: self.describe(), was_at_fault: fault.is_some() })
    }

    /// Accepts a rematch that a person asks for soon after the game, if `has_room` agrees.
    pub fn await_rematch(mut self, has_room: impl Fn() -> bool) -> Result<(), CallError> {
        let opponent = self.game.players[!self.colour].as_ref();
        let is_person = opponent.is_some_and(|opponent| opponent.kind != PlayerKind::Bot);
        let window = Stop::after(REMATCH_WINDOW);
        while is_person && self.game.rematch.is_none() && !window.is_due() {
            if self.game.rematch_offer == Some(!self.colour) && has_room() {
                return self.act(ActionKind::Rematch);
            }
            self.await_change()?;
        }
        Ok(())
    }

    fn choose(
        &self,
        bot: &mut dyn Bot,
        seat: Seat,
        is_first_call: bool,
    ) -> Result<ActionKind, Fault> {
        let game = fourline_rules::Game::parse(seat.shape, &self.game.moves);
        let game = game.map_err(|error| Fault::new(FaultKind::Crash, error))?;
        let mut clock =
            Duration::from_millis(self.game.remaining_ms.unwrap_or(30_000).unsigned_abs());
        let (reserve, cancel) = (Duration::ZERO, &Stop::never());
        let most = self.session.settings.time;
        // Many bots set themselves up on their first turn, which an event's opening would skip.
        if let Some(start) = first_turn(&game).filter(|_| is_first_call) {
            let (began, time) = (Instant::now(), most.min(clock / 3));
            bot.choose(&Turn { seat, game: &start, stolen: false, time, reserve, cancel })?;
            clock = clock.saturating_sub(began.elapsed());
        }
        let time = clock.saturating_sub(MARGIN).max(clock / 2).min(most);
        let turn = Turn { seat, game: &game, stolen: false, time, reserve, cancel };
        let Choice::Column(index) = bot.choose(&turn)? else {
            return Err(Fault::new(FaultKind::IllegalMove, "there is no steal online"));
        };
        let column = turn.legal(index)?.number();
        match bot.take_log().trim_end() {
            "" => {}
            log => (self.session.notify)(log),
        }
        Ok(ActionKind::Move { column, ply: game.position().ply() })
    }

    /// A refusal means that the game has moved on, so it is read again.
    fn act(&mut self, action: ActionKind) -> Result<(), CallError> {
        let client = &self.session.client;
        self.game = match self.retry(|| client.post(&self.path("/actions"), Action::from(action))) {
            Err(CallError::Refused(_)) => self.retry(|| client.get(&self.path("")))?,
            game => game?,
        };
        Ok(())
    }

    fn await_change(&mut self) -> Result<(), CallError> {
        let path = self.path(&format!("?after={}", self.game.version));
        self.game = self.retry(|| self.session.client.get(&path))?;
        Ok(())
    }

    fn retry(&self, call: impl Fn() -> Result<Game, CallError>) -> Result<Game, CallError> {
        loop {
            match call() {
                Err(CallError::Temporary(_) | CallError::TooFast) => thread::sleep(RETRY_AFTER),
                outcome => return outcome,
            }
        }
    }

    fn path(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.game.id)
    }

    pub fn opponent(&self) -> &str {
        self.game.players[!self.colour].as_ref().map_or("", |opponent| &opponent.name)
    }

    pub fn link(&self) -> String {
        self.session.client.url(&format!("/game/{}", self.game.id))
    }

    fn describe(&self) -> String {
        let result = self.game.result;
        let outcome = match result.map(|result| result.winner) {
            Some(Some(winner)) if winner == self.colour => "Won",
            Some(Some(_)) => "Lost",
            Some(None) => "Drew",
            None => "Abandoned",
        };
        let how = match result.map(|result| result.reason) {
            Some(Reason::Resignation) => " by resignation",
            Some(Reason::Timeout) => " on time",
            _ => "",
        };
        let rating = self.game.players[self.colour].as_ref().and_then(|me| me.rating);
        let rating = match rating.zip(self.game.rating_change) {
            Some((rating, change)) => format!(", rating {rating} ({:+})", change[self.colour]),
            None => String::new(),
        };
        format!("{outcome} against {}{how}{rating}: {}", self.opponent(), self.link())
    }
}
