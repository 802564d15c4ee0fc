//! Values as they are written on nodes.

use crate::search::Interval;

/// Of a fraction that someone might have typed.
const LARGEST_NUMERATOR: f64 = 1e6;
const LARGEST_DENOMINATOR: u32 = 1_000;

/// A number in full where four decimals hold it, otherwise rounded and marked `≈`.
pub fn number(value: f64) -> String {
    exact(value).unwrap_or_else(|| format!("≈{}", rounded(value, f64::round)))
}

/// Whether [`number`] has to round it.
pub fn is_rounded(value: f64) -> bool {
    exact(value).is_none()
}

/// Text that reads back as exactly this number: `4`, `0.25`, `1/3`, `-inf`.
pub fn typed(value: f64) -> String {
    let fraction = |bottom: u32| {
        let top = (value * f64::from(bottom)).round();
        (top.abs() < LARGEST_NUMERATOR && top / f64::from(bottom) == value).then(|| format!("{top}/{bottom}"))
    };
    let decimal = value.to_string();
    // A decimal that runs to the end of a float's digits was not typed that way.
    if decimal.len() < 15 { decimal } else { (3..=LARGEST_DENOMINATOR).find_map(fraction).unwrap_or(decimal) }
}

/// What is known of a value: `2`, `≤2`, `≥5`, `1…4`, or nothing. Bounds round outward, so they stay true.
pub fn label(known: Interval) -> String {
    let low = || exact(known.low).unwrap_or_else(|| rounded(known.low, f64::floor));
    let high = || exact(known.high).unwrap_or_else(|| rounded(known.high, f64::ceil));
    match (known.low > f64::NEG_INFINITY, known.high < f64::INFINITY) {
        _ if known.low == known.high => number(known.low),
        (true, true) => format!("{}…{}", low(), high()),
        (true, false) => format!("≥{}", low()),
        (false, true) => format!("≤{}", high()),
        (false, false) => String::new(),
    }
}

/// A share in whole percent, which is 0 or 100 only when it is exactly that.
pub fn percent(part: u64, whole: u64) -> String {
    let rounded = (100.0 * part as f64 / whole.max(1) as f64).round();
    match rounded {
        0.0 if part > 0 => "<1%".into(),
        100.0 if part < whole => ">99%".into(),
        _ => format!("{rounded}%"),
    }
}

/// The share of a tree that a search is spared. Of one that has `more` nodes than were counted, it is a lower bound.
pub fn saving(searched: u64, counted: u64, more: bool) -> String {
    let spared = counted.saturating_sub(searched);
    if more { format!(">{}%", (100 * spared / counted.max(1)).min(99)) } else { percent(spared, counted) }
}

fn exact(value: f64) -> Option<String> {
    let short = (value * 1e4).round() / 1e4;
    let whole = value.is_infinite() || value.fract() == 0.0;
    // The tolerance forgives binary noise such as 0.1 + 0.2.
    (whole || (short - value).abs() <= 1e-13 * value.abs()).then(|| typeset(if whole { value } else { short }))
}

fn rounded(value: f64, round: fn(f64) -> f64) -> String {
    typeset(round(value * 100.0) / 100.0)
}

fn typeset(value: f64) -> String {
    let size = match value.abs() {
        f64::INFINITY => "∞".into(),
        size if size >= 1e15 => format!("{size:e}"),
        size => size.to_string(),
    };
    if value < 0.0 { format!("−{size}") } else { size }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_say_only_what_is_known() {
        let inf = f64::INFINITY;
        let of = |low, high| label(Interval { low, high });
        assert_eq!(
            [of(2.0, 2.0), of(-inf, 2.0), of(5.0, inf), of(1.0, 4.0), of(-inf, inf)],
            ["2", "≤2", "≥5", "1…4", ""]
        );
        assert_eq!([of(-inf, -inf), of(-0.0, 0.0), of(4.01, 4.01), of(0.1 + 0.2, inf)], ["−∞", "0", "4.01", "≥0.3"]);
        let third = 1.0 / 3.0;
        assert_eq!([of(third, third), of(-inf, third), of(-third, inf)], ["≈0.33", "≤0.34", "≥−0.34"]);
    }

    #[test]
    fn a_share_is_never_rounded_to_all_or_nothing() {
        let shares = [0, 1, 884, 999, 1_000].map(|part| percent(part, 1_000));
        assert_eq!(shares, ["0%", "<1%", "88%", ">99%", "100%"]);
        assert_eq!([saving(104, 1_000, false), saving(104, 1_000, true)], ["90%", ">89%"]);
    }

    #[test]
    fn a_number_is_typed_as_it_reads_back() {
        for text in ["4", "-0.25", "0.00001", "1/3", "-22/7", "inf", "-inf", "3.141592653589793", "1000000000000000"] {
            assert_eq!(typed(crate::games::tree::read_number(text).unwrap()), text);
        }
    }
}
