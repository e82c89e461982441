//! The second course in each ruleset: a lesson, the line that shows its idea, and its task.

use super::LessonId as L;
use crate::rules::Ruleset;

type Lessons = &'static [(L, &'static str, &'static str)];

pub const fn lessons(ruleset: Ruleset) -> Lessons {
    match ruleset {
        Ruleset::Spanish => SPANISH,
        Ruleset::International => INTERNATIONAL,
        Ruleset::Brazilian => BRAZILIAN,
        Ruleset::English => ENGLISH,
        Ruleset::Italian => ITALIAN,
        Ruleset::Turkish => TURKISH,
    }
}

#[rustfmt::skip]
const SPANISH: Lessons = &[
    (L::ThreeForOne, "W:W21,22,27,31:B5,7,13,14 22-18 13x22 | 27x18x11x4", "W:W22,23,26,29:B2,5,14,15 22-19 15x22 26x19x10x1"),
    (L::HiddenSacrifice, "W:W18,21,23,24,29,30:B1,6,10,12,15,17 23-20 17x26 | 20x11x2", "W:W19,25,26,31,32:B4,8,10,14,18 26-21 14x23 21x14x5"),
    (L::TwoSacrifices, "W:W12,22,26,29,32:B3,6,14,15,23 12-7 3x12 | 22-19 15x22 | 26x19x10x3", "W:W19,25,29,31:B4,10,12,17 19-14 10x19 25-21 17x26 29x22x15x8"),
    (L::Opening, "start 21-18 12-15 | 23-19 7-12 28-23 10-13", "W:W18,19,21,22,24,25,27-32:B1-6,8,9,10,12,15,16 28-23"),
    (L::Centre, "W:W23,24,29,30:B1,4,7,9 23-19", "W:W23,24,27-30:B2,6,7,10,11,12 23-19"),
    (L::BackRow, "W:W16,17,30,32:B3,6,11,23 32-28 | 23x32", "W:W19,28,29,30:B5,11,13,23 19-15"),
    (L::Trade, "W:W22,28,30:B14,20 28-23 20x27 | 30x23", "W:W17,21,25,27,29:B5,9,10,14 21-18 14x21 25x18"),
    (L::Breakthrough, "W:W9,11,18,31:B2,3,5,10 11-6 2x11 | 9x2", "W:W12,15,16,25,27:B2,3,7,8,14 15-11 8x15 11x4"),
    (L::Opposition, "W:W19:B6 19-14 | 6-10 14x5", "W:W31:B1 31-27 1-5 27-22 5-9 22-18 9-13 18x9"),
];

#[rustfmt::skip]
const INTERNATIONAL: Lessons = &[
    (L::ThreeForOne, "W:W27,28,32,38:B7,10,17,18 27-22 18x27 | 32x21x12x1", "W:W34,39,44,50:B11,14,22,24 34-29 24x33 39x28x17x6"),
    (L::HiddenSacrifice, "W:W27,32,41,42,43:B11,16,18,21,22 41-37 22x31 | 37x26x17x6", "W:W27,30,36,41,49:B3,16,19,20,21 30-25 21x32 25x14x23"),
    (L::TwoSacrifices, "W:W24,33,39,44:B5,11,13,22 24-19 13x24 | 33-29 24x33 | 39x28x17x6", "W:W28,38,42,47:B8,18,20,27 28-23 18x29 38-32 27x38 42x33x24x15"),
    (L::Opening, "start 32-28 18-23 | 38-32 12-18 42-38 8-12", "W:W28,31,32,34-50:B1-18,20,24 38-33"),
    (L::Centre, "W:W31,32,41,45,50:B2,7,14,15,19 32-28", "W:W32,36,37,39,47,50:B6,12,14,15,17,19 32-28"),
    (L::BackRow, "W:W29,47,48:B11,21,37 47-41 | 37x46", "W:W28,48,49:B5,25,37 28-22"),
    (L::Trade, "W:W31,36,41:B7,22 31-27 22x31 | 36x27", "W:W32,37,41,43:B7,11,23 32-28 23x32 37x28"),
    (L::Breakthrough, "W:W13,15,20:B4,5,10 13-9 4x13 | 15x4", "W:W12,17,18,45:B2,3,9,16 17-11 16x7 12x1"),
    (L::Opposition, "W:W28:B12 28-22 | 12-17 22x11", "W:W33:B7 33-28 7-11 28-22 11-16 22-17 16-21 17x26"),
];

