//! The omok board.

use madang_engine::{Guide, Sound, Text, text};
use madang_table::{BOARD, Cue, Drawing, Input, Looks, Seat, Sheet};

use super::{Ending, Event, LINES, Omok, guide};
use madang_boards::{Layout, Point, Seen, Stone, marks, wood};

const STARS: [(i8, i8); 5] = [(3, 3), (3, 11), (7, 7), (11, 3), (11, 11)];

impl Looks for Omok {
    type Spot = Point;
    type Draft = ();

    const GUIDE: Option<&'static Guide> = Some(&guide::GUIDE);

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Point>) {
        let Seen { game, viewer } = drawing.view;
        let layout = Layout::new((LINES, LINES));
        wood::slab(sheet, BOARD);
        layout.rule(sheet, wood::LINE);
        layout.label(sheet, wood::LINE, |point| point);
        for (column, row) in STARS {
            sheet.art(layout.centre(Point::new(column, row)), marks::star());
        }
        let size = layout.stone();
        for (point, stone) in game.grid.occupied() {
            sheet.art(layout.centre(point), stone.art(size));
        }

        if let Some(Ending::Row(row)) = &game.ending {
            for &point in row {
                sheet.art(layout.centre(point), marks::alarm(size));
            }
        } else {
            // The crosses stay through the other side's turn, so that they do not blink with every
            // move.
            let bound = viewer
                .map(Stone::of)
                .filter(|&stone| game.rule.binds(stone))
                .unwrap_or(Stone::Black);
            for point in game
                .grid
                .vacant()
                .filter(|&point| game.rule.foul(&game.grid, point, bound).is_some())
            {
                sheet.art(layout.centre(point), marks::cross(size));
            }
        }
        if let Some(&point) = game.moves.last() {
            sheet.art(layout.centre(point), marks::last(size));
        }
    }

    fn input(_: &Seen<Self>, (): &mut (), input: Input<'_, Point>) -> Result<Option<Point>, Text> {
        input.spot().map(Some)
    }

    fn present(&Event::Placed(seat, point): &Event, names: &[Text]) -> Cue {
        let player = names[seat.0].clone();
        Cue::line(text!(
            "omok-log-placed",
            player = player,
            point = point.to_string()
        ))
        .with_sound(Sound::Move)
    }

    fn about_seat(_: &Seen<Self>, seat: Seat) -> Text {
        text!(Stone::of(seat).pick("omok-black", "omok-white"))
    }

    fn status(view: &Seen<Self>) -> Option<Text> {
        Some(text!(format!("omok-rule-{}", view.game.rule.name().en)))
    }
}
