//! Reads nods and head shakes from yaw and pitch.
