//! Runs the engine beside its services, with config and logging.
