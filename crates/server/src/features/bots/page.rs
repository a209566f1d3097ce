use askama::Template;
use axum::{extract::State, response::Response};
use fourline_api::OnlineBot;
use fourline_rules::Shape;
use serde::Deserialize;

use super::{
    ladder, offers,
    registry::{self, Bot},
};
use crate::{
    features::ranked::ladder::Record,
    games::App,
    pages::Frame,
    platform::http::extract::{Query, parse_board},
};

#[derive(Template)]
#[template(path = "bots.html")]
struct Bots<'a> {
    frame: &'a Frame,
    online: Vec<OnlineBot>,
    shape: Shape,
    ladder: Vec<Record>,
    own: Vec<Bot>,
}

impl Bots<'_> {
    /// Equal ratings share a rank.
    fn rank(&self, record: &Record) -> usize {
        1 + self.ladder.partition_point(|other| other.player.rating > record.player.rating)
    }

    fn describe(&self, board: &str) -> String {
        board.parse().map_or_else(|_| board.into(), |shape| self.frame.describe(shape).to_string())
    }
}

#[derive(Deserialize)]
pub struct Choice {
    board: Option<String>,
}

pub async fn page(State(app): State<App>, frame: Frame, Query(choice): Query<Choice>) -> Response {
    let page = async {
        let shape = parse_board(choice.board.as_deref())?.unwrap_or_default();
        Ok(Bots {
            frame: &frame,
            online: offers::online(&app).await?,
            shape,
            ladder: ladder::top(&app.store, shape).await?,
            own: match frame.my_id() {
                Some(me) => registry::owned_by(&app.store, me).await?,
                None => Vec::new(),
            },
        })
    };
    frame.show(page.await)
}
