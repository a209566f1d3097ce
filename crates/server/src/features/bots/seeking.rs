//! Turning offers and challenges into games.

use std::{sync::Arc, time::Duration};

use fourline_api::{Colour, GameId, Mode, Player, PlayerKind, Sides};
use fourline_rules::Shape;
use tokio::time::sleep;

use super::{
    ladder,
    offers::{self, BETWEEN_OFFERS_MS, Offer},
    registry,
};
use crate::{
    games::{self, App, Game, Terms},
    platform::error::{Error, Result},
};

/// An offer as it stands after one try at pairing it. `None` means that it has lapsed.
pub async fn try_pairing(app: &App, id: &str) -> Result<Option<Offer>> {
    let offer = match offers::find(app, id).await? {
        Some(offer) if offer.game.is_none() && offer.is_seeking() => offer,
        settled => return Ok(settled),
    };
    let wanted = offer.wanted.opponent.as_ref();
    let house = crate::players::ai::house_bots().find(|bot| Some(&bot.id) == wanted);
    let (opponent, rival) = match house {
        Some(house) => (house, None),
        None => {
            match offers::rivals(app, &offer).await?.into_iter().find(|rival| offer.suits(rival)) {
                Some(rival) => (rival.bot.clone(), Some(rival)),
                None => return Ok(Some(offer)),
            }
        }
    };
    let is_rated = rival.as_ref().is_none_or(|rival| rival.owner != offer.owner);
    let terms = terms(offer.wanted.shape, Terms::DEFAULT_MOVE_SECONDS, is_rated);
    let players = Sides::seen_by(games::random_colour(), offer.bot.clone(), opponent);
    start(app, terms, players, rival.into_iter().chain([offer]).collect()).await?;
    offers::find(app, id).await
}

fn terms(shape: Shape, move_seconds: i64, is_rated: bool) -> Terms {
    Terms {
        is_public: true,
        rating_pool: is_rated.then_some(ladder::POOL),
        ..Terms::online(Mode::Bot, shape, move_seconds)
    }
}

pub struct Challenge {
    pub challenger: Player,
    pub colour: Colour,
    pub is_colour_picked: bool,
    /// With none, it is the challenged bot's own.
    pub shape: Option<Shape>,
    pub move_seconds: i64,
}

/// Starts a game against a bot that is online. It is rated only between the bots of different
/// owners, and only if the challenger has picked neither the colours nor the clock.
pub async fn challenge(app: &App, challenge: Challenge, name: &str) -> Result<Arc<Game>> {
    let Challenge { challenger, colour, is_colour_picked, shape, move_seconds } = challenge;
    let bot = registry::find(&app.store, name).await?;
    if bot.player.id == challenger.id {
        return Err(Error::BotAgainstItself);
    }
    let is_rated = challenger.kind == PlayerKind::Bot
        && !is_colour_picked
        && move_seconds == Terms::DEFAULT_MOVE_SECONDS
        && registry::find(&app.store, &challenger.id).await?.owner != bot.owner;
    let players = Sides::seen_by(colour, challenger, bot.player.clone());
    let terms = |shape| terms(shape, move_seconds, is_rated);
    if bot.owner.is_none() {
        let game = start(app, terms(shape.unwrap_or_default()), players, Vec::new()).await?;
        return game.ok_or(Error::Busy);
    }

    let (name, give_up) = (&bot.player.name, app.clock.now() + BETWEEN_OFFERS_MS);
    loop {
        let now = app.clock.now();
        let mut offers = offers::recent(app, Some(&bot.player.id)).await?;
        let Some(board) = offers.last().map(|offer| offer.wanted.shape).filter(|_| now < give_up)
        else {
            return Err(Error::BotOffline { name: name.clone() });
        };
        offers.retain(|offer| shape.is_none_or(|shape| shape == offer.wanted.shape));
        if offers.is_empty() {
            return Err(Error::WrongBoard { name: name.clone(), board });
        }
        if let Some(open) =
            offers.into_iter().find(|offer| offer.game.is_none() && offer.expires_at > now)
            && let Some(game) =
                start(app, terms(open.wanted.shape), players.clone(), vec![open]).await?
        {
            return Ok(game);
        }
        sleep(Duration::from_millis(50)).await;
    }
}

/// `None` means that one of the offers has gone.
async fn start(
    app: &App,
    terms: Terms,
    players: Sides<Player>,
    mut offers: Vec<Offer>,
) -> Result<Option<Arc<Game>>> {
    let (seats, now) = (Sides::from_fn(|colour| Some(players[colour].clone())), app.clock.now());
    // Two bots that pick each other lock the same rows in the same order.
    offers.sort_by(|one, other| one.bot.id.cmp(&other.bot.id));
    let claims = |id: &GameId| {
        let opponent = |offer: &Offer| {
            if players.red.id == offer.bot.id { &players.yellow } else { &players.red }
        };
        offers.iter().flat_map(|offer| offer.claim(id, &opponent(offer).id, now)).collect()
    };
    games::create(app, terms, seats, claims).await
}
