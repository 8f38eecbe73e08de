//! Keeps TensorBoard's files up to date during a run.

use std::path::{Path, PathBuf};
use std::sync::Once;

use pipe_engine::run::{Event, Observer};

/// Writes a TensorBoard run for each training step, and passes all else on.
pub struct TensorBoard<O> {
    folder: Option<PathBuf>,
    next: O,
    complaint: Once,
}

impl<O> TensorBoard<O> {
    /// The runs lie beside `out`, the folder of the targets. Without one, nothing is written.
    pub fn beside(out: Option<&Path>, next: O) -> Self {
        TensorBoard { folder: out.map(|out| out.with_extension("tensorboard")), next, complaint: Once::new() }
    }
}

impl<O: Observer> Observer for TensorBoard<O> {
    fn observe(&self, event: Event) {
        let (Event::History { step, events }, Some(folder)) = (&event, &self.folder) else {
            return self.next.observe(event);
        };
        // Training matters more than its curves, which the cache has too.
        if let Err(error) = pipe_report::tensorboard::mirror(events, &folder.join(step)) {
            let note = format!("cannot write TensorBoard's files in {}: {error}", folder.display());
            self.complaint.call_once(|| self.next.observe(Event::Note(&note)));
        }
    }
}
