//! Headless Chromium, driven through the DevTools protocol on a pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --remote-debugging-pipe";

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    calls: u64,
    tab: Option<Value>,
    events: Vec<Value>,
    _profile: tempfile::TempDir,
}

impl Browser {
    /// `None`, with a message, where Chromium is not installed.
    pub fn start() -> Option<Browser> {
        if !Command::new("chromium").arg("--version").output().is_ok_and(|ended| ended.status.success()) {
            eprintln!("skipped: there is no `chromium` on PATH");
            return None;
        }
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        command.args(FLAGS.split(' ')).arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium will not start as root with its sandbox on.
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Browser { process, replies, calls: 0, tab: None, events: Vec::new(), _profile: profile };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        let mut attached = browser.call("Target.attachToTarget", json!({ "targetId": target, "flatten": true }));
        browser.tab = Some(attached["sessionId"].take());
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        Some(browser)
    }

    fn receive(&mut self) -> Value {
        let mut message = Vec::new();
        self.replies.read_until(0, &mut message).unwrap();
        assert_eq!(message.pop(), Some(0), "Chromium has gone");
        let message: Value = serde_json::from_slice(&message).unwrap();
        self.events.extend(message.get("method").map(|_| message.clone()));
        message
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        self.tab.iter().for_each(|tab| call["sessionId"] = tab.clone());
        write!(self.process.stdin.as_ref().unwrap(), "{call}\0").unwrap();
        loop {
            let mut reply = self.receive();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
        }
    }

    pub fn open(&mut self, page: &Path) {
        self.events.clear();
        self.call("Page.navigate", json!({ "url": format!("file://{}", page.display()) }));
        while self.evaluate("location.protocol + document.readyState") != "file:complete" {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        let mut result = self.call("Runtime.evaluate", json!({ "expression": script, "returnByValue": true }));
        assert!(result["exceptionDetails"].is_null(), "{script}: {result}");
        result["result"]["value"].take()
    }

    /// The text of each element that a selector finds.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let script = format!("[...document.querySelectorAll({})].map(it => it.textContent)", json!(selector));
        serde_json::from_value(self.evaluate(&script)).unwrap()
    }

    /// Types over what the search box holds.
    pub fn search(&mut self, text: &str) {
        self.evaluate("controls.elements.search.focus(); controls.elements.search.select()");
        self.call("Input.insertText", json!({ "text": text }));
    }

    pub fn choose(&mut self, list: &str, value: &str) {
        let list = format!("controls.elements.{list}");
        self.evaluate(&format!(
            "{list}.value = '{value}'; {list}.dispatchEvent(new Event('input', {{ bubbles: true }}))"
        ));
    }

    /// Checks that the page has put nothing in the console, and has asked for nothing but itself.
    #[track_caller]
    pub fn assert_quiet(&self) {
        let named = |name: &'static str| self.events.iter().filter(move |event| event["method"] == name);
        let console = ["Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"];
        assert_eq!(console.into_iter().flat_map(named).collect::<Vec<_>>(), [] as [&Value; 0]);
        let urls = named("Network.requestWillBeSent").filter_map(|event| event["params"]["request"]["url"].as_str());
        let urls: Vec<_> = urls.filter(|url| !url.starts_with("data:")).collect();
        assert!(matches!(urls[..], [page] if page.ends_with(".html")), "{urls:?}");
    }
}

impl Drop for Browser {
    /// Chromium ends when its pipe closes, which `wait` sees to.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
