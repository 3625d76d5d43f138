//! The preview's web server. It listens on loopback alone, and answers one request on each connection.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::answer::{Response, Shown, answer};
use crate::job::{Error, Result, setting, values};
use crate::site::SiteSpec;

/// Those to try when none is asked for.
const USUAL_PORTS: std::ops::RangeInclusive<u16> = 8000..=8099;
/// In bytes. Cookies of other programs on localhost can make a request long.
const LONGEST_REQUEST: usize = 1 << 16;
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Preview {
    listener: Arc<TcpListener>,
    shown: Arc<Mutex<Shown>>,
}

impl Preview {
    pub fn bind(port: Option<u16>) -> Result<Self> {
        let addresses: Vec<_> =
            port.map_or(USUAL_PORTS, |port| port..=port).map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect();
        let listener = TcpListener::bind(&addresses[..]).map_err(|error| {
            Error::io(&format!("cannot listen at {}", addresses[0]), &error)
                .blame(setting("port"))
                .advise("choose another")
        })?;
        Ok(Self { listener: listener.into(), shown: Arc::default() })
    }

    /// Gives its address.
    pub fn start(&self) -> String {
        let (listener, shown) = (self.listener.clone(), self.shown.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let shown = shown.clone();
                // A browser that goes away needs no answer.
                let _ = std::thread::Builder::new().spawn(move || respond(stream, &shown));
            }
        });
        format!("http://{}/", self.listener.local_addr().map(|address| address.to_string()).unwrap_or_default())
    }

    /// For a site that has just been built. Open pages then reload.
    pub fn show(&self, spec: &SiteSpec) {
        let mut shown = lock(&self.shown);
        // A page that stays open while the server is started again must see a new build too.
        let build = format!("{}-{}", std::process::id(), shown.builds + 1);
        *shown = Shown {
            root: spec.out.clone(),
            base_url: spec.base_url.as_deref().and_then(|url| values::base_url(url).ok()),
            today: spec.puzzles.today.clone(),
            builds: shown.builds + 1,
            build,
            error: None,
        };
    }

    pub fn show_error(&self, text: &str) {
        lock(&self.shown).error = Some(text.into());
    }
}

fn lock(shown: &Mutex<Shown>) -> MutexGuard<'_, Shown> {
    shown.lock().unwrap_or_else(PoisonError::into_inner)
}

fn respond(mut stream: TcpStream, shown: &Mutex<Shown>) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let (mut bytes, mut length) = (vec![0; LONGEST_REQUEST], 0);
    let (response, has_body) = loop {
        let count = stream.read(&mut bytes[length..])?;
        length += count;
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes[..length]) {
            Ok(httparse::Status::Partial) if count > 0 => {}
            Ok(httparse::Status::Complete(_)) => {
                let shown = lock(shown).clone();
                break (answer(&request, &shown), request.method != Some("HEAD"));
            }
            _ => break (Response::plain("400 Bad Request"), true),
        }
    };
    let Response { status, media_type, location, body } = response;
    let location = location.map(|address| format!("Location: {address}\r\n")).unwrap_or_default();
    let headers = format!("Content-Type: {media_type}\r\nContent-Length: {}\r\n{location}", body.len());
    stream.write_all(
        format!("HTTP/1.1 {status}\r\n{headers}Cache-Control: no-store\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    stream.write_all(if has_body { &body } else { &[] })
}
