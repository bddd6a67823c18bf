//! The shell's strings, from the tables in `text/`.

isocade_engine::text_tables!();
