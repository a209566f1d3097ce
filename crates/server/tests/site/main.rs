//! The whole server over HTTP, on SQLite, or on the PostgreSQL that `FOURLINE_TEST_POSTGRES` names.

mod harness;
mod pages;
mod play;
mod refusals;
mod sockets;
mod start_up;
