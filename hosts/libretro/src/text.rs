//! The strings of the tables in `text/`.

isocade_engine::text_tables!();
