//! Faults in a recipe, shown with their line, a caret and the likely fix.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::source::{Sources, Span};

pub type Result<T> = std::result::Result<T, Diagnostic>;

/// The most faults that one error shows.
pub const SHOWN: usize = 8;

#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    message: String,
    span: Option<Span>,
    /// Other places that bear on it.
    related: Vec<(Span, String)>,
    hints: Vec<String>,
    only_if_needed: bool,
}

impl From<Diagnostic> for Vec<Diagnostic> {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic]
    }
}

impl Diagnostic {
    pub fn new(span: Option<Span>, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { message, span, related: Vec::new(), hints: Vec::new(), only_if_needed: false }))
    }

    pub fn at(span: Span, message: impl Into<String>) -> Self {
        Self::new(Some(span), message)
    }

    pub fn related(mut self, span: Option<Span>, label: impl Into<String>) -> Self {
        self.0.related.extend(span.filter(|&span| Some(span) != self.0.span).map(|span| (span, label.into())));
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
        self
    }

    /// Hints at the likely meaning of `wrong`, or else lists the `plural` that there are.
    pub fn suggest<'a>(self, wrong: &str, plural: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        const LISTED: usize = 40;
        let names: Vec<_> = names.into_iter().collect();
        self.hint(match (closest(wrong, names.iter().copied()), names.len()) {
            (Some(name), _) => format!("did you mean `{name}`?"),
            (None, 0) => format!("there are no {plural}"),
            (None, ..=LISTED) => format!("the {plural} are: {}", names.join(", ")),
            (None, all) => format!("the {plural} are: {}, and {} more", names[..LISTED].join(", "), all - LISTED),
        })
    }

    /// Marks a fault of the surroundings, such as a missing file, which matters only to a step that must run.
    pub fn only_if_needed(mut self) -> Self {
        self.0.only_if_needed = true;
        self
    }

    pub fn is_only_if_needed(&self) -> bool {
        self.0.only_if_needed
    }

    /// Whether both say the same of the same place, as the steps of one matrix do.
    pub fn repeats(&self, other: &Self) -> bool {
        self.0.span == other.0.span && self.0.message == other.0.message
    }

    pub fn warning(&self, sources: &Sources) -> String {
        self.render(Level::WARNING, sources, &Renderer::plain())
    }

    fn render(&self, level: Level, sources: &Sources, renderer: &Renderer) -> String {
        let primary = self.0.span.iter().map(|&span| (span, AnnotationKind::Primary, None));
        let related = self.0.related.iter().map(|(span, label)| (*span, AnnotationKind::Context, Some(label.as_str())));
        let mut snippets: Vec<(usize, Vec<_>)> = Vec::new();
        for (span, kind, label) in primary.chain(related) {
            let annotation = kind.span(span.start..span.end).label(label);
            match snippets.iter_mut().find(|(source, _)| *source == span.source) {
                Some((_, annotations)) => annotations.push(annotation),
                None => snippets.push((span.source, vec![annotation])),
            }
        }
        let group = Group::with_title(level.primary_title(&self.0.message))
            .elements(snippets.into_iter().map(|(source, annotations)| {
                let source = sources.get(source);
                Snippet::source(&source.text).path(&source.name).annotations(annotations)
            }))
            .elements(self.0.hints.iter().map(|hint| Level::HELP.with_name("hint").message(hint)));
        renderer.render(&[group])
    }
}

/// The name that `wrong` most likely misspells.
pub fn closest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 100;
    let wrong = (wrong.len() <= LONGEST).then(|| wrong.to_lowercase())?;
    let length = wrong.chars().count();
    let allowed = (length / 3).max(usize::from(length > 1));
    let score = |name: &str| {
        let name = name.to_lowercase();
        let distance = strsim::osa_distance(&wrong, &name);
        let is_part = wrong.len().min(name.len()) >= 4 && (name.contains(&wrong) || wrong.contains(&name));
        (distance <= allowed || is_part).then_some(distance)
    };
    let short_names = names.into_iter().filter(|name| name.len() <= LONGEST);
    short_names.filter_map(|name| Some((score(name)?, name))).min().map(|(_, name)| name)
}

/// Why a recipe was refused. `Display` gives the text without colour.
#[derive(Clone, Debug)]
pub struct RecipeError {
    plain: String,
    styled: String,
}

impl RecipeError {
    pub(super) fn new(faults: &[Diagnostic], sources: &Sources) -> Self {
        let render = |renderer: Renderer| {
            faults.iter().map(|fault| fault.render(Level::ERROR, sources, &renderer)).collect::<Vec<_>>().join("\n\n")
        };
        Self { plain: render(Renderer::plain()), styled: render(Renderer::styled()) }
    }

    /// The faults, each starting with `error:`.
    pub fn render(&self, color: bool) -> &str {
        if color { &self.styled } else { &self.plain }
    }
}

impl fmt::Display for RecipeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.plain)
    }
}

impl std::error::Error for RecipeError {}
