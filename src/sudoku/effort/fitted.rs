//! Written by `examples/fit`.

use super::{Chances, Model};

/// The model that every estimate uses.
pub const FITTED: Model = Model {
    chances: Chances { in_box: 192, in_line: 64, pointing: 128, naked: 16, harder: 1 },
    per_cell: 2160,
    per_look: 1280,
    per_point: 29690,
};
