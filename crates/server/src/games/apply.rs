//! Every rule about seats, turns, clocks, offers and rematches, as one pure function.

use fourline_api::{Action, ActionKind, Colour, GameResult, Player, PlayerId, Reason, Status};
use fourline_rules::{Column, Outcome};

use super::Game;
use crate::platform::{clock::Moment, error::Error, ids};

/// Something that may change a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Act {
        player: PlayerId,
        action: Action,
    },
    Join {
        player: Player,
        host_away: bool,
    },
    /// That side has the page open and in view.
    Returned(Colour),
    /// That side has closed its last page.
    Left(Colour),
    /// Whoever arranged the game ends it with no result.
    CallOff,
    /// Time has passed.
    Tick,
}

type Verdict = Result<(), Error>;

/// The game's next version, or `None` if the event changes nothing.
pub fn apply(game: &Game, event: &Event, moment: &Moment) -> Result<Option<Game>, Error> {
    let mut next = game.clone();
    match event {
        Event::Tick => next.tick(moment),
        _ if game.is_overdue(moment) || game.has_expired(moment) => return Err(Error::GameOver),
        Event::Act { player, action } => next.act(player, *action, moment.now)?,
        Event::Join { player, host_away } => next.join(player, *host_away, moment.now)?,
        Event::CallOff => next.require_playing().map(|()| next.end(None))?,
        Event::Returned(colour) => next.release_clock(*colour, moment.now),
        Event::Left(colour) => {
            next.rematch_offer = next.rematch_offer.filter(|asker| asker != colour)
        }
    }
    Ok((next != *game).then(|| Game { version: game.version + 1, ..next }))
}

