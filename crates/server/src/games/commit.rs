//! Storing a game with all that features add to it, and then telling whoever waits for it.

use std::{collections::BTreeSet, slice, sync::Arc, time::Instant};

use fourline_api::{GameId, Player, Sides, Status};

use super::{App, Event, Game, Terms, notice::Notice, reading, records};
use crate::{
    platform::{clock, error::Result, ids, store::Sql},
    players::{self, TokenHash},
};

/// Stores a new game together with `claims`. `None` means that one of them conflicted, or that a
/// player has left the site.
pub async fn create(
    app: &App,
    terms: Terms,
    players: Sides<Option<Player>>,
    claims: impl FnOnce(&GameId) -> Vec<Sql>,
) -> Result<Option<Arc<Game>>> {
    let game = Game::new(ids::random(), terms, players, app.clock.now(), clock::date());
    check_room_for_reply(app, &game)?;
    let claims = claims(&game.id);
    Ok(create_all(app, vec![game], claims).await?.and_then(|mut games| games.pop()))
}

/// As [`create`], for any number of games in one commit.
pub async fn create_all(
    app: &App,
    mut games: Vec<Game>,
    claims: Vec<Sql>,
) -> Result<Option<Vec<Arc<Game>>>> {
    let mut change = lock_players(&games);
    change.extend(claims);
    for game in &mut games {
        change.extend(insert(app, game).await?);
    }
    let is_stored = app.store.write(change).await?.is_stored();
    Ok(is_stored.then(|| games.into_iter().map(|game| announce(app, game)).collect()))
}

/// Stores the version that `event` has led to. `None` means that something changed in the meantime.
pub async fn update(
    app: &App,
    before: &Game,
    mut game: Game,
    event: &Event,
    session: Option<&TokenHash>,
) -> Result<Option<Arc<Game>>> {
    let has_started = before.status == Status::Waiting && game.status == Status::Playing;
    let has_ended = before.status == Status::Playing && game.status != Status::Playing;
    let has_asked = before.rematch_offer.is_none() && game.rematch_offer.is_some();
    let mut rematch =
        before.rematch.is_none().then(|| game.successor(app.clock.now(), clock::date())).flatten();
    check_room_for_reply(app, rematch.as_ref().unwrap_or(&game))?;

    // Players' rows come before the game's in every transaction, so that two cannot deadlock.
    let mut change = if has_started || rematch.is_some() || has_asked {
        lock_players(slice::from_ref(&game))
    } else {
        Vec::new()
    };
    if has_ended {
        for hook in &app.hooks {
            change.extend(hook.on_end(app, &mut game).await?);
        }
    }
    let on_start = if has_started { start(app, &mut game).await? } else { Vec::new() };
    change.push(records::update(before, &game, session));
    change.extend(on_start);
    if let (Some(rematch), Event::Act { player, .. }) = (&mut rematch, event) {
        app.limits.new_games.check(player)?;
        if let Some(asker) = before.rematch_offer
            && reading::has_page_hidden(&app.store, &before.id, asker).await?
        {
            // A rematch swaps the colours.
            rematch.clock_waits_for = Some(!asker);
        }
        change.extend(insert(app, rematch).await?);
    }

    let started = Instant::now();
    if !app.store.write(change).await?.is_stored() {
        return Ok(None);
    }
    metrics::histogram!("fourline_commit_seconds").record(started.elapsed());
    if let Some(rematch) = rematch {
        announce(app, rematch);
    }
    Ok(Some(announce(app, game)))
}

/// Keeps a game from being made for a player who is being merged into an account, or deleted.
fn lock_players(games: &[Game]) -> Vec<Sql> {
    let in_order: BTreeSet<_> = games.iter().flat_map(Game::people_and_bots).collect();
    in_order.into_iter().map(players::records::lock_active).collect()
}

async fn insert(app: &App, game: &mut Game) -> Result<Vec<Sql>> {
    let on_start =
        if game.status == Status::Playing { start(app, game).await? } else { Vec::new() };
    Ok([records::insert(game)].into_iter().chain(on_start).collect())
}

async fn start(app: &App, game: &mut Game) -> Result<Vec<Sql>> {
    let mut statements = Vec::new();
    for hook in &app.hooks {
        statements.extend(hook.on_start(app, game).await?);
    }
    Ok(statements)
}

fn check_room_for_reply(app: &App, game: &Game) -> Result<()> {
    let player = game.waiting_for_ai().filter(|_| app.limits.enforced);
    player.map_or(Ok(()), |player| app.replies.check_room(player))
}

fn announce(app: &App, game: Game) -> Arc<Game> {
    let game = Arc::new(game);
    app.hub.publish(&game);
    app.bus.publish(|| Notice::Game(game.id.clone(), game.version));
    // A player who waits to be paired may have just been, or have become free.
    if game.is_online() && (game.version == 1 || game.result.is_some()) {
        for player in game.people_and_bots() {
            app.waiting.wake(player);
            app.bus.publish(|| Notice::Wake(player.clone()));
        }
    }
    app.replies.request(&game);
    game
}
