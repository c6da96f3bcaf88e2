//! A table's whole screen: the game's board, and beside it the seats, the state of play and the viewer's buttons.

use madang_engine::{Sight, Text, text};
use madang_render::{Color, Font, Picture, Rect, TILE};

use crate::{BOARD, Button, Looks, Outcome, Seat, Sheet};

/// In maps, across and down.
pub(crate) const SIZE: (u8, u8) = (4, 3);

const PANEL: Rect = Rect::new(BOARD.right(), 0, TILE, BOARD.height);
const INNER: Rect = PANEL.inset(6);
const GAP: i32 = 4;
const CARD_HEIGHT: i32 = 34;
const BUTTON_HEIGHT: i32 = 24;
const COURTESY_HEIGHT: i32 = 20;

const BACKGROUND: Color = Color::hex(0x251610);
const RAISED: Color = Color::hex(0x4C3223);
const INK: Color = Color::hex(0xFFFCF5);
const FAINT: Color = Color::hex(0xD1B1A1);
const GOLD: Color = Color::hex(0xFAEE4D);

/// What a player can ask of any table, with a button or a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Courtesy {
    Undo,
    Draw,
    Resign,
    Rematch,
    Leave,
}

impl Courtesy {
    /// Its spot, its message and its command's id.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Undo => "table-undo",
            Self::Draw => "table-draw",
            Self::Resign => "table-resign",
            Self::Rematch => "table-rematch",
            Self::Leave => "table-leave",
        }
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        [
            Self::Undo,
            Self::Draw,
            Self::Resign,
            Self::Rematch,
            Self::Leave,
        ]
        .into_iter()
        .find(|it| it.id() == id)
    }
}

/// All that one viewer's screen is drawn from. The game itself is not in it.
pub(crate) struct Tableau<G: Looks> {
    view: G::View,
    seat: Option<Seat>,
    awaited: Vec<Seat>,
    outcome: Option<Outcome>,
    names: Vec<Text>,
    pub(crate) picked: Vec<String>,
    /// They have clicked Resign once.
    pub(crate) is_resigning: bool,
}

impl<G: Looks> Tableau<G> {
    /// `outcome` may be one that the rules know nothing of, such as a resignation.
    pub(crate) fn new(
        game: &G,
        seat: Option<Seat>,
        names: Vec<Text>,
        outcome: Option<Outcome>,
    ) -> Self {
        let awaited = if outcome.is_some() {
            Vec::new()
        } else {
            game.awaited()
        };
        Self {
            view: game.view(seat),
            seat,
            awaited,
            outcome,
            names,
            picked: Vec::new(),
            is_resigning: false,
        }
    }

    pub(crate) fn draw(&self, sight: &Sight<'_>) -> Picture {
        let names: Vec<_> = self
            .names
            .iter()
            .map(|name| sight.catalogue.plain(name, sight.language))
            .collect();
        let mut sheet = Sheet::new(sight.catalogue, sight.language, &names, &self.picked);
        G::draw(&self.view, &mut sheet);
        sheet.fill(PANEL, BACKGROUND);
        let name = sheet.say(&G::KIND.name());
        sheet.label((INNER.centre().0, 14), Font::Normal, GOLD, name);
        let top = self.seats(&mut sheet);
        let bottom = self.courtesies(&mut sheet);
        let bottom = self.buttons(&mut sheet, bottom);
        self.status(
            &mut sheet,
            Rect {
                y: top,
                height: bottom - top,
                ..INNER
            },
        );

        let mut picture = sheet.finish();
        let pointed = picture
            .spots()
            .iter()
            .filter(|spot| sight.pointed == Some(&spot.name));
        for rect in pointed.map(|spot| spot.rect).collect::<Vec<_>>() {
            picture.fill(rect, Color::WHITE.faded(25));
            // One of the two lines shows on any ground.
            picture.outline(rect, 3, Color::BLACK);
            picture.outline(rect, 2, Color::WHITE);
        }
        picture
    }

