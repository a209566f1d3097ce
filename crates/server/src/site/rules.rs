use askama::Template;
use axum::response::Response;
use fourline_rules::{Game, Shape};

use crate::pages::{Board, Frame};

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules<'a> {
    frame: &'a Frame,
}

pub async fn page(frame: Frame) -> Response {
    frame.show(Ok(Rules { frame: &frame }))
}

impl Rules<'_> {
    fn diagram(&self, board: &str, moves: &str, caption: &'static str) -> askama::Result<Board> {
        let shape = board.parse().map_err(askama::Error::custom)?;
        let game = Game::parse(shape, moves).map_err(askama::Error::custom)?;
        Ok(Board::new(&game, self.frame.t(caption)))
    }
}
