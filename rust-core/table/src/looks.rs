//! How a game looks and sounds, and what a player's input means. All of it works from a view, so it
//! cannot show a hidden card.

use std::fmt::Display;
use std::str::FromStr;

use madang_engine::{Gesture, Guide, Sheet, Sound, Text, Ticks, Voice, text};
use madang_render::Rect;

use crate::{Rules, Seat};

/// The part of the screen that is the game's: three maps by three. The table draws its panel to the
/// right of it.
pub const BOARD: Rect = Rect::new(0, 0, 384, 384);

/// A place on the screen, across and down.
pub type Pixel = (i32, i32);

/// The looks of a game.
pub trait Looks: Rules {
    /// Its picture in the menu, and its pages of rules.
    const GUIDE: Option<&'static Guide> = None;

    /// Something that can be clicked: a square, a card, a button. It reads back what it displays
    /// as, which must not begin with `table-`.
    type Spot: Clone + PartialEq + Display + FromStr + Send + Sync + 'static;

    /// A move half made, which only its player sees. It is dropped when their turn ends.
    type Draft: Clone + Default + PartialEq + Send + Sync + 'static;

    /// Draws the whole of [`BOARD`], with a spot for everything that can be clicked. The table
    /// lights up the spot under the crosshair. Keep to one order from move to move: only what
    /// differs is painted again.
    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Self::Spot>);

    /// What a seated player has done. It gives a move, or only changes `draft`.
    ///
    /// # Errors
    /// Why it does nothing.
    fn input(
        view: &Self::View,
        draft: &mut Self::Draft,
        input: Input<'_, Self::Spot>,
    ) -> Result<Option<Self::Action>, Text>;

    /// How an event is told to its audience, given each seat's name.
    fn present(event: &Self::Event, names: &[Text]) -> Cue;

    /// A few words by a seat's name in the panel: its side, its captures, its chips.
    fn about_seat(view: &Self::View, seat: Seat) -> Text;

    /// A line or two on the state of play, if the board does not say it all: check, who passed.
    fn status(_view: &Self::View) -> Option<Text> {
        None
    }

    /// What the viewer sees and no event has told, such as their own cards, given each seat's name.
    /// A player who has no screen is told it before each of their turns.
    fn in_words(_view: &Self::View, _names: &[Text]) -> Option<Text> {
        None
    }

    /// The viewer's buttons, at most ten. Keep each in its place between turns, so that nothing
    /// moves under the crosshair.
    fn buttons(_view: &Self::View, _draft: &Self::Draft) -> Vec<Button<Self::Spot>> {
        Vec::new()
    }

    /// When the one of those buttons that has this spot can be used.
    fn button_state(_view: &Self::View, _spot: &Self::Spot) -> ButtonState {
        ButtonState::InTurn
    }

    /// The panel's list of moves, two to a row, in a game that
    /// [shares them](crate::Policies::shares_moves). `typed` has each move so far as it is typed,
    /// and a game with a notation of its own writes that instead.
    fn move_list(_view: &Self::View, typed: &[(Seat, String)]) -> Vec<Text> {
        let numbered = (1..).zip(typed);
        numbered
            .map(|(number, (_, typed))| Text::literal(format!("{number}. {typed}")))
            .collect()
    }

    /// Where the viewer may draw now. Their strokes arrive as [`Input::Stroke`].
    fn pen(_view: &Self::View, _draft: &Self::Draft) -> Option<Rect> {
        None
    }

    /// What becomes of the viewer's voice, chat and gestures.
    fn comms(_view: &Self::View) -> Comms {
        Comms::default()
    }
}

/// All that one viewer's board is drawn from.
pub struct Drawing<'a, G: Looks> {
    /// What they know.
    pub view: &'a G::View,
    /// The move that they are making.
    pub draft: &'a G::Draft,
    /// The events of the last step that are still moving. The view is already past them.
    pub motions: &'a [Motion<'a, G::Event>],
    /// The name of whoever has each seat.
    pub names: &'a [String],
}

/// An event that is being shown in motion.
pub struct Motion<'a, E> {
    /// What happened.
    pub event: &'a E,
    /// How far it has come, from 0 up to 1.
    pub progress: f32,
}

impl<E> Motion<'_, E> {
    /// Where something is that sets off from `from` and slows down into `to`.
    pub fn glide(&self, from: Pixel, to: Pixel) -> Pixel {
        let eased = 1.0 - (1.0 - self.progress).powi(2);
        let along = |from: i32, to: i32| from + ((to - from) as f32 * eased).round() as i32;
        (along(from.0, to.0), along(from.1, to.1))
    }
}

