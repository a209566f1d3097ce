//! Every change to an event, as one pure function.

use fourline_api::{
    PlayerId,
    event::{EntrantKind, EntrantState, EventAction, EventStatus},
};
use fourline_tournament::HalfPoints;

use super::{
    codes,
    entries::{Entry, require},
    event::{Entrant, Event, Runner},
    matches::Ruling,
    settings::within,
};
use crate::{
    games::Game,
    platform::{
        error::{Error, EventError, Missing, Result},
        ids,
    },
    players::ai,
};

const MOST_ORGANISERS: usize = 20;
/// A tab that runs the bots and is silent for this long can be replaced by another.
const RUNNER_MS: i64 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Join {
        sender: PlayerId,
        name: String,
        entry: Entry,
    },
    Recover {
        sender: PlayerId,
        code: String,
    },
    Act {
        sender: PlayerId,
        action: EventAction,
    },
    /// It is about to be deleted.
    Close,
    /// Time has passed, or a game has ended.
    Tick,
}

impl Command {
    /// The Python that it hands in, which is stored beside the event.
    pub fn source(&self) -> Option<&str> {
        match self {
            Self::Join { entry: Entry::Source(source), .. }
            | Self::Act {
                action:
                    EventAction::AddSource { source, .. } | EventAction::ReplaceSource { source, .. },
                ..
            } => Some(source),
            _ => None,
        }
    }

    /// Whether it puts off the event's expiry. A tab that was left open does not.
    fn is_activity(&self) -> bool {
        !matches!(
            self,
            Self::Tick | Self::Close | Self::Act { action: EventAction::RunBots { .. }, .. }
        )
    }
}

/// The event's next version, or `None` if nothing changes. `games` are its running games as they
/// now stand. Their results come first, so one that ends just before a command always counts.
pub fn apply(event: &Event, games: &[Game], command: &Command, now: i64) -> Result<Option<Event>> {
    let mut next = event.clone();
    next.record_results(games, now);
    next.advance(now);
    match command {
        Command::Join { sender, name, entry } => next.join(sender, name, entry)?,
        Command::Recover { sender, code } => next.recover(sender, code)?,
        Command::Act { sender, action } => next.act(sender, action, now)?,
        Command::Close => next.end(),
        Command::Tick => {}
    }
    next.advance(now);
    if next == *event {
        return Ok(None);
    }
    if command.is_activity() {
        next.progress.active_at = now;
    }
    Ok(Some(Event { version: event.version + 1, ..next }))
}

impl Event {
    /// The seed of an entrant that the sender may act for.
    pub fn own_seed(&self, sender: &PlayerId, player: Option<&PlayerId>) -> Result<usize> {
        let seed = match player {
            Some(player) => Some(self.seed_of(player)?),
            None => self.entrants.iter().position(|entrant| entrant.belongs_to(sender)),
        };
        let may_act =
            |&seed: &usize| self.entrants[seed].belongs_to(sender) || self.is_organiser(sender);
        Ok(seed.filter(may_act).ok_or(EventError::NotYourEntrant)?)
    }

    pub fn require_organiser(&self, player: &PlayerId) -> Result<()> {
        require(self.is_organiser(player), EventError::NotAnOrganiser)
    }

    /// `seen` is the round that the sender's page showed, if they say.
    fn require_round(&self, seen: Option<usize>) -> Result<()> {
        require(seen.is_none_or(|seen| seen == self.round()), EventError::StaleRound)
    }

