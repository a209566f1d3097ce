//! Start-up, the router, and the pages that draw on several features.

pub mod admin;
pub mod app;
pub mod features;
pub mod home;
pub mod housekeeping;
pub mod openapi;
pub mod pages;
pub mod profile;
pub mod report;
pub mod router;
pub mod rules;
pub mod server;
