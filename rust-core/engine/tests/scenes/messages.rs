use std::sync::Arc;

use madang_engine::{Catalogue, Language, Override, built_in_messages};

use crate::{server, toys};

fn with_override(source: &str) -> Result<Catalogue, String> {
    let changes = Override {
        language: Language::English,
        file: "lang/en.ftl".to_owned(),
        source: source.to_owned(),
    };
    Catalogue::new(&built_in_messages(&toys::all()), &[changes]).map_err(|error| error.to_string())
}

#[test]
fn an_owner_can_replace_a_message() {
    let mut scene = server(&["Ann"]);
    let catalogue =
        Arc::new(with_override("room-opened = Let's play { $game }! { $start }").unwrap());
    scene.reconfigure(|config| config.catalogue = catalogue);
    scene.command("Ann", "riddle");
    scene.assert_told("Ann", "Let's play Riddle! [Start]");
}

#[test]
fn a_mistake_in_an_override_names_its_line() {
    let error = |source| with_override(source).err().unwrap();
    assert_eq!(
        error("welcome = Hi\n\nwellcome = Hi"),
        "lang/en.ftl, line 3: there is no message called `wellcome`"
    );
    assert!(error("welcome = Hi\nroom-left = { $player").starts_with("lang/en.ftl, line 2: "));
}
