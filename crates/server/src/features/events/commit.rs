//! Storing a change to an event, with its new games and all else that follows from it.

use std::collections::HashMap;

use fourline_api::event::EntrantKind;

use super::{
    apply::Command,
    event::{Entrant, Event},
    records, sources,
};
use crate::{
    games::{self, App},
    platform::{clock, error::Result, store::Sql},
    players,
};

/// Tells whether it was stored. If not, something has changed in the meantime.
pub async fn update(app: &App, before: &Event, event: &Event, command: &Command) -> Result<bool> {
    let mut change = Vec::new();
    // Whoever gets a place must not be in the middle of signing in, or of being deleted.
    if let Command::Join { sender, .. }
    | Command::Recover { sender, .. }
    | Command::Act { sender, .. } = command
    {
        change.push(players::records::lock_active(sender));
    }
    change.push(records::update(before, event));
    change.extend(update_sources(before, event, command.source()));
    change.extend(records::update_members(before, event));
    change.extend(update_seats(before, event));
    let games = event.games_since(before, app.clock.now(), clock::date());
    Ok(games::create_all(app, games, change).await?.is_some())
}

/// Its games stay, as its players' own. As [`update`], it tells whether it was stored.
pub async fn delete(app: &App, event: &Event) -> Result<bool> {
    let mut change = vec![records::update(event, event), games::records::detach_from(&event.id)];
    change.extend(handed_in(event).flat_map(|bot| sources::delete(&bot.player)));
    change.extend(records::delete(&event.id));
    Ok(app.store.write(change).await?.is_stored())
}

fn handed_in(event: &Event) -> impl Iterator<Item = &Entrant> {
    event.entrants.iter().filter(|entrant| entrant.kind == EntrantKind::HandedIn)
}

/// Stores the code of the bot that has just been handed in, and drops that of any that have gone.
fn update_sources(before: &Event, event: &Event, source: Option<&str>) -> Vec<Sql> {
    let mut revisions: HashMap<_, _> =
        handed_in(before).map(|bot| (&bot.player, bot.source_revision)).collect();
    let mut change = Vec::new();
    for bot in handed_in(event) {
        let earlier = revisions.remove(&bot.player);
        if let Some(source) = source.filter(|_| earlier != Some(bot.source_revision)) {
            change.extend(
                earlier.is_none().then(|| players::records::insert_unlisted_bot(&bot.player)),
            );
            change.push(sources::set(&bot.player, source));
        }
    }
    change.extend(revisions.into_keys().flat_map(sources::delete));
    change
}

/// Takes a new name or a recovered place into the games so far.
fn update_seats(before: &Event, event: &Event) -> Vec<Sql> {
    let pairs = before.entrants.iter().zip(&event.entrants).filter(|_| before.has_started());
    let changed = pairs.filter(|(old, new)| (&old.player, &old.name) != (&new.player, &new.name));
    // In a swap of two players, only one can be moved without mixing up their games.
    let moved =
        changed.filter(|(old, new)| old.player == new.player || old.recovery_code.is_some());
    moved
        .flat_map(|(old, new)| {
            games::records::reseat(&event.id, &old.player, &new.player, &new.name)
        })
        .collect()
}
