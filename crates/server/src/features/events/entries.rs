//! Who gets into an event, and how an entrant leaves or comes back.

use std::mem;

use fourline_api::{
    PlayerId,
    event::{EntrantKind, EntrantState, Entrants, EventFormat, EventStatus},
};

use super::event::{Entrant, Event};
use crate::{
    platform::{
        error::{Error, EventError, Missing, Result},
        ids,
    },
    players::names,
};

/// What someone enters with.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Person,
    Source(String),
    Connected { bot: PlayerId, owner: PlayerId },
}

pub fn require(condition: bool, otherwise: impl Into<Error>) -> Result<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

impl Event {
    pub(super) fn require_unfinished(&self) -> Result<()> {
        require(self.status() != EventStatus::Finished, EventError::EventOver)
    }

    /// Joining again is safe. It brings back the same entrant, with their name and their record.
    pub(super) fn join(&mut self, sender: &PlayerId, name: &str, entry: &Entry) -> Result<()> {
        self.require_unfinished()?;
        let (player, owner, kind) = match entry {
            Entry::Person => (sender.clone(), None, EntrantKind::Person),
            Entry::Source(_) => (self.new_bot_id(), Some(sender.clone()), EntrantKind::HandedIn),
            Entry::Connected { bot, owner } => {
                (bot.clone(), Some(owner.clone()), EntrantKind::Connected)
            }
        };
        let is_same = |entrant: &Entrant| match kind {
            EntrantKind::HandedIn => entrant.kind == kind && entrant.owner == owner,
            _ => entrant.player == player,
        };
        if let Some(seed) = self.entrants.iter().position(is_same) {
            self.set_state(seed, EntrantState::Active)?;
            return match entry {
                Entry::Source(_) => self.replace_source(sender, seed),
                _ => Ok(()),
            };
        }
        require(
            !self.progress.is_door_closed || self.is_organiser(sender),
            EventError::EventClosed,
        )?;
        // Otherwise an author could leave, and come back with new code.
        if kind == EntrantKind::HandedIn {
            self.require_unlocked(sender)?;
        }
        self.add(Entrant::new(player, owner, kind, names::check(name)?))
    }

    /// An organiser's own file. One with the same name as before replaces it.
    pub(super) fn add_source(&mut self, sender: &PlayerId, name: &str) -> Result<()> {
        let new = Entrant::new(self.new_bot_id(), None, EntrantKind::HandedIn, names::tidy(name)?);
        let is_same = |entrant: &Entrant| {
            (entrant.kind, &entrant.owner, &entrant.name_key) == (new.kind, &None, &new.name_key)
        };
        match self.entrants.iter().position(is_same) {
            Some(seed) => self.replace_source(sender, seed),
            None => self.add(new),
        }
    }

    fn new_bot_id(&self) -> PlayerId {
        ids::derived(&self.secret_for("bot"))
    }

    pub(super) fn add(&mut self, entrant: Entrant) -> Result<()> {
        self.require_unfinished()?;
        let (settings, is_person) = (&self.settings, entrant.kind == EntrantKind::Person);
        match settings.entrants {
            Entrants::People => require(is_person, EventError::PeopleOnly)?,
            Entrants::Bots => require(!is_person, EventError::BotsOnly)?,
        }
        require(
            !self.has_started() || settings.format == EventFormat::Swiss,
            EventError::EventStarted,
        )?;
        let most = settings.most_entrants();
        require(self.entrants.len() < most, EventError::EventFull { most })?;
        self.require_free(&entrant.name_key, None)?;
        self.entrants.push(entrant);
        Ok(())
    }

    fn require_free(&self, name_key: &str, except: Option<usize>) -> Result<()> {
        let holder = self.entrants.iter().position(|entrant| entrant.name_key == name_key);
        require(holder.is_none() || holder == except, Error::NameTaken)
    }

    pub(super) fn rename(&mut self, seed: usize, typed: &str) -> Result<()> {
        let name = names::tidy(typed)?;
        let name_key = names::key(&name);
        self.require_free(&name_key, Some(seed))?;
        (self.entrants[seed].name, self.entrants[seed].name_key) = (name, name_key);
        Ok(())
    }

    /// For withdrawing and returning, neither of which undoes a removal.
    pub(super) fn set_state(&mut self, seed: usize, state: EntrantState) -> Result<()> {
        self.require_unfinished()?;
        require(self.entrants[seed].state != EntrantState::Removed, EventError::Removed)?;
        self.entrants[seed].state = state;
        Ok(())
    }

    fn require_unlocked(&self, sender: &PlayerId) -> Result<()> {
        let is_locked = self.progress.is_source_locked && !self.is_organiser(sender);
        require(!is_locked, EventError::SourceLocked)
    }

    pub(super) fn replace_source(&mut self, sender: &PlayerId, seed: usize) -> Result<()> {
        self.require_unfinished()?;
        let Entrant { kind, state, .. } = self.entrants[seed];
        require(kind == EntrantKind::HandedIn, Error::NotFound(Missing::Bot))?;
        require(state != EntrantState::Removed, EventError::Removed)?;
        self.require_unlocked(sender)?;
        require(self.is_round_over(), EventError::SourceInUse)?;
        self.entrants[seed].source_revision += 1;
        Ok(())
    }

    /// Gives a place to whoever has its recovery code. If they have joined again in the meantime,
    /// that second entry is removed, and goes to the lost device.
    pub(super) fn recover(&mut self, sender: &PlayerId, code: &str) -> Result<()> {
        let has_code = |entrant: &Entrant| entrant.recovery_code.as_deref() == Some(code);
        let seed = self.entrants.iter().position(has_code).ok_or(EventError::WrongCode)?;
        let kind = self.entrants[seed].kind;
        let is_second = |entrant: &Entrant| entrant.kind == kind && entrant.belongs_to(sender);
        let second = self.entrants.iter().position(is_second).filter(|&other| other != seed);

        let entrant = &mut self.entrants[seed];
        entrant.recovery_code = None;
        if entrant.state == EntrantState::Away {
            entrant.state = EntrantState::Active;
        }
        if kind == EntrantKind::Person {
            let lost = mem::replace(&mut entrant.player, sender.clone());
            second.inspect(|&second| self.entrants[second].player = lost);
        } else {
            let lost = entrant.owner.replace(sender.clone());
            second.inspect(|&second| self.entrants[second].owner = lost);
        }
        second.inspect(|&second| self.entrants[second].state = EntrantState::Removed);
        Ok(())
    }
}
