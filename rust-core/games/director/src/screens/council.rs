//! The council chamber: the motion, thirteen seats with their votes, and the ways to step in.

use madang_engine::{Text, text};
use madang_render::{Color, Font, Rect};

use super::{Sheet, Spot, Widgets, meters};
use crate::art::*;
use crate::content::Bench;
use crate::fit::Fit;
use crate::narration::{self, Choice};
use crate::order::Order;
use crate::rules::{Action, DECIDED, Meeting, Motion, Run, Stage};
use crate::session::Session;
use crate::terms::{Goods, Term, Vote};

const MOTION: Rect = Rect::new(112, 52, 396, 62);
const CHAMBER: Rect = Rect::new(112, 118, 396, 192);
const WOOD: Color = Color::hex(0x4C3223);

pub(super) fn draw(sheet: &mut Sheet<'_>, session: &Session, run: &Run, meeting: &Meeting) {
    let faced = match sheet.pointed() {
        Some(Spot::Button(Order::Act(action))) => Some(action),
        _ => None,
    };
    let then = faced.map_or_else(|| run.agency.clone(), |action| run.preview(action));
    meters::risks(sheet, run, &then);
    meters::goods(sheet, &run.agency, &then);
    motion(sheet, run, meeting);

    sheet.fill(CHAMBER, Color::hex(0x251610));
    let pointed: Vec<_> = (0..run.members.len())
        .filter_map(|index| seat(sheet, run, meeting, index))
        .collect();
    for (&vote, x) in Vote::ALL.iter().zip((CHAMBER.x + 51..).step_by(98)) {
        let (mark, color) = placard(run, meeting, vote);
        let count = Text::literal(mark)
            .and(vote.name())
            .and(Text::literal(meeting.count(vote).to_string()));
        sheet.centred((x, CHAMBER.bottom() - 12), Font::Normal, color, &count);
    }

    let choices = narration::choices(session);
    if let Stage::Council(_) = run.stage {
        for (index, choice) in (0..).zip(&choices) {
            button(sheet, Rect::new(4 + 127 * index, 314, 123, 49), choice);
        }
    } else {
        let outcome = if meeting.passes() {
            "director-stamp-passed"
        } else {
            "director-stamp-failed"
        };
        let is_void = matches!(run.stage, Stage::Adjourned(_));
        sheet.stamp(
            (424, 338),
            Font::Large,
            &text!(if is_void {
                "director-stamp-void"
            } else {
                outcome
            }),
        );
        sheet.buttons(Rect::new(176, 322, 160, 34), &choices);
    }
    let purpose = if let Some(Action::StepIn(how)) = faced {
        Some(narration::purpose(how))
    } else {
        None
    };
    let wanted = text!(
        "director-wanted",
        vote = meeting.motion.wanted(&run.content).name()
    );
    meters::footer(
        sheet,
        run,
        pointed.into_iter().next().or(purpose).or(Some(wanted)),
    );
}

fn motion(sheet: &mut Sheet<'_>, run: &Run, meeting: &Meeting) {
    let (kind, color) = match meeting.motion {
        Motion::Impeachment => ("director-motion", RED),
        motion if motion.wanted(&run.content) == Vote::For => ("director-benefit-bill", FELT),
        Motion::Bill(_) => ("director-targeting-bill", RED),
    };
    let (title, about) = narration::motion(&run.content, meeting.motion);
    sheet.fill(MOTION, PAPER);
    sheet.fill(Rect { width: 5, ..MOTION }, color);
    sheet.write((MOTION.x + 12, MOTION.y + 2), Font::Normal, NAVY, &title);
    let kind = sheet.say(&text!(kind));
    let about = sheet.say(&about);
    sheet.flush_right(
        (MOTION.right() - 6, MOTION.y + 4),
        Font::Small,
        color,
        &kind,
    );
    sheet.paragraph(
        Rect::new(MOTION.x + 12, MOTION.y + 20, Fit::BILL_TEXT.width, 24),
        Font::Small,
        PANEL,
        &about,
    );
    let stakes = text!(
        "director-if-passed",
        stakes = narration::stakes(&run.content, meeting.motion)
    );
    sheet.write((MOTION.x + 12, MOTION.y + 47), Font::Small, color, &stakes);
}

/// Draws a seat, and says who is in it if it is pointed at.
fn seat(sheet: &mut Sheet<'_>, run: &Run, meeting: &Meeting, index: usize) -> Option<Text> {
    let member = &run.content.members[run.members[index]];
    let board = Bench::Board.seats() as i32;
    let place = index as i32;
    // Twice the distance from the middle of its row, which curves towards the director.
    let (aside, top, pitch) = if place < board {
        (2 * place - 7, 4, 49)
    } else {
        (2 * (place - board) - 4, 86, 56)
    };
    let x = CHAMBER.centre().0 + aside * pitch / 2;
    let y = CHAMBER.y + top + aside * aside / 3;
    let rect = Rect::new(x - 24, y, 48, 72);

    sheet.fill(
        Rect::new(x - 22, y, 44, 44),
        meters::faction_color(member.faction),
    );
    sheet.art(
        (x, y + 22),
        member.person.look.portrait(40, Lean::default()),
    );
    sheet.fill(
        Rect {
            y: y + 44,
            height: 28,
            ..rect
        },
        WOOD,
    );
    sheet.centred((x, y + 51), Font::Small, PAPER, &member.person.name.text());
    let (mark, color) = placard(run, meeting, meeting.votes[index]);
    let sign = Rect::new(x - 14, y + 58, 28, 12);
    sheet.fill(sign, color);
    sheet.label(sign.centre(), Font::Small, PANEL, mark);

    sheet.target(rect, Spot::Seat(index)).then(|| {
        sheet.outline(rect.inset(-1), 2, GOLD);
        let stance = match run.agency.favour_of(member) {
            DECIDED.. => "director-ally",
            favour if favour <= -DECIDED => "director-enemy",
            _ => "director-neutral",
        };
        Text::join(
            [
                member.person.name.text(),
                member.person.role.text(),
                member.faction.name(),
                text!(stance),
            ],
            " · ",
        )
    })
}

/// The mark says how they vote, and the colour whether that suits the director.
fn placard(run: &Run, meeting: &Meeting, vote: Vote) -> (&'static str, Color) {
    let side = if vote == meeting.motion.wanted(&run.content) {
        GREEN
    } else {
        ROSE
    };
    [("○", side), ("×", side), ("?", MANILA), ("—", FAINT)][vote as usize]
}

fn button(sheet: &mut Sheet<'_>, rect: Rect, choice: &Choice) {
    let Order::Act(Action::StepIn(how)) = choice.order else {
        return sheet.button(rect, choice);
    };
    let lit = sheet.target(rect, Spot::Button(choice.order));
    sheet.plate(rect, lit);
    let color = if choice.bar.is_some() {
        DIM
    } else if lit {
        GOLD
    } else {
        PAPER
    };
    sheet.centred(
        (rect.centre().0, rect.y + 12),
        Font::Normal,
        color,
        &choice.label,
    );
    let (color, second) = match choice.bar {
        Some(bar) => (ROSE, Text::literal("×").and(bar.text())),
        None => (FAINT, narration::raises(how.risk())),
    };
    let lines = narration::trade(how.cost(), Goods::default())
        .into_iter()
        .chain([second]);
    sheet.block(
        Rect::new(rect.x + 3, rect.y + 21, rect.width - 6, 24),
        Font::Small,
        color,
        &Text::join(lines, "\n"),
    );
}
