//! A school's register as rows, and which of its columns hold names.

use crate::job::table::Row;

/// Headings have no spaces or marks here, and the earlier are preferred.
const FIRST_NAMES: [&str; 8] = [
    "knownas",
    "preferredname",
    "preferredforename",
    "preferredfirstname",
    "firstname",
    "forename",
    "givenname",
    "first",
];
const LAST_NAMES: [&str; 5] = ["preferredsurname", "lastname", "surname", "familyname", "last"];
const WHOLE_NAMES: [&str; 3] = ["name", "fullname", ""];
/// What may come before one. Any other word, such as `parent`, makes it someone else's name.
const OWNERS: [&str; 6] = ["", "legal", "pupil", "student", "child", "learner"];

/// Cells that were pasted from a spreadsheet have tabs between them.
pub fn lines(text: &str) -> Vec<Row> {
    (1..)
        .zip(text.lines())
        .map(|(line, text)| Row { line, cells: text.split('\t').map(String::from).collect() })
        .collect()
}

/// The columns to join, if the row is of headings. A first name goes first, whatever a register sorts by.
pub fn name_columns(row: &Row) -> Vec<usize> {
    let headings: Vec<_> =
        row.cells.iter().map(|cell| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")).collect();
    let find = |names: &[&str]| names.iter().find_map(|name| headings.iter().position(|heading| says(heading, name)));
    let columns = match (find(&FIRST_NAMES), find(&LAST_NAMES)) {
        (None, last) => [find(&WHOLE_NAMES), last],
        (first, last) => [first, last],
    };
    columns.into_iter().flatten().collect()
}

/// Either part may end in `s`, as in `Child's name` and `Forename(s)`.
fn says(heading: &str, name: &str) -> bool {
    let is_name = |rest: &str| rest == name || rest.strip_suffix('s') == Some(name);
    let is_owned = |rest: &str| is_name(rest) || rest.strip_prefix('s').is_some_and(is_name);
    heading.len() > 2 && OWNERS.iter().filter_map(|owner| heading.strip_prefix(owner)).any(is_owned)
}

#[test]
fn only_the_pupils_own_names_are_chosen() {
    for (heading, columns) in [
        ("Legal Surname,Legal Forename,Preferred Forename,Reg,DOB", &[2, 0][..]),
        ("Parent name,Child's name,Allergy", &[1]),
        ("First,Last,Grade", &[0, 1]),
        ("Surname,Forename(s),Class", &[1, 0]),
        ("Id,Students", &[1]),
        ("Name,Surname", &[0, 1]),
        ("Class name,Teacher's surname,,S", &[]),
    ] {
        assert_eq!(
            name_columns(&crate::job::table::rows(heading, "class.csv".as_ref()).unwrap()[0]),
            columns,
            "{heading}"
        );
    }
}
