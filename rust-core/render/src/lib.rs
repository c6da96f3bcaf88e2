//! Draws pictures onto the pixels of Minecraft maps.
//!
//! A [`Picture`] is a list of things to draw, cheap to build and to compare. A [`Frame`] holds what
//! one viewer sees; shown a new picture, it paints only where the two lists differ and gives back
//! the changed rectangle of each map.
//!
//! ```
//! use madang_render::{Color, Font, Frame, Painter, Picture, Rect};
//!
//! let painter = Painter::default();
//! let mut frame = Frame::new(2, 1);
//! let mut picture = Picture::default();
//! picture.fill(Rect::new(0, 0, 256, 128), Color::hex(0x664C33));
//! assert_eq!(frame.show(&painter, picture.clone()).len(), 2);
//!
//! picture.text((8, 8), Font::Normal, Color::WHITE, "마당");
//! assert_eq!(frame.show(&painter, picture).len(), 1);
//! ```

#![forbid(unsafe_code)]

mod art;
mod color;
mod font;
mod frame;
mod outline;
mod painter;
mod palette;
mod picture;
mod rect;

pub use art::{Art, Canvas, Ink};
pub use color::Color;
pub use font::Font;
pub use frame::{Frame, Patch, TILE};
pub use painter::Painter;
pub use picture::{Picture, Spot};
pub use rect::Rect;
pub use tiny_skia::{Path, PathBuilder, Transform};
