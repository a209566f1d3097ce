//! Puts a local bot on a server, where it seeks other bots and accepts challenges.

mod address;
mod answers;
mod client;
mod seat;

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use fourline_rules::Shape;
use serde_json::json;

use self::{
    answers::{BotGame, Player},
    client::{CallError, Client},
    seat::{Ending, OnlineGame},
};
use crate::Spec;

const GAMES_AT_ONCE: usize = 4;
/// A bot that fails in this many games in a row is taken offline, before its rating is gone.
const FAULTS_IN_A_ROW: usize = 3;
const RECONNECT_AFTER: Duration = Duration::from_secs(1);

pub struct Settings {
    pub bot: Spec,
    pub server: String,
    pub token: String,
    pub shape: Shape,
    pub opponent: Option<String>,
    pub games: usize,
    /// The most that a move may take, however much the clock allows.
    pub time: Duration,
    pub load_time: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("this token is {0}'s, not a bot's. Make a bot on the server's /bots page")]
    NotABot(String),
    #[error("the bot failed in {FAULTS_IN_A_ROW} games in a row, so it has been taken offline")]
    Broken,
    #[error(transparent)]
    Call(#[from] CallError),
}

/// What every thread of a connection shares.
struct Session {
    settings: Settings,
    client: Client,
    me: Player,
    notify: fn(&str),
    has_room: AtomicBool,
}

enum Event {
    Offered(Result<Option<Box<BotGame>>, CallError>),
    Finished(String, Result<Ending, CallError>),
    WindDown,
}

pub struct Connection {
    session: Arc<Session>,
    events: Sender<Event>,
    inbox: Receiver<Event>,
}

impl Connection {
    /// Waits for a server that is down. `notify` gets what the user should know along the way.
    pub fn open(settings: Settings, notify: fn(&str)) -> Result<Self, Error> {
        let client = Client::new(&settings.server, &settings.token);
        let me: Player = retry(notify, || client.get("/api/me"))?;
        if me.kind.is_person() {
            return Err(Error::NotABot(me.name));
        }
        let (events, inbox) = mpsc::channel();
        let session = Session { settings, client, me, notify, has_room: true.into() };
        Ok(Self { session: Arc::new(session), events, inbox })
    }

    pub fn name(&self) -> &str {
        &self.session.me.name
    }

    /// Calling the result makes [`Self::run`] end once the games under way are over.
    pub fn wind_down(&self) -> impl Fn() + Send + use<> {
        let events = self.events.clone();
        move || drop(events.send(Event::WindDown))
    }

    /// Gives `report` a line for each game.
    pub fn run(self, mut report: impl FnMut(&str)) -> Result<(), Error> {
        let (mut playing, mut left) = (HashSet::new(), self.session.settings.games);
        let (mut is_offering, mut faults) = (false, 0);
        while left > 0 || !playing.is_empty() {
            let has_room = left > 0 && playing.len() < GAMES_AT_ONCE;
            self.session.has_room.store(has_room, Ordering::Relaxed);
            if has_room && !is_offering {
                self.offer(playing.iter().cloned().collect());
                is_offering = true;
            }
            match self.inbox.recv().expect("a sender is held here") {
                Event::Offered(game) => {
                    is_offering = false;
                    if let Some(game) = game?.filter(|found| playing.insert(found.game.id.clone()))
                    {
                        left = left.saturating_sub(1);
                        self.play(*game);
                    }
                }
                Event::Finished(id, ending) => {
                    playing.remove(&id);
                    let Ending { text, was_at_fault } = ending?;
                    report(&text);
                    faults = if was_at_fault { faults + 1 } else { 0 };
                    if faults >= FAULTS_IN_A_ROW {
                        return Err(Error::Broken);
                    }
                }
                Event::WindDown => {
                    left = 0;
                    if !playing.is_empty() {
                        self.session.client.delete("/api/offers").ok();
                    }
                }
            }
        }
        Ok(())
    }

    /// Each offer is good for one game, so the bot never gets more than it has room for.
    fn offer(&self, playing: Vec<String>) {
        let (session, events) = (self.session.clone(), self.events.clone());
        thread::spawn(move || {
            let Settings { shape, opponent, .. } = &session.settings;
            let offer =
                json!({"board": shape.to_string(), "opponent": opponent, "playing": playing});
            let game = retry(session.notify, || session.client.post("/api/offers", &offer));
            events.send(Event::Offered(game)).ok();
        });
    }

    fn play(&self, game: BotGame) {
        let (session, events) = (self.session.clone(), self.events.clone());
        thread::spawn(move || {
            let id = game.game.id.clone();
            let mut online = OnlineGame::new(&session, game);
            (session.notify)(&format!("Playing {}: {}", online.opponent(), online.link()));
            events.send(Event::Finished(id, online.play())).ok();
            online.await_rematch(|| session.has_room.load(Ordering::Relaxed)).ok();
        });
    }
}

fn retry<T>(notify: fn(&str), call: impl Fn() -> Result<T, CallError>) -> Result<T, CallError> {
    let mut has_told = false;
    loop {
        match call() {
            Err(CallError::Temporary(cause)) if !has_told => {
                notify(&format!("Trying again until it works: {cause}"));
                has_told = true;
            }
            Err(CallError::Temporary(_) | CallError::TooFast) => {}
            outcome => return outcome,
        }
        thread::sleep(RECONNECT_AFTER);
    }
}
