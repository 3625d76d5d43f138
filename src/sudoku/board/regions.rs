//! Layouts with no constraint: the usual boxes, or a jigsaw's regions.

use std::sync::{Arc, OnceLock};

use super::{CellSet, Geometry, Kind, Layout, MAX_SIZE, Place, Variant};

/// Whether each cell can be reached from the others, side to side.
pub fn is_connected(cells: CellSet, geometry: Geometry) -> bool {
    let grow = |reached: CellSet, _| {
        reached | (reached.iter().flat_map(|cell| geometry.neighbours(cell)).collect::<CellSet>() & cells)
    };
    (0..cells.len()).fold(cells.first().into_iter().collect(), grow) == cells
}

impl Layout {
    pub fn classic() -> Arc<Self> {
        Self::plain(Kind::CLASSIC)
    }

    /// A kind's usual units and nothing else, built once.
    pub fn plain(kind: Kind) -> Arc<Self> {
        type BySize = [OnceLock<Arc<Layout>>; MAX_SIZE + 1];
        static BUILT: [BySize; Variant::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];
        BUILT[kind.variant() as usize][kind.size()]
            .get_or_init(|| Arc::new(Self::build(kind, &Self::boxes(kind))))
            .clone()
    }

    /// The box number of each cell. Boxes count in reading order.
    pub fn boxes(kind: Kind) -> Vec<u8> {
        let (geometry, (rows, columns)) = (kind.geometry(), kind.box_shape());
        let (mut boxes, mut count) = (Vec::new(), 0);
        for cell in 0..kind.cell_count() {
            let Place { row, column } = geometry.place(cell);
            let first = geometry.cell_at(Place::new(row - row % rows, column - column % columns)).unwrap_or(cell);
            boxes.push(if first == cell { count } else { boxes[first] });
            count += u8::from(first == cell);
        }
        boxes
    }

    /// Regions are numbered again by their first cells, so that one puzzle has one description.
    pub fn jigsaw(kind: Kind, regions: &[u8]) -> Arc<Self> {
        let mut order: Vec<u8> = Vec::new();
        for &region in regions {
            if !order.contains(&region) {
                order.push(region);
            }
        }
        let numbered: Vec<u8> =
            regions.iter().map(|region| order.iter().take_while(|other| *other != region).count() as u8).collect();
        Arc::new(Self::build(kind, &numbered))
    }

    /// Each cell's region, if the layout has its own.
    pub fn regions(&self) -> Option<Vec<usize>> {
        (self.kind().variant() == Variant::Jigsaw)
            .then(|| (0..self.cell_count()).map(|cell| self.box_of(cell)).collect())
    }

    pub fn checked_jigsaw(kind: Kind, regions: &[usize]) -> Result<Arc<Self>, String> {
        let (size, count) = (kind.size(), kind.cell_count());
        if regions.len() != count {
            return Err(format!("regions has {} numbers, and needs one for each of the {count} cells", regions.len()));
        }
        for region in 0..size {
            let cells: CellSet = (0..count).filter(|&cell| regions[cell] == region).collect();
            if cells.len() != size || !is_connected(cells, kind.geometry()) {
                return Err(format!("region {region} is not {size} cells that touch; regions count from 0"));
            }
        }
        Ok(Self::jigsaw(kind, &regions.iter().map(|&region| region as u8).collect::<Vec<_>>()))
    }
}
