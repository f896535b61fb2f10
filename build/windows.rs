//! Gives the program for Windows its icon, version and manifest.

pub fn embed_resources() {
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    println!("cargo::rerun-if-changed=packaging/windows");
    let embedded = winresource::WindowsResource::new()
        .set("ProductName", "Zombie Smash")
        .set("FileDescription", "Zombie Smash")
        .set_icon("packaging/windows/icon.ico")
        .set_manifest_file("packaging/windows/manifest.xml")
        .compile_for("zombie-smash");
    // The game plays as well without them, so a missing resource compiler does not stop the build.
    if let Err(error) = embedded {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
