//! Lists as people type them, and as they paste them from code and from spreadsheets.

use crate::common::{open, refusal};

fn assert_same(problem: &str, clean: &str, typed: &[&str]) {
    let settings =
        |items: &str| open(&format!("problem={problem}&items={items}")).settings().to_vec();
    for text in typed {
        assert_eq!(settings(text), settings(clean), "{text}");
    }
}

#[test]
fn labels_are_read_out_of_code_and_prose() {
    let typed = [
        "{1,2,3}",
        "(1, 2, 3)",
        "nums = [1,2,3];",
        "1、2、3",
        "```text\n1\n2\n3\n```",
        "“1” “2” “3”",
        "['1', '2', '3']",
        "‘1’, ‘2’, ‘3’",
    ];
    assert_same("permutations", "1, 2, 3", &typed);
    let typed = [
        "New York\nRome\n",
        "New York\r\nRome",
        "New York\tRome",
        "“New York” Rome",
        "{'New York', 'Rome'}",
    ];
    assert_same("permutations", "\"New York\", Rome", &typed);
}

#[test]
fn brackets_quotes_and_signs_that_belong_to_a_label_stay() {
    for (typed, quoted) in [
        ("(, )", r#""(", ")""#),
        ("(a), (b)", r#""(a)", "(b)""#),
        ("[a], [b]", r#""[a]", "[b]""#),
        ("(1,2), (3,4)", r#""(1,2)", "(3,4)""#),
        ("(1, 2) (3, 4)", r#""(1, 2)", "(3, 4)""#),
        ("[[1,2],[3,4]]", r#""[1,2]", "[3,4]""#),
        ("f(a,b), g(c)", r#""f(a,b)", "g(c)""#),
        (":(, :)", r#"":(", ":)""#),
        ("(a, b", r#""(a", b"#),
        (r#"5" nail, 6" nail"#, r#""5"" nail", "6"" nail""#),
        (r#"s = "abc""#, "abc"),
        ("s = 'abc';", "abc"),
        ("a = 1, 2, 3", "1, 2, 3"),
        ("a + b = c", r#"a, +, b, "=", c"#),
        ("x=1, y=2", r#""x=1", "y=2""#),
        ("'tis, dogs'", r#""'tis", "dogs'""#),
        ("say “hi”, b", r#""say “hi”", b"#),
    ] {
        assert_same("permutations", quoted, &[typed]);
    }
}

#[test]
fn numbers_are_read_out_of_code_and_columns() {
    let typed = [
        "nums = [3,5,800]",
        "int[] a = {3, 5, 800};",
        "3、5、800",
        "3\n5\n800",
        "3 5 800",
        "3,5, 800",
        "3,5,800",
        "\"3,5,800\";",
        "\"3, 5, 800\"",
        "3.0 5.000e+00 8E+02",
        "```\r\n3,5,800\r\n```\r\n",
        "“3”, “5”, “800”",
    ];
    assert_same("subset-sum", "3, 5, 800", &typed);
}

#[test]
fn a_mark_that_could_lie_inside_a_number_is_refused() {
    for (typed, found) in [
        ("2,5; 5,5", "2,5"),
        ("2,5\n7", "2,5"),
        ("2,5 5,5", "2,5"),
        ("1 000; 2 500", "1 000"),
        ("7, 2 500", "2 500"),
        ("1 000", "1 000"),
        ("2\u{202f}500", "2 500"),
        ("2,000", "2,000"),
        ("3,5,\"1,300\"", "1,300"),
        ("3,\"2,5\"", "2,5"),
        ("(1,2), (3,4)", "3,4"),
        ("3, 2.5e+00", "2.5e+00"),
        ("nums = [3,5], target = 8", "target"),
    ] {
        let message = refusal(&format!("problem=subset-sum&items={typed}"));
        assert!(message.contains(&format!("\"{found}\" ")), "{message}");
    }
}
