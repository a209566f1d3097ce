//! A game's review is worked out once: those who ask meanwhile share the work, and then it is
//! stored.

use std::{collections::HashMap, time::Duration};

use fourline_api::Review;
use fourline_rules::{Game, Shape};
use parking_lot::Mutex;

use super::{
    feed::{Feed, Source},
    review_cache as cache,
    review_cache::Stored,
    views,
};
use crate::{
    games::App,
    platform::{
        error::{Error, Result},
        scheduler::Requester,
    },
};

/// On 7×6 every move can be proven, and the limit is reached only on a server with no time to
/// spare.
const TIME_ON_7X6: Duration = Duration::from_secs(20);
const TIME_ELSEWHERE: Duration = Duration::from_secs(3);
/// A review that a busy server cut shorter than this is not stored, so that it gets another try.
const FAIR_TRY_NODES: u64 = 1_000_000;

#[derive(Default)]
pub struct Reviews(Mutex<HashMap<(Game, usize), Source<Review>>>);

/// The first `start_ply` moves came with the game, and count for neither player.
pub fn follow(
    app: &App,
    reviews: &Reviews,
    requester: &Requester,
    game: &Game,
    start_ply: usize,
) -> Feed<Review> {
    let key = (game.clone(), start_ply);
    let mut under_way = reviews.0.lock();
    under_way.retain(|_, source| source.follow().is_some());
    under_way.get(&key).and_then(Source::follow).unwrap_or_else(|| {
        Feed::start(app, |source| {
            under_way.insert(key.clone(), source.clone());
            find_or_make(app.clone(), requester.clone(), game.clone(), start_ply, source)
        })
    })
}

async fn find_or_make(
    app: App,
    requester: Requester,
    game: Game,
    start_ply: usize,
    source: Source<Review>,
) -> Result<Review> {
    let shape = game.position().shape();

    let stored = cache::find(&app.store, &game, app.clock.now()).await?;
    if let Some(Stored { review, is_final: true }) = &stored {
        return Ok(views::review(review, start_ply, true));
    }

    let time = if shape == Shape::STANDARD { TIME_ON_7X6 } else { TIME_ELSEWHERE };
    let reviewed = game.clone();
    let work = app.scheduler.search(&requester, shape, time, move |solver, stop| {
        let nodes_before = solver.progress().nodes();
        let publish = |partial: &_| {
            source.publish(cache::proven(partial), views::review(partial, start_ply, false))
        };
        Ok((solver.review(&reviewed, stop, publish)?, solver.progress().nodes() - nodes_before))
    });
    let (mut review, nodes) = work.await?;
    let is_whole = cache::proven(&review) == review.moves.len();
    if !is_whole && shape == Shape::STANDARD {
        return Err(Error::Busy);
    }
    if let Some(older) =
        stored.filter(|older| cache::proven(&older.review) > cache::proven(&review))
    {
        // The older one may be from a release that had no estimates.
        let proven =
            older.review.moves.into_iter().enumerate().filter(|(_, played)| played.score.is_some());
        proven.for_each(|(ply, played)| review.moves[ply] = played);
    }
    if is_whole || nodes >= FAIR_TRY_NODES {
        // If it cannot be stored, it is only worked out again.
        app.store.must_write([cache::keep(&game, &review, app.clock.now())]).await.ok();
    }
    Ok(views::review(&review, start_ply, true))
}
