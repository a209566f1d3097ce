//! A game's WebSocket: the newest state goes out, and actions come in.

use std::{pin::pin, slice, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use fourline_api::{Action, Colour, PlayerId, PlayerKind, Reaction, ServerMessage, Sides, Signal};
use tokio::time::{Instant, sleep_until, timeout};

use super::{
    App, Event, Game,
    dispatch::dispatch_as,
    hub::{Subscription, Ticket},
    notice::Notice,
    presence::{self, PresenceRow, Visit},
};
use crate::{
    platform::{
        error::{Error, Result},
        http::extract::parse_json,
    },
    players::{Sender, sessions},
};

/// Also keeps proxies from dropping an idle socket.
const KEEP_ALIVE: Duration = Duration::from_secs(4);
/// How long a client may ignore pings before it shows as away, and before it is dropped.
const AWAY_AFTER: Duration = Duration::from_secs(15);
const DROP_AFTER: Duration = Duration::from_secs(90);
/// How long a client may leave a message unread once its buffers are full.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// How long watchers share one message, before the time left in it is too old.
const SHARED_FOR: Duration = Duration::from_millis(50);
/// How many messages in a row may be refused as too fast before the socket is closed.
const MOST_REFUSALS: u32 = 200;

pub struct Watcher {
    pub app: App,
    pub subscription: Subscription,
    pub game: Arc<Game>,
    pub caller: Option<Sender>,
    pub visible: bool,
    /// Stands for the caller in rate limits, if there is none.
    pub name: PlayerId,
}

/// The socket is finished with, and why, if the client should hear it.
struct Closed(Option<(u16, &'static str)>);

struct Connection {
    socket: WebSocket,
    sent_version: i64,
    sent_presence: Option<Sides<bool>>,
    sent_reactions: Sides<Option<(Ticket, Reaction)>>,
    sent_at: Instant,
    heard_at: Instant,
    too_fast: u32,
}

impl Watcher {
    pub async fn run(mut self, socket: WebSocket) {
        let now = Instant::now();
        let mut connection = Connection {
            socket,
            sent_version: 0,
            sent_presence: None,
            sent_reactions: self.subscription.updates.borrow().reactions,
            sent_at: now,
            heard_at: now,
            too_fast: 0,
        };
        let mut presence_row = PresenceRow::new();
        let Err(Closed(reason)) = self.serve(&mut connection, &mut presence_row).await;
        if let Some((code, reason)) = reason {
            let frame = CloseFrame { code, reason: reason.into() };
            connection.send_frame(Message::Close(Some(frame))).await.ok();
        }
        drop(connection);
        let game = self.app.hub.cached(&self.game.id).unwrap_or(self.game);
        Box::pin(presence_row.leave(&self.app, &game)).await;
    }

    // The rare, large steps are boxed, which keeps the task of an idle socket small.
    async fn serve(
        &mut self,
        connection: &mut Connection,
        presence_row: &mut PresenceRow,
    ) -> Result<std::convert::Infallible, Closed> {
        self.send_updates(connection).await?;
        if self.game.is_online() && self.visit(connection).is_none() {
            Box::pin(presence::refresh(&self.app, slice::from_ref(&self.game.id))).await.ok();
        }
        // These two last through the loop, as each wait for them takes a lock that all sockets
        // share.
        let mut stopping = pin!(self.app.stopping.clone().cancelled_owned());
        let mut quiet = pin!(sleep_until(connection.sent_at + KEEP_ALIVE));
        loop {
            let visit = self.visit(connection);
            if !presence_row.is_up_to_date(&self.app, &self.game, visit) {
                // After a failure, the next keep-alive brings the loop back here.
                Box::pin(presence_row.record(&self.app, &self.game, visit)).await.ok();
            }
            tokio::select! {
                biased;
                () = &mut stopping => {
                    return Err(Closed(Some((close_code::RESTART, "the server is restarting"))));
                }
                _ = self.subscription.updates.changed() => self.send_updates(connection).await?,
                () = &mut quiet => {
                    if connection.sent_at.elapsed() >= KEEP_ALIVE {
                        self.keep_alive(connection).await?;
                    }
                    quiet.as_mut().reset(connection.sent_at + KEEP_ALIVE);
                }
                message = connection.socket.recv() => self.receive(connection, message).await?,
            }
        }
    }

    fn visit(&self, connection: &Connection) -> Option<Visit> {
        let colour = self.game.seat_of(&self.caller.as_ref()?.player)?;
        let is_here = self.game.is_online() && connection.heard_at.elapsed() < AWAY_AFTER;
        is_here.then_some(Visit { colour, visible: self.visible })
    }

    async fn send_updates(&mut self, connection: &mut Connection) -> Result<(), Closed> {
        let live = self.subscription.updates.borrow_and_update().clone();
        if let Some(game) = live.game.filter(|game| game.version > connection.sent_version) {
            (connection.sent_version, self.game) = (game.version, game);
            let write = || {
                text(&ServerMessage::Game { game: self.game.view(&self.app.clock.moment()).into() })
            };
            let (written_at, shared) = live.message.get_or_init(|| (Instant::now(), write()));
            let message = if written_at.elapsed() < SHARED_FOR { shared.clone() } else { write() };
            connection.send_frame(Message::Text(message)).await?;
        }
        if let Some(here) = live.presence.filter(|_| self.game.is_online())
            && connection.sent_presence.replace(here) != Some(here)
        {
            let is_program =
                |side| matches!(self.game.kind(side), Some(PlayerKind::Ai | PlayerKind::Bot));
            let Sides { red, yellow } = Sides::from_fn(|side| here[side] || is_program(side));
            connection.send(&ServerMessage::Presence { red, yellow }).await?;
        }
        for colour in Colour::BOTH {
            let sent =
                std::mem::replace(&mut connection.sent_reactions[colour], live.reactions[colour]);
            if let Some((_, reaction)) =
                live.reactions[colour].filter(|&latest| Some(latest) != sent)
            {
                connection.send(&ServerMessage::Reaction { colour, reaction }).await?;
            }
        }
        connection.ping_if_quiet().await
    }

    async fn keep_alive(&self, connection: &mut Connection) -> Result<(), Closed> {
        let remaining_ms = self.game.remaining_ms(&self.app.clock.moment());
        connection
            .send(&ServerMessage::KeepAlive { version: self.game.version, remaining_ms })
            .await?;
        connection.ping_if_quiet().await
    }

    async fn receive(
        &mut self,
        connection: &mut Connection,
        message: Option<Result<Message, axum::Error>>,
    ) -> Result<(), Closed> {
        let message = match message {
            Some(Ok(message)) => message,
            Some(Err(_)) => {
                return Err(Closed(Some((close_code::SIZE, "too large or unreadable"))));
            }
            None => return Err(Closed(None)),
        };
        connection.heard_at = Instant::now();
        let is_control = !matches!(message, Message::Text(_) | Message::Binary(_));
        let sender = self.caller.as_ref().map_or(&self.name, |caller| &caller.player).clone();
        let refusal = match self.app.limits.actions.check(&sender) {
            Ok(()) if !is_control => {
                Box::pin(self.handle_message(sender, &message.into_data())).await.err()
            }
            checked => checked.err(),
        };
        // A session that has ended must not go on using up its player's limits.
        if refusal == Some(Error::Unauthorized) {
            self.caller = None;
        }
        let is_too_fast =
            refusal.as_ref().is_some_and(|error| matches!(error, Error::TooFast { .. }));
        connection.too_fast = if is_too_fast { connection.too_fast + 1 } else { 0 };
        match refusal {
            _ if connection.too_fast > MOST_REFUSALS => {
                Err(Closed(Some((close_code::POLICY, "too fast"))))
            }
            Some(error) if !is_control => {
                connection
                    .send(&ServerMessage::Error {
                        error: error.code().into(),
                        message: error.to_string(),
                    })
                    .await
            }
            _ => Ok(()),
        }
    }

    async fn handle_message(&mut self, sender: PlayerId, message: &[u8]) -> Result<()> {
        match parse_json::<Action>(message).map_err(|error| (parse_json(message), error)) {
            Ok(action) => {
                let session = &self.caller.as_ref().ok_or(Error::Unauthorized)?.session;
                dispatch_as(
                    &self.app,
                    &self.game.id,
                    Event::Act { player: sender, action },
                    Some(session),
                )
                .await?;
            }
            Err((Ok(Signal::Visibility { visible }), _)) => self.visible = visible,
            Err((Ok(Signal::Reaction { reaction }), _)) => {
                let session = &self.caller.as_ref().ok_or(Error::Unauthorized)?.session;
                let colour = self.game.seat_of(&sender).filter(|_| self.game.is_online());
                let colour = colour.ok_or(Error::NotAPlayer)?;
                self.app.limits.reactions.check(&sender)?;
                sessions::confirm(&self.app, session).await?;
                self.app.hub.publish_reaction(&self.game.id, colour, reaction);
                self.app.bus.publish(|| Notice::Reaction(self.game.id.clone(), colour, reaction));
            }
            Err((Err(_), error)) => return Err(error),
        }
        Ok(())
    }
}

fn text(message: &ServerMessage) -> Utf8Bytes {
    let mut text = Vec::with_capacity(1024);
    serde_json::to_writer(&mut text, message).expect("messages are plain data");
    text.try_into().expect("JSON is UTF-8")
}

impl Connection {
    async fn send(&mut self, message: &ServerMessage) -> Result<(), Closed> {
        self.send_frame(Message::Text(text(message))).await
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Closed> {
        self.sent_at = Instant::now();
        let sent = timeout(SEND_TIMEOUT, self.socket.send(frame)).await;
        if matches!(sent, Ok(Ok(()))) { Ok(()) } else { Err(Closed(None)) }
    }

    async fn ping_if_quiet(&mut self) -> Result<(), Closed> {
        match self.heard_at.elapsed() {
            quiet if quiet > DROP_AFTER => {
                Err(Closed(Some((close_code::AWAY, "no answer to pings"))))
            }
            quiet if quiet > AWAY_AFTER / 3 => {
                self.send_frame(Message::Ping(Default::default())).await
            }
            _ => Ok(()),
        }
    }
}