    /// Gives where the list ends.
    fn seats(&self, sheet: &mut Sheet<'_>) -> i32 {
        // A full card table shows its seats on the board, and has no room for them here.
        let listed = if sheet.names.len() <= 4 {
            sheet.names
        } else {
            &[]
        };
        let mut top = 28;
        for (seat, name) in (0..).map(Seat).zip(listed) {
            let card = Rect {
                y: top,
                height: CARD_HEIGHT,
                ..INNER
            };
            sheet.fill(card, RAISED);
            // Only this narrow strip changes with the turn, which keeps a move's patch small.
            let strip = Rect { width: 11, ..card };
            let has_won = self.winners().contains(&seat);
            if has_won || self.awaited.contains(&seat) {
                sheet.fill(strip, GOLD);
                sheet.label(
                    strip.centre(),
                    Font::Small,
                    BACKGROUND,
                    if has_won { "★" } else { "▶" },
                );
            }
            let (left, width) = (strip.right() + 3, card.width - strip.width - 5);
            let font = if Font::Normal.width(name) <= width {
                Font::Normal
            } else {
                Font::Small
            };
            let color = if self.seat == Some(seat) { GOLD } else { INK };
            sheet.text((left, top + 2), font, color, font.shorten(name, width));
            let about = Font::Small.shorten(&sheet.say(&G::about_seat(&self.view, seat)), width);
            sheet.text((left, top + 19), Font::Small, FAINT, about);
            top += CARD_HEIGHT + GAP;
        }
        top + 2
    }

    /// Gives where the row begins.
    fn courtesies(&self, sheet: &mut Sheet<'_>) -> i32 {
        let row = Rect {
            y: INNER.bottom() - COURTESY_HEIGHT,
            height: COURTESY_HEIGHT,
            ..INNER
        };
        let courtesies: &[_] = match self.seat {
            None => &[],
            Some(_) if self.outcome.is_some() => &[Courtesy::Rematch, Courtesy::Leave],
            Some(_) if G::KIND.open => &[Courtesy::Undo, Courtesy::Draw, Courtesy::Resign],
            Some(_) => &[Courtesy::Resign],
        };
        if courtesies.is_empty() {
            let watching = sheet.say(&text!("table-watching"));
            sheet.label(row.centre(), Font::Small, FAINT, watching);
        }
        let width = (row.width + 2) / courtesies.len().max(1) as i32;
        for (index, courtesy) in (0..).zip(courtesies) {
            let label = if self.is_resigning && *courtesy == Courtesy::Resign {
                "table-resign-sure"
            } else {
                courtesy.id()
            };
            let rect = Rect {
                x: row.x + index * width,
                width: width - 2,
                ..row
            };
            button(
                sheet,
                rect,
                FAINT,
                Button {
                    label: text!(label),
                    spot: courtesy.id().to_owned(),
                },
            );
        }
        row.y - 2 * GAP
    }

    /// Stacks the game's own buttons above `bottom`, and gives where they begin.
    fn buttons(&self, sheet: &mut Sheet<'_>, bottom: i32) -> i32 {
        let buttons = if self.outcome.is_none() {
            G::buttons(&self.view, &self.picked)
        } else {
            Vec::new()
        };
        let columns = if buttons.len() > 4 { 2 } else { 1 };
        let (width, rows) = (
            (INNER.width + GAP) / columns,
            (buttons.len() as i32 + columns - 1) / columns,
        );
        let top = bottom + GAP - rows * (BUTTON_HEIGHT + GAP);
        for (index, it) in (0..).zip(buttons) {
            let (x, y) = (
                INNER.x + index % columns * width,
                top + index / columns * (BUTTON_HEIGHT + GAP),
            );
            button(sheet, Rect::new(x, y, width - GAP, BUTTON_HEIGHT), INK, it);
        }
        top - GAP
    }

    fn status(&self, sheet: &mut Sheet<'_>, rect: Rect) {
        let status = match &self.outcome {
            Some(outcome) => Text::join(
                [outcome.headline(&self.names), outcome.reason.clone()],
                "\n",
            ),
            None if self.is_resigning => text!("table-resign-again"),
            None => G::status(&self.view).unwrap_or_default(),
        };
        let status = sheet.say(&status);
        let fits = Font::Normal.wrap(&status, rect.width).len() as i32 * Font::Normal.height()
            <= rect.height;
        sheet.paragraph(
            rect,
            if fits { Font::Normal } else { Font::Small },
            INK,
            &status,
        );
    }

    fn winners(&self) -> Vec<Seat> {
        self.outcome
            .as_ref()
            .map(Outcome::winners)
            .unwrap_or_default()
    }
}

fn button(sheet: &mut Sheet<'_>, rect: Rect, ink: Color, Button { label, spot }: Button) {
    let label = sheet.say(&label);
    let is_roomy = rect.height >= BUTTON_HEIGHT && Font::Normal.width(&label) <= rect.width - 4;
    let font = if is_roomy { Font::Normal } else { Font::Small };
    sheet.fill(rect, RAISED);
    sheet.outline(rect, 1, FAINT);
    sheet.label(
        rect.centre(),
        font,
        ink,
        font.shorten(&label, rect.width - 2),
    );
    sheet.spot(rect, spot);
}
