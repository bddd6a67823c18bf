//! The game contract, input and widgets.
