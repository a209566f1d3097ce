//! Without process groups, nothing could promise that a bot's programs end.

use std::{io, process::Command};

use fourline_engine::Stop;

use super::Silence;

pub enum Process {}

impl Process {
    pub fn start(_: Command) -> io::Result<Self> {
        Err(io::Error::other("bot programs run only on Linux and macOS; on Windows, use WSL"))
    }

    pub fn start_in_foreground(command: Command) -> io::Result<Self> {
        Self::start(command)
    }

    pub fn send(&mut self, _: &str) {}

    pub fn wait_until_reading(&mut self, _: &Stop) -> Result<(), Silence> {
        match *self {}
    }

    pub fn line(&mut self, _: &Stop) -> Result<String, Silence> {
        match *self {}
    }

    pub fn take_log(&mut self) -> String {
        match *self {}
    }

    pub fn has_failed(&mut self) -> bool {
        match *self {}
    }

    pub fn finish(self) {}
}
