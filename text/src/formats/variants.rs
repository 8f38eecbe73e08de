//! Choosing, in each unit of TMX or WMT's XML, the variant for each side.

use std::collections::{BTreeSet, HashMap, VecDeque};

use anyhow::{Result, bail};

use super::records::{Records, Step, Wanted};
use super::xml::{Role, Units, Variant, tidy_lang};

pub(super) struct Aligned<'a> {
    units: Units<'a>,
    wanted: Wanted<'a>,
    /// The current unit's rows: a line, and each side's text if it has one.
    rows: VecDeque<(u64, Vec<Option<String>>)>,
    line: u64,
    /// What the file has to offer, gathered until a row is complete, for the error if none ever is.
    on_offer: Option<BTreeSet<String>>,
}

impl<'a> Aligned<'a> {
    pub fn new(units: Units<'a>, wanted: Wanted<'a>) -> Self {
        Self { units, wanted, rows: VecDeque::new(), line: 0, on_offer: Some(BTreeSet::new()) }
    }

    fn choose<'v>(&self, variants: &'v [Variant], side: usize) -> Result<Option<&'v Variant>> {
        let options = self.wanted.options;
        let is_target = side == usize::from(self.wanted.corpus);
        let system = options.system.as_ref().filter(|_| is_target);
        let lang = options.langs.get(side).map(|lang| tidy_lang(lang));
        let eligible = |variant: &&Variant| match (variant.role, system) {
            (role, Some(system)) => role == Role::System && variant.author == *system,
            (Role::System, None) => false,
            (Role::Any, None) => true,
            (Role::Source, None) => lang.is_some() || !is_target || !self.wanted.corpus && options.translator.is_none(),
            (Role::Reference, None) => {
                (lang.is_some() || is_target) && options.translator.as_ref().is_none_or(|name| variant.author == *name)
            }
        };
        let mut found: Vec<&Variant> = variants.iter().filter(eligible).collect();
        // A system's name is enough: WMT has mislabelled the language of their outputs.
        if let Some(lang) = lang.as_ref().filter(|_| system.is_none()) {
            let exact = found.iter().any(|variant| variant.lang == *lang);
            let narrows = |known: &str| known.strip_prefix(lang).is_some_and(|rest| rest.starts_with('-'));
            let narrows = |known: &str| narrows(known) && options.langs.iter().all(|other| tidy_lang(other) != known);
            found.retain(|variant| if exact { variant.lang == *lang } else { narrows(&variant.lang) });
        }
        let Some(&first) = found.first() else { return Ok(None) };
        let differs =
            |other: &&Variant| (other.role, &other.lang, &other.author) != (first.role, &first.lang, &first.author);
        if found.iter().any(differs) || first.role == Role::Any && lang.is_none() {
            let by_lang = if self.wanted.corpus { "langs" } else { "lang" };
            let all_references = found.iter().all(|other| other.role == Role::Reference && other.lang == first.lang);
            let key = if all_references { "translator" } else { by_lang };
            let names: Vec<String> = found.into_iter().take(20).map(describe).collect();
            bail!("{} holds {}\nhint: choose with `{key}` in a `read` step", self.units.file, names.join(", "));
        }
        Ok(Some(first))
    }

    /// One row for each segment of the unit's first variant, whichever sides are wanted, so that two readings of a
    /// file stay aligned.
    fn queue(&mut self, variants: &[Variant]) -> Result<()> {
        if let Some(on_offer) = self.on_offer.as_mut().filter(|on_offer| on_offer.len() < 20) {
            on_offer.extend(variants.iter().map(describe));
        }
        let with_text = || variants.iter().filter(|variant| !variant.segments.is_empty());
        let Some(first) = with_text().find(|variant| variant.role == Role::Source).or(with_text().next()) else {
            return Ok(());
        };
        self.rows.extend(first.segments.iter().map(|segment| (segment.line, Vec::new())));
        for side in self.wanted.sides.clone() {
            let mut by_id: HashMap<&str, Vec<&str>> = HashMap::new();
            for segment in self.choose(variants, side)?.iter().flat_map(|variant| variant.segments.iter().rev()) {
                by_id.entry(&segment.id).or_default().push(&segment.text);
            }
            for (segment, (_, row)) in first.segments.iter().zip(&mut self.rows) {
                row.push(by_id.get_mut(segment.id.as_str()).and_then(Vec::pop).map(str::to_owned));
            }
        }
        Ok(())
    }
}

fn describe(variant: &Variant) -> String {
    let Variant { lang, author, .. } = variant;
    match variant.role {
        Role::Any => lang.clone(),
        Role::Source => format!("{lang} (source)"),
        Role::Reference => format!("{lang} (translator {author:?})"),
        Role::System => format!("{lang} (system {author:?})"),
    }
}

impl Records for Aligned<'_> {
    fn next(&mut self, cells: &mut [String]) -> Result<Step> {
        loop {
            if let Some((line, row)) = self.rows.pop_front() {
                self.line = line;
                let complete = row.iter().all(Option::is_some);
                cells.iter_mut().zip(row).for_each(|(cell, text)| *cell = text.unwrap_or_default());
                self.on_offer.take_if(|_| complete);
                return Ok(if complete { Step::Row } else { Step::Skip("not translated") });
            }
            let Some(variants) = self.units.next()? else { break };
            self.queue(&variants)?;
        }
        match &self.on_offer {
            None => Ok(Step::End),
            Some(on_offer) if on_offer.is_empty() => bail!("{} holds no segments", self.units.file),
            Some(on_offer) => bail!(
                "{} has no segments of the kind asked for\nhint: it holds {}",
                self.units.file,
                Vec::from_iter(on_offer.iter().cloned()).join(", ")
            ),
        }
    }

    fn line(&self) -> u64 {
        self.line
    }
}
