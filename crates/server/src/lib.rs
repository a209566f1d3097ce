//! The Fourline site. This crate is internal to Fourline: any release may change it.
#![doc(hidden)]

mod accounts;
mod app;
mod bots;
mod bus;
mod error;
mod games;
mod heartbeat;
mod housekeeping;
mod http;
mod ids;
mod limits;
mod lobby;
mod pages;
mod players;
mod puzzles;
pub mod qr;
mod ranking;
pub mod report;
mod server;
mod site;
mod store;
mod study;
mod thinkers;

pub use accounts::{Issuer, OpenId, admin::Admin};
pub use bus::BusUrl;
pub use server::{Config, Server, StartError};
pub use site::{Network, Origin};
pub use store::{Location, copy};
pub use study::views::review as review_view;
