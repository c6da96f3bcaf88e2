//! Each screen in words, for chat and for the terminal.

use madang_engine::{Color, Text, text};

use super::content::{Asset, Card, Content, Line, Side, Tag, Trigger};
use super::order::{Order, Page};
use super::records::{Matter, Preference};
use super::rules::{Action, Bar, Deed, Meeting, Motion, Run, Stage};
use super::session::{LEAF, Session};
use super::terms::{Good, Goods, Intervention, Risk, Term, Turn, Vote};

/// Something that the player can do next.
pub(super) struct Choice {
    pub(super) order: Order,
    pub(super) label: Text,
    /// What it would do.
    pub(super) detail: Option<Text>,
    pub(super) bar: Option<Bar>,
}

impl Choice {
    fn of(order: Order, label: Text) -> Self {
        Self {
            order,
            label,
            detail: None,
            bar: None,
        }
    }

    fn show(page: Page) -> Self {
        Self::of(Order::Show(page, None), page.name())
    }
}

/// What the present page says.
pub(super) fn lines(session: &Session) -> Vec<Text> {
    match (session.page, &session.run) {
        (Page::Desk, Some(run)) => {
            let news = session
                .news
                .iter()
                .filter_map(|deed| news(&run.content, deed));
            news.map(|line| line.color(Color::Gray))
                .chain(desk(session, run))
                .collect()
        }
        (Page::Title, _) if session.confirming => {
            vec![text!("director-confirm").color(Color::Yellow)]
        }
        (Page::Title | Page::Desk, _) => vec![text!("director-welcome")],
        (Page::Settings, _) => vec![Page::Settings.name()],
        (Page::Codex, _) => {
            let id = session.endings()[session.place];
            let ending = &session.content.endings[id];
            let is_known = session
                .codex
                .endings
                .contains_key(session.content.endings.name(id));
            let entry = if is_known {
                headed(&ending.title, ending.text.text())
            } else {
                text!("director-ending-unknown")
            };
            vec![
                Page::Codex.name().and(codex_count(session)),
                Text::literal(format!("{}.", session.place + 1)).and(entry),
            ]
        }
        (Page::Scars, _) => {
            let scars = &session.content.scars;
            let left = scars
                .iter()
                .filter(|&(id, _)| session.scars.left.contains_key(scars.name(id)));
            let left = left.map(|(_, scar)| {
                headed(&scar.name, scar.snippet.text()).and(bracketed(scar.stamp.name()))
            });
            or_empty(Page::Scars, left.collect())
        }
        (Page::Chronicle, _) => {
            let leaf = session
                .chronicle
                .entries
                .iter()
                .skip(session.place * LEAF)
                .take(LEAF)
                .map(|entry| {
                    let (subject, decision) = entry.matter.words();
                    text!(
                        "director-entry",
                        week = entry.week,
                        subject = subject,
                        decision = decision
                    )
                });
            or_empty(Page::Chronicle, leaf.collect())
        }
    }
}

/// What can be done on the present page. The screens draw their buttons from this too.
pub(super) fn choices(session: &Session) -> Vec<Choice> {
    let new = |label| Choice::of(Order::New, text!(label));
    let resume = session
        .in_progress()
        .map(|_| Choice::of(Order::Show(Page::Desk, None), text!("director-continue")));
    let home = if session.run.is_some() {
        Page::Desk
    } else {
        Page::Title
    };
    let back = Choice::of(Order::Show(home, None), text!("director-back"));
    let records = [Page::Codex, Page::Chronicle, Page::Scars].map(Choice::show);
    match (session.page, session.in_progress()) {
        (Page::Desk, Some(run)) => Action::ALL
            .into_iter()
            .filter_map(|action| choice(run, action))
            .collect(),
        (Page::Desk, None) => {
            let mut choices = vec![new("director-new")];
            choices.extend(records);
            choices.push(Choice::show(Page::Title));
            choices
        }
        // They change places, so that a second click where the first was loses nothing.
        (Page::Title, _) if session.confirming => {
            let mut choices = vec![new("director-abandon")];
            choices.extend(resume);
            choices
        }
        (Page::Title, _) => {
            let mut choices = Vec::from_iter(resume);
            choices.push(new("director-new"));
            choices.extend(records);
            choices.push(Choice::show(Page::Settings));
            choices
        }
        (Page::Settings, _) => {
            let switch = |&preference: &Preference| {
                let state = text!(if session.preferences.has(preference) {
                    "director-on"
                } else {
                    "director-off"
                });
                let detail = Some(text!(format!("director-{}-about", preference.word())));
                Choice {
                    detail,
                    ..Choice::of(
                        Order::Switch(preference),
                        Text::join([preference.name(), state], ": "),
                    )
                }
            };
            Preference::ALL
                .iter()
                .map(switch)
                .chain([Choice::show(Page::Title)])
                .collect()
        }
        (page, _) => {
            let turn = |number, label| Choice::of(Order::Show(page, Some(number)), text!(label));
            let earlier = (session.place > 0).then(|| turn(session.place, "director-earlier"));
            let later = (session.place + 1 < session.places(page))
                .then(|| turn(session.place + 2, "director-later"));
            earlier.into_iter().chain(later).chain([back]).collect()
        }
    }
}

