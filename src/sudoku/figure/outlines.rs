//! The edge of a group of cells.

use super::Point;
use crate::sudoku::board::{CellSet, Geometry, Place};

/// The corners of each closed edge of some cells, moved inwards. The first starts at the first cell's top left.
pub fn outlines(cells: CellSet, geometry: Geometry, inset: f32) -> Vec<Vec<Point>> {
    type Step = (i32, i32);
    // A negative number becomes one that is past the edge.
    let has =
        |x: i32, y: i32| geometry.cell_at(Place::new(y as usize, x as usize)).is_some_and(|cell| cells.contains(cell));
    // Edges run clockwise, with the inside on their right.
    let mut edges: Vec<(Step, Step)> = Vec::new();
    for (x, y) in cells.iter().map(|cell| geometry.place(cell)).map(|place| (place.column as i32, place.row as i32)) {
        let sides = [((x, y), (1, 0)), ((x + 1, y), (0, 1)), ((x + 1, y + 1), (-1, 0)), ((x, y + 1), (0, -1))];
        edges.extend(sides.into_iter().filter(|(_, (dx, dy))| !has(x + dy, y - dx)));
    }
    let mut loops = Vec::new();
    while !edges.is_empty() {
        let mut path = vec![edges.remove(0)];
        while let Some(next) = path.last().and_then(|&((x, y), (dx, dy))| {
            let ways = [(-dy, dx), (dx, dy), (dy, -dx)];
            let from_here = |way| edges.iter().position(|&edge| edge == ((x + dx, y + dy), way));
            ways.into_iter().find_map(from_here).filter(|_| (x + dx, y + dy) != path[0].0)
        }) {
            path.push(edges.remove(next));
        }
        let turns = path.iter().cycle().skip(path.len() - 1).zip(&path).filter(|(before, after)| before.1 != after.1);
        let corner = |(&(_, (ax, ay)), &((x, y), (bx, by))): (&(Step, Step), &(Step, Step))| {
            Point::new(x as f32 - (ay + by) as f32 * inset, y as f32 + (ax + bx) as f32 * inset)
        };
        loops.push(turns.map(corner).collect());
    }
    loops
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_follows_inner_corners_and_holes() {
        let corners = [(0.25, 0.25), (1.75, 0.25), (1.75, 0.75), (0.75, 0.75), (0.75, 1.75), (0.25, 1.75)];
        assert_eq!(
            outlines([0, 1, 4].into_iter().collect(), Geometry::Square(4), 0.25),
            [corners.map(|(x, y)| Point::new(x, y))]
        );
        assert_eq!(outlines([0, 1, 2, 4, 6, 8, 9, 10].into_iter().collect(), Geometry::Square(4), 0.25).len(), 2);
    }
}
