//! Which of the target's files goes with each of the source's.

use std::collections::HashMap;

/// Reorders `targets` where two globs have sorted the same files differently, as they do `a.en` and `a.extra.en`
/// beside `a.extra.fr` and `a.fr`. That happens only among names of which one starts the others; any other order is
/// the user's own.
pub fn pair_by_name<T>(sources: &[T], targets: &mut [T], name: impl Fn(&T) -> String) {
    let [our_names, their_names] = [sources, targets].map(|side| Vec::from_iter(side.iter().map(&name)));
    let [ours, theirs] = [&our_names, &their_names].map(|names| Vec::from_iter(stems(names)));
    let places: HashMap<&[u8], usize> = ours.iter().copied().zip(0..).collect();
    let family = |stem: &[u8]| (0..=stem.len()).find_map(|end| places.get(&stem[..end]));
    let is_sortings_doing =
        |(ours, theirs): (&&[u8], &&[u8])| places.contains_key(theirs) && family(ours) == family(theirs);
    if places.len() == ours.len() && ours.len() == theirs.len() && ours.iter().zip(&theirs).all(is_sortings_doing) {
        let wanted: HashMap<_, _> = their_names.iter().zip(theirs.iter().map(|stem| places[stem])).collect();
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
    fn only_what_sorting_has_put_out_of_step_is_reordered() {
        assert_eq!(paired(["z.en", "a.en", "a.f.en"], ["z.fr", "a.f.fr", "a.fr"]), ["z.fr", "a.fr", "a.f.fr"]);
        assert_eq!(paired(["en/a.en", "en/a.extra.en"], ["fr/a.extra.fr", "fr/a.fr"]), ["fr/a.fr", "fr/a.extra.fr"]);
        assert_eq!(paired(["a.de", "a.en"], ["a.en", "a.de"]), ["a.en", "a.de"]);
        assert_eq!(paired(["a.en", "b.en"], ["x.fr", "y.fr"]), ["x.fr", "y.fr"]);
        assert_eq!(paired(["a.en"], ["b.fr"]), ["b.fr"]);
    }
}
