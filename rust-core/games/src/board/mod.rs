//! What the games on a ruled board share.