#[rustfmt::skip]
const BRAZILIAN: Lessons = &[
    (L::ThreeForOne, "W:W21,22,25,29:B6,8,13,14 22-17 13x22 | 25x18x9x2", "W:W23,24,26,30:B2,14,15,16 23-19 16x23 26x19x10x17"),
    (L::HiddenSacrifice, "W:W11,19,27,29:B4,8,14,22 27-24 8x15 | 19x10x17x26", "W:W13,19,21,30:B5,12,14,16 13-9 16x23 9x18x27"),
    (L::TwoSacrifices, "W:W14,22,25,28,29:B1,3,6,7,15 14-9 6x13 | 22-17 13x22 | 25x18x11x2", "W:W14,22,23,26,30:B2,5,7,15,21 14-9 5x14 23-18 14x23 26x19x10x3"),
    (L::Opening, "start 23-18 10-14 | 27-23 7-10 24-19 11-16", "W:W19,21,22,23,25-32:B1-9,11,12,14 22-17"),
    (L::Centre, "W:W22,25,28,31:B3,8,10,11 22-18", "W:W22,25,28,29,30:B1,4,7,10,12 22-18"),
    (L::BackRow, "W:W24,29,31:B1,9,22 29-25 | 22x29", "W:W16,31,32:B6,10,22 16-11"),
    (L::Trade, "W:W25,27,31:B14,18 27-23 18x27 | 31x24", "W:W19,25,30:B14,18 25-22 18x25 30x21"),
    (L::Breakthrough, "W:W10,12,16:B3,4,8 10-7 3x10 | 12x3", "W:W10,14,15,25:B1,2,5,16 15-11 16x7 10x3"),
    (L::Opposition, "W:W27:B15 27-23 | 15-18 23x14", "W:W30:B4 30-26 4-8 26-23 8-11 23-19 11-15 19x10"),
];

#[rustfmt::skip]
const ENGLISH: Lessons = &[
    (L::ThreeForOne, "W:W22,23,25,29:B4,6,14,15 22-18 15x22 | 25x18x9x2", "W:W13,23,27,28,32:B5,6,12,14,16 23-19 16x23 27x18x9x2"),
    (L::HiddenSacrifice, "W:W11,13,21,22:B2,6,7,14 22-17 7x16 | 17x10x1", "W:W5,14,24,29:B1,8,9,16 24-20 9x18 20x11x4"),
    (L::TwoSacrifices, "W:W20,27,28,31:B7,10,11,19 20-16 11x20 | 27-24 20x27 | 31x24x15x6", "W:W17,25,26,31:B2,10,11,18 17-14 10x17 26-22 17x26 31x22x15x8"),
    (L::Opening, "start 9-14 23-19 | 11-15 27-23 8-11 22-17", "W:W18,19,21,23,25-32:B2-12,14 28-24"),
    (L::Centre, "W:W22,25,28,29,30:B1,4,7,10,12 22-18", "W:W22,25,27-30:B1,2,4,9,11,12 22-18"),
    (L::BackRow, "W:W9,31,32:B12,16,23 32-27 | 23x32", "W:W16,20,29,31:B1,9,15,22 16-11"),
    (L::Trade, "W:W24,28,32:B7,15 24-19 15x24 | 28x19", "W:W27,30,31:B17,18 27-23 18x27 31x24"),
    (L::Breakthrough, "W:W10,12,20:B3,8,11 10-7 3x10 | 12x3", "W:W10,11,16,30,31:B2,3,5,7,14 10-6 2x9 11x2"),
    (L::Opposition, "W:W24:B11 24-19 | 11-15 19x10", "W:W27:B7 27-23 7-10 23-18 10-14 18x9"),
];

