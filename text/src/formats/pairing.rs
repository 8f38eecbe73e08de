//! Which of the target's files goes with each of the source's.

use std::collections::HashMap;

/// Reorders `targets` where two globs have sorted the same files differently, as they do `a.en` and `a.extra.en`
/// beside `a.extra.fr` and `a.fr`. Lists in any other order, or with unlike names, stay as they are.
pub fn pair_by_name<T>(sources: &[T], targets: &mut [T], name: impl Fn(&T) -> String) {
    let [ours, theirs] = [sources, targets].map(|side| Vec::from_iter(side.iter().map(&name)));
    if ours.len() != theirs.len() || !ours.is_sorted() || !theirs.is_sorted() {
        return;
    }
    let places: HashMap<_, _> = stems(&ours).zip(0..).collect();
    let wanted = stems(&theirs).zip(&theirs).map(|(stem, name)| Some((name, *places.get(stem)?)));
    if let Some(wanted) = wanted.collect::<Option<HashMap<_, usize>>>().filter(|_| places.len() == ours.len()) {
        targets.sort_by_cached_key(|target| wanted[&name(target)]);
    }
}

/// The names less the end, and then the start, that they all share.
fn stems(names: &[String]) -> impl Iterator<Item = &[u8]> {
    let first = names.first().map_or("", String::as_str);
    let alike = |(a, b): &(u8, u8)| a == b;
    let shared_end = |name: &String| name.bytes().rev().zip(first.bytes().rev()).take_while(alike).count();
    let end = names.iter().map(shared_end).min().unwrap_or(0);
    let shared_start = |name: &String| name.bytes().zip(first.bytes()).take(name.len() - end).take_while(alike).count();
    let start = names.iter().map(shared_start).min().unwrap_or(0);
    names.iter().map(move |name| &name.as_bytes()[start..name.len() - end])
}

#[cfg(test)]
mod tests {
    use super::pair_by_name;

    fn paired<const N: usize>(sources: [&'static str; N], mut targets: [&'static str; N]) -> [&'static str; N] {
        pair_by_name(&sources, &mut targets, |name| name.to_string());
        targets
    }

    #[test]
    fn only_sorted_lists_of_like_names_are_reordered() {
        assert_eq!(paired(["en/a.en", "en/a.extra.en"], ["fr/a.extra.fr", "fr/a.fr"]), ["fr/a.fr", "fr/a.extra.fr"]);
        assert_eq!(paired(["a.de", "a.en"], ["a.en", "a.de"]), ["a.en", "a.de"]);
        assert_eq!(paired(["a.en", "b.en"], ["x.fr", "y.fr"]), ["x.fr", "y.fr"]);
        assert_eq!(paired(["a.en"], ["b.fr"]), ["b.fr"]);
    }
}
