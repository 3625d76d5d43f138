//! The little HTML that Markdown needs, since it has no way of its own to centre text.

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    StartCentring,
    StopCentring,
    /// A `<br>` with no text before it, which people use for space.
    BlankLine,
    /// A tag that cannot be set.
    Other(&'a str),
    /// The Markdown between tags. It may hold `<br>` and comments.
    Markdown(&'a str),
}

/// Each piece of a block of HTML, with its offset.
pub fn pieces(html: &str) -> Vec<(usize, Piece<'_>)> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, _) in html.match_indices('<') {
        if at < start {
            continue;
        }
        let closer = if html[at..].starts_with("<!--") { "-->" } else { ">" };
        let Some(length) = html[at..].find(closer) else { continue };
        let tag = &html[at..at + length + closer.len()];
        let piece = centring(tag);
        // Any other tag within text is met again when that text is parsed.
        if piece.is_some() || html[start..at].trim().is_empty() && !is_address(tag) {
            pieces.push((start, Piece::Markdown(&html[start..at])));
            start = at + tag.len();
            if !is_comment(tag) {
                pieces.push((at, piece.unwrap_or(if is_break(tag) { Piece::BlankLine } else { Piece::Other(tag) })));
            }
        }
    }
    pieces.push((start, Piece::Markdown(&html[start..])));
    pieces.retain(|(_, piece)| !matches!(piece, Piece::Markdown(text) if text.trim().is_empty()));
    pieces
}

/// A tag without its case, spaces, quotes and final semicolon.
fn bare(tag: &str) -> String {
    tag.to_lowercase().replace(|c: char| c.is_whitespace() || "\"';".contains(c), "")
}

pub fn centring(tag: &str) -> Option<Piece<'static>> {
    match bare(tag).as_str() {
        "<center>" | "<divalign=center>" | "<palign=center>" => Some(Piece::StartCentring),
        "<divstyle=text-align:center>" | "<pstyle=text-align:center>" => Some(Piece::StartCentring),
        "</center>" | "</div>" | "</p>" => Some(Piece::StopCentring),
        _ => None,
    }
}

pub fn is_break(tag: &str) -> bool {
    ["<br>", "<br/>"].contains(&bare(tag).as_str())
}

pub fn is_comment(tag: &str) -> bool {
    tag.starts_with("<!--")
}

/// Markdown's own `<https://example.com>`.
fn is_address(tag: &str) -> bool {
    tag.contains([':', '@']) && !tag.contains([' ', '='])
}
