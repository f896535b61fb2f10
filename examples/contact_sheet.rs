//! `cargo run --example contact_sheet FILE.svg [FILE.png]` shows a file's drawings side by side.

fn main() {
    let mut paths = std::env::args_os().skip(1).map(std::path::PathBuf::from);
    let svg = paths.next().unwrap_or_default();
    match zombie_smash::platform::dev::write_contact_sheet(&svg, paths.next()) {
        Ok(png) => println!("{}", png.display()),
        Err(why) => eprintln!("{why}"),
    }
}
