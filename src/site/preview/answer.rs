//! What the preview says to a request: one of the site's files, or how its last build went.

use std::fs;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;
use serde_json::json;

use crate::output::is_inside;
use crate::site::routes;
use crate::svg::escaped;

/// No site can have a file under this name.
const SCRIPT: &str = "/.gen-site/preview.js";
const STATE: &str = "/.gen-site/state";
const HTML: &str = "text/html; charset=utf-8";

#[derive(Clone, Default)]
pub struct Shown {
    pub root: PathBuf,
    pub base_url: Option<String>,
    /// What pages are to take for the visitor's date.
    pub today: Option<String>,
    pub builds: u64,
    /// Tells the last good build from every other.
    pub build: String,
    pub error: Option<String>,
}

pub struct Response {
    pub status: &'static str,
    pub media_type: String,
    pub location: Option<String>,
    pub body: Vec<u8>,
}

impl Response {
    fn ok(media_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: "200 OK", media_type: media_type.into(), location: None, body: body.into() }
    }

    pub fn plain(status: &'static str) -> Self {
        Self { status, ..Self::ok("text/plain", status) }
    }
}

pub fn answer(request: &httparse::Request, shown: &Shown) -> Response {
    // Otherwise a web page could read the site by pointing a name of its own at this computer.
    let host = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("host"));
    let name = host.and_then(|host| host.value.split(|&byte| byte == b':').next());
    if name.is_some_and(|name| name != b"127.0.0.1" && !name.eq_ignore_ascii_case(b"localhost")) {
        return Response::plain("403 Forbidden");
    }
    let path = request.path.unwrap_or_default().split('?').next().unwrap_or_default();
    match (request.method.unwrap_or_default(), path) {
        // It is asked for by POST, which no service worker keeps.
        (_, STATE) => {
            Response::ok("application/json", json!({ "build": shown.build, "error": shown.error }).to_string())
        }
        ("GET" | "HEAD", SCRIPT) => Response::ok("text/javascript", include_str!("../../../static/js/preview.js")),
        ("GET" | "HEAD", _) => shown.file(path).unwrap_or_else(|| shown.not_found()),
        _ => Response::plain("405 Method Not Allowed"),
    }
}

impl Shown {
    fn file(&self, path: &str) -> Option<Response> {
        let mut route = percent_decode_str(path.strip_prefix('/')?).decode_utf8().ok()?.into_owned();
        if route.is_empty() || route.ends_with('/') {
            route += "index.html";
        }
        let file = self.inside(&route)?;
        if file.is_dir() {
            return Some(Response { location: Some(format!("{path}/")), ..Response::plain("302 Found") });
        }
        let (bytes, media_type) = (fs::read(file).ok()?, mime_guess::from_path(&route).first_or_octet_stream());
        Some(match media_type.essence_str() {
            "text/html" => self.page(bytes),
            other => Response::ok(other, bytes),
        })
    }

    /// A link that leads out of the site is not followed.
    fn inside(&self, route: &str) -> Option<PathBuf> {
        let root = self.root.canonicalize().ok().filter(|_| is_inside(route))?;
        root.join(route).canonicalize().ok().filter(|file| file.starts_with(&root) && (file.is_file() || file.is_dir()))
    }

    /// The site's own page links to where it is hosted, which here is the preview.
    fn not_found(&self) -> Response {
        let own = self.inside(routes::NOT_FOUND).and_then(|file| fs::read_to_string(file).ok());
        let mut html = own.unwrap_or_else(|| "<!doctype html><title>404</title><h1>404 Not Found</h1>".into());
        if let Some(base_url) = &self.base_url {
            html = html.replace(&base_url.replace('&', "&#38;"), "/");
        }
        Response { status: "404 Not Found", ..self.page(html.into()) }
    }

    /// The script is added only here, so that it is never published.
    fn page(&self, mut html: Vec<u8>) -> Response {
        let today = escaped(self.today.as_deref().unwrap_or_default());
        html.extend(
            format!(
                r#"<script id="preview" src="{SCRIPT}" data-build="{}" data-today="{today}"></script>"#,
                self.build
            )
            .bytes(),
        );
        Response::ok(HTML, html)
    }
}
