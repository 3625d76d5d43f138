//! What an owner adds to a site, or leaves out of it.

use crate::pdf::Pdf;
use crate::support::{Desk, attributes, page_words, png};

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>"#;

fn pages(desk: &Desk) -> impl Iterator<Item = (String, String)> {
    let files = desk.files("public").into_iter().filter(|(name, _)| name.ends_with(".html"));
    files.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap()))
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn markdown_pages_are_in_the_menu_and_the_sitemap_and_index_opens_the_home_page() {
    let desk = Desk::new();
    desk.write("pages/index.md", "# Hello\n\nFrom <b>us</b>.");
    desk.write(
        "pages/about.md",
        "# About *us* & \\<you>\n\n![A desk](desk.png) We make them.\n\n[Terms](legal/terms.md#the-rules)",
    );
    desk.write("pages/zoo #1.md", "\u{feff}---\r\nmenu: Zoo\r\norder: 1\r\ndescription: 'Our \"zoo\"'\r\n---\r\nText");
    desk.write("pages/quiet-page.md", "---\nmenu: false\n---\n| a |\n|---|\n| b |");
    desk.write("pages/legal/terms.md", "## The rules\n\n[Home](../index.md), [mail](mailto:a@example.com)");
    ["desk.png", ".about.md.swp", "about.md~"].iter().for_each(|name| desk.write(&format!("pages/{name}"), name));
    let notes = desk.ok("--count 130 --seed 1 --level easy --pages pages --base-url https://example.com/").err;
    assert!(notes.starts_with("Built"), "{notes}");

    let menu = between(&desk.read("public/puzzles/easy-1.html"), "<nav", "</nav>").to_owned();
    assert_eq!(attributes(&menu, "href")[4..], ["../zoo%20%231.html", "../about.html"]);
    assert_eq!(page_words(&format!("<nav{menu}"))[5..], ["Zoo", "About us &#38; &#60;you&#62;"]);
    let sitemap = desk.read("public/sitemap.xml");
    assert!(
        ["about", "zoo%20%231", "quiet-page", "legal/terms"]
            .iter()
            .all(|name| sitemap.contains(&format!("com/{name}.html<")))
    );

    let about = desk.read("public/about.html");
    assert!(about.contains(r#"href="legal/terms.html#the-rules""#) && about.contains(r#"content="We make them.""#));
    assert!(desk.read("public/legal/terms.html").contains(r#"<h2 id="the-rules">"#));
    assert!(desk.read("public/quiet-page.html").contains("<h1>Quiet page</h1>\n<table>"));
    assert!(desk.read("public/zoo #1.html").contains(r#"content="Our &#34;zoo&#34;""#));
    assert!(
        desk.read("public/index.html").contains("Hello</h2>\n<p>From <b>us</b>.")
            && !desk.read("public/index-2.html").contains("Hello")
    );
    assert!(desk.path("public/desk.png").exists() && !desk.files("public").keys().any(|name| name.contains(".md")));

    desk.write("pages/about.md", "# About\n\n![](gone.png)\n\n[Archive](archive/) [Home](./)");
    let notes = desk.ok("--count 1 --pages pages").err;
    assert_eq!(notes.matches("the site has no").count(), 2, "{notes}");
    assert!(notes.contains("about.md:3: the site has no gone.png"));
}

#[test]
fn a_page_that_cannot_be_built_is_refused_and_the_old_site_stays_whole() {
    let desk = Desk::new();
    desk.ok("--seed 1 --count 1");
    let before = desk.files("public");
    let cases: [(&str, &[u8], &[&str]); 10] = [
        ("solver.md", b"A", &["--pages", "solver.md", "solver.html", "built page"]),
        ("Print.md", b"A", &["built page"]),
        ("index-7.md", b"A", &["built page"]),
        ("today.md", b"A", &["built page"]),
        ("puzzles/mine.md", b"A", &["built page"]),
        ("a.md", b"---\ntitle: A\ndraft: true\n---\n", &["a.md:3", "draft", "title, description, menu and order"]),
        ("a.md", b"---\ntitle: [A]\n---\n", &["a.md:2"]),
        ("a.md", b"+++\ntitle = 'A'\n+++\n", &["a.md:1", "--- lines"]),
        ("a.md", b"caf\xe9", &["a.md", "UTF-8"]),
        ("index.html", b"A", &["--pages", "index.html"]),
    ];
    for (at, (name, text, words)) in cases.into_iter().enumerate() {
        desk.write(&format!("{at}/{name}"), text);
        desk.fails(&format!("--dates 2027-01-04 --pages {at}"), 1, words);
    }
    desk.write("twice/a.md", "A");
    desk.write("twice/a.markdown", "A");
    desk.fails("--count 1 --pages twice", 1, &["a.md", "a.markdown"]);
    desk.fails("--count 1 --pages nowhere", 1, &["--pages", "nowhere"]);
    assert!(desk.files("public") == before);
}

#[test]
fn the_slots_are_html_on_every_page_and_all_other_text_stays_text() {
    let desk = Desk::new();
    desk.write("head.html", "<script defer src=\"{{root}}count.js\"></script>\n");
    desk.write("footer.html", "<p>© <a href=\"{{ root }}index.html\">Us</a> {{other}}</p>");
    desk.write("logo.svg", SVG);
    desk.write("icon", png(64, 64, |_, _| [0; 4]));
    let own =
        "--head head.html --footer footer.html --logo logo.svg --icon icon --title <u>A&B --description <u>\"C\"&D";
    desk.ok(&format!(
        "--seed 1 --dates 2027-01-04..2027-01-05 --today 2027-01-05 --base-url https://example.com/ {own}"
    ));
    for (name, html) in pages(&desk) {
        let root =
            if name == "404.html" { "https://example.com/".into() } else { "../".repeat(name.matches('/').count()) };
        assert!(html.contains(&format!("<script defer src=\"{root}count.js\"></script>\n</head>")), "{name}");
        assert!(html.contains(&format!("<p>© <a href=\"{root}index.html\">Us</a> {{{{other}}}}</p>")), "{name}");
        let logo = between(&html, r#"class="logo" src=""#, "\"").trim_start_matches(&root);
        let icon = between(&html, r#"rel="icon" href=""#, "\"").trim_start_matches(&root);
        assert!(
            desk.read(&format!("public/{logo}")) == SVG
                && icon.ends_with(".png")
                && desk.path("public").join(icon).exists()
        );
        assert!(
            !html.contains("<u>") && between(&html, "<title>", "</title>").matches("Sudoku").count() == 1,
            "{name}"
        );
    }
    assert!(!desk.read("public/feed.xml").contains("<u>"));
    let app = desk.json("public/app.webmanifest");
    assert!(app["description"] == "<u>\"C\"&D" && app["icons"][0]["sizes"] == "64x64");
    assert!(page_words(&desk.read("public/index.html")).contains(&"&#60;u&#62;&#34;C&#34;&#38;D".into()));

    desk.write("cut.svg", &SVG[..SVG.len() - 6]);
    desk.write("bare.svg", "<svg/>");
    desk.fails("--logo cut.svg", 1, &["--logo", "cut.svg is damaged"]);
    desk.fails("--logo bare.svg", 1, &["xmlns"]);
    desk.fails("--icon footer.html", 1, &["--icon", "footer.html is not"]);
    desk.write("open.html", "<!-- <style> -->\n<SCRIPT src=a.js>");
    desk.fails("--head open.html", 1, &["--head", "open.html:2", "add </script>"]);
    desk.fails("--logo-only", 2, &["--logo"]);
    let notes = desk.ok("--count 1 --head head.html --footer footer.html").err;
    assert!(notes.contains("head.html:1: the site has no count.js") && !notes.contains("footer.html"), "{notes}");
    desk.fails("--head gone.html", 1, &["--head", "gone.html"]);
    desk.fails("--count 1 --head public/index.html", 2, &["would be lost"]);
}

#[test]
fn robots_txt_is_only_at_a_hosts_root_and_never_takes_the_place_of_the_owners() {
    let desk = Desk::new();
    desk.ok("--count 1 --base-url https://example.com/sudoku/");
    assert!(!desk.path("public/robots.txt").exists());
    desk.write("public/robots.txt", "beside");
    desk.ok("--count 1 --base-url https://example.com");
    desk.write("mine/robots.txt", "copied");
    desk.ok("--count 1 --base-url https://example.com --static mine --out copied");
    desk.ok("--count 1 --base-url https://example.com --out built");
    assert_eq!(["public", "copied"].map(|site| desk.read(&format!("{site}/robots.txt"))), ["beside", "copied"]);
    assert!(desk.read("built/robots.txt").ends_with("\nSitemap: https://example.com/sitemap.xml\n"));
}

#[test]
fn what_the_fonts_lack_costs_a_site_only_its_pdfs() {
    let desk = Desk::new();
    desk.write("words.ftl", "level-medium = 中級");
    desk.write("titled.toml", "[[section]]\ntitle = '初級'");
    for (options, lacking) in [
        ("--count 2 --size 4 --symbols 🐶🐱🐭🐰", "🐶"),
        ("--count 2 --title 数独", "数"),
        ("--count 2 --words words.ftl", "中"),
        ("--config titled.toml", "初"),
        ("--count 2 --pdf=false", ""),
    ] {
        let notes = desk.ok(&format!("--seed 1 {options}")).err;
        assert_eq!(notes.contains("has no PDFs") && notes.contains(lacking), !lacking.is_empty(), "{notes}");
        assert!(
            !desk.files("public").keys().any(|name| name.ends_with(".pdf"))
                && pages(&desk).all(|(_, html)| !html.contains(".pdf"))
        );
        assert!(desk.json("public/puzzles.json")["booklets"][0]["pdf"].is_null());
    }
    desk.ok("--dates 2027-01-04 --today 2027-01-04 --size 4 --symbols 🐶🐱🐭🐰 --base-url https://example.com/");
    assert!(
        desk.read("public/feed/4x4-2027-01-04.svg").contains('🐶')
            && desk.read("public/feed.xml").contains("4x4-2027-01-04.svg")
    );
}

#[test]
fn ratings_rules_and_references_can_be_hidden() {
    let desk = Desk::new();
    let shown = |hide: &str| {
        desk.ok(&format!("--count 3 --seed 42 --level hard {hide}"));
        let words: String = pages(&desk)
            .filter(|(name, _)| name != "how-to-play.html")
            .flat_map(|(_, html)| page_words(&html))
            .collect();
        let printed = Pdf::open(&desk, "public/booklets/all-1-a4.pdf").map(|pdf| pdf.pages().concat());
        (["2.6", "Fill the grid", "What does it need"].map(|text| words.contains(text)), printed)
    };
    let in_pdf = |text: String| ["2.6", "Fill the grid", "Answer on page"].map(|words| text.contains(words));
    for (hide, is_shown) in [("", true), ("--hide ratings,rules,hints,references", false)] {
        let (on_pages, printed) = shown(hide);
        assert!(on_pages == [is_shown; 3] && printed.is_none_or(|text| in_pdf(text) == [is_shown; 3]), "{hide}");
    }
    assert!(desk.ok("--count 1 --hide dividers").err.contains("no glossary, dividers or contents"));
}

#[test]
fn a_long_index_says_where_it_continues_and_a_puzzle_returns_to_its_card() {
    let desk = Desk::new();
    desk.ok("--level easy:125,medium:5 --seed 1 --pdf=false");
    let [first, second, print] = ["index", "index-2", "print"].map(|name| desk.read(&format!("public/{name}.html")));
    assert!(
        first.contains("1–120 of 125") && first.contains(r#""index-2.html#easy">Continued on page 2, with 5 more"#)
    );
    let [last, next] = [attributes(&first, "id").pop().unwrap(), between(&second, r#"<a href="puzzles/"#, "\"")];
    assert!(
        second.contains(&format!(r#"121–125 of 125 <a href="index.html#{last}">Continued from page 1"#))
            && second.matches("Continued").count() == 1
    );
    for folder in ["puzzles", "answers"] {
        let back =
            between(&desk.read(&format!("public/{folder}/{next}")), r#"class="up" href="../index-2.html#"#, "\"")
                .to_owned();
        assert!(second.contains(&format!(r#"<li id="{back}"><a href="puzzles/{next}""#)));
    }
    assert!(
        print.contains("Easy 121 to Medium 5 · 10 puzzles")
            && desk.read("public/booklets/all-2.html").contains("Easy 121 to Medium 5")
    );
}