#[rustfmt::skip]
const ITALIAN: Lessons = &[
    (L::ThreeForOne, "W:W22,23,27,31:B4,6,14,15 22-19 15x22 | 27x18x11x2", "W:W23,24,28,30,32:B4,5,7,14,16 23-20 16x23 28x19x10x1"),
    (L::HiddenSacrifice, "W:W21,23,24,30:B2,7,15,17 23-20 17x26 | 20x11x4", "W:W20,24,31,32:B2,11,15,16 31-28 16x23 28x19x12"),
    (L::TwoSacrifices, "W:W14,24,26,28,32:B4,5,6,13,16 14-10 5x14 | 24-20 16x23 | 28x19x10x3", "W:W15,23,27,31:B5,8,13,16 15-12 8x15 23-19 15x22 27x18x9x2"),
    (L::Opening, "start 23-19 11-14 | 28-23 7-11 22-18 12-16", "W:W18,21-26,28-32:B1-9,12,13,15 31-27"),
    (L::Centre, "W:W23,24,26,29,30,32:B2,3,4,7,8,9 23-19", "W:W23,25,26,28,31,32:B1,3,4,9,10,12 23-19"),
    (L::BackRow, "W:W11,31,32:B1,8,23 32-28 | 23x32", "W:W23,24,30,31:B5,8,10,22 23-20"),
    (L::Trade, "W:W20,27,30:B7,18 27-22 18x27 | 30x23", "W:W14,19,27,30:B6,7,20 27-23 20x27 30x23"),
    (L::Breakthrough, "W:W9,11,18,31:B2,3,5,10 11-6 2x11 | 9x2", "W:W10,11,13,30,31:B2,3,6,8,15 11-7 3x12 10x3"),
    (L::Opposition, "W:W19:B7 19-15 | 7-11 15x6", "W:W26:B6 26-22 6-10 22-18 10-13 18x9"),
];

#[rustfmt::skip]
const TURKISH: Lessons = &[
    (L::ThreeForOne, "W:Wb4,b3,b2,g2:Bb6,a5,c5,e5 b4-b5 b6xb4 | b3xb5xd5xf5", "W:Wd4,d3,b2,d2:Be7,d6,f6,f4 d4-e4 f4xd4 d3xd5xd7xf7"),
    (L::HiddenSacrifice, "W:Wd4,g4,c3,c2:Be7,d6,c5,h4 d4-c4 h4xf4 | c4xc6xe6xe8", "W:Wa5,f4,e3,a2,c2:Ba7,g7,a6,f6,e5 f4-e4 a6xa4 e4xe6xg6xg8"),
    (L::TwoSacrifices, "W:Wg5,e3,f3,f2:Bf7,h6,e5,d4 g5-f5 e5xg5 | e3-e4 d4xf4 | f3xf5xh5xh7", "W:Wc4,d3,e3,e2,g2:Bd7,c6,d6,g6,f5 c4-c5 c6xc4 d3-d4 c4xe4 e3xe5xg5xg7"),
    (L::Opening, "start d3-d4 e6-e5 | d2-d3 c6-c5 f3-f4 c7-c6", "W:Wc4,a3,b3,d3,e3,f3,g3,h3,a2,b2,c2,d2,e2,f2,g2,h2:Ba7,b7,c7,d7,e7,f7,g7,h7,a6,b6,c6,d6,f6,g6,h6,e5 d3-d4"),
    (L::Centre, "W:Wb3,d3,d2,e2:Ba7,h7,a6,b6 d3-d4", "W:Wb3,e3,d2,e2,h2:Bg7,a6,b6,g6,h6 e3-e4"),
    (L::BackRow, "W:Wf3,a2:Bd6,a4 a2-a3 | a4xa2 f3-f4 a2-a1", "W:Wc3,h2:Be6,h4 c3-c4"),
    (L::Trade, "W:Wg5,h5,h3:Be6,e5 g5-f5 e5xg5 | h5xf5", "W:Wb5,e5,f5,d3:Bb7,d6,f4 e5-e6 d6xf6 f5xf7"),
    (L::Breakthrough, "W:Wc6,d6,d5:Bb7,e7,h4 c6-c7 b7xd7 | d6xd8", "W:Wf6,e6,e5:Bg7,d7,a4 f6-f7 g7xe7 e6xe8"),
    (L::Opposition, "W:Wc4,b3:Bc7,a5 b3-a3", "W:Wf4,d3,f3:Bd7,g7,c5 d3-c3"),
];
