//! A game's review is worked out once: those who ask meanwhile share the work, and then it is
//! stored.

use std::{collections::HashMap, time::Duration};

use fourline_api::{Review, ReviewedMove};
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
/// The coach's answer is wanted before the player's next move.
const TIME_FOR_ONE_MOVE: Duration = Duration::from_millis(1500);

/// What is to be reviewed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subject {
    pub game: Game,
    /// This many moves came with the game, and count for neither player.
    pub start_ply: usize,
    /// Anyone can paste any number of games, so their reviews are not stored.
    pub is_pasted: bool,
}

#[derive(Default)]
pub struct Reviews(Mutex<HashMap<Subject, Source<Review>>>);

pub fn follow(
    app: &App,
    reviews: &Reviews,
    requester: &Requester,
    subject: Subject,
) -> Feed<Review> {
    let mut under_way = reviews.0.lock();
    under_way.retain(|_, source| source.follow().is_some());
    under_way.get(&subject).and_then(Source::follow).unwrap_or_else(|| {
        Feed::start(app, |source| {
            under_way.insert(subject.clone(), source.clone());
            find_or_make(app.clone(), requester.clone(), subject, source)
        })
    })
}

pub async fn of_last_move(app: &App, requester: &Requester, game: &Game) -> Result<ReviewedMove> {
    let (position, column) = game.history().last().ok_or(Error::NoMoves)?;
    let is_exact = position.shape() == Shape::STANDARD;
    let time = if is_exact { TIME_ON_7X6 } else { TIME_FOR_ONE_MOVE };
    let work = app.scheduler.search(requester, position.shape(), time, move |solver, stop| {
        solver.review_move(position, column, stop)
    });
    match work.await? {
        played if is_exact && played.score.is_none() => Err(Error::Busy),
        played => Ok(views::reviewed_move(&played)),
    }
}

async fn find_or_make(
    app: App,
    requester: Requester,
    Subject { game, start_ply, is_pasted }: Subject,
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
        let proven =
            older.review.moves.into_iter().enumerate().filter(|(_, played)| played.score.is_some());
        proven.for_each(|(ply, played)| review.moves[ply] = played);
    }
    if !is_pasted && (is_whole || nodes >= FAIR_TRY_NODES) {
        // If it cannot be stored, it is only worked out again.
        app.store.must_write([cache::keep(&game, &review, app.clock.now())]).await.ok();
    }
    Ok(views::review(&review, start_ply, true))
}
