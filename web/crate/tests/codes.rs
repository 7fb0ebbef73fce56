//! Links and saved work: old ones keep their meaning, and bad ones are refused.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use twotone_page::code::{CodeError, Limits, read, to_json, write};

/// Version 1 codes and what they hold. They were packed by Python's zlib, and must never change.
const PINNED: [(&str, &str); 5] = [
    (
        "v1.eNqrVkpPzE1VslJKy8ksUNJRKiitqsoB8Y0UTGPylO317JVj8uxBICZPqRYAS1sNqg",
        r####"{"game":"flip","puzzle":"2 5\n#?.?#\n?????\n"}"####,
    ),
    (
        "v1.eNo9jTkKwzAURK8SphYqlCKgk7hQo8TfRiDL5i8EbHx3K4GkmjcLzIE5L4SIpTQSOLDVrvHAllk7BNcr5pURlY0cxiJa2ksRp1ylB7qyyd9N9CbR31gzz9Tdw-Fp4xfD6bDZvtfPa7jdUxu8T837ITWcF8SDL8A",
        r####"{"game":"mines","rules":{"parts":2,"mirror":true,"distinct":false,"torus":false,"fewest":true,"target":7,"budget":2},"puzzle":"2 3\nX..\n..X\n"}"####,
    ),
    (
        "v1.eNpNjsEKgzAQRH8lTK7Rg715a7-hRy-xrhKIiewmFRT_vbFQ6W3fvIGdHZOdCS16J_RKMODsSdDuWCyncjQGs2OOjHa0XshgcJJcKOVfkCJnuWikleRPWp6oYMjeG_R5uOgo0iV_fn-uUUmiRcqAJW_bN2zUrQta112ote5CUXN8n9twr5SqHjg-CLM-Dw",
        r####"{"game":"bisect","rules":{"parts":2,"mirror":false,"distinct":false,"torus":false,"fewest":false,"target":null,"budget":null},"title":"Two steps","puzzle":"2 3\n##.\n.##\n","moves":"A-  -B"}"####,
    ),
    (
        "v1.eNo9zbEKhDAQhOFXOSZtKu3yLGlyukpgTWSzi6D47heLs5sPBv4La9oIAZMpPMSYGsKFPYn2MXpsWaQKgoqRx5yb5jLp31rF-m9J3LoWOqjpS02yUmcxZo-vza9uj93Ok5_y8BljqbXG4pyLBfcPp-0yTA",
        r####"{"game":"cut","rules":{"parts":3,"mirror":true,"distinct":true,"torus":false,"fewest":false,"target":null,"budget":null},"puzzle":"2 3\nooo\n###\n"}"####,
    ),
    (
        "v1.eNpNjjEOwjAQBL-CNq1DkdJvsYQMcYylsx3d-UBKlL_jFCDKmSl2d0SfAywoxWcTGLBSENgdq-cu7GSQE3Nl2MYaDOYkLZVHg108SRetssq3LuEd5K95jqFjUSKDu84_OgxW3TY6xydXhpsr18GV_iDX1_kAw2UccXwApBo2CQ",
        r####"{"game":"lights","rules":{"parts":2,"mirror":true,"distinct":false,"torus":true,"fewest":false,"target":null,"budget":null},"puzzle":"2\n#_\n.#\n","moves":"# --"}"####,
    ),
];

fn pack(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("v1.{}", URL_SAFE_NO_PAD.encode(packed))
}

#[test]
fn version_1_keeps_its_meaning_in_links_and_in_storage() {
    for (code, json) in PINNED {
        for limits in [Limits::LINK, Limits::STORAGE] {
            let work = read(code, limits).unwrap();
            assert_eq!(to_json(&work).unwrap(), json);
            assert_eq!(read(&write(&work, limits).unwrap(), limits).unwrap(), work);
        }
    }
}

#[test]
fn a_damaged_code_never_gives_another_puzzle() {
    for (code, json) in PINNED {
        for place in 0..code.len() {
            assert!(read(&code[..place], Limits::LINK).is_err());
            for symbol in ["", "A", "x", "9", "_", ".", "é"] {
                let damaged = [&code[..place], symbol, &code[place + 1..]].concat();
                if let Ok(work) = read(&damaged, Limits::LINK) {
                    assert_eq!(to_json(&work).unwrap(), json, "{damaged}");
                }
            }
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let refusals = [
        ("v2.AAAA".into(), "format version 2"),
        ("v0.AAAA".into(), "damaged"),
        (format!("v1.{}", "A".repeat(32_000)), "too large"),
        (pack(&" ".repeat(5 << 20)), "too large"),
        (pack(r#"{"game":"flip","puzzle":".","colour":1}"#), "damaged"),
        (pack(r#"{"game":"go","puzzle":"."}"#), "a game that this page does not have"),
        (pack(r#"{"game":"cut","rules":{"parts":0},"puzzle":"."}"#), "at least one part"),
        (pack(r#"{"game":"lights","puzzle":"2\n..\n.o"}"#), "line 3, column 2"),
        (
            pack(&format!(r#"{{"game":"flip","puzzle":"{}"}}"#, ".".repeat(4097))),
            "cells on the page",
        ),
        (
            pack(&format!(r#"{{"game":"flip","puzzle":"{}","moves":""}}"#, ".".repeat(65))),
            "to play",
        ),
    ];
    for (code, cause) in refusals {
        let message = read(&code, Limits::LINK).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn moves_that_are_not_allowed_are_dropped() {
    let code = pack(r#"{"game":"bisect","puzzle":"1 4\n#.##","moves":"ABZé and more"}"#);
    assert!(to_json(&read(&code, Limits::LINK).unwrap()).unwrap().ends_with(r#""moves":"A --"}"#));
}

#[test]
fn work_too_large_for_a_link_still_fits_the_storage() {
    let rows = format!("{}\\n", ".".repeat(2100)).repeat(2100);
    let code = pack(&format!(r#"{{"game":"lights","puzzle":"{rows}"}}"#));
    let work = read(&code, Limits::STORAGE).unwrap();
    assert!(matches!(write(&work, Limits::LINK), Err(CodeError::TooLarge(_))));
    assert!(write(&work, Limits::STORAGE).is_ok());
}
