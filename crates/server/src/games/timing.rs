//! Everything about a game that depends on the time.

use fourline_api::{PlayerId, PlayerKind, Status};

use super::Game;
use crate::platform::clock::{DAY_MS, Moment, Outages};

/// A move that arrives this late still counts.
const GRACE_MS: i64 = 500;
/// How long an invite, or a clock that waits for its host, lasts.
const WAIT_MS: i64 = DAY_MS;
/// The server that stored a move has this long to make the AI's reply before others step in.
const AI_HEAD_START_MS: i64 = 3_000;

impl Game {
    fn allowance_ms(&self) -> Option<i64> {
        let is_timed = self.turn().is_some_and(|mover| !self.terms.is_untimed[mover]);
        let is_running = is_timed && self.clock_waits_for.is_none();
        self.terms.move_seconds.filter(|_| is_running).map(|seconds| seconds * 1000)
    }

    /// When the mover's time runs out. After an outage, they have a full allowance again.
    fn deadline(&self, outages: &Outages) -> Option<i64> {
        Some(outages.allowance_start(self.turn_started_at) + self.allowance_ms()?)
    }

    pub fn remaining_ms(&self, moment: &Moment) -> Option<i64> {
        Some((self.deadline(&moment.outages)? - moment.now).clamp(0, self.allowance_ms()?))
    }

    /// The first instant at which a move is too late. An AI is never late.
    fn cut_off(&self, outages: &Outages) -> Option<i64> {
        self.turn().filter(|&mover| !self.is_ai(mover))?;
        Some(self.deadline(outages)? + GRACE_MS + 1)
    }

    /// Whether the mover is too late, unless an outage that is not yet recorded excuses them.
    pub fn is_overdue(&self, moment: &Moment) -> bool {
        self.cut_off(&moment.outages).is_some_and(|cut_off| moment.now >= cut_off)
    }

    /// Whether the mover is too late, and every server was there to take the move.
    pub fn has_timed_out(&self, moment: &Moment) -> bool {
        let confirmed = moment.now.min(moment.confirmed_until);
        self.cut_off(&moment.outages).is_some_and(|cut_off| confirmed >= cut_off)
    }

    /// When the clock stops waiting for the mover to arrive.
    pub fn arrival_deadline(&self, outages: &Outages) -> Option<i64> {
        let seconds = self.clock_waits_for.and(self.terms.arrival_seconds)?;
        Some(outages.allowance_start(self.turn_started_at) + seconds * 1000)
    }

    fn expiry(&self) -> Option<i64> {
        let is_waiting = self.status == Status::Waiting || self.clock_waits_for.is_some();
        (is_waiting && self.terms.arrival_seconds.is_none())
            .then_some(self.turn_started_at + WAIT_MS)
    }

    pub fn has_expired(&self, moment: &Moment) -> bool {
        self.expiry().is_some_and(|expiry| moment.now >= expiry)
    }

    /// When the AI should move, if it is an AI's turn.
    pub fn ai_reply_at(&self) -> Option<i64> {
        self.turn()
            .filter(|&mover| self.is_ai(mover))
            .map(|_| self.turn_started_at + self.ai_pause_ms())
    }

    /// An AI that stands in for a person takes from 0.8 to 2.6 s, as a person might.
    fn ai_pause_ms(&self) -> i64 {
        let seed = self.id.bytes().map(usize::from).sum::<usize>() + self.ply().pow(2) * 7;
        let is_stand_in =
            self.is_online() && self.turn().and_then(|ai| self.kind(ai)) == Some(PlayerKind::Ai);
        if is_stand_in { 800 + (seed % 19) as i64 * 100 } else { 0 }
    }

    /// The player whose game waits for the AI's move.
    pub fn waiting_for_ai(&self) -> Option<&PlayerId> {
        self.player_id(!self.turn().filter(|&mover| self.is_ai(mover))?)
    }

    /// When any server should make the AI's reply, if it has not come.
    pub fn reply_due_at(&self) -> Option<i64> {
        self.ai_reply_at().map(|at| at + AI_HEAD_START_MS)
    }

    /// When the game times out, expires or starts its clock, if nothing else happens to it.
    pub fn due_at(&self, outages: &Outages) -> Option<i64> {
        self.expiry().or(self.arrival_deadline(outages)).or(self.cut_off(outages))
    }
}
