//! One action: sending it, and waiting until both players have seen its effect.

use anyhow::{Result, bail};
use futures_util::SinkExt;
use tokio::time::Instant;

use crate::{
    fetch::Answer,
    site::{Seen, Site, Socket},
};

pub struct Exchange<'a> {
    pub game: &'a str,
    pub token: &'a str,
    pub action: &'a str,
    pub before: &'a Seen,
    pub after: &'a Seen,
    /// An action that was acknowledged is never sent again, as that would hide its loss.
    pub is_acknowledged: bool,
}

/// What a server showed that no fault can excuse.
#[derive(Debug, thiserror::Error)]
#[error("it showed {seen:?} after {before:?}")]
pub struct Contradiction {
    seen: Seen,
    before: Seen,
}

impl Exchange<'_> {
    /// Tells when the opponent saw the action. The sender's socket comes first.
    pub async fn over_socket(&self, [own, other]: [&mut Socket; 2]) -> Result<Instant> {
        own.0.send(self.action.into()).await?;
        await_both([own, other], self.before, self.after).await
    }

    /// As [`Self::over_socket`], but the sockets only listen.
    pub async fn over_http(&mut self, site: &Site, sockets: [&mut Socket; 2]) -> Result<Instant> {
        let listen = await_both(sockets, self.before, self.after);
        Ok(tokio::try_join!(self.post(site), listen)?.1)
    }

    /// Tries again by itself and leaves the sockets open, as a page does.
    async fn post(&mut self, site: &Site) -> Result<()> {
        while !self.is_acknowledged {
            match site.any_server().post_action(self.game, self.token, self.action).await {
                Ok(Answer { status: 200, body }) => {
                    let seen: Seen = serde_json::from_slice(&body)?;
                    if seen != *self.after {
                        bail!(Contradiction { seen, before: self.before.clone() });
                    }
                    self.is_acknowledged = true;
                }
                // An earlier try was stored and its answer lost, which the sockets will confirm.
                Ok(Answer { status: 409, .. }) => break,
                _ => site.back_off().await,
            }
        }
        Ok(())
    }
}

async fn await_both(
    [own, other]: [&mut Socket; 2],
    before: &Seen,
    after: &Seen,
) -> Result<Instant> {
    Ok(tokio::try_join!(await_state(own, before, after), await_state(other, before, after))?.1)
}

/// A socket may show the state from before the action, but never an older or another one.
async fn await_state(socket: &mut Socket, before: &Seen, after: &Seen) -> Result<Instant> {
    loop {
        match socket.next().await? {
            seen if seen == *after => return Ok(Instant::now()),
            seen if seen == *before => {}
            seen => bail!(Contradiction { seen, before: before.clone() }),
        }
    }
}
