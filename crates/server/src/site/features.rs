//! The list of features. A new one needs only a line here.

use std::{path::PathBuf, sync::Arc, time::Duration};

use crate::{
    features::{
        Feature, Job,
        accounts::{self, SignIn},
        bots, events, lobby, play, puzzles, ranked, study, workshop,
    },
    games::{self, ai_replies, due, presence, records, sync},
    platform::{
        clock::{self, heartbeat},
        http::observe,
    },
    players::{PlayerDataList, departures, sessions},
};

pub fn all(sign_in: SignIn, workshop_dir: PathBuf) -> Vec<Feature> {
    let sign_in = Arc::new(sign_in);
    vec![
        lower_layers(),
        accounts::feature(&sign_in),
        bots::feature(),
        events::feature(),
        lobby::feature(&sign_in),
        play::feature(),
        puzzles::feature(),
        ranked::feature(&sign_in),
        study::feature(),
        workshop::feature(workshop_dir),
    ]
}

pub fn player_data(features: &[Feature]) -> PlayerDataList {
    PlayerDataList(
        features.iter().flat_map(|feature| feature.player_data.iter().copied()).collect(),
    )
}

/// What the platform, players and games need from the site, in the same form as a feature's.
fn lower_layers() -> Feature {
    let seconds = Duration::from_secs;
    let jobs = vec![
        Job::every(clock::HEARTBEAT_INTERVAL, |app| async move {
            Ok(app.clock.beat(&app.store).await?)
        }),
        Job::every(seconds(1), |_| async {
            observe::run_upkeep();
            Ok(())
        }),
        Job::every(due::SWEEP_INTERVAL, |app| async move { due::sweep(&app).await }),
        Job::every(Duration::ZERO, |app| async move { ai_replies::serve(&app).await }),
        Job::every(due::SWEEP_INTERVAL, |app| async move { ai_replies::sweep(&app).await }),
        Job::every(seconds(2), |app| async move { sync::resync(&app).await }),
        // With no bus, this is the only way that a move reaches another server's watchers.
        Job::every(Duration::from_millis(200), |app| async move {
            if app.store.is_shared() && !app.bus.is_up() {
                sync::resync(&app).await
            } else {
                Ok(())
            }
        }),
        Job::every(seconds(5), |app| async move {
            // A lone server knows of every change to presence.
            if app.store.is_shared() { presence::resync(&app).await } else { Ok(()) }
        }),
        Job::after_outages(|app| async move { Ok(presence::remove_stranded(&app.store).await?) }),
        Job::after_outages(|app| async move {
            Ok(app.store.must_write(records::restart_future_turns(app.clock.now())).await?)
        }),
        Job::every(seconds(2), |app| async move { Ok(departures::finish_pending(&app).await?) }),
        Job::housekeeping(|app| async move {
            app.limits.forget_idle();
            app.recent_sessions.clear();
            heartbeat::remove_old_records(&app.store, app.clock.now()).await?;
            records::remove_dead_invites(&app.store, app.clock.now()).await?;
            Ok(departures::expire_idle(&app).await?)
        }),
    ];
    Feature {
        api: games::routes::routes(),
        player_data: vec![&sessions::Data, &records::Data],
        jobs,
        ..Feature::default()
    }
}