fn choice(run: &Run, action: Action) -> Option<Choice> {
    let bar = run.allows(action).err();
    let (label, detail) = match (&run.stage, action) {
        _ if bar == Some(Bar::NotNow) => return None,
        (&Stage::Card(card), Action::Sign(turn)) => {
            let side = run.content.cards[card].side(turn)?;
            (side.label.text(), Some(effects(run, side, turn)))
        }
        (_, Action::StepIn(how)) => (
            how.name(),
            Some(Text::join([purpose(how), price(how)], " · ")),
        ),
        _ => (text!(format!("director-{}", action.word())), None),
    };
    Some(Choice {
        order: Order::Act(action),
        label,
        detail,
        bar,
    })
}

fn desk(session: &Session, run: &Run) -> Vec<Text> {
    let content = &run.content;
    match &run.stage {
        Stage::Card(card) => vec![self::card(content, &content.cards[*card])],
        Stage::Council(meeting) => {
            let (title, about) = motion(content, meeting.motion);
            let heading =
                text!("director-sitting", week = run.week(), motion = title).color(Color::Gold);
            vec![
                heading.and(bracketed(stakes(content, meeting.motion))),
                about,
                votes(meeting),
            ]
        }
        Stage::Verdict(meeting) => {
            let outcome =
                Matter::of(content, &Deed::Voted(meeting.clone())).map(|matter| matter.words());
            outcome
                .into_iter()
                .map(|(subject, decision)| Text::join([subject, decision], ": "))
                .collect()
        }
        Stage::Adjourned(_) => vec![text!("director-adjourned")],
        Stage::Over(ending) => {
            let ending = &content.endings[*ending];
            vec![
                headed(&ending.title, ending.text.text()),
                summary(session, run).color(Color::Gray),
            ]
        }
    }
}

fn card(content: &Content, card: &Card) -> Text {
    let heading = bracketed(card.kind.name()).color(Color::Gray);
    heading.and(headed(&content.people[card.who].name, card.text.text()))
}

/// The meters, for those who have no screen.
pub(super) fn meters(run: &Run) -> Text {
    let risks = Risk::ALL.iter().map(|&risk| {
        risk.name()
            .and(Text::literal(format!("{}%", run.agency.level(risk) * 20)))
    });
    let goods = Good::ALL.iter().map(|&good| {
        good.name()
            .and(Text::literal(run.agency.goods[good].to_string()))
    });
    let deck = text!(
        "director-contamination-count",
        count = run.agency.contamination.len()
    );
    let assets = run
        .agency
        .assets
        .iter()
        .map(|held| run.content.assets[held.asset].name.text());
    let rest = [
        text!("director-week", week = run.week()),
        deck,
        hostility(super::rules::hostile(&run.favours(&run.agency))),
    ];
    let rows = [
        Text::join(risks, " · "),
        Text::join(goods, " · "),
        Text::join(rest.into_iter().chain(assets), " · "),
    ];
    Text::join(rows, "\n")
}

pub(super) fn hostility(hostile: usize) -> Text {
    text!(
        "director-hostile-count",
        count = hostile,
        limit = super::rules::IMPEACHERS
    )
}

pub(super) fn news(content: &Content, deed: &Deed) -> Option<Text> {
    match *deed {
        Deed::Scarred(scar) => Some(text!(
            "director-scarred",
            scar = content.scars[scar].name.text()
        )),
        Deed::Phase(phase) => Some(text!("director-phase-begins", phase = self::phase(phase))),
        Deed::Piped(id) => Some(text!(
            "director-piped",
            asset = content.assets[id].name.text(),
            flow = flow(&content.assets[id])
        )),
        Deed::Signed(..) | Deed::SteppedIn(_) | Deed::Voted(_) => None,
    }
}

pub(super) fn phase(phase: usize) -> Text {
    text!(format!("director-phase-{}", phase + 1))
}

