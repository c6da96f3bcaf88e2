//! Cuts songs into a resource pack, and serves it and the videos over HTTP.
