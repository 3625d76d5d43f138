//! The built-in set `shapes`. The first four differ most, and then the first six, since small grids use only those.

use super::drawing::Colouring::*;
use super::drawing::Drawing;
use super::drawing::Part::{Area, Line};

pub const SHAPES: &[Drawing] = &[
    Drawing { name: "picture-circle", parts: &[Area(Blue, "M9 50a41 41 0 0 0 82 0a41 41 0 0 0 -82 0Z")] },
    Drawing { name: "picture-triangle", parts: &[Area(Green, "M50 10L94 86L6 86Z")] },
    Drawing { name: "picture-square", parts: &[Area(Orange, "M13 13L87 13L87 87L13 87Z")] },
    Drawing {
        name: "picture-star",
        parts: &[Area(
            Yellow,
            "M50 7L62.9 36.2L94.7 39.5L70.9 60.8L77.6 92L50 76L22.4 92L29.1 60.8L5.3 39.5L37.1 36.2Z",
        )],
    },
    Drawing {
        name: "picture-heart",
        parts: &[Area(Red, "M50 29C44 9 7 6 7 37C7 59 32 74 50 91C68 74 93 59 93 37C93 6 56 9 50 29Z")],
    },
    Drawing { name: "picture-moon", parts: &[Area(Purple, "M60 8A42.5 42.5 0 1 0 90 70A35 35 0 0 1 60 8Z")] },
    Drawing {
        name: "picture-cross",
        parts: &[Area(Pink, "M35 8L35 35L8 35L8 65L35 65L35 92L65 92L65 65L92 65L92 35L65 35L65 8Z")],
    },
    Drawing { name: "picture-diamond", parts: &[Area(Teal, "M50 5L82 50L50 95L18 50Z")] },
    Drawing {
        name: "picture-cloud",
        parts: &[Area(Sky, "M24 78A18.5 18.5 0 0 1 21 41.3A22 22 0 0 1 62 32A14 14 0 0 1 82 47A16 16 0 0 1 77 78Z")],
    },
    Drawing { name: "picture-arrow", parts: &[Area(Lime, "M7 36L52 36L52 14L94 50L52 86L52 64L7 64Z")] },
    Drawing {
        name: "picture-flower",
        parts: &[
            Area(
                Pink,
                "M37.1 35.2A16.5 16.5 0 1 1 62.9 35.2A16.5 16.5 0 1 1 70.9 59.8A16.5 16.5 0 1 1 50 75A16.5 16.5 0 1 \
                 1 29.1 59.8A16.5 16.5 0 1 1 37.1 35.2Z",
            ),
            Area(Yellow, "M38 53a12 12 0 0 0 24 0a12 12 0 0 0 -24 0Z"),
        ],
    },
    Drawing { name: "picture-lightning", parts: &[Area(Yellow, "M42 6L74 6L58 38L82 38L32 95L43 57L19 57Z")] },
    Drawing {
        name: "picture-drop",
        parts: &[Area(Blue, "M50 6C60 25 80 42 80 63A30 30 0 0 1 20 63C20 42 40 25 50 6Z")],
    },
    Drawing { name: "picture-crown", parts: &[Area(Tan, "M16 82L6 26L31 48L50 16L69 48L94 26L84 82Z")] },
    Drawing {
        name: "picture-house",
        parts: &[Area(Grey, "M50 7L94 48L81 48L81 90L19 90L19 48L6 48Z"), Area(Red, "M39 90L39 62L61 62L61 90Z")],
    },
    Drawing {
        name: "picture-sun",
        parts: &[
            Line(
                "M50 17L50 5M73.3 26.7L81.8 18.2M83 50L95 50M73.3 73.3L81.8 81.8M50 83L50 95M26.7 73.3L18.2 81.8M17 \
                 50L5 50M26.7 26.7L18.2 18.2",
            ),
            Area(Orange, "M27 50a23 23 0 0 0 46 0a23 23 0 0 0 -46 0Z"),
        ],
    },
];
