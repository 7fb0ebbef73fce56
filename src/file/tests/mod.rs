//! Rules in files, and several puzzles in one.

mod lost_rules;

use std::io::Read;

use super::{Reader, Reading};
use crate::picture::png_like_svg;
use crate::puzzle::{Label, Level, Puzzle, Rules};
use crate::puzzles::{cut, lights, mines};

/// Each puzzle's line and title, then its clean form on one line; or its refusal's first line.
fn read_as(reading: &Reading, file: impl AsRef<[u8]>) -> Vec<String> {
    let read = |input: &mut dyn Read| -> Vec<String> {
        let shown = Reader::new(input, reading).map(|entry| {
            let line = entry.as_ref().map_or(0, |entry| entry.line);
            let (puzzle, label) = entry?.build()?;
            let text = puzzle.text().trim_end().replace('\n', "/");
            Ok(format!("{line} {}: {text}", label.title.unwrap_or_default()))
        });
        let refusal = |error: crate::Error| error.to_string().lines().next().unwrap().to_owned();
        shown.map(|shown| shown.unwrap_or_else(refusal)).collect()
    };
    // The same must come of a pipe that gives one byte at a time.
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let length = buffer.len().min(1);
            self.0.read(&mut buffer[..length])
        }
    }
    let whole = read(&mut file.as_ref());
    assert_eq!(whole, read(&mut Trickle(file.as_ref())));
    whole
}

fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    read_as(&Reading { fallback: Some((&cut::GAME, Rules::default())), ..Reading::default() }, file)
}

#[test]
fn a_rules_line_holds_however_it_was_typed_or_saved() {
    for line in [
        "twotone cut --parts 3 --no-mirror",
        "  twotone\tcut  --no-mirror --parts=3  ",
        "twotone cut --parts '3' \"--no-mirror\"",
        "$ twotone cut --parts 3 --no-mirror",
        "# ./twotone cut --parts 3 --no-mirror",
        "`twotone cut --parts 3 --no-mirror`",
        "me@pc:~/twotone$ target/release/twotone cut --parts 3 --no-mirror",
        "C:\\Twotone> twotone.exe cut --parts 3 --no-mirror",
        "1. Rules: twotone cut --parts 3 --no-mirror",
        "Twotone Cut --parts\u{a0}3 --no-mirror",
        "twotone cut --parts 3 --no-mirror,,",
        "\"twotone cut --parts \"\"3\"\" --no-mirror\";;",
        "twotone,cut,--parts,3,--no-mirror",
        "\"twotone\",\"cut\",\"--parts\",3,\"--no-mirror\"",
    ] {
        let clean = "twotone cut --parts 3 --no-mirror/1 3/###";
        assert_eq!(read(format!("{line}\n###")), [format!("1 : {clean}")], "{line}");
        for file in [format!("Week 3\r\n\r\n{line}\r\n###"), format!("{line}\nWeek 3\n1 3\n###")] {
            assert_eq!(read(&file), [format!("1 Week 3: {clean}")], "{file}");
        }
    }
}

#[test]
fn a_title_that_only_mentions_twotone_stays_a_title() {
    for title in [
        "twotone",
        "Twotone lights",
        "twotone puzzle 3",
        "twotone gen cut --seed 1",
        "Twotone worksheet --draft",
        "Made with twotone cut",
        "A two-parts, no-mirror -piece",
    ] {
        assert_eq!(read(format!("{title}\n1 2\n##")), [format!("1 {title}: 1 2/##")]);
    }
}

#[test]
fn a_title_above_a_rules_line_is_never_a_puzzle_nor_a_puzzle_a_title() {
    let below = |above: &str| read(format!("{above}\ntwotone cut --parts 3\n###"));
    for (above, title) in [
        ("#####\nHomework\n#####", "Homework"),
        ("Homework\n--------", "Homework"),
        ("No.1", "No.1"),
        ("2027-01-04", "2027-01-04"),
    ] {
        assert_eq!(below(above), [format!("1 {title}: twotone cut --parts 3/1 3/###")]);
    }
    for above in ["####", "Level 1\n####", "####\nLevel 2", "1.1"] {
        assert_eq!(below(above).len(), 2, "{above}");
    }
}

