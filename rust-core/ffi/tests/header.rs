//! The committed C header is the one that the Rust source gives.

use std::path::Path;

#[test]
fn the_header_has_not_drifted() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sources = [
        "src/frame.rs",
        "../engine/src/boundary/records.rs",
        "src/handle.rs",
        "src/client_handle.rs",
        "src/c.rs",
        "src/c/client.rs",
        "src/video.rs",
        "src/c/video.rs",
    ];
    let builder = cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(here.join("cbindgen.toml")).unwrap());
    let bindings = sources
        .iter()
        .fold(builder, |builder, source| {
            builder.with_src(here.join(source))
        })
        .generate();
    let mut generated = Vec::new();
    bindings.unwrap().write(&mut generated);
    let generated = String::from_utf8(generated).unwrap();

    let header = here.join("include/madang.h");
    if std::env::var_os("MADANG_BLESS").is_some() {
        std::fs::write(&header, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(header).unwrap();
    assert!(
        committed.lines().eq(generated.lines()),
        "include/madang.h is out of date: rerun with MADANG_BLESS=1"
    );
}