/// All that a side does, but for its beats: a story is not announced.
pub(super) fn effects(run: &Run, side: &Side, turn: Turn) -> Text {
    let content = &run.content;
    let mut parts = trade(side.spend, side.gain);
    parts.extend(side.raise.map(raises));
    if !side.shuffle.is_empty() {
        parts.push(text!("director-contaminates", count = side.shuffle.len()));
    }
    parts.extend(
        side.asset
            .map(|asset| text!("director-gains", asset = content.assets[asset].name.text())),
    );
    if side.forfeits
        && let Some(held) = run.agency.assets.last()
    {
        let asset = content.assets[held.asset].name.text();
        parts.push(text!("director-loses", asset = asset));
    }
    if turn == Turn::Up {
        parts.push(text!("director-discards"));
    }
    parts.extend(side.tags.iter().filter_map(|&tag| match tag {
        Tag::Scar(_) => Some(text!("director-leaves-scar")),
        Tag::Disposition(id) => Some(content.dispositions[id].name.text()),
        Tag::Beat(_) => None,
    }));
    parts.extend(
        run.preview(Action::Sign(turn))
            .ending(content, false)
            .map(|_| text!("director-ends-run")),
    );
    Text::join(parts, " · ")
}

/// When an asset runs.
pub(super) fn trigger(asset: &Asset) -> Text {
    match asset.trigger {
        Trigger::Card(kind) => text!("director-on-card", kind = kind.name()),
        Trigger::Strike(risk) => text!("director-on-strike", risk = risk.name()),
        Trigger::Yield(good) => text!("director-on-yield", good = good.name()),
    }
}

/// An asset's input and output.
pub(super) fn flow(asset: &Asset) -> Text {
    let mut parts = Vec::from_iter(trade(asset.spend, asset.gain));
    if asset.shreds {
        parts.push(text!("director-shreds"));
    }
    Text::join(parts, " · ")
}

/// A motion's title and its text.
pub(super) fn motion(content: &Content, motion: Motion) -> (Text, Text) {
    match motion {
        Motion::Impeachment => (
            text!("director-impeachment"),
            text!("director-impeachment-text"),
        ),
        Motion::Bill(bill) => (
            content.bills[bill].title.text(),
            content.bills[bill].text.text(),
        ),
    }
}

/// What a motion does if it passes.
pub(super) fn stakes(content: &Content, motion: Motion) -> Text {
    match motion {
        Motion::Impeachment => text!("director-ends-run"),
        Motion::Bill(bill) => Text::join(
            trade(content.bills[bill].lose, content.bills[bill].gain),
            " · ",
        ),
    }
}

pub(super) fn purpose(how: Intervention) -> Text {
    text!(format!("director-{}-about", how.word()))
}

fn price(how: Intervention) -> Text {
    Text::join(
        trade(how.cost(), Goods::default())
            .into_iter()
            .chain([raises(how.risk())]),
        " · ",
    )
}

/// The chronicle in a line.
pub(super) fn summary(session: &Session, run: &Run) -> Text {
    let stepped = session
        .chronicle
        .entries
        .iter()
        .filter(|entry| matches!(entry.matter, Matter::SteppedIn { .. }));
    let week = run.week();
    let signatures = run.signatures;
    let counts = text!(
        "director-summary",
        weeks = week,
        signatures = signatures,
        interventions = stepped.count()
    );
    let leader = run.agency.leader().map(|id| {
        text!(
            "director-known-for",
            disposition = run.content.dispositions[id].name.text()
        )
    });
    Text::join([counts].into_iter().chain(leader), " · ")
}

pub(super) fn codex_count(session: &Session) -> Text {
    let endings = &session.content.endings;
    let found = endings
        .iter()
        .filter(|&(id, _)| session.codex.endings.contains_key(endings.name(id)))
        .count();
    Text::literal(format!("{found} / {}", endings.len()))
}

fn votes(meeting: &Meeting) -> Text {
    Text::join(
        Vote::ALL.iter().map(|&vote| {
            vote.name()
                .and(Text::literal(meeting.count(vote).to_string()))
        }),
        " · ",
    )
}

pub(super) fn trade(spend: Goods, gain: Goods) -> Vec<Text> {
    let signed = |sign, goods: Goods| {
        goods
            .iter()
            .map(move |(good, count)| good.name().and(Text::literal(format!("{sign}{count}"))))
    };
    signed('-', spend).chain(signed('+', gain)).collect()
}

pub(super) fn raises(risk: Risk) -> Text {
    risk.name().and(Text::literal("+20%"))
}

fn headed(heading: &Line, body: Text) -> Text {
    Text::join([heading.text().color(Color::Gold), body], ": ")
}

fn bracketed(text: Text) -> Text {
    Text::join([Text::literal("("), text, Text::literal(")")], "")
}

fn or_empty(page: Page, lines: Vec<Text>) -> Vec<Text> {
    if lines.is_empty() {
        vec![text!(format!("director-{}-empty", page.word()))]
    } else {
        lines
    }
}
