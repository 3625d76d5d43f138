//! Several grids to a sheet, with the answers on later sheets.

use crate::catalog::Entry;
use crate::sudoku::figure::Face;
use crate::typeset::Size;

pub struct Sheet<'a> {
    pub face: Face,
    /// How many grids a full sheet holds. A last sheet with fewer keeps their size.
    pub capacity: usize,
    pub entries: &'a [&'a Entry],
}

/// A sheet holds one kind, so that its grids are alike and one statement of the rules serves.
pub fn sheets<'a>(entries: &'a [&'a Entry], face: Face, capacity: impl Fn(&[&Entry]) -> usize) -> Vec<Sheet<'a>> {
    let of_kind = |entries: &'a [&'a Entry]| {
        let capacity = capacity(entries);
        entries.chunks(capacity).map(move |entries| Sheet { face, capacity, entries })
    };
    entries.chunk_by(|a, b| a.kind() == b.kind()).flat_map(of_kind).collect()
}

/// How many of `count` puzzles go on a sheet that holds `capacity`. One or two on their own take all of it.
pub fn puzzles_per_sheet(capacity: usize, count: usize) -> usize {
    if count <= 2 { capacity.min(count) } else { capacity }
}

/// The rows and columns that make some captioned grids largest in an area. Lengths are in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    pub columns: usize,
    pub rows: usize,
    /// The side of one grid.
    pub side: f32,
}

impl Tiling {
    /// Each grid has `extra` width and height around it.
    pub fn fit(Size { width, height }: Size, count: usize, extra: Size, gap: f32) -> Self {
        let with_columns = |columns: usize| {
            let rows = count.div_ceil(columns);
            let share = |length: f32, parts: usize| (length - gap * (parts - 1) as f32) / parts as f32;
            Self { columns, rows, side: (share(width, columns) - extra.width).min(share(height, rows) - extra.height) }
        };
        (2..=count)
            .map(with_columns)
            .fold(with_columns(1), |best, next| if next.side > best.side { next } else { best })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_follow_the_shape_of_the_area() {
        let shape = |area, count| {
            let tiling = Tiling::fit(area, count, Size::new(0.0, 20.0), 10.0);
            (tiling.columns, tiling.rows)
        };
        assert_eq!(shape(Size::new(500.0, 700.0), 2), (1, 2));
        assert_eq!(shape(Size::new(700.0, 500.0), 2), (2, 1));
        assert_eq!(shape(Size::new(500.0, 700.0), 6), (2, 3));
        assert_eq!(Tiling::fit(Size::new(510.0, 700.0), 4, Size::new(0.0, 20.0), 10.0).side, 250.0);
    }
}
