//! The editor, as the page calls it.

use serde_json::Value;
use twotone::file::{Reader, Reading};
use twotone::puzzles;
use twotone_wasm::Editor;

fn open(file: &[u8]) -> Editor {
    let opened = Editor::example("cut").unwrap().open(file, "", "", false, Some("a.txt".into()));
    opened.unwrap().editor(0).unwrap()
}

fn state(editor: &Editor) -> Value {
    serde_json::from_str(&editor.state().unwrap()).unwrap()
}

/// A step of a seeded generator, below `bound`.
fn draw(seed: &mut u64, bound: usize) -> usize {
    *seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
    (*seed >> 33) as usize % bound
}

/// One random thing that a person can do. It may be refused.
fn act(editor: &mut Editor, seed: &mut u64) {
    const VALUES: [&str; 10] =
        ["null", "true", "false", "2", "3", "\"any\"", "\"on\"", "\"knight\"", "[\"XX\"]", "[]"];
    let state = state(editor);
    let keys: Vec<_> = state["rules"].as_object().unwrap().keys().collect();
    let key = keys.get(draw(seed, keys.len() + 1)).map_or("", |key| key.as_str());
    let [board, row, col] = [2, 5, 5].map(|bound| draw(seed, bound));
    let _ = match draw(seed, 12) {
        0 if state["playing"] == false => editor.resize(row + 1, col + 1),
        1..=3 => editor.set_rule(key, VALUES[draw(seed, VALUES.len())]),
        4 => editor.start_rule(key),
        5 => editor.toggle_border("walls", &[row, col, row, col + 1]),
        6 => editor.undo(),
        _ => {
            editor.begin_stroke(draw(seed, 4)).unwrap();
            editor.extend_stroke(board, &[row, col, row, col + 1])
        }
    };
}

#[test]
fn whatever_is_done_to_a_puzzle_it_is_kept_whole_in_every_form() {
    let mut seed = 1;
    for game in puzzles::ALL {
        let mut editor = Editor::example(game.name).unwrap();
        for step in 0..400 {
            act(&mut editor, &mut seed);
            if step % 40 == 0 {
                editor = editor.copy(step % 120 == 80).unwrap_or(editor);
            }
            let (link, saved) = (editor.link().unwrap(), editor.saved().unwrap());
            assert_eq!(Editor::from_saved(&saved).unwrap().saved().unwrap(), saved);

            let reading = Reading { game: Some(game), ..Reading::default() };
            for file in [editor.text().unwrap(), editor.svg().unwrap()] {
                // It opens as itself with another game in hand.
                let other = Editor::example(if game.name == "cut" { "lights" } else { "cut" });
                let name = game.contest.as_ref().map(|_| format!("{}-puzzle (1).txt", game.name));
                let name = name.or(Some("renamed.txt".into()));
                let opened = other.unwrap().open(file.as_bytes(), "", "", false, name).unwrap();
                assert_eq!(opened.editor(0).unwrap().link().unwrap(), link, "{file}");
                // The command finds the same puzzle, and passes over the moves.
                let read = Reader::new(file.as_bytes(), &reading).only().expect(&file);
                let (puzzle, label) = read.build().unwrap();
                assert_eq!(label.json(&*puzzle).into_bytes(), editor.snapshot().unwrap());
            }
        }
    }
}

#[test]
fn a_stroke_that_is_abandoned_leaves_the_history_as_it_was() {
    let mut editor = open(b"1 3\n...");
    editor.write(0, 0, 0, '#').unwrap();
    editor.undo().unwrap();
    editor.begin_stroke(0).unwrap();
    for col in [1, 2] {
        assert!(editor.extend_stroke(0, &[0, col]).unwrap());
    }
    assert!(editor.abandon_stroke().unwrap());
    assert!(!editor.undo().unwrap() && editor.redo().unwrap());
    assert_eq!(editor.text().unwrap(), "twotone cut\n1 3\n#..\n");
}

#[test]
fn a_par_outlasts_only_a_change_in_what_is_asked() {
    let dealt = br###"{"puzzle":"lights","level":"easy","par":1,"rows":["##."]}"###;
    let mut editor = open(dealt);
    editor.set_rule("fewest", "true").unwrap();
    assert_eq!(state(&editor)["par"], 1);
    editor.set_rule("torus", "true").unwrap();
    assert_eq!(state(&editor)["par"], Value::Null);

    let mut editor = open(dealt);
    editor.write(0, 0, 2, '#').unwrap();
    assert_eq!([&state(&editor)["par"], &state(&editor)["level"]], [&Value::Null; 2]);
}
