//! The default graph, and its map: a few straight lines for each region.

use crate::view::scene::Point;

pub const BORDERS: &str = "WA-NT, WA-SA, NT-SA, NT-Q, SA-Q, SA-NSW, SA-V, Q-NSW, NSW-V, T";

pub struct Region {
    pub outline: &'static str,
    /// Where its name goes.
    pub centre: Point,
    /// How much room there is for text_style.
    pub width: i32,
}

/// In the order in which [`BORDERS`] first mentions them.
pub const REGIONS: [Region; 7] = [
    Region {
        outline: "M399,132 379,134 354,105 327,120 298,146 280,187 262,168 246,206 219,244 \
            170,261 123,271 64,302 50,357 64,403 48,403 82,475 100,537 98,573 84,580 \
            86,597 147,616 197,590 276,588 291,566 334,547 399,535Z",
        centre: (233, 388),
        width: 230,
    },
    Region {
        outline: "M399,132 415,136 410,117 435,74 480,64 471,43 536,67 577,67 555,96 546,132 \
            602,172 602,398 399,398Z",
        centre: (500, 254),
        width: 170,
    },
    Region {
        outline: "M399,398 669,398 669,688 642,664 633,636 606,628 609,597 593,616 577,619 \
            600,564 552,612 514,554 449,530 399,535Z",
        centre: (534, 468),
        width: 200,
    },
    Region {
        outline: "M602,172 651,199 669,187 683,134 685,74 703,31 730,117 748,115 766,134 \
            789,228 845,264 863,309 887,314 894,340 941,388 953,451 903,470 879,460 \
            849,470 669,470 669,398 602,398Z",
        centre: (750, 336),
        width: 200,
    },
    Region {
        outline: "M669,470 849,470 879,460 903,470 953,451 939,523 926,554 901,583 876,633 \
            872,674 831,655 825,636 755,633 721,607 669,590Z",
        centre: (804, 544),
        width: 190,
    },
    Region {
        outline: "M669,590 721,607 755,633 825,636 831,655 872,674 827,688 791,720 757,703 \
            726,715 669,688Z",
        centre: (728, 662),
        width: 108,
    },
    Region {
        outline: "M728,741 789,756 849,744 851,796 834,840 795,856 757,840 739,796Z",
        centre: (793, 794),
        width: 96,
    },
];
