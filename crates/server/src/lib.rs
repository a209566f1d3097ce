//! The Fourline site. This crate is internal to Fourline: any release may change it.
#![doc(hidden)]

mod features;
mod games;
mod pages;
mod platform;
mod players;
mod site;

pub use features::{
    accounts::{Issuer, OpenId},
    study::views::review as review_view,
    workshop::packages::fetch as fetch_workshop,
};
pub use platform::{
    bus::BusUrl,
    origin::{Network, Origin, PageUrl},
    qr,
    store::{Location, copy, data_directory},
};
pub use site::{
    admin::Admin,
    config::Config,
    report,
    server::{Server, StartError},
};
