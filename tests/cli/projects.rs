//! `init` and `serve`.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Command, Stdio};

use crate::support::{Desk, say_skipped};

#[test]
fn each_project_builds_as_it_is_and_with_every_sample_setting_on() {
    for (project, command, made) in
        [("site", "", "public/about.html"), ("daily", "", "public/today.html"), ("book", "book", "book-cover.pdf")]
    {
        let desk = Desk::new();
        desk.ok(&format!("init {project}"));
        let settings = desk.read("gen-site.toml").replace("today+365", "today+1");
        desk.write("gen-site.toml", &settings);
        let notes = desk.ok(command).err;
        assert!(desk.path(made).exists() && !notes.contains("the site has no"), "{notes}");
        assert!(
            !desk
                .files("")
                .values()
                .any(|bytes| ["@SEED@", "@YEAR@"].iter().any(|mark| String::from_utf8_lossy(bytes).contains(mark)))
        );

        let is_sample = |line: &&str| line.starts_with("# ") && line.contains(" = ") && !line.contains("isbn");
        let all_on = settings.lines().map(|line| if is_sample(&line) { &line[2..] } else { line });
        desk.write("gen-site.toml", Vec::from_iter(all_on).join("\n"));
        desk.ok(command);
    }
}

#[test]
fn init_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("pages/about.md", "mine");
    assert!(desk.ok("init daily").err.contains("Kept your own pages/about.md"));
    let before = desk.files("");
    desk.fails("init book", 1, &["gen-site.toml already"]);
    assert!(desk.files("") == before && before["pages/about.md"] == b"mine");
    desk.fails("init blog", 2, &["site, daily, book"]);
}

#[test]
fn the_workflow_passes_actionlint() {
    let desk = Desk::new();
    desk.ok("init daily");
    match Command::new("actionlint").arg(".github/workflows/pages.yml").current_dir(desk.path("")).output() {
        Ok(output) => assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout)),
        Err(_) => say_skipped("actionlint is not installed"),
    }
}

struct Server {
    child: Child,
    said: Lines<BufReader<ChildStderr>>,
    address: String,
}

impl Server {
    fn start(desk: &Desk, options: &str) -> Self {
        let mut child = desk.command(&format!("serve --port 0 {options}")).stderr(Stdio::piped()).spawn().unwrap();
        let said = BufReader::new(child.stderr.take().unwrap()).lines();
        let mut server = Self { child, said, address: String::new() };
        server.address = server.wait_for("Open http://").split('/').nth(2).unwrap().into();
        server
    }

    fn wait_for(&mut self, words: &str) -> String {
        self.said.by_ref().map(Result::unwrap).find(|line| line.contains(words)).expect(words)
    }

    fn send(&self, request: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        stream.write_all(request.as_bytes()).and_then(|()| stream.read_to_end(&mut response)).unwrap();
        String::from_utf8_lossy(&response).into()
    }

    fn get(&self, path: &str) -> String {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.address))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn serve_listens_on_loopback_and_gives_only_the_site() {
    let desk = Desk::new();
    desk.write("secret.txt", "hidden words");
    let server = Server::start(&desk, "--dates today --base-url https://example.com/club/");
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(
        server.get("/?embed").starts_with("HTTP/1.1 200 OK\r\nContent-Type: text/html")
            && server.get("/archive/").contains("calendar")
    );
    assert!(
        server.get("/archive").contains("Location: /archive/")
            && server.get("/puzzles.json").contains("application/json")
    );
    assert!(server.get("/").contains("preview.js") && !desk.read("public/index.html").contains("preview"));
    assert!(server.get("/gone").contains(r#"href="/assets/"#));

    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("secret.txt"), desk.path("public/link.txt")).unwrap();
    let absolute = format!("/{}", desk.path("secret.txt").display());
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..\\secret.txt",
        &absolute,
        "/link.txt",
        "/.gen-site",
        "/%00",
    ] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.1 404") && !response.contains("hidden words"), "{path}");
    }
    assert!(server.send("GET / HTTP/1.1\r\nHost: example.com\r\n\r\n").starts_with("HTTP/1.1 403"));
    assert!(server.send("PUT /index.html HTTP/1.1\r\n\r\n").starts_with("HTTP/1.1 405"));
    assert!(server.send("\0\r\n\r\n").starts_with("HTTP/1.1 400"));
    assert!(server.send("HEAD / HTTP/1.1\r\n\r\n").ends_with("\r\n\r\n"));
}

#[test]
fn serve_rebuilds_on_a_change_and_keeps_the_last_good_site_through_an_error() {
    let desk = Desk::new();
    desk.write("gen-site.toml", "count = 1\n[site]\ntitle = 'First'");
    let mut server = Server::start(&desk, "");
    desk.write("gen-site.toml", "count = 1\n[site]\ntitle = 'Second'\npages = 'pages'");
    server.wait_for("last good site");
    assert!(server.get("/").contains("First") && server.get("/.gen-site/state").contains("cannot read the folder"));
    desk.write("pages/about.md", "# Us");
    server.wait_for("Rebuilt");
    assert!(server.get("/about.html").contains("Second") && server.get("/.gen-site/state").contains(r#""error":null"#));
    desk.write("gen-site.toml", "count = ");
    server.wait_for("gen-site.toml:1");
    std::fs::remove_file(desk.path("gen-site.toml")).unwrap();
    server.wait_for("cannot read gen-site.toml");
    assert!(server.get("/about.html").starts_with("HTTP/1.1 200"));
}

#[test]
fn serve_builds_again_once_its_folder_has_been_removed_however_slowly() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "--count 1");
    for name in ["public/.gen-site", "public/index.html"] {
        std::fs::remove_file(desk.path(name)).unwrap();
    }
    server.wait_for("lost its .gen-site");
    std::fs::remove_dir_all(desk.path("public")).unwrap();
    server.wait_for("Rebuilt");
    assert!(server.get("/").starts_with("HTTP/1.1 200"));
}

#[test]
fn serve_says_at_once_what_keeps_it_from_starting() {
    let (desk, taken) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    desk.fails(&format!("serve --port {}", taken.local_addr().unwrap().port()), 1, &["--port", "choose another"]);
    desk.fails("serve --port 0 --pages nowhere", 1, &["--pages"]);
    assert!(!desk.path("public").exists());
}