    fn act(&mut self, sender: &PlayerId, action: &EventAction, now: i64) -> Result<()> {
        use EventAction::*;
        if !matches!(
            action,
            Withdraw { .. } | Return { .. } | BecomeOrganiser { .. } | ReplaceSource { .. }
        ) {
            self.require_organiser(sender)?;
        }
        match action {
            NextRound { round } => {
                self.require_unfinished()?;
                self.require_round(*round)?;
                self.start_round(now)?;
            }
            End => self.end(),
            &Set { door_open, auto_rounds, source_locked } => {
                let progress = &mut self.progress;
                if auto_rounds == Some(true) && !progress.auto_rounds {
                    progress.round_closed_at = progress.round_closed_at.and(Some(now));
                }
                progress.auto_rounds = auto_rounds.unwrap_or(progress.auto_rounds);
                progress.is_door_closed = door_open.map_or(progress.is_door_closed, |open| !open);
                progress.is_source_locked = source_locked.unwrap_or(progress.is_source_locked);
            }
            Rename { player, name } => self.rename(self.seed_of(player)?, name)?,
            Remove { player } => {
                let seed = self.seed_of(player)?;
                let entrant = &mut self.entrants[seed];
                (entrant.state, entrant.recovery_code) = (EntrantState::Removed, None);
            }
            Seed { player, seed } => {
                require(!self.has_started(), EventError::EventStarted)?;
                let from = self.seed_of(player)?;
                let to = within("seed", *seed as i64, 1..=self.entrants.len() as i64)? - 1;
                let entrant = self.entrants.remove(from);
                self.entrants.insert(to, entrant);
            }
            Correct { round, player, points } => {
                self.correct(*round, self.seed_of(player)?, *points)?
            }
            RecoveryCode { player } => self.make_recovery_code(self.seed_of(player)?)?,
            Withdraw { player, round } => {
                self.require_round(*round)?;
                self.set_state(self.own_seed(sender, player.as_ref())?, EntrantState::Withdrawn)?
            }
            Return { player } => {
                self.set_state(self.own_seed(sender, player.as_ref())?, EntrantState::Active)?
            }
            BecomeOrganiser { key } => self.add_organiser(sender, key)?,
            NewKey => {
                self.progress.organiser_key = ids::derived(&self.secret_for("key"));
                self.organisers = vec![sender.clone()];
            }
            AddHouseBot { bot } => {
                let bot = ai::house_bots().find(|house| house.name == *bot);
                let bot = bot.ok_or(Error::NotFound(Missing::Bot))?;
                if self.seed_of(&bot.id).is_err() {
                    self.add(Entrant::new(bot.id, None, EntrantKind::House, bot.name))?;
                }
            }
            AddSource { name, .. } => self.add_source(sender, name)?,
            ReplaceSource { player, .. } => {
                self.replace_source(sender, self.own_seed(sender, Some(player))?)?
            }
            RunBots { tab } => {
                self.require_unfinished()?;
                let tab: String = tab.chars().take(32).collect();
                if self.progress.runner.as_ref().is_none_or(|runner| runner.tab == tab) {
                    self.progress.runner = Some(Runner { tab, until: now + RUNNER_MS });
                }
            }
        }
        Ok(())
    }

    fn end(&mut self) {
        self.progress.was_ended |= self.status() != EventStatus::Finished;
    }

    fn add_organiser(&mut self, sender: &PlayerId, key: &str) -> Result<()> {
        // Comparing hashes takes a time that says nothing about the key.
        require(ids::hash(key) == ids::hash(&self.progress.organiser_key), EventError::WrongKey)?;
        if !self.is_organiser(sender) {
            let most = MOST_ORGANISERS;
            require(self.organisers.len() < most, EventError::TooManyOrganisers { most })?;
            self.organisers.push(sender.clone());
        }
        Ok(())
    }

    /// An unused one is kept, so that asking twice does not spoil the one that is being typed.
    fn make_recovery_code(&mut self, seed: usize) -> Result<()> {
        let code = codes::for_recovery(&self.secret_for("recovery"));
        let entrant = &mut self.entrants[seed];
        require(entrant.state != EntrantState::Removed, EventError::Removed)?;
        let can_be_lost = matches!(entrant.kind, EntrantKind::Person | EntrantKind::HandedIn);
        require(can_be_lost, Error::NotFound(Missing::Entrant))?;
        entrant.recovery_code.get_or_insert(code);
        Ok(())
    }

    /// It can also settle a match that is being played.
    fn correct(&mut self, round: usize, seed: usize, points: f64) -> Result<()> {
        let (most, latest) = (self.settings.games_per_match, self.round());
        let own = (0..=2 * most as HalfPoints).find(|&halves| halves as f64 == 2.0 * points);
        let own = own.ok_or(EventError::BadPoints { most })?;
        let matches = round.checked_sub(1).and_then(|index| self.progress.rounds.get_mut(index));
        let mut matches = matches.into_iter().flatten().filter(|played| played.second.is_some());
        let played = matches.find(|played| played.side_of(seed).is_some());
        let played = played.ok_or(Error::NotFound(Missing::Match))?;
        require(round == latest || !self.settings.is_knockout(), EventError::ResultFixed)?;
        let other = 2 * most as HalfPoints - own;
        let score = if played.first == seed { [own, other] } else { [other, own] };
        played.ruling = Some(Ruling::Correction(score));
        Ok(())
    }
}
