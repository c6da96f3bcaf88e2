//! Players, rooms, commands, ballots and text: events in, effects out.
