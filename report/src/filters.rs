//! What each filter dropped, and why.

use pipe_text::lines::Reason;
use serde::Serialize;

use crate::events::Event;
use crate::study::Study;

#[derive(Serialize)]
pub struct Filter<'a> {
    index: usize,
    name: &'a str,
    op: &'a str,
    kept: u64,
    total: u64,
    /// The commonest first.
    reasons: Vec<(&'a String, &'a Reason)>,
}

pub fn all<'a>(study: &'a Study<'a>) -> Vec<Filter<'a>> {
    let mut filters = Vec::new();
    for node in study.nodes() {
        for event in node.events() {
            let Event::Dropped(dropped) = event else { continue };
            if node.step.implicit && dropped.count() == 0 {
                continue;
            }
            let mut reasons = Vec::from_iter(&dropped.reasons);
            reasons.sort_by_key(|(_, reason)| std::cmp::Reverse(reason.count));
            let (name, op, kept) = (&node.step.name, &node.step.call.op, dropped.kept);
            filters.push(Filter { index: node.index(), name, op, kept, total: kept + dropped.count(), reasons });
        }
    }
    filters
}
