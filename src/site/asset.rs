//! A file that pages share, named by its content so that no cache serves a stale one.

use std::path::Path;

use sha2::{Digest, Sha256};

pub fn short_hash(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes)[..4])
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A note on one of the owner's pictures.
pub fn too_heavy(path: &Path, bytes: usize) -> String {
    format!(
        "{} is {:.1} MB, and every visitor downloads it. A smaller copy would do.",
        path.display(),
        bytes as f32 / 1e6
    )
}

#[derive(Clone)]
pub struct Asset {
    pub route: String,
    pub bytes: Vec<u8>,
}

impl Asset {
    pub fn new(name: &str, extension: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self { route: format!("assets/{name}-{}.{extension}", short_hash(&bytes)), bytes }
    }
}
