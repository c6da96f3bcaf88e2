//! The board games as their players know them, through typed moves and the screen.

mod baduk;
mod chess;
mod harness;
mod janggi;
mod omok;
mod othello;
mod redraw;
mod vectors;
