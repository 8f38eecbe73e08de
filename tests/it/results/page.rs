//! `pipe report`

use std::path::PathBuf;

use rustix::process::Signal;

use super::browser::Browser;
use super::{HOSTILE, transfer_lab};
use crate::lab::{Lab, RECIPE, overwrite, recipe, shell, wait_until};

fn report(lab: &Lab, arguments: &[&str]) -> PathBuf {
    lab.project.join(lab.pipe(&[&["report", RECIPE], arguments].concat()).exits(0).stdout.trim_end())
}

fn html(lab: &Lab, arguments: &[&str]) -> String {
    std::fs::read_to_string(report(lab, arguments)).unwrap()
}

/// The standing of a step in the list.
#[track_caller]
fn standing<'a>(html: &'a str, step: &str) -> &'a str {
    let row = html.lines().find(|line| line.contains("<code class=\"standing") && line.contains(&format!(">{step}<")));
    row.and_then(|row| row.split(['"', ' ']).skip_while(|word| *word != "standing").nth(1)).unwrap()
}

#[test]
fn the_page_works_in_a_browser() {
    let Some(mut browser) = Browser::start() else { return };
    let lab = transfer_lab();
    let ran = lab.run(&[]);
    browser.open(&report(&lab, &[]));

    let bleu = ran.step("score[text=edited]")["stats"]["bleu"].as_f64().unwrap();
    assert_eq!(browser.texts(".scores tbody th"), ["model", "<b>edited</b>"]);
    assert_eq!(browser.texts(".scores tr:last-child b")[0], format!("{bleu:.2}"));
    assert_eq!(browser.texts(".scores thead th"), ["System", "BLEU", "p", "chrF", "p"]);
    let child_colour = "document.querySelector('.legend li').dataset.colour";
    let dots = format!("document.querySelectorAll(`.charts circle[fill='${{{child_colour}}}']`).length");
    assert_eq!(browser.evaluate(&dots), 6, "the child has two points in each chart");
    let titles = browser.texts(".charts h3").into_iter().map(|title| title.replace(" log scale", ""));
    assert_eq!(titles.collect::<Vec<_>>(), ["Training loss", "Dev loss", "Dev BLEU"]);
    assert_eq!(browser.texts(".legend li"), ["child from parent at 30", "parent"]);
    assert_eq!(browser.texts(".arrow.transfer").len(), 1);
    assert_eq!(browser.texts(".box.done.training .name"), ["parent", "child"]);
    assert_eq!(browser.texts(".filter > p:last-of-type"), ["kept 3 of 4"]);
    assert_eq!(browser.texts(".filter td"), [HOSTILE, HOSTILE]);

    // With the edited text alone, the order and the marks are known.
    browser.evaluate("document.querySelector('#systems input').click()");
    assert_eq!(browser.texts(".number"), ["4", "1", "3", "2"]);
    assert_eq!(browser.texts("mark"), ["कुछ नहीं", "लड़की", "too"]);
    browser.choose("order", "best");
    assert_eq!(browser.texts(".number"), ["2", "3", "1", "4"]);
    assert_eq!(browser.texts("#sentences data")[0], "100.0");
    browser.choose("base", "1");
    assert_eq!(browser.texts(".outputs mark").len(), 0);
    assert_eq!(browser.texts(".given mark"), ["लड़का", "मैं पानी पीता हूँ।"]);
    assert_eq!(browser.evaluate("[...document.querySelectorAll('.gap')].map(gap => gap.title).join()"), "lacks: too");

    // The text has the letter and its nukta apart, and the search has them as one character.
    browser.search("ल\u{95c}की");
    assert_eq!(browser.texts(".number"), ["2", "1"]);
    browser.search("WATER drink");
    assert_eq!(browser.texts(".given p"), ["I drink water.", "मैं पानी पीता हूँ।"]);
    browser.search("no such words");
    assert!(browser.texts("#found")[0].starts_with("0 of 4 sentences"));
    browser.search("<script>");
    assert_eq!(browser.texts("#sentences p"), [HOSTILE, HOSTILE, &format!("{HOSTILE} too")]);
    assert_eq!(browser.texts("h1"), ["<script>window.harmed = true</script>"]);
    assert_eq!(
        browser.evaluate("[typeof harmed, document.scripts.length, document.images.length].join()"),
        "undefined,2,0"
    );

    browser.evaluate("document.querySelectorAll('.box.training')[1].dispatchEvent(new MouseEvent('click'))");
    wait_until("the step to open", || !browser.texts(".step[open]").is_empty());
    let facts = browser.texts(".step[open] dd");
    for fact in ["@parent", "0.004", ran.step("child")["key"].as_str().unwrap()] {
        assert!(facts.iter().any(|shown| shown == fact), "{fact} is not among {facts:?}");
    }
    browser.assert_quiet();
}

#[test]
fn a_report_shows_training_before_during_and_after_it() {
    let (lab, long) = (transfer_lab(), ["--set", "steps=1000000000"]);
    let before = html(&lab, &long);
    assert_eq!([standing(&before, "pairs"), standing(&before, "child")], ["ready", "waiting"]);
    assert!(lab.cached("records").is_empty(), "a report ran something");

    let training = lab.start(&long);
    let mut during = String::new();
    wait_until("the child's curves", || {
        during = html(&lab, &long);
        during.contains("Dev BLEU")
    });
    assert_eq!(["parent", "child", "output"].map(|step| standing(&during, step)), ["done", "running", "waiting"]);

    training.send(Signal::TERM);
    training.wait().exits(143);
    let after = html(&lab, &long);
    assert_eq!(standing(&after, "child"), "ready");
    assert!(after.contains("resumes at") && after.contains("from parent at 30") && after.contains("Dev BLEU"));
}

#[test]
fn scores_show_before_their_table_is_made_and_damaged_text_never_does() {
    let lab = transfer_lab();
    let edited = lab.run(&["score"]).output("edited");
    let page = html(&lab, &[]);
    assert!(page.contains("Scores so far") && page.contains("<th>score[text=edited]</th>") && page.contains("कुछ नहीं"));
    overwrite(&lab.object(&edited), lab.read("edited.hi").replace("too", "BAD"));
    let page = html(&lab, &[]);
    assert!(!page.contains("BAD") && page.contains("Did the boy come?"));
}

#[test]
fn a_failed_step_shows_and_an_address_does_not() {
    let download = format!(
        "[steps.fetch]\nop = \"download\"\nurl = \"http://127.0.0.1:1/a?token=secret\"\nsha256 = \"{}\"\n",
        "ab".repeat(32)
    );
    let lab = Lab::new(&recipe(&["broken", "fetch"], &[shell("broken", "", "echo why; false"), download]));
    lab.start(&["broken"]).wait().exits(1);
    let page = html(&lab, &["--output", "pages/mine.html"]);
    assert_eq!(page, lab.read("pages/mine.html"));
    assert_eq!(standing(&page, "broken"), "failed");
    assert!(page.contains("abababab") && !page.contains("secret"));
}

#[test]
fn a_matrix_that_feeds_itself_through_another_step_is_drawn() {
    let matrix = shell("round", r#"x = "${from}""#, "true") + r#"matrix.from = { one = "@start", two = "@between" }"#;
    let steps = [shell("start", "", "true"), matrix, shell("between", r#"x = "@round[from=one]""#, "true")];
    let page = html(&Lab::new(&recipe(&["round"], &steps)), &[]);
    assert_eq!(page.matches(r#"<path class="arrow"#).count(), 3);
}
