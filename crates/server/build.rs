//! A file that is added to the assets must be embedded even though no source has changed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
