//! Who may use the solver, and how much.

use axum::{extract::FromRequestParts, http::request::Parts};
use fourline_api::{Player, PlayerId};

use crate::{
    games::App,
    games::lists,
    platform::{
        error::{Error, Result},
        limits::{Address, Permit},
        scheduler::Requester,
    },
    players::Caller,
};

/// A permit to use the solver, released on drop.
pub struct SolverPermit {
    pub player: Option<Player>,
    pub requester: Requester,
    _by_address: Permit<Address>,
    _by_player: Option<Permit<PlayerId>>,
}

impl SolverPermit {
    /// Without the check for fair play, for what cannot help in a game.
    pub fn acquire(app: &App, address: Address, player: Option<Player>) -> Result<Self> {
        let limits = &app.limits;
        limits.analyses.check(&address)?;
        let by_player =
            player.as_ref().map(|player| limits.open_analyses.acquire(player.id.clone()));
        let _by_player = by_player.transpose()?;
        let requester = player
            .as_ref()
            .map_or(Requester::Anonymous(address), |player| Requester::Player(player.id.clone()));
        Ok(Self {
            player,
            requester,
            _by_address: limits.open_analyses_by_address.acquire(address)?,
            _by_player,
        })
    }
}

pub async fn check_fair_play(app: &App, player: &Player) -> Result<()> {
    if lists::in_progress_online(&app.store, &player.id).await?.is_empty() {
        return Ok(());
    }
    Err(Error::InOnlineGame)
}

impl FromRequestParts<App> for SolverPermit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let player =
            Option::<Caller>::from_request_parts(parts, app).await?.map(|caller| caller.player);
        if let Some(player) = &player {
            check_fair_play(app, player).await?;
        }
        Self::acquire(app, Address::from_request_parts(parts, app).await?, player)
    }
}
