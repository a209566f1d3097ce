//! The whole server over HTTP, on SQLite, or on the PostgreSQL that `FOURLINE_TEST_POSTGRES` names.

mod accounts;
mod bots;
mod crowds;
mod departures;
mod event_bots;
mod events;
mod harness;
mod languages;
mod lobby;
mod pages;
mod play;
mod ranked;
mod refusals;
mod sockets;
mod stale_tabs;
mod start_up;
mod study;
mod upkeep;
mod workshop;
