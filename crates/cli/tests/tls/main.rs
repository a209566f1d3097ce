//! The real binary beside real TLS servers on loopback, nginx and Redis, under a CA made by OpenSSL.
#![cfg(target_os = "linux")]

mod authority;
mod private_ca;
mod processes;
mod proxy;
