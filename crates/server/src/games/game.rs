use fourline_api as api;
use fourline_api::{Colour, GameId, GameResult, Mode, Player, PlayerId, PlayerKind, Sides, Status};
use fourline_rules::{Position, Shape};

use crate::{platform::clock::Moment, players::ai};

const DRAW_OFFERS: i64 = 3;

/// What a rematch keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub shape: Shape,
    pub move_seconds: Option<i64>,
}

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub version: i64,
    pub mode: Mode,
    pub status: Status,
    pub board: fourline_rules::Game,
    pub players: Sides<Option<Player>>,
    pub move_seconds: Option<i64>,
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

impl Settings {
    pub const DEFAULT_MOVE_SECONDS: i64 = 30;
}

impl Game {
    /// It starts at once if both seats are taken.
    pub fn new(
        id: GameId,
        settings: Settings,
        players: Sides<Option<Player>>,
        now: i64,
        date: i64,
    ) -> Self {
        let is_full = players.red.is_some() && players.yellow.is_some();
        Self {
            id,
            version: 1,
            mode: settings.mode,
            status: if is_full { Status::Playing } else { Status::Waiting },
            board: fourline_rules::Game::new(settings.shape),
            players,
            move_seconds: settings.move_seconds,
            turn_started_at: now,
            clock_waits_for: None,
            draw_offer: None,
            draw_offers_left: Sides::from_fn(|_| DRAW_OFFERS),
            result: None,
            rating_change: None,
            rematch_offer: None,
            rematch: None,
            created_at: date,
        }
    }

    /// The game that [`Self::rematch`] names: the same settings, with colours swapped.
    pub fn successor(&self, now: i64, date: i64) -> Option<Self> {
        let settings =
            Settings { mode: self.mode, shape: self.shape(), move_seconds: self.move_seconds };
        let players = Sides::from_fn(|colour| self.players[!colour].clone());
        Some(Self::new(self.rematch.clone()?, settings, players, now, date))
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

    /// Whether the two sides sit at different screens, under the clock, with no undo.
    pub fn is_online(&self) -> bool {
        !matches!(self.mode, Mode::Ai | Mode::Local)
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

    pub fn view(&self, moment: &Moment) -> api::Game {
        let position = self.board.position();
        let legal_columns = position.legal_columns().filter(|_| self.status == Status::Playing);

        api::Game {
            id: self.id.clone(),
            version: self.version,
            board: self.shape().to_string(),
            moves: self.moves(),
            mode: self.mode,
            status: self.status,
            players: self.players.clone(),
            turn: self.turn(),
            legal_columns: legal_columns.map(|column| column.number()).collect(),
            winning_cells: winning_cells(position),
            move_seconds: self.move_seconds,
            remaining_ms: self.remaining_ms(moment),
            clock_waits_for: self.clock_waits_for,
            draw_offer: self.draw_offer,
            draw_offers_left: self.draw_offers_left,
            result: self.result,
            rating_change: self.rating_change,
            rematch_offer: self.rematch_offer,
            rematch: self.rematch.clone(),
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
