//! Shares of a tree, in percent.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_never_rounded_to_all_or_nothing() {
        let shares = [0, 1, 884, 999, 1_000].map(|part| percent(part, 1_000));
        assert_eq!(shares, ["0%", "<1%", "88%", ">99%", "100%"]);
        assert_eq!([saving(104, 1_000, false), saving(104, 1_000, true)], ["90%", ">89%"]);
    }
}
