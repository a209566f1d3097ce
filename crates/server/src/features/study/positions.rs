//! Positions from an address or the paste box.

use fourline_formats::{Options, Reading, moves_or_pos};
use fourline_rules::{Game, Shape};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    games::App,
    platform::{
        error::{Error, Result},
        http::extract::parse_board,
        limits::Address,
    },
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PositionQuery {
    /// The default is the position's own, or else `7x6`.
    board: Option<String>,
    /// A position in any form that `fourline solve` reads. The default is the empty board.
    moves: Option<String>,
    /// Another name for `moves`.
    pos: Option<String>,
    /// Whether columns that are written as numbers count from 0.
    #[serde(default)]
    zero_based: bool,
}

pub struct Found {
    pub game: Game,
    /// False for a board that does not show the order of its moves. `game` is then only one order that
    /// leads to it.
    pub has_order: bool,
}

impl PositionQuery {
    pub async fn game(&self, app: &App, address: Address) -> Result<Game> {
        Ok(self.find(app, address).await?.game)
    }

    /// A review of an invented order would judge moves that nobody made.
    pub async fn game_to_review(&self, app: &App, address: Address) -> Result<Game> {
        let Found { game, has_order } = self.find(app, address).await?;
        has_order.then_some(game).ok_or(Error::NoOrderOfMoves)
    }

    pub async fn find(&self, app: &App, address: Address) -> Result<Found> {
        let board = parse_board(self.board.as_deref())?;
        let options = Options { board, zero_based: self.zero_based, ..Options::default() };
        let text = moves_or_pos(self.moves.as_deref(), self.pos.as_deref())?;
        // The site's own addresses are in our notation, which costs nothing to read.
        if !self.zero_based
            && let Ok(game) = Game::parse(options.shape(), text)
        {
            return Ok(Found { game, has_order: true });
        }
        app.limits.analyses.check(&address)?;
        read(text.to_owned(), options).await
    }
}

/// Reads off the request threads, since finding the moves for a board is a short search.
pub async fn read(text: String, options: Options) -> Result<Found> {
    let reading = tokio::task::spawn_blocking(move || {
        let reading = fourline_formats::read(&text, &options)?;
        let has_order = matches!(reading, Reading::Moves(_));
        reading.into_game().map(|game| Found { game, has_order })
    });
    let found = reading.await.map_err(|_| Error::Busy)??;
    let shape = found.game.position().shape();
    let has_a_name = shape.to_string().parse::<Shape>() == Ok(shape);
    if has_a_name { Ok(found) } else { Err(Error::UnsupportedShape) }
}
