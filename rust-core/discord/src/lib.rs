//! The Discord bot: linking and deafening.
