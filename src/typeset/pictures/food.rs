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
                "M86.5 10.9C79.2 7 71.8 13.8 68.6 21.7C70.9 10.3 65.5 2.8 59.9 4.5C53.1 9.1 55.3 23.1 56.6 35.1L61 \
                 39.1L65.5 43.1C77.5 43.2 91.7 43.9 95.6 36.6C96.7 30.9 88.7 26.3 77.5 29.8C85.1 25.8 91.1 17.7 \
                 86.5 10.9Z",
            ),
            Area(
                Orange,
                "M65.1 34.7C56.1 26.6 48.3 24.9 40.9 33.1C29.5 45.7 15.5 76.2 10.6 89.2C9.3 92.1 10.8 93.4 11.5 \
                 94.1C12.3 94.8 13.8 96.1 16.5 94.6C28.9 88.2 57.8 71.2 69.1 58.5C76.5 50.4 74 42.7 65.1 34.7Z",
            ),
            Detail("M38.3 37.5L48 46.2M54.2 70.6L45.3 62.6M24 62.3L31.5 69"),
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
            Area(Green, "M47.2 35.3L6 53.6C17.2 78.7 43.5 89.5 66.8 79.2C90 68.8 99.6 42 88.4 17L47.2 35.3Z"),
            Area(Red, "M47.2 35.3L16.8 48.9C25.2 67.7 45 76 62 68.4C79 60.9 86 40.6 77.7 21.8L47.2 35.3Z"),
            Solid(
                "M27.8 51a3.2 4.4 0 0 0 6.4 0a3.2 4.4 0 0 0 -6.4 0ZM48.8 54a3.2 4.4 0 0 0 6.4 0a3.2 4.4 0 0 0 -6.4 \
                 0ZM61.8 37a3.2 4.4 0 0 0 6.4 0a3.2 4.4 0 0 0 -6.4 0Z",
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
