//! Boards and players as people read of them.

use fourline_api::{Colour, Player, PlayerKind};
use fourline_rules::Shape;

use super::Frame;
use crate::{
    games::Game,
    platform::messages::{Message, Name},
    players::{ai, names},
};

impl Frame {
    /// A board's name, such as "9 × 7, five in a row".
    pub fn describe(&self, shape: Shape) -> Message {
        self.t("board-name")
            .with("grid", if shape.is_rectangle() { "rectangle" } else { "octagon" })
            .with("width", shape.width())
            .with("height", shape.height())
            .with("line", shape.connect())
    }

    pub fn describe_clock(&self, move_seconds: Option<i64>) -> Message {
        match move_seconds {
            None => self.t("game-no-clock"),
            Some(seconds) if seconds % 60 == 0 => {
                self.t("game-minutes").with("count", seconds / 60)
            }
            Some(seconds) => self.t("game-seconds").with("count", seconds),
        }
    }

    /// A warning, on a board where the winning line is not four long.
    pub fn line_length(&self, shape: Shape) -> Option<Message> {
        (shape.connect() != 4).then(|| self.t("board-line-length").with("line", shape.connect()))
    }

    /// What a side of a game is called. Where no one name fits, it goes by its colour.
    pub fn seat_name(&self, game: &Game, colour: Colour) -> Name {
        match game.players[colour].as_ref().filter(|_| !game.is_same_device()) {
            Some(player) => self.name(player),
            None => Name(self.t("colour-name").with("colour", colour).to_string()),
        }
    }

    /// The API names the AI and deleted players in English. Nobody else can take those names.
    pub fn name(&self, player: &Player) -> Name {
        Name(match ai::level(&player.id).filter(|_| player.kind == PlayerKind::Ai) {
            Some(level) => self.t("player-ai").with("level", level.name()).to_string(),
            None if player.name == names::DELETED => self.t("player-deleted").to_string(),
            None => player.name.clone(),
        })
    }
}
