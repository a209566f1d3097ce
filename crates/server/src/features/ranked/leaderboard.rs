use askama::Template;
use axum::{extract::State, response::Response};
use serde::Deserialize;

use super::ladder::{self, Record};
use crate::{
    games::App,
    pages::Frame,
    platform::{error::Result, http::extract::Query},
};

const PAGE: usize = 50;

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct Leaderboard<'a> {
    frame: &'a Frame,
    rows: Vec<(i64, Record)>,
    page: u32,
    has_more: bool,
    my_rank: Option<i64>,
}

#[derive(Deserialize)]
pub struct Paging {
    page: Option<u32>,
}

pub async fn page(State(app): State<App>, frame: Frame, paging: Result<Query<Paging>>) -> Response {
    let leaderboard = async {
        let page = paging?.0.page.unwrap_or(1).max(1);
        let mut rows =
            ladder::page(&app.store, i64::from(page - 1) * PAGE as i64, PAGE as i64 + 1).await?;
        let has_more = rows.len() > PAGE;
        rows.truncate(PAGE);
        let my_rank = match frame.my_id() {
            Some(me) => ladder::rank(&app.store, me).await?,
            None => None,
        };
        Ok(Leaderboard { frame: &frame, rows, page, has_more, my_rank })
    };
    frame.show(leaderboard.await)
}
