//! What a built-in picture is made of.

pub struct Drawing {
    /// The id of its message.
    pub name: &'static str,
    /// In painting order.
    pub parts: &'static [Part],
}

/// Each holds SVG path data, within a square of [`Drawing::SIDE`].
#[derive(Clone, Copy)]
pub enum Part {
    /// Outlined, and hiding what is behind it. On paper it is white, for a child to colour in.
    Area(Colouring, &'static str),
    Line(&'static str),
    /// A finer line, which a small picture does without.
    Detail(&'static str),
    /// Black, such as an eye.
    Solid(&'static str),
}

/// An area's colour on a screen. All are light, so that black lines show on them.
#[derive(Clone, Copy)]
pub enum Colouring {
    Red = 0xf2695c,
    Orange = 0xf9a13f,
    Yellow = 0xfcd848,
    Lime = 0xc3e27a,
    Green = 0x6cc56a,
    Teal = 0x4fcfc0,
    Sky = 0xc4e5fb,
    Blue = 0x5cb0f2,
    Purple = 0xb28cec,
    Pink = 0xf9a8c9,
    Tan = 0xe3b27c,
    Grey = 0xbcc5d1,
    White = 0xffffff,
}

impl Drawing {
    pub const SIDE: f32 = crate::sudoku::figure::PICTURE_SIDE;
    pub const LINE: f32 = 4.4;
    pub const DETAIL_LINE: f32 = 3.2;
    /// Any thicker, and details run together.
    pub const THICKEST_DETAIL: f32 = 5.0;
}

impl Part {
    pub fn path(self) -> &'static str {
        let (Self::Area(_, path) | Self::Line(path) | Self::Detail(path) | Self::Solid(path)) = self;
        path
    }
}
