//! Keeping this server's watchers up to date with what other servers have stored.

use std::{slice, sync::Arc};

use fourline_api::GameId;

use super::{App, notice::Notice, presence, reading};
use crate::platform::error::Result;

pub async fn hear(app: &App, notices: Vec<Notice>) {
    let mut outdated = Vec::new();
    for notice in notices {
        match notice {
            Notice::Game(id, version) if app.hub.is_behind(&id, version) => outdated.push(id),
            Notice::Presence(id) if app.hub.is_behind(&id, i64::MAX) => {
                let app = app.clone();
                tokio::spawn(async move { presence::refresh(&app, slice::from_ref(&id)).await });
            }
            Notice::Reaction(id, colour, reaction) => {
                app.hub.publish_reaction(&id, colour, reaction)
            }
            Notice::Wake(player) => app.waiting.wake(&player),
            Notice::Game(..) | Notice::Presence(_) => {}
        }
    }
    reload(app, &outdated).await.ok();
}

/// Brings the watchers of these games up to date.
async fn reload(app: &App, ids: &[GameId]) -> Result<()> {
    for ids in ids.chunks(500) {
        for game in reading::find_all(&app.store, ids).await? {
            app.hub.publish(&Arc::new(game));
        }
    }
    Ok(())
}

/// Catches watchers up with any change whose announcement was lost.
pub async fn resync(app: &App) -> Result<()> {
    for ids in app.hub.watched().chunks(500) {
        let versions = reading::versions(&app.store, ids).await?.into_iter();
        let behind = versions.filter(|(id, version)| app.hub.is_behind(id, *version));
        reload(app, &behind.map(|(id, _)| id).collect::<Vec<_>>()).await?;
    }
    Ok(())
}
