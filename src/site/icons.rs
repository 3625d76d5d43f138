//! A site's icons: the owner's wherever they serve, and ours where the owner gives none.

use serde_json::{Value, json};

use super::asset::Asset;
use super::owner::{Art, Owner};

/// Addresses count from the site's root.
pub struct Icons {
    pub for_tabs: String,
    /// An iPhone takes only pixels, and draws a letter if it gets none.
    pub for_phones: Option<String>,
    pub for_sharing: String,
    /// As an app manifest lists them.
    pub for_apps: Value,
    pub files: Vec<Asset>,
}

impl Icons {
    pub fn new(Owner { icon, logo, dark_logo, .. }: &Owner) -> Self {
        let small = Asset::new("icon192", "png", include_bytes!("../../static/icon-192.png"));
        let large = Asset::new("icon512", "png", include_bytes!("../../static/icon-512.png"));
        let route_if_pixels =
            |art: &Option<Art>| art.as_ref().filter(|art| art.pixels.is_some()).map(|art| art.asset.route.clone());
        let for_sharing = route_if_pixels(logo).or(route_if_pixels(icon)).unwrap_or(large.route.clone());
        let mut files = Vec::from_iter([logo, dark_logo, icon].into_iter().flatten().map(|art| art.asset.clone()));
        let Some(Art { asset, media_type, pixels }) = icon else {
            let plain = Asset::new("icon", "svg", include_bytes!("../../static/icon.svg"));
            let listed = |icon: &Asset, sizes| json!({ "src": icon.route, "sizes": sizes, "type": "image/png", "purpose": "any maskable" });
            let (for_tabs, for_phones) = (plain.route.clone(), Some(small.route.clone()));
            let for_apps = json!([listed(&small, "192x192"), listed(&large, "512x512")]);
            files.extend([plain, small, large]);
            return Self { for_tabs, for_phones, for_sharing, for_apps, files };
        };
        if for_sharing == large.route {
            files.push(large);
        }
        let sizes = pixels.map_or("any".into(), |size| format!("{}x{}", size.width, size.height));
        let for_apps = json!([{ "src": asset.route, "sizes": sizes, "type": media_type }]);
        Self { for_tabs: asset.route.clone(), for_phones: route_if_pixels(icon), for_sharing, for_apps, files }
    }
}
