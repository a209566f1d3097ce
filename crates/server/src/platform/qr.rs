//! Links as QR codes.

use qrcode::{
    EcLevel, QrCode,
    render::{svg, unicode::Dense1x2},
};

fn encode(link: &str) -> Option<QrCode> {
    QrCode::with_error_correction_level(link, EcLevel::L).ok()
}

/// `None` if the link is too long for a code.
pub fn svg(link: &str) -> Option<String> {
    Some(encode(link)?.render::<svg::Color>().build())
}

/// Block characters for a terminal with light text on a dark ground.
pub fn text(link: &str) -> Option<String> {
    let code = encode(link)?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}
