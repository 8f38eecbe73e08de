//! A recipe's steps together with what the cache holds of them.

use std::cell::OnceCell;
use std::path::PathBuf;

use pipe_cache::{Artifact, Member, Record, Session};
use pipe_engine::Plan;
use pipe_engine::op::Handle;
use pipe_engine::plan::{Source, Step, StepInput};
use pipe_engine::run::{LIVE_EVENTS, Project, SNAPSHOT_EVENTS, State, Survey, Surveyed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::events::{self, Event};

pub struct Study<'a> {
    plan: &'a Plan,
    project: &'a Project,
    survey: &'a Survey<'a>,
    /// Fetches from other caches. There is none where this one cannot be written.
    session: Option<Session>,
    events: Vec<OnceCell<Vec<Event>>>,
}

/// One step that the targets need.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    study: &'a Study<'a>,
    pub step: &'a Step,
    pub found: &'a Surveyed,
}

/// One of a step's inputs.
#[derive(Clone, Copy)]
pub struct Port<'a> {
    pub planned: &'a StepInput,
    pub producer: Option<Node<'a>>,
    /// Unknown until the producer has a result.
    pub content: Option<&'a Artifact>,
}

/// What colours a step, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Failed,
    Running,
    /// Its inputs are made.
    Ready,
    Waiting,
    Done,
}

impl<'a> Study<'a> {
    pub fn new(plan: &'a Plan, project: &'a Project, survey: &'a Survey<'a>) -> Self {
        let events = plan.graph.node_indices().map(|_| OnceCell::new()).collect();
        Study { plan, project, survey, session: Session::start(&project.cache).ok(), events }
    }

    /// Producers come first.
    pub fn nodes(&'a self) -> impl Iterator<Item = Node<'a>> {
        self.survey.steps.iter().map(|found| self.node(found))
    }

    pub fn calling(&'a self, op: &'static str) -> impl Iterator<Item = Node<'a>> {
        self.nodes().filter(move |node| node.step.call.op == op)
    }

    fn node(&'a self, found: &'a Surveyed) -> Node<'a> {
        Node { study: self, step: &self.plan.graph[found.id], found }
    }

    /// Where a member's checked bytes are, unless they are gone or damaged.
    pub fn path(&self, member: &Member) -> Option<PathBuf> {
        match &self.session {
            Some(session) => session.obtain(member).ok()?,
            None => {
                Some(self.project.cache.object_path(&member.hash)).filter(|path| member.is_at(path).unwrap_or(false))
            }
        }
    }

    pub fn text(&self, member: &Member) -> Option<String> {
        std::fs::read_to_string(self.path(member)?).ok()
    }
}

impl<'a> Node<'a> {
    pub fn index(self) -> usize {
        self.found.id.index()
    }

    pub fn record(self) -> Option<&'a Record> {
        self.found.record.as_deref()
    }

    pub fn stat(self, name: &str) -> Option<&'a Value> {
        self.record()?.stats.get(name)
    }

    pub fn standing(self) -> Standing {
        match self.found.state {
            State::Running { .. } => Standing::Running,
            _ if self.record().is_some() => Standing::Done,
            State::Refused(_) => Standing::Failed,
            _ if self.found.failed_log.is_some() => Standing::Failed,
            _ if self.found.key.is_some() => Standing::Ready,
            _ => Standing::Waiting,
        }
    }

    pub fn param(self, name: &str) -> &'a Value {
        self.step.call.params.get(name).unwrap_or(&Value::Null)
    }

    pub fn ports(self) -> impl Iterator<Item = Port<'a>> {
        (0..self.step.inputs.len()).filter_map(move |slot| self.port(slot))
    }

    fn port(self, slot: usize) -> Option<Port<'a>> {
        let planned = self.step.inputs.get(slot)?;
        let producer = match planned.source {
            Source::Step { step, .. } => self.study.survey.get(step).map(|found| self.study.node(found)),
            Source::Path { .. } => None,
        };
        Some(Port { planned, producer, content: self.found.inputs.get(slot)?.as_ref() })
    }

    /// The input that a value among the parameters stands for, if it stands for one.
    pub fn port_at(self, value: &Value) -> Option<Port<'a>> {
        self.port(value.is_object().then(|| Handle::deserialize(value).ok())??.slot)
    }

    /// The inputs anywhere within a value among the parameters.
    pub fn ports_in(self, value: &Value) -> Vec<Port<'a>> {
        match (self.port_at(value), value) {
            (Some(port), _) => vec![port],
            (None, Value::Array(items)) => items.iter().flat_map(|item| self.ports_in(item)).collect(),
            (None, Value::Object(fields)) => fields.values().flat_map(|field| self.ports_in(field)).collect(),
            _ => Vec::new(),
        }
    }

    pub fn input(self, name: &str) -> Option<Port<'a>> {
        self.port_at(self.param(name))
    }

    /// Those of its result; or of the work under way; or those up to the snapshot from which it would resume.
    pub fn events(self) -> &'a [Event] {
        let stored = || match (self.record(), &self.found.snapshot) {
            (Some(record), _) => self.study.path(record.attachments.get("events")?),
            (None, snapshot) => {
                let snapshot = snapshot.as_ref()?;
                let here = self.study.project.cache.snapshot_file(snapshot, SNAPSHOT_EVENTS);
                here.or_else(|| self.study.path(snapshot.members.get(SNAPSHOT_EVENTS)?))
            }
        };
        self.study.events[self.index()].get_or_init(|| match &self.found.state {
            State::Running { folder, .. } => events::read(&folder.join(LIVE_EVENTS)),
            _ => stored().map(|path| events::read(&path)).unwrap_or_default(),
        })
    }
}
