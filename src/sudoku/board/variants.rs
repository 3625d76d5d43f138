//! The ways to make a layout. A variant is only a choice of units and cages.

use std::sync::{Arc, OnceLock};

use super::{Cage, Cell, CellSet, Kind, Layout, Variant, sums};

/// The cells above, left of, right of and below a cell.
pub fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let (row, column) = (cell / size, cell % size);
    let sides = [
        (row > 0, cell.wrapping_sub(size)),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < size, cell + 1),
        (row + 1 < size, cell + size),
    ];
    sides.into_iter().filter_map(|(exists, other)| exists.then_some(other))
}

fn is_connected(cells: CellSet, size: usize) -> bool {
    let grow = |reached: CellSet, _| {
        reached | (reached.iter().flat_map(|cell| neighbours(cell, size)).collect::<CellSet>() & cells)
    };
    (0..cells.len()).fold(cells.first().into_iter().collect(), grow) == cells
}

impl Layout {
    pub fn classic() -> Arc<Self> {
        Self::shared(Kind::CLASSIC)
    }

    /// The one layout of a kind, or `None` if each of its puzzles has its own.
    pub fn standard(kind: Kind) -> Option<Arc<Self>> {
        (!matches!(kind.variant(), Variant::Jigsaw | Variant::Killer)).then(|| Self::shared(kind))
    }

    /// A kind's usual units with no cages, built once.
    pub fn shared(kind: Kind) -> Arc<Self> {
        static BUILT: [[OnceLock<Arc<Layout>>; 17]; 5] = [const { [const { OnceLock::new() }; 17] }; 5];
        BUILT[kind.variant() as usize][kind.size()]
            .get_or_init(|| Arc::new(Self::build(kind, &Self::boxes(kind), Vec::new())))
            .clone()
    }

    /// The box number of each cell.
    pub fn boxes(kind: Kind) -> Vec<u8> {
        let (size, (rows, columns)) = (kind.size(), kind.box_shape());
        (0..kind.cell_count()).map(|cell| (cell / size / rows * rows + cell % size / columns) as u8).collect()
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
        Arc::new(Self::build(kind, &numbered, Vec::new()))
    }

    pub fn killer(kind: Kind, mut cages: Vec<Cage>) -> Arc<Self> {
        cages.sort_by_cached_key(|cage| cage.cells.first().unwrap_or(0));
        Arc::new(Self::build(kind, &Self::boxes(kind), cages))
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
            if cells.len() != size || !is_connected(cells, size) {
                return Err(format!("region {region} is not {size} cells that touch; regions count from 0"));
            }
        }
        Ok(Self::jigsaw(kind, &regions.iter().map(|&region| region as u8).collect::<Vec<_>>()))
    }

    /// Each cage is a sum and its cells.
    pub fn checked_killer<'a>(
        kind: Kind,
        cages: impl Iterator<Item = (usize, &'a [Cell])>,
    ) -> Result<Arc<Self>, String> {
        let (mut free, mut checked): (CellSet, _) = ((0..kind.cell_count()).collect(), Vec::new());
        for (number, (sum, cells)) in (1..).zip(cages) {
            for &cell in cells {
                if cell >= kind.cell_count() || !free.contains(cell) {
                    return Err(format!(
                        "cage {number} has cell {cell}, which is outside the grid or already in a cage; cells count from 0"
                    ));
                }
                free.remove(cell);
            }
            let cage = Cage { sum, cells: cells.iter().copied().collect() };
            if cells.is_empty()
                || !is_connected(cage.cells, kind.size())
                || sums::combinations(cells.len(), sum).is_empty()
            {
                return Err(format!("cage {number} is not cells that touch and whose digits can add up to {sum}"));
            }
            checked.push(cage);
        }
        free.first().map_or_else(|| Ok(Self::killer(kind, checked)), |cell| Err(format!("cell {cell} is in no cage")))
    }
}
