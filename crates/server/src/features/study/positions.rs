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

/// What becomes of a board that does not show the order of its moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BareBoard {
    /// It gets one order of moves that leads to it.
    Accept,
    /// A review of that order would judge moves that nobody made.
    Refuse,
}

impl PositionQuery {
    pub async fn game(&self, app: &App, address: Address, bare: BareBoard) -> Result<Game> {
        let board = parse_board(self.board.as_deref())?;
        let options = Options { board, zero_based: self.zero_based, ..Options::default() };
        let text = moves_or_pos(self.moves.as_deref(), self.pos.as_deref())?;
        // The site's own addresses are in our notation, which costs nothing to read.
        if !self.zero_based
            && let Ok(game) = Game::parse(options.shape(), text)
        {
            return Ok(game);
        }
        app.limits.analyses.check(&address)?;
        read(text.to_owned(), options, bare).await
    }
}

/// Reads off the request threads, since finding the moves for a board is a short search.
pub async fn read(text: String, options: Options, bare: BareBoard) -> Result<Game> {
    let reading =
        tokio::task::spawn_blocking(move || match fourline_formats::read(&text, &options)? {
            Reading::Board { .. } if bare == BareBoard::Refuse => Err(Error::NoOrderOfMoves),
            reading => Ok(reading.into_game()?),
        });
    let game = reading.await.map_err(|_| Error::Busy)??;
    let shape = game.position().shape();
    let has_a_name = shape.to_string().parse::<Shape>() == Ok(shape);
    if has_a_name { Ok(game) } else { Err(Error::UnsupportedShape) }
}
