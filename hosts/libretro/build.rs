//! Bakes the text tables, and aligns the library for phones with 16 KB pages.

fn main() {
    isocade_bake::text_tables();
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384,-z,common-page-size=16384");
    }
}
