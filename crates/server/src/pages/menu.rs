//! The site's menu.

use super::Frame;
use crate::platform::messages::Language;

/// A group's title, and the address and title of each of its links. Titles are messages' ids.
type Group = (&'static str, &'static [(&'static str, &'static str)]);

const MENU: &[Group] = &[
    ("menu-play", &[("/", "menu-new-game"), ("/join", "menu-join"), ("/watch", "menu-watch")]),
    (
        "menu-learn",
        &[
            ("/rules", "menu-rules"),
            ("/strategy", "menu-strategy"),
            ("/puzzles", "menu-puzzles"),
            ("/analysis", "menu-analysis"),
            ("/review", "menu-review"),
        ],
    ),
    (
        "menu-compete",
        &[
            ("/events", "menu-events"),
            ("/leaderboard", "menu-leaderboard"),
            ("/bots#ladder", "menu-bot-ladder"),
        ],
    ),
    ("menu-bots", &[("/bots", "menu-play-a-bot"), ("/workshop", "menu-write-a-bot")]),
];

impl Frame {
    pub fn menu(&self) -> &'static [Group] {
        MENU
    }

    pub fn languages(&self) -> &'static [Language] {
        Language::offered()
    }
}
