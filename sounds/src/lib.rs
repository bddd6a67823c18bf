//! A chiptune synthesiser.