fn require(condition: bool, otherwise: Error) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Game {
    fn tick(&mut self, moment: &Moment) {
        if self.has_expired(moment) {
            self.end(None);
        } else if self.arrival_deadline(&moment.outages).is_some_and(|end| moment.now >= end) {
            (self.clock_waits_for, self.turn_started_at) = (None, moment.now);
        } else if self.has_timed_out(moment) {
            self.finish(self.turn().map(|mover| !mover), Reason::Timeout);
        }
    }

    fn join(&mut self, player: &Player, host_away: bool, now: i64) -> Verdict {
        let is_seated = self.seat_of(&player.id).is_some();
        match self.status {
            Status::Cancelled => Err(Error::GameOver),
            Status::Waiting if is_seated => Err(Error::OwnInvite),
            Status::Waiting => {
                let host = if self.players.red.is_some() { Colour::Red } else { Colour::Yellow };
                require(!self.has_left[host], Error::OpponentGone)?;
                self.players[!host] = Some(player.clone());
                self.status = Status::Playing;
                self.turn_started_at = now;
                self.clock_waits_for = host_away.then_some(host);
                Ok(())
            }
            Status::Playing | Status::Finished => require(is_seated, Error::SeatTaken),
        }
    }

    fn act(&mut self, player: &PlayerId, action: Action, now: i64) -> Verdict {
        let colour = self.seat_of(player).ok_or(Error::NotAPlayer)?;
        if let ActionKind::Move { column, ply } = action.kind
            && self.has_move(player, self.column(column)?, ply)
        {
            return Ok(());
        }
        require(action.version.is_none_or(|version| version == self.version), Error::Stale)?;
        match action.kind {
            ActionKind::Move { column, ply } => self.play(colour, self.column(column)?, ply, now),
            ActionKind::Resign => self.resign(colour),
            ActionKind::OfferDraw => self.offer_draw(colour),
            ActionKind::AcceptDraw => self.answer_draw(colour, true),
            ActionKind::DeclineDraw => self.answer_draw(colour, false),
            ActionKind::Undo => self.undo(colour, now),
            ActionKind::Rematch => self.ask_rematch(colour),
            ActionKind::Cancel => self.cancel(colour),
        }
    }

    fn column(&self, number: usize) -> Result<Column, Error> {
        let width = self.shape().width();
        let column = Column::from_number(number).filter(|_| number <= width);
        column.ok_or(Error::NoSuchColumn { column: number, width })
    }

    /// Whether this very move is already stored, so that a retry or a double tap is harmless.
    fn has_move(&self, player: &PlayerId, column: Column, ply: usize) -> bool {
        let mover = fourline_rules::Colour::at_ply(ply).into();
        ply >= self.terms.start_ply()
            && self.player_id(mover) == Some(player)
            && self.board.moves().nth(ply) == Some(column)
    }

    fn require_playing(&self) -> Verdict {
        match self.status {
            Status::Waiting => Err(Error::NotStarted),
            Status::Playing => Ok(()),
            Status::Finished | Status::Cancelled => Err(Error::GameOver),
        }
    }

    fn play(&mut self, colour: Colour, column: Column, ply: usize, now: i64) -> Verdict {
        require(ply == self.ply(), Error::Stale)?;
        self.require_playing()?;
        require(self.turn() == Some(colour), Error::NotYourTurn)?;
        self.board.play(column).map_err(|_| Error::ColumnFull(column.number()))?;

        self.turn_started_at = now;
        self.release_clock(colour, now);
        if self.terms.arrival_seconds.is_some() && ply == self.terms.start_ply() {
            self.clock_waits_for = Some(!colour);
        }
        self.draw_offer = self.draw_offer.filter(|&offerer| offerer == colour);
        match self.board.position().outcome() {
            Some(Outcome::Win(_)) => self.finish(Some(colour), Reason::Line),
            Some(Outcome::Draw) => self.finish(None, Reason::Full),
            None => {}
        }
        Ok(())
    }

    fn release_clock(&mut self, colour: Colour, now: i64) {
        if self.clock_waits_for.take_if(|host| *host == colour).is_some() {
            self.turn_started_at = now;
        }
    }

    /// Before anyone has joined, this withdraws the invite.
    fn resign(&mut self, colour: Colour) -> Verdict {
        if self.status == Status::Waiting {
            self.end(None);
        } else {
            self.require_playing()?;
            self.finish(Some(!colour), Reason::Resignation);
        }
        Ok(())
    }

    /// Unlike resigning, this never loses a game that has started in the meantime.
    fn cancel(&mut self, colour: Colour) -> Verdict {
        require(self.status != Status::Finished, Error::GameOver)?;
        let is_left_waiting =
            self.clock_waits_for == Some(!colour) && self.terms.arrival_seconds.is_none();
        let has_started = self.status == Status::Playing && !is_left_waiting;
        require(!has_started, Error::AlreadyStarted)?;
        self.end(None);
        Ok(())
    }

    fn offer_draw(&mut self, colour: Colour) -> Verdict {
        self.require_playing()?;
        if self.draw_offer == Some(!colour) {
            return self.answer_draw(colour, true);
        }
        require(self.draw_offers_left[colour] > 0, Error::NoOffersLeft)?;
        require(self.draw_offer.is_none(), Error::OfferPending)?;
        self.draw_offers_left[colour] -= 1;
        // An AI declines at once.
        self.draw_offer = (!self.is_ai(!colour)).then_some(colour);
        Ok(())
    }

    fn answer_draw(&mut self, colour: Colour, accept: bool) -> Verdict {
        self.require_playing()?;
        let is_same_device = self.is_same_device();
        let may_answer = |offerer: &mut Colour| *offerer != colour || is_same_device;
        self.draw_offer.take_if(may_answer).ok_or(Error::NoOffer)?;
        if accept {
            self.finish(None, Reason::Agreement);
        }
        Ok(())
    }

    /// Takes back a resignation or an agreed draw, and otherwise a move.
    fn undo(&mut self, colour: Colour, now: i64) -> Verdict {
        require(self.terms.allows_undo, Error::NoUndo)?;
        let reason = self.result.map(|result| result.reason);
        if !matches!(reason, Some(Reason::Resignation | Reason::Agreement)) {
            self.take_back_move(colour)?;
        }
        self.status = Status::Playing;
        self.turn_started_at = now;
        (self.result, self.draw_offer, self.rematch) = (None, None, None);
        Ok(())
    }

    /// Takes back the last move on one device. Against an AI, goes back to before the player's own.
    fn take_back_move(&mut self, colour: Colour) -> Verdict {
        loop {
            require(self.ply() > self.terms.start_ply(), Error::NothingToUndo)?;
            self.board.undo();
            if self.is_same_device() || colour == self.board.position().turn().into() {
                return Ok(());
            }
        }
    }

    fn ask_rematch(&mut self, colour: Colour) -> Verdict {
        require(self.status != Status::Cancelled, Error::GameOver)?;
        require(self.status == Status::Finished, Error::NotFinished)?;
        let is_agreed =
            self.rematch_offer == Some(!colour) || self.is_ai(!colour) || self.is_same_device();
        if self.rematch.is_none() {
            require(self.terms.allows_rematch, Error::NoRematch)?;
            require(!self.has_left[!colour], Error::OpponentGone)?;
            self.rematch_offer = (!is_agreed).then_some(colour);
            self.rematch = is_agreed.then(|| ids::successor(&self.id, self.version));
        }
        Ok(())
    }

    fn finish(&mut self, winner: Option<Colour>, reason: Reason) {
        self.end(Some(GameResult { winner, reason }));
    }

    /// A game that ends with no result is cancelled.
    fn end(&mut self, result: Option<GameResult>) {
        self.status = if result.is_some() { Status::Finished } else { Status::Cancelled };
        (self.result, self.draw_offer, self.clock_waits_for) = (result, None, None);
    }
}
