//! Turning offers and challenges into games.

use std::{sync::Arc, time::Duration};

use fourline_api::{Colour, Mode, Player, PlayerId, PlayerKind, Sides};
use fourline_rules::Shape;
use tokio::{
    sync::broadcast,
    time::{Instant, sleep, timeout_at},
};

use super::{
    ladder, offers,
    offers::{BETWEEN_OFFERS_MS, Offer},
    registry,
};
use crate::{
    games,
    games::{Game, Settings},
    platform::{
        clock,
        error::{Error, Result},
        ids,
    },
    site::app::App,
};

/// How often a waiting offer looks for what another server has changed.
const POLL: Duration = Duration::from_secs(1);

/// Wakes a bot's waiting calls when one of its games begins or ends.
pub struct Bell(broadcast::Sender<Arc<Game>>);

pub struct Listener<'a> {
    bot: &'a PlayerId,
    news: broadcast::Receiver<Arc<Game>>,
}

impl Default for Bell {
    fn default() -> Self {
        Self(broadcast::channel(256).0)
    }
}

impl Bell {
    pub fn ring(&self, game: &Arc<Game>) {
        if game.mode == Mode::Bot && (game.version == 1 || game.result.is_some()) {
            self.0.send(game.clone()).ok();
        }
    }

    pub fn listen<'a>(&self, bot: &'a PlayerId) -> Listener<'a> {
        Listener { bot, news: self.0.subscribe() }
    }
}

impl Listener<'_> {
    /// Waits until it is worth looking again. `false` means that `deadline` had passed already.
    pub async fn pause(&mut self, app: &App, deadline: Instant) -> bool {
        let is_in_time = Instant::now() < deadline && !app.stopping.is_cancelled();
        let rung = async {
            while self.news.recv().await.is_ok_and(|game| game.seat_of(self.bot).is_none()) {}
        };
        let rung = app.stopping.run_until_cancelled(rung);
        timeout_at(deadline.min(Instant::now() + POLL), rung).await.ok();
        is_in_time
    }
}

/// An offer as it stands after one try at pairing it. `None` means that it has lapsed.
pub async fn try_pairing(app: &App, id: &str) -> Result<Option<Offer>> {
    let offer = match offers::find(app, id).await? {
        Some(offer) if offer.game.is_none() && offer.is_seeking() => offer,
        settled => return Ok(settled),
    };
    let wanted = offer.terms.opponent.as_ref();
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
    let move_seconds = Some(Settings::DEFAULT_MOVE_SECONDS);
    let settings = Settings { mode: Mode::Bot, shape: offer.terms.shape, move_seconds };
    let players = Sides::seen_by(games::random_colour(), offer.bot.clone(), opponent);
    start(app, settings, players, rival.into_iter().chain([offer]).collect()).await?;
    offers::find(app, id).await
}

/// Starts a game against a bot that is online. With no board named, it is the bot's own.
pub async fn challenge(
    app: &App,
    (challenger, colour): (Player, Colour),
    name: &str,
    shape: Option<Shape>,
    move_seconds: i64,
) -> Result<Arc<Game>> {
    let bot = registry::find(&app.store, name).await?;
    if bot.player.id == challenger.id {
        return Err(Error::BotAgainstItself);
    }
    let players = Sides::seen_by(colour, challenger, bot.player.clone());
    let settings = |shape| Settings { mode: Mode::Bot, shape, move_seconds: Some(move_seconds) };
    if bot.owner.is_none() {
        let game = start(app, settings(shape.unwrap_or_default()), players, Vec::new()).await?;
        return game.ok_or(Error::Busy);
    }

    let (name, give_up) = (&bot.player.name, app.clock.now() + BETWEEN_OFFERS_MS);
    loop {
        let now = app.clock.now();
        let mut offers = offers::recent(app, Some(&bot.player.id)).await?;
        let Some(board) = offers.last().map(|offer| offer.terms.shape).filter(|_| now < give_up)
        else {
            return Err(Error::BotOffline { name: name.clone() });
        };
        offers.retain(|offer| shape.is_none_or(|shape| shape == offer.terms.shape));
        if offers.is_empty() {
            return Err(Error::WrongBoard { name: name.clone(), board });
        }
        if let Some(open) =
            offers.into_iter().find(|offer| offer.game.is_none() && offer.expires_at > now)
            && let Some(game) =
                start(app, settings(open.terms.shape), players.clone(), vec![open]).await?
        {
            return Ok(game);
        }
        sleep(Duration::from_millis(50)).await;
    }
}

/// `None` means that one of the offers has gone.
async fn start(
    app: &App,
    settings: Settings,
    mut players: Sides<Player>,
    mut offers: Vec<Offer>,
) -> Result<Option<Arc<Game>>> {
    for player in [&mut players.red, &mut players.yellow] {
        if player.kind == PlayerKind::Bot {
            player.rating = Some(ladder::rating(&app.store, &player.id, settings.shape).await?);
        }
    }
    let (id, now) = (ids::random(), app.clock.now());
    // Two bots that pick each other lock the same rows in the same order.
    offers.sort_by(|one, other| one.bot.id.cmp(&other.bot.id));
    let claims = offers.iter().flat_map(|offer| {
        let opponent = if players.red.id == offer.bot.id { &players.yellow } else { &players.red };
        offer.claim(&id, &opponent.id, now)
    });
    let claims = claims.collect();
    let players = Sides { red: Some(players.red), yellow: Some(players.yellow) };
    games::create(app, Game::new(id, settings, players, now, clock::date()), claims).await
}