#[test]
fn a_damaged_rule_is_named_and_never_passed_over() {
    for (file, refusal) in [
        ("twotone cut --prats 3\n###", "line 1: unknown rule \"--prats\": this puzzle has --parts"),
        ("Title\ntwotone cut --torus\n1 3\n###", "line 2: unknown rule \"--torus\""),
        ("twotone cut parts 3\n###", "line 1: unknown rule \"parts\""),
        ("twotone cut –parts 3\n1 3\n###", "line 1: unknown rule \"–parts\""),
        ("twotone cut --parts 3 # three\n###", "line 1: unknown rule \"#\""),
        ("twotone cut --parts $(id)\n###", "line 1: --parts: give a whole number"),
        ("twotone cut --parts --no-mirror\n###", "line 1: --parts needs a value"),
        ("twotone cut --parts 0\n###", "line 1: --parts: give a whole number from 1 up"),
        ("twotone cut --parts 3 --parts 1\n###", "line 1: --parts repeats an earlier rule"),
        ("twotone cut --mirror=no\n###", "line 1: --mirror takes no value"),
        ("twotone cutt --parts 3\n1 3\n###", "line 1: there is no puzzle \"cutt\""),
        ("1 3\ntwotone cut --parts 3\n###", "line 2, column 1: a rules line must stand above"),
        ("1 3\n###\ntwotone cut --parts 3\n", "line 3, column 1: a rules line must stand above"),
        (
            "###\ntwotone cut --parts 3\nGood luck",
            "line 2, column 1: a rules line must stand above",
        ),
        ("{'puzzle': 'cut', 'rows': ['x']}", "line 1: key must be a string"),
        ("{puzzle: \"cut\", rows: [\"x\"]}", "line 1: key must be a string"),
        (r#"{"puzzle":"cut","rules":{"prats":3},"rows":["x"]}"#, "line 1: unknown rule \"prats\""),
        (r#"{"puzzle":"cut","rules":{"parts":"3"},"rows":["x"]}"#, "line 1: the rule \"parts\""),
        (
            r#"{"rules":{"parts":3,"parts":1},"rows":["x"]}"#,
            "line 1: the rule \"parts\" is one too",
        ),
        (r#"{"puzzle":"cut","parts":3,"rows":["x"]}"#, "line 1: unknown field `parts`"),
        (r#"{"puzzle":"cut","rows":["x\nx"]}"#, "line 1: row 1: '\\n' is not a cell"),
        (r#"{"puzzle":"lights","rows":["xx","x"]}"#, "line 1: row 2: a size of 2 × 2"),
        (r#"{"puzzle":"cut","size":[3,1],"rows":["x"]}"#, "line 1: a size of 3 × 1"),
        (r#"{"puzzle":"cut","rows":["x"]"#, "line 1: the object is cut short"),
    ] {
        let said = read(file);
        assert!(said.len() == 1 && said[0].starts_with(refusal), "{file}: {said:?}");
    }
}

#[test]
fn the_caller_overrides_rule_by_rule_and_another_game_takes_what_it_can() {
    let file = "twotone cut --parts 3 --no-mirror\n###";
    let reading = |game, rules| Reading { game: Some(game), rules, ..Reading::default() };
    let mirrored = reading(&cut::GAME, Rules::default().with("mirror", true));
    assert_eq!(read_as(&mirrored, file), ["1 : twotone cut --parts 3/1 3/###"]);

    let bisect = reading(&crate::puzzles::bisect::GAME, Rules::default());
    assert_eq!(read_as(&bisect, file), ["1 : twotone bisect --no-mirror/1 3/###"]);
    let entry = Reader::new(file.as_bytes(), &bisect).only().unwrap();
    assert_eq!(entry.unused.to_string(), "--parts 3");
    let two_maps = r#"{"puzzle":"mines","rows":["X.",".X"]}"#;
    assert!(read_as(&bisect, two_maps)[0].contains("this puzzle is two maps"));
}

#[test]
fn a_text_holds_several_puzzles_and_a_bad_one_stops_no_other() {
    let file = "#o#/###\n\nTwo\ntwotone lights --torus\n2\n#.\n.#\n1 3\n###\n\nFour\n2\n#?\n##\n\
                twotone flip\n.#.\ntwotone flip --torus\n...\n\nSeven\ntwotone mines --target 1\nX.\n";
    let said = read(file);
    let expected = [
        "1 : 2 3/#o#/###",
        "3 Two: twotone lights --torus/2/#./.#",
        "8 : 1 3/###",
        "line 13, column 2: '?' is not a cell",
        "15 : 3/.#.",
        "line 17: unknown rule \"--torus\": this puzzle has none",
        "20 Seven: twotone mines --target 1/1 2/X.",
    ];
    assert_eq!(said.len(), expected.len(), "{said:#?}");
    assert!(said.iter().zip(expected).all(|(said, start)| said.starts_with(start)), "{said:#?}");
    assert!(matches!(
        cut::GAME.read(file.as_bytes(), &Rules::default()),
        Err(crate::Error::Several(3))
    ));
}

#[test]
fn blocks_with_no_size_line_are_puzzles_of_their_own() {
    let as_game = |game, file| read_as(&Reading { game: Some(game), ..Reading::default() }, file);
    let (lights, mines, cut) = (&lights::GAME, &mines::GAME, &cut::GAME);
    let cases: [(_, _, &[&str]); 21] = [
        (lights, "#.\n..\n\n##\n..\n", &["1 : 2/#./..", "4 : 2/##/.."]),
        (lights, "#.\n\n..\n\n\n##\n\n..\n", &["1 : 2/#./..", "6 : 2/##/.."]),
        (lights, "One:\n#.\nTwo:\n##\nGood luck", &["1 One:: 1 2/#.", "3 Two:: 1 2/##"]),
        (lights, "#./..\n##/..", &["1 : 2/#./..", "2 : 2/##/.."]),
        (lights, "[[[1,0],[0,0]],[[1,1],\n[0,0]]\n]", &["1 : 2/#./..", "1 : 2/##/.."]),
        (lights, "[\n[[1,0],[0,0]],\n[[1,1],[0,0]]\n]", &["1 : 2/#./..", "3 : 2/##/.."]),
        (lights, "1 2\n#.\n1 1\n#\n0 0\n", &["1 : 1 2/#.", "3 : 1/#"]),
        (lights, "#?\n..\n\n##\n..\n", &["line 1, column 2: '?'", "4 : 2/##/.."]),
        (lights, "3\n#.#\n.#.\n2\n##\n..", &["line 4, column 1: the input is cut", "4 : 2/##/.."]),
        (lights, "1.\n\n2\n##\n..", &["line 1, column 1: beside another grid", "3 : 2/##/.."]),
        (lights, "##\n..\n\n* * *", &["1 : 2/##/..", "line 4, column 1: beside another grid"]),
        (lights, "#.\n\n##\n..", &["line 1, column 1: beside another grid", "3 : 2/##/.."]),
        (lights, "XO\nOO\n\n2\n##\n..\n", &["1 : 2/#./..", "4 : 2/##/.."]),
        (cut, "##\n##\n\n#.\n##\n\n#\n#", &["1 : 2/##/##", "4 : 2/#./##", "7 : 2 1/#/#"]),
        (mines, "X\nX\n\n.\n.\n\nX\n.\n\n.\nX", &["1 : 2 1/X/X/./.", "7 : 2 1/X/././X"]),
        (mines, "X\n?\n\n.\n.\n\nX\n.\n\n.\nX", &["line 2, column 1: '?'", "7 : 2 1/X/././X"]),
        (mines, "X\nX\n\n.\n.\n\nX\n.", &["1 : 2 1/X/X/./.", "line 8, column 1: this map has no"]),
        (mines, "a = [[1,0],[0,0]]\nb = [[0,0],[0,1]]", &["1 : 2 2/X./../../.X"]),
        (lights, "twotone mines\nX.\n.X", &["line 1, column 1: this puzzle is two maps"]),
        (
            lights,
            "twotone lights --torus\n#.\n..\n\n##\n..",
            &[
                "1 : twotone lights --torus/2/#./..",
                "line 5, column 1: this grid has no rules line",
            ],
        ),
        (
            lights,
            "twotone lights --tours\n#.\n..\n\n##\n..",
            &["line 1: unknown rule", "line 5, column 1: this grid has no rules line"],
        ),
    ];
    let wrong = cases.map(|(game, file, expected)| {
        let said = as_game(game, file);
        let fits = said.iter().zip(expected).all(|(said, start)| said.starts_with(start));
        (!fits || said.len() != expected.len()).then(|| format!("{file:?} gave {said:?}\n"))
    });
    assert_eq!(wrong.into_iter().flatten().collect::<String>(), "");
}

#[test]
fn json_holds_several_puzzles_and_a_bad_one_stops_no_other() {
    let good = r#"{"puzzle":"lights","rows":["x."]}"#;
    let file = format!(
        "\u{feff}{good}\r\n{{\"puzzle\":\"lights\",\"rows\":[\"x\r\n{good}\n\nrubbish\n\
         {{\"rows\":[\"x\"],\"colour\":1}} {good}\n{{\n  \"rows\": [\n    \"xo\"\n  ]\n}}\n[{good},\n{good}]"
    );
    let lines: Vec<_> =
        read(file).iter().map(|said| said.split(':').next().unwrap().to_owned()).collect();
    assert_eq!(lines, ["1 ", "line 2", "3 ", "line 5", "line 6", "6 ", "7 ", "12 ", "13 "]);
}

#[test]
fn an_array_of_puzzles_loses_none_unseen() {
    let good = r#"{"rows":["x"]}"#;
    let is_read =
        |file: String| read(file).iter().map(|said| said.ends_with("/#")).collect::<Vec<_>>();
    assert_eq!(is_read(format!("[{good},")), [true, false]);
    assert_eq!(is_read(format!("[{good},null,{good}]")), [true, false, true]);
    assert_eq!(is_read(format!("[{good}, {{\"rules\":{{x}}}}, {good}]")), [true, false, true]);
    assert_eq!(is_read(format!("```json\n[{good},\n{good}]\n```\n")), [true, true]);
}

#[test]
fn an_object_among_text_is_not_read_without_its_rules() {
    let (rows, rules) = (r#""rows": ["xx.", "xxx"]"#, r#""rules": {"mirror": true}"#);
    for game in [&lights::GAME, &cut::GAME] {
        let reading = Reading { game: Some(game), ..Reading::default() };
        for object in [
            format!("{{{rows}, {rules}}}"),
            format!("[{{{rules}, {rows}}}]"),
            format!("{{\"puzzle\": \"cut\", {rows}}}"),
            format!("{{\n  {rows},\n  {rules}\n}}"),
            format!("{{\n  {rules},\n  {rows}\n}}"),
            format!("{{{rows}, {rules}}}").replace(':', " :"),
            format!("{{{rows}, {rules}}}").replace('"', "'"),
            "{\n  rows: ['xx.', 'xxx'],\n  rules: {mirror: true}\n}".into(),
        ] {
            for before in ["// mine\n", "Here it is:\n```json\n", "const p = "] {
                let said = read_as(&reading, format!("{before}{object}\n"));
                let is_named = said[0].contains("with no text before it");
                assert!(is_named && said.len() == 1, "{before}{object}: {said:?}");
            }
        }
        let named = read_as(&reading, "const p = {\"puzzle\": [\"xx.\", \"xxx\"]}");
        assert!(named[0].ends_with("/##./###"), "{named:?}");
    }
}

#[test]
fn a_picture_holds_one_puzzle_in_the_usual_symbols() {
    let puzzle = cut::GAME.read("#.\n##".as_bytes(), &Rules::default()).unwrap();
    let label = Label { title: Some(" id=\"twotone".into()), ..Label::default() };
    let svg = label.draw(&*puzzle).unwrap().to_svg();
    let reading = Reading { symbols: "@~".parse().ok(), ..Reading::default() };
    assert!(read_as(&reading, &svg)[0].ends_with("2/#./##"));
    let mut inverted = Reading { game: Some(&cut::GAME), ..Reading::default() };
    inverted.image.invert = true;
    for file in [&svg, "##"] {
        assert!(read_as(&inverted, file)[0].contains("only for the pixels of an image"));
    }
    assert!(read(svg.repeat(2))[0].contains("several puzzles"));
}

#[test]
fn a_label_stays_text_in_every_form() {
    let puzzle =
        lights::GAME.read("#_\n.#".as_bytes(), &Rules::default().with("torus", true)).unwrap();
    let titles = [
        "twotone cut --parts 9",
        "2",
        "##",
        "{\"rows\":1}",
        "</metadata>&\u{ffff}\n2",
        "P1",
        "Try --states 3",
        "Level \"7\"",
        "Title: 2",
        "Oo",
        "b = [[1,0],[0,1]]",
    ];
    for title in titles {
        let label = Label { title: Some(title.into()), level: Some(Level::Hard), par: Some(3) };
        let svg = label.draw(&*puzzle).unwrap().to_svg();
        let png =
            png_like_svg(&[b"\x89PNG\r\n\x1a\n\0\0\0\x0d".as_slice(), &[0; 21]].concat(), &svg);
        let open =
            |file: &[u8]| Reader::new(file, &Reading::default()).only().unwrap().build().unwrap();
        for file in [label.json(&*puzzle).as_bytes(), svg.as_bytes(), &png] {
            let (opened, its_label) = open(file);
            assert_eq!((opened.to_spec(), &its_label), (puzzle.to_spec(), &label));
        }
        let (opened, its_label) = open(label.text(&*puzzle).as_bytes());
        assert_eq!(opened.to_spec(), puzzle.to_spec());
        assert_eq!(its_label.title, Some(title.chars().map(crate::text::printable).collect()));
    }
}

#[test]
fn rows_say_the_size_unless_a_first_row_starts_a_board_that_is_no_square() {
    let flip = &crate::puzzles::flip::GAME;
    for (game, text, size) in [
        (flip, "3\n.#.\n", None),
        (flip, "2 3\n?#.\n???\n", None),
        (flip, "5 3\n.#.\n", Some([5, 3])),
        (flip, "1 3\n.#.\n", Some([1, 3])),
        (&mines::GAME, "1 2\nX.\n.X\n", None),
    ] {
        let puzzle: Box<dyn Puzzle> = game.read(text.as_bytes(), &Rules::default()).unwrap();
        let spec = puzzle.to_spec();
        assert_eq!(spec.size.map(|size| [size.height(), size.width()]), size);
        assert_eq!(spec.build().unwrap().text(), text);
    }
}

#[test]
fn damage_to_one_object_gives_one_message_and_spares_the_next() {
    let (good, answer) = (r##"{"puzzle":"lights","rows":["#"]}"##, "2 : 1/#");
    let reading = Reading::default();
    for (bad, message) in [
        (&good[1..], "line 1: invalid type: string \"puzzle\""),
        (&good[..good.len() - 3], "line 1: a string on line 1 is not closed"),
    ] {
        let read = read_as(&reading, format!("{bad}\n{good}\n"));
        assert!(read.len() == 2 && read[0].starts_with(message) && read[1] == answer, "{read:?}");
    }
    let long = format!("{{\"rows\":[\"\"{}\"]}}\n{good}", ".".repeat(20 << 20));
    let read = Reader::new(long.as_bytes(), &reading).map(|entry| entry.is_ok());
    assert_eq!(read.collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_long_object_may_have_braces_anywhere() {
    let rows = serde_json::to_string(&vec!["#.".repeat(400); 700]).unwrap();
    let file = format!(
        r#"{{"title":"{{}}","rules":{{}},"puzzle":"cut","rows":{rows}}}
           {{"puzzle":"cut","rows":{rows},"rules":{{"parts":4}}}} {{"puzzle":"cut","rows":{rows}"#
    );
    let reading = Reading::default();
    let read = Reader::new(file.as_bytes(), &reading)
        .map(|entry| entry.map(|it| it.document.grid.count()).map_err(|error| error.to_string()));
    let cut_short = Err("line 2: the object is cut short".into());
    assert_eq!(read.collect::<Vec<_>>(), [Ok(280_000), Ok(280_000), cut_short]);
}
