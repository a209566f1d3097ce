//! Start-up, the router, the list of features, and the pages that draw on several of them.

pub mod admin;
pub mod config;
mod features;
mod home;
mod languages;
mod manifest;
mod openapi;
mod operations;
mod privacy;
mod profile;
pub mod report;
mod router;
mod rules;
pub mod server;
mod sitemap;
#[cfg(test)]
mod tests;
