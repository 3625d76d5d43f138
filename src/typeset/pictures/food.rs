//! The built-in set `food`. The first four differ most, and then the first six, since small grids use only those.

use super::drawing::Colouring::*;
use super::drawing::Drawing;
use super::drawing::Part::{Area, Detail, Line, Solid};

pub const FOOD: &[Drawing] = &[
    Drawing {
        name: "picture-apple",
        parts: &[
            Line("M50 32Q50 18 43 9"),
            Area(
                Red,
                "M50 31C36 21 11 26 11 53C11 74 26 93 39 93C44 93 46 90 50 90C54 90 56 93 61 93C74 93 89 74 89 \
                 53C89 26 64 21 50 31Z",
            ),
            Area(Green, "M53 22C55 10 66 5 79 7C77 19 66 25 53 22Z"),
            Detail("M23 53Q23 43 32 39"),
        ],
    },
    Drawing {
        name: "picture-banana",
        parts: &[
            Area(Yellow, "M73 9L84 8L84 22C100 48 86 84 48 88C30 90 14 83 6 72L8 63C40 68 70 56 74 23Z"),
            Detail("M26 75C54 79 76 64 81 41"),
            Solid("M6 72L8 63L14 64L12 78Z"),
        ],
    },
    Drawing {
        name: "picture-ice-cream",
        parts: &[
            Area(Tan, "M29 48L50 96L71 48Z"),
            Detail("M38 57L57 77M62 57L43 77"),
            Area(
                Pink,
                "M27 34C23 -4 77 -4 73 34C83 39 79 55 66 52C63 52 61 51 60 49C55 56 45 56 40 49C39 51 37 52 34 \
                 52C21 55 17 39 27 34Z",
            ),
            Detail("M38 26Q39 19 46 17"),
        ],
    },
    Drawing {
        name: "picture-cherries",
        parts: &[
            Line("M26 56Q34 28 55 11Q70 32 73 58"),
            Area(Green, "M56 11C67 3 83 6 92 18C80 26 64 23 56 11Z"),
            Area(
                Red,
                "M5.5 70a19.5 19.5 0 0 0 39 0a19.5 19.5 0 0 0 -39 0ZM55.5 74a19.5 19.5 0 0 0 39 0a19.5 19.5 0 0 0 \
                 -39 0Z",
            ),
            Detail("M15 70Q15 63 22 61M65 74Q65 67 72 65"),
        ],
    },
    Drawing {
        name: "picture-carrot",
        parts: &[
            Area(
                Green,
                "M87.5 8.4C80.2 4.5 72.8 11.3 69.6 19.2C71.9 7.8 66.5 0.3 60.9 2C54.1 6.6 56.3 20.6 57.6 32.6L62 \
                 36.6L66.5 40.6C78.5 40.7 92.7 41.4 96.6 34.1C97.7 28.4 89.7 23.8 78.5 27.3C86.1 23.3 92.1 15.2 \
                 87.5 8.4Z",
            ),
            Area(
                Orange,
                "M66.1 32.2C57.1 24.1 49.3 22.4 41.9 30.6C30.5 43.2 16.5 73.7 11.6 86.7C10.3 89.6 11.8 90.9 12.5 \
                 91.6C13.3 92.3 14.8 93.6 17.5 92.1C29.9 85.7 58.8 68.7 70.1 56C77.5 47.9 75 40.2 66.1 32.2Z",
            ),
            Detail("M39.3 35L49 43.7M55.2 68.1L46.3 60.1M25 59.8L32.5 66.5"),
        ],
    },
    Drawing {
        name: "picture-cheese",
        parts: &[
            Area(Yellow, "M7 46L62 15C78 18 90 29 93 42L93 80L7 85L7 73A7 7 0 0 0 7 59Z"),
            Line("M7 46L93 42"),
            Area(Orange, "M30 66a8 8 0 0 0 16 0a8 8 0 0 0 -16 0ZM63 60a7 7 0 0 0 14 0a7 7 0 0 0 -14 0Z"),
            Detail("M56 30a6 3 0 0 0 12 0a6 3 0 0 0 -12 0Z"),
        ],
    },
    Drawing {
        name: "picture-cupcake",
        parts: &[
            Area(Blue, "M19 58L28 93L72 93L81 58Z"),
            Detail("M39 66L42 92M61 66L58 92"),
            Area(
                Pink,
                "M50 23C36 23 26 28 25 39C8 41 7 63 24 63C30 63 34 61 37 58C41 63 45 64 50 64C55 64 59 63 63 58C66 \
                 61 70 63 76 63C93 63 92 41 75 39C74 28 64 23 50 23Z",
            ),
            Detail("M25 39Q40 46 58 42"),
            Area(Red, "M40.5 16a9.5 9.5 0 0 0 19 0a9.5 9.5 0 0 0 -19 0Z"),
        ],
    },
    Drawing {
        name: "picture-watermelon",
        parts: &[
            Area(Green, "M39.2 31.3L-2 49.6C9.2 74.7 35.5 85.5 58.8 75.2C82 64.8 91.6 38 80.4 13L39.2 31.3Z"),
            Area(Red, "M39.2 31.3L8.8 44.9C17.2 63.7 37 72 54 64.4C71 56.9 78 36.6 69.7 17.8L39.2 31.3Z"),
            Solid(
                "M25.8 48a3.2 4.4 0 0 0 6.4 0a3.2 4.4 0 0 0 -6.4 0ZM44.8 51a3.2 4.4 0 0 0 6.4 0a3.2 4.4 0 0 0 -6.4 \
                 0ZM55.8 35a3.2 4.4 0 0 0 6.4 0a3.2 4.4 0 0 0 -6.4 0Z",
            ),
        ],
    },
    Drawing {
        name: "picture-grapes",
        parts: &[
            Line("M50 27Q49 14 42 6"),
            Area(Green, "M53 19C56 7 68 3 81 6C78 18 66 22 53 19Z"),
            Area(Purple, "M37 82a13 13 0 0 0 26 0a13 13 0 0 0 -26 0Z"),
            Area(Purple, "M24 61a13 13 0 0 0 26 0a13 13 0 0 0 -26 0ZM50 61a13 13 0 0 0 26 0a13 13 0 0 0 -26 0Z"),
            Area(Purple, "M12 39a13 13 0 0 0 26 0a13 13 0 0 0 -26 0ZM62 39a13 13 0 0 0 26 0a13 13 0 0 0 -26 0Z"),
            Area(Purple, "M37 38a13 13 0 0 0 26 0a13 13 0 0 0 -26 0Z"),
        ],
    },
];
