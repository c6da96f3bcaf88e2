//! Draws the screen that a player has after each of some commands, in both languages:
//! `cargo run -p madang-games --example menu_pictures -- FOLDER "games" "poker rules 2"`.

use std::path::PathBuf;
use std::{env, fs, io};

use madang_engine::Permissions;
use madang_render::{Frame, Painter};
use madang_testkit::Scene;

fn main() -> io::Result<()> {
    let mut arguments = env::args().skip(1);
    let folder = PathBuf::from(arguments.next().unwrap_or_default());
    let lines: Vec<_> = arguments.collect();
    let painter = Painter::default();
    for language in ["en", "ko"] {
        let mut scene = Scene::new(madang_games::all());
        scene.join_as("Minji", language, Permissions::PLAYER);
        for line in &lines {
            scene.command("Minji", line);
            let mut frame = Frame::new(4, 3);
            frame.show(&painter, scene.picture("Minji"));
            let name = format!("{}.{language}.png", line.replace(' ', "-"));
            fs::write(folder.join(name), frame.png())?;
        }
    }
    Ok(())
}
