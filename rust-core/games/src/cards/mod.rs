//! What the betting games share.
