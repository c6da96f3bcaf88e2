//! What the detector reads from seeded generated traces, and from real recordings where they are at
//! hand.

mod generated_lookalikes;
mod generated_mouse;
mod generated_near_misses;
mod generated_network;
mod generated_sequences;
mod hand;
mod recordings;
