use std::sync::Arc;

use fourline_api as api;
use fourline_api::{Colour, GameId, GameResult, Player, PlayerId, PlayerKind, Sides, Status};
use fourline_rules::{Position, Shape};

use super::Terms;
use crate::{platform::clock::Moment, players::ai};

const DRAW_OFFERS: i64 = 3;

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub version: i64,
    pub terms: Arc<Terms>,
    pub status: Status,
    pub board: fourline_rules::Game,
    pub players: Sides<Option<Player>>,
    /// Whether that side has deleted their account, or has been banned.
    pub has_left: Sides<bool>,
    pub turn_started_at: i64,
    pub clock_waits_for: Option<Colour>,
    pub draw_offer: Option<Colour>,
    pub draw_offers_left: Sides<i64>,
    pub result: Option<GameResult>,
    pub rating_change: Option<Sides<i64>>,
    pub rematch_offer: Option<Colour>,
    pub rematch: Option<GameId>,
    /// A date. Every other time is in site time.
    pub created_at: i64,
}

impl Game {
    /// It starts at once if both seats are taken.
    pub fn new(
        id: GameId,
        terms: impl Into<Arc<Terms>>,
        players: Sides<Option<Player>>,
        now: i64,
        date: i64,
    ) -> Self {
        let terms: Arc<Terms> = terms.into();
        let is_full = players.red.is_some() && players.yellow.is_some();
        let mover = terms.start.position().turn().into();
        let clock_waits_for = terms.arrival_seconds.and(Some(mover));
        Self {
            id,
            version: 1,
            status: if is_full { Status::Playing } else { Status::Waiting },
            board: terms.start.clone(),
            terms,
            players,
            has_left: Sides::default(),
            turn_started_at: now,
            clock_waits_for,
            draw_offer: None,
            draw_offers_left: Sides::from_fn(|_| DRAW_OFFERS),
            result: None,
            rating_change: None,
            rematch_offer: None,
            rematch: None,
            created_at: date,
        }
    }

    /// The game that [`Self::rematch`] names: the same terms, with colours swapped.
    pub fn successor(&self, now: i64, date: i64) -> Option<Self> {
        let players = Sides::from_fn(|colour| self.players[!colour].clone());
        Some(Self::new(self.rematch.clone()?, self.terms.clone(), players, now, date))
    }

    pub fn shape(&self) -> Shape {
        self.board.position().shape()
    }

    pub fn ply(&self) -> usize {
        self.board.position().ply()
    }

    pub fn moves(&self) -> String {
        moves_text(&self.board)
    }

    pub fn turn(&self) -> Option<Colour> {
        (self.status == Status::Playing).then(|| self.board.position().turn().into())
    }

    /// Whether the two sides sit at different screens, under the clock.
    pub fn is_online(&self) -> bool {
        self.terms.move_seconds.is_some()
    }

    /// Whether one player has both seats.
    pub fn is_same_device(&self) -> bool {
        self.player_id(Colour::Red) == self.player_id(Colour::Yellow)
    }

    /// The seated players that the server does not play for, in the order of their ids.
    pub fn people_and_bots(&self) -> Vec<&PlayerId> {
        let seats = Colour::BOTH.into_iter().filter(|&colour| !self.is_ai(colour));
        let mut ids: Vec<_> = seats.filter_map(|colour| self.player_id(colour)).collect();
        ids.sort();
        ids.dedup();
        ids
    }

    pub fn player_id(&self, colour: Colour) -> Option<&PlayerId> {
        self.players[colour].as_ref().map(|player| &player.id)
    }

    /// The colour that `player` acts for. On one device, that is the side to move.
    pub fn seat_of(&self, player: &PlayerId) -> Option<Colour> {
        let mover = Colour::from(self.board.position().turn());
        [mover, !mover].into_iter().find(|&colour| self.player_id(colour) == Some(player))
    }

    pub fn kind(&self, colour: Colour) -> Option<PlayerKind> {
        self.players[colour].as_ref().map(|player| player.kind)
    }

    /// Whether the server plays that side, as an AI level or a house bot.
    pub fn is_ai(&self, colour: Colour) -> bool {
        self.player_id(colour).and_then(ai::level).is_some()
    }

    pub fn set_ratings(&mut self, ratings: Sides<i64>) {
        for colour in Colour::BOTH {
            self.players[colour]
                .iter_mut()
                .for_each(|player| player.rating = Some(ratings[colour]));
        }
    }

    /// Notes what the result does to the ratings that the players had.
    pub fn change_ratings(&mut self, before: Sides<i64>, change: Sides<i64>) {
        self.set_ratings(Sides::from_fn(|colour| before[colour] + change[colour]));
        self.rating_change = Some(change);
    }

    pub fn view(&self, moment: &Moment) -> api::Game {
        let position = self.board.position();
        let legal_columns = position.legal_columns().filter(|_| self.status == Status::Playing);

        api::Game {
            id: self.id.clone(),
            version: self.version,
            board: self.shape().to_string(),
            moves: self.moves(),
            start: moves_text(&self.terms.start),
            mode: self.terms.mode,
            status: self.status,
            players: self.players.clone(),
            turn: self.turn(),
            legal_columns: legal_columns.map(|column| column.number()).collect(),
            winning_cells: winning_cells(position),
            move_seconds: self.terms.move_seconds,
            remaining_ms: self.remaining_ms(moment),
            clock_waits_for: self.clock_waits_for,
            draw_offer: self.draw_offer,
            draw_offers_left: self.draw_offers_left,
            result: self.result,
            rating_change: self.rating_change,
            rematch_offer: self.rematch_offer,
            rematch: self.rematch.clone(),
            allows_undo: self.terms.allows_undo,
            allows_rematch: self.terms.allows_rematch && self.has_left == Sides::default(),
            event: self.terms.event.clone(),
            created_at: self.created_at,
        }
    }
}

/// Moves as JSON and pages have them, where the empty board is no text rather than `-`.
pub fn moves_text(game: &fourline_rules::Game) -> String {
    game.moves().map(|column| column.symbol()).collect()
}

/// A cell as JSON has it: `[column, row]`.
pub fn cell_as_pair(cell: fourline_rules::Cell) -> [usize; 2] {
    [cell.column().number(), cell.row()]
}

pub fn winning_cells(position: &Position) -> Vec<[usize; 2]> {
    position.winning_cells().map(cell_as_pair).collect()
}
