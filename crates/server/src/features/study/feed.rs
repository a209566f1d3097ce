//! An answer that grows. Callers get its newest state, and the work stops when the last one leaves.

use std::{convert::Infallible, time::Duration};

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::stream;
use serde::Serialize;
use tokio::{sync::watch, time::timeout};

use super::permit::SolverPermit;
use crate::{
    games::App,
    platform::{
        error::{Error, Result},
        http::extract::Json,
    },
};

/// States that come faster than this are skipped.
const PACE: Duration = Duration::from_millis(50);

#[derive(Clone)]
enum State<T> {
    Waiting,
    /// With how much it has proven.
    Partial(usize, T),
    Done(Result<T>),
}

pub struct Feed<T>(watch::Receiver<State<T>>);

#[derive(Clone)]
pub struct Source<T>(watch::Sender<State<T>>);

impl<T: Clone> Source<T> {
    /// A search that is run again starts from nothing, so states are skipped until it has caught
    /// up.
    pub fn publish(&self, proven: usize, partial: T) {
        self.0.send_if_modified(|state| {
            let is_behind = matches!(state, State::Partial(before, _) if *before > proven);
            if !is_behind {
                *state = State::Partial(proven, partial);
            }
            !is_behind
        });
    }

    /// `None` if everyone has left, so that the work is stopping.
    pub fn follow(&self) -> Option<Feed<T>> {
        (!self.0.is_closed()).then(|| Feed(self.0.subscribe()))
    }
}

impl<T: Clone + Serialize + Send + Sync + 'static> Feed<T> {
    pub fn start<Work>(app: &App, work: impl FnOnce(Source<T>) -> Work) -> Self
    where
        Work: Future<Output = Result<T>> + Send + 'static,
    {
        let (sender, receiver) = watch::channel(State::Waiting);
        let (work, stopping) = (work(Source(sender.clone())), app.stopping.clone());
        tokio::spawn(async move {
            let outcome = tokio::select! {
                outcome = work => outcome,
                () = sender.closed() => Err(Error::Busy),
                () = stopping.cancelled() => Err(Error::Busy),
            };
            sender.send_replace(State::Done(outcome));
        });
        Self(receiver)
    }

    /// The final state as JSON or, for a stream, a line for each state on the way to it.
    pub async fn respond(mut self, is_stream: bool, permit: SolverPermit) -> Result<Response> {
        let has_begun = |state: &State<T>| match state {
            State::Waiting => false,
            State::Partial(..) => is_stream,
            State::Done(_) => true,
        };
        let first = self.0.wait_for(has_begun).await.map_err(|_| Error::Busy)?.clone();
        match first {
            State::Done(Err(error)) => return Err(error),
            State::Done(Ok(answer)) if !is_stream => return Ok(Json(answer).into_response()),
            _ => {}
        }
        self.0.mark_changed();
        let lines = stream::unfold(Some((self, permit)), |open| async move {
            let (mut feed, permit) = open?;
            let (answer, open) = match feed.next().await? {
                State::Partial(_, answer) => (answer, Some((feed, permit))),
                State::Done(Ok(answer)) => (answer, None),
                State::Waiting | State::Done(Err(_)) => return None,
            };
            let line = serde_json::to_string(&answer).expect("plain data") + "\n";
            Some((Ok::<_, Infallible>(line), open))
        });
        // The second header asks nginx to pass each line on at once.
        let headers =
            [(header::CONTENT_TYPE.as_str(), "application/x-ndjson"), ("x-accel-buffering", "no")];
        Ok((headers, Body::from_stream(lines)).into_response())
    }

    async fn next(&mut self) -> Option<State<T>> {
        self.0.changed().await.ok()?;
        timeout(PACE, self.0.wait_for(|state| matches!(state, State::Done(_)))).await.ok();
        Some(self.0.borrow_and_update().clone())
    }
}
