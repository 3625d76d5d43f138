//! The outline of a bulb and its tube.

use super::{Point, Shape};

/// As parts of a cell: half of the tube's width, and the bulb's radius.
const TUBE: f32 = 0.15;
const BULB: f32 = 0.392;
/// Angles are in steps, of which a quarter of a circle has so many.
const QUARTER: isize = 8;
/// The cosines of a quarter circle. A table, since `cos` differs between platforms in its last digit.
const COSINES: [f32; 9] =
    [1.0, 0.98079, 0.92388, 0.83147, std::f32::consts::FRAC_1_SQRT_2, 0.55557, 0.38268, 0.19509, 0.0];
/// Where the tube's sides meet the bulb: the sine of so many steps is `TUBE` over `BULB`.
const NECK: isize = 2;

/// Round the bulb, up one side of the tube, round its tip and down the other. One shape has no seam in any ink.
///
/// `headings` has the way from each centre to the next, in eighths of a turn clockwise from the right.
pub fn thermometer(centres: &[Point], headings: &[usize]) -> Shape {
    let angles = Vec::from_iter(headings.iter().map(|&way| way as isize * QUARTER / 2));
    let (half, last) = (2 * QUARTER, angles.len());
    let mut points = Vec::from_iter((NECK..=2 * half - NECK).map(|step| around(centres[0], angles[0] + step, BULB)));
    for at in 1..last {
        bend(&mut points, centres[at], angles[at - 1], angles[at]);
    }
    points.extend((-QUARTER..=QUARTER).step_by(2).map(|step| around(centres[last], angles[last - 1] + step, TUBE)));
    for at in (1..last).rev() {
        bend(&mut points, centres[at], angles[at] + half, angles[at - 1] + half);
    }
    Shape::Line { points, closed: true }
}

/// The tube's left side where it changes its heading: a curve on the outside of a turn, and a corner on the inside.
fn bend(points: &mut Vec<Point>, centre: Point, from: isize, to: isize) {
    let turn = (to - from + 2 * QUARTER).rem_euclid(4 * QUARTER) - 2 * QUARTER;
    if turn > 0 {
        points.extend((0..=turn).step_by(2).map(|step| around(centre, from - QUARTER + step, TUBE)));
    } else if turn < 0 {
        points.push(around(centre, from - QUARTER + turn / 2, TUBE / COSINES[(-turn / 2) as usize]));
    }
}

/// The angle is clockwise from the right.
fn around(centre: Point, angle: isize, radius: f32) -> Point {
    let cosine = |angle: isize| {
        let from_left = (angle.rem_euclid(4 * QUARTER) - 2 * QUARTER).abs();
        if from_left <= QUARTER { -COSINES[from_left as usize] } else { COSINES[(2 * QUARTER - from_left) as usize] }
    };
    Point::new(centre.x + radius * cosine(angle), centre.y + radius * cosine(angle - QUARTER))
}