/// What a seated player has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a, S> {
    /// A click on the screen.
    Click {
        /// The spot that it hit, if any.
        spot: Option<S>,
        /// Where it landed.
        pixel: Pixel,
    },
    /// One of [`Looks::buttons`], on the screen or in chat.
    Button(S),
    /// More of a line drawn with the [pen](Looks::pen).
    Stroke {
        /// The points since the last news of it.
        points: &'a [Pixel],
        /// The pen has been lifted.
        is_finished: bool,
    },
    /// A line of chat, while their chat is [`Chat::Input`].
    Chat(&'a str),
    /// A nod or a shake, while [`Comms::reads_gestures`] is set.
    Gesture(Gesture),
}

impl<S> Input<'_, S> {
    /// The spot or button that was picked, which is all that most games need.
    ///
    /// # Errors
    /// That there is nothing to pick there.
    pub fn spot(self) -> Result<S, Text> {
        match self {
            Self::Click {
                spot: Some(spot), ..
            }
            | Self::Button(spot) => Ok(spot),
            _ => Err(text!("table-nothing-there")),
        }
    }
}

/// A move that has no place on the board, such as a pass or a bet. The panel shows it, and chat
/// offers it to a player with no screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Button<S> {
    /// What it says. An amount goes last, as in `label.and(amount)`, and gets a line of its own
    /// where the two do not fit on one.
    pub label: Text,
    /// What [`Input::Button`] brings.
    pub spot: S,
}

/// When a [`Button`] can be used. At other times it is dimmed, and does not light up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonState {
    /// While the game waits for its viewer.
    InTurn,
    /// Not now, as a raise that they cannot afford.
    Disabled,
    /// Whoever's turn it is. It stands for one of the [asides](Rules::asides), such as a rebuy.
    AnyTime,
    /// The same for a choice that lasts, such as sitting out. It shows whether it is on.
    Switch {
        /// The choice is in force.
        is_on: bool,
    },
}

/// A button as it stands for its viewer.
#[derive(Clone, PartialEq)]
pub(crate) struct ShownButton<S> {
    pub(crate) label: Text,
    pub(crate) spot: S,
    pub(crate) state: ButtonState,
    pub(crate) is_usable: bool,
}

pub(crate) fn shown_buttons<G: Looks>(
    view: &G::View,
    draft: &G::Draft,
    is_awaited: bool,
) -> Vec<ShownButton<G::Spot>> {
    let show = |Button { label, spot }| {
        let state = G::button_state(view, &spot);
        let is_usable = match state {
            ButtonState::InTurn => is_awaited,
            ButtonState::Disabled => false,
            ButtonState::AnyTime | ButtonState::Switch { .. } => true,
        };
        ShownButton {
            label,
            spot,
            state,
            is_usable,
        }
    };
    G::buttons(view, draft).into_iter().map(show).collect()
}

/// How an event is told.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cue {
    /// Its line in the log on the screen, or in chat for a player with no screen.
    pub line: Option<Text>,
    /// The line goes to everyone's chat. Chat covers the screen, so keep this for what must outlast
    /// the log.
    pub is_in_chat: bool,
    /// What is heard.
    pub sound: Option<Sound>,
    /// How long it is among [`Drawing::motions`]. The game does not wait for it.
    pub motion: Ticks,
}

impl Cue {
    /// A line in the log.
    pub fn line(line: Text) -> Self {
        Self {
            line: Some(line),
            ..Self::default()
        }
    }

    /// The same, with its line in chat too.
    #[must_use]
    pub fn in_chat(self) -> Self {
        Self {
            is_in_chat: true,
            ..self
        }
    }

    /// The same, with a sound.
    #[must_use]
    pub fn with_sound(self, sound: Sound) -> Self {
        Self {
            sound: Some(sound),
            ..self
        }
    }

    /// The same, with a motion of that length.
    #[must_use]
    pub fn with_motion(self, motion: Ticks) -> Self {
        Self { motion, ..self }
    }
}

/// What becomes of one viewer's voice, chat and gestures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comms {
    /// Whether they are deaf or mute on Discord. Everyone there sees it, so it may depend only on
    /// what is public.
    pub voice: Voice,
    /// Where their chat goes. The spectators' view speaks for everyone without a seat, for whom
    /// only [`Chat::KeptFrom`] has any effect.
    pub chat: Chat,
    /// Their nods and shakes arrive as [`Input::Gesture`].
    pub reads_gestures: bool,
}

/// Where a player's chat goes.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Chat {
    /// To the whole server.
    #[default]
    Open,
    /// To the whole server but these seats, as from the dead.
    KeptFrom(Vec<Seat>),
    /// To these seats alone, as within a team.
    Among(Vec<Seat>),
    /// To the game, as [`Input::Chat`].
    Input,
    /// Nowhere.
    Closed,
}
