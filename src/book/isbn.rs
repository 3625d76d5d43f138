//! A book's number.

use crate::job::values::Parsed;

#[derive(Clone, Debug, PartialEq)]
pub struct Isbn {
    /// Thirteen, as the barcode holds them.
    pub digits: String,
    /// With the hyphens that the publisher wrote, since only its agency knows where they go.
    pub shown: String,
}

impl Isbn {
    /// An old number of ten digits is turned into its form of thirteen.
    pub fn parse(text: &str) -> Parsed<Self> {
        let upper = text.trim().to_uppercase().replace(['‐', '‑', '–', ' ', '\u{a0}'], "-");
        let labels = ["ISBN-13:", "ISBN-13-", "ISBN-10:", "ISBN-10-", "ISBN:", "ISBN", ""];
        let written = labels.iter().find_map(|label| upper.strip_prefix(label)).unwrap_or_default().trim_matches('-');
        let digits = written.replace('-', "");
        let (body, last) = digits.split_at_checked(digits.len().saturating_sub(1)).unwrap_or_default();
        let check = match body.len() {
            _ if !body.bytes().all(|byte| byte.is_ascii_digit()) => None,
            9 => Some(old_check_digit(body)),
            12 if body.starts_with("978") || body.starts_with("979") => Some(check_digit(body)),
            _ => None,
        };
        let check = check.ok_or("expected 13 digits that start with 978 or 979, such as 978-0-306-40615-7")?;
        if last != check.to_string() {
            return Err(format!(
                "the check digit is {last}, and the digits before it give {check}; one of them is mistyped"
            ));
        }
        if body.len() == 12 {
            return Ok(Self { digits, shown: written.into() });
        }
        let (hyphen, check) = (if written.contains('-') { "-" } else { "" }, check_digit(&format!("978{body}")));
        let shown = format!("978{hyphen}{}{check}", &written[..written.len() - 1]);
        Ok(Self { digits: format!("978{body}{check}"), shown })
    }
}

fn weighted(digits: &str, weights: impl Iterator<Item = u32>) -> u32 {
    digits.bytes().zip(weights).map(|(digit, weight)| u32::from(digit - b'0') * weight).sum()
}

fn check_digit(twelve: &str) -> char {
    char::from(b'0' + ((10 - weighted(twelve, [1, 3].into_iter().cycle()) % 10) % 10) as u8)
}

fn old_check_digit(nine: &str) -> char {
    char::from_digit(weighted(nine, 1..) % 11, 10).unwrap_or('X')
}

#[test]
fn a_number_is_read_as_people_write_it_and_checked() {
    let shown = |text| Isbn::parse(text).map(|isbn| isbn.shown);
    assert_eq!(shown("ISBN-13: 978-0-306-40615-7").unwrap(), "978-0-306-40615-7");
    assert_eq!(shown("isbn 978 0 306 40615 7").unwrap(), "978-0-306-40615-7");
    assert_eq!(shown("0-8044-2957-x").unwrap(), "978-0-8044-2957-3");
    assert_eq!(Isbn::parse("0306406152").unwrap().digits, "9780306406157");
    assert!(
        shown("9780306406158").unwrap_err().contains("give 7") && shown("0306406153").unwrap_err().contains("give 2")
    );
    for wrong in ["", "4006381333931", "978030640615", "97803064O6157", "978030640615é"] {
        assert!(shown(wrong).is_err(), "{wrong}");
    }
}
