//! A game's review is worked out once: those who ask meanwhile share the work, and then it is stored.

use std::{collections::HashMap, time::Duration};

use fourline_api::Review;
use fourline_rules::{Game, Shape};
use parking_lot::Mutex;

use super::{
    feed::{Feed, Source},
    views,
};
use crate::{
    platform::{
        error::{Error, Result},
        store::sql,
    },
    site::app::App,
};

/// On 7×6 every move can be proven, and the limit is reached only on a server with no time to spare.
const TIME_ON_7X6: Duration = Duration::from_secs(20);
const TIME_ELSEWHERE: Duration = Duration::from_secs(3);
/// A review that a busy server cut shorter than this is not stored, so that it gets another try.
const FAIR_TRY_NODES: u64 = 1_000_000;

#[derive(Default)]
pub struct Reviews(Mutex<HashMap<Game, Source<Review>>>);

pub fn follow(app: &App, game: &Game) -> Feed<Review> {
    let mut under_way = app.reviews.0.lock();
    under_way.retain(|_, source| source.follow().is_some());
    under_way.get(game).and_then(Source::follow).unwrap_or_else(|| {
        Feed::start(app, |source| {
            under_way.insert(game.clone(), source.clone());
            find_or_make(app.clone(), game.clone(), source)
        })
    })
}

async fn find_or_make(app: App, game: Game, source: Source<Review>) -> Result<Review> {
    let shape = game.position().shape();
    let (board, moves) = (shape.to_string(), game.to_string());
    let query = sql!("SELECT review FROM reviews WHERE board = $1 AND moves = $2");
    let stored =
        app.store.first(query.bind(&board).bind(&moves), |row| row.get::<String>("review"));
    if let Some(review) = stored.await?.and_then(|text| serde_json::from_str(&text).ok()) {
        return Ok(review);
    }

    let time = if shape == Shape::STANDARD { TIME_ON_7X6 } else { TIME_ELSEWHERE };
    let work = app.scheduler.analyse(time, move |solver, stop| {
        let nodes_before = solver.progress().nodes();
        let review =
            solver.review(&game, stop, |partial| source.publish(views::review(partial, false)))?;
        Ok((views::review(&review, true), solver.progress().nodes() - nodes_before))
    });
    let (review, nodes) = work.await?;
    if review.moves.iter().any(|played| played.score.is_none()) {
        if shape == Shape::STANDARD {
            return Err(Error::Busy);
        } else if nodes < FAIR_TRY_NODES {
            return Ok(review);
        }
    }
    let row = sql!(
        "INSERT INTO reviews (board, moves, review) VALUES ($1, $2, $3)
        ON CONFLICT (board, moves) DO NOTHING"
    );
    let text = serde_json::to_string(&review).expect("plain data");
    // If it cannot be stored, it is only worked out again.
    app.store.must_write([row.bind(&board).bind(&moves).bind(&text)]).await.ok();
    Ok(review)
}
