//! The recipes on the demo corpus.

use pipe_engine::recipe;

use super::{TOY, TOY_CUNI, TOY_TALP, plan, request, run, shipped, trained};
use crate::lab::Lab;

const RECIPES: [&str; 8] =
    ["s1.toml", "s2.toml", "s3.toml", "s4.toml", "s5.toml", "s6.toml", "wat2018.toml", "fi-et.toml"];

#[test]
fn every_recipe_is_sound_in_the_demo_and_small_profiles() {
    let data = format!("data={}", shipped("demo").display());
    for name in RECIPES {
        for request in [request(name, "demo", &[]), request(name, "small", &[&[&data]])] {
            assert_eq!(plan(&request).warnings, [""; 0], "{name}");
        }
    }
}

#[test]
fn corpora_that_the_user_must_supply_are_asked_for() {
    let refusal =
        |profile| recipe::plan(&request("s3.toml", profile, &[]), &pipe_ops::catalogue()).unwrap_err().to_string();
    assert!(refusal("small").contains("--set data="));
    for part in ["Register for CzEng", "--set czeng=", "Register for the IIT Bombay corpus", "--set iitb="] {
        assert!(refusal("paper").contains(part), "{}", refusal("paper"));
    }
}

#[test]
fn s3_as_shipped_learns_hindi_and_says_that_it_is_the_demo() {
    let (lab, s3) = (Lab::new(""), request("s3.toml", "demo", &[]));
    let first = run(&lab, &s3, &[]);
    assert!(format!("{}{}", first.stdout, first.stderr).contains("This is the demo"));
    let is_hindi = |line: &&str| line.contains("translation") && line.ends_with(['।', '?']);
    assert_eq!(first.stdout.lines().filter(is_hindi).count(), 4, "{}", first.stdout);

    let again = run(&lab, &s3, &["--json"]).ran(&[]);
    let bleu = again.step("s3/score")["stats"]["bleu"].as_f64().unwrap();
    assert!(bleu > 50.0, "{bleu}");
}

#[test]
fn cunis_settings_share_their_training() {
    let lab = Lab::new("");
    let trains = |name: &str, expected: &[(&str, u64)]| {
        let made = trained(&run(&lab, &request(name, "demo", &[&TOY, &TOY_CUNI]), &["--json"]));
        assert_eq!(Vec::from_iter(made.iter().map(|(step, updates)| (step.as_str(), *updates))), expected, "{name}");
    };
    trains("s3.toml", &[("cs_en_parent", 9), ("en_cs_parent", 9), ("s2_fork", 8), ("s3_run", 8), ("s6_run", 8)]);
    trains("s4.toml", &[("s4_run", 10)]);
    // S2 carries on from the 8 of its 13 updates that S3 has made. Its correction needs S1.
    trains("s2.toml", &[("s1_run", 8), ("s2_run", 5)]);
    trains("s1.toml", &[]);
    trains("s6.toml", &[]);
    trains("s5.toml", &[("s5_run", 8)]);
    trains("wat2018.toml", &[]);

    let table = run(&lab, &request("wat2018.toml", "demo", &[&TOY, &TOY_CUNI]), &[]).stdout;
    for (label, published) in [("S1 ", "20.28"), ("S5 ", "14.20"), ("S6 ", "17.80"), ("Demo: ", "")] {
        assert!(table.lines().any(|row| row.contains(label) && row.contains(published)), "{table}");
    }
}

#[test]
fn each_of_talps_systems_gets_its_own_data() {
    let plan = plan(&request("fi-et.toml", "demo", &[&TOY, &TOY_TALP]));
    let inputs = |name: &str| {
        let step = plan.graph.node_weights().find(|step| step.name == name).unwrap();
        step.inputs.iter().map(|input| input.label.as_str()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(inputs("en_to_one[lang=et]/corpus"), "@data[lang=et]/train");
    assert_eq!(inputs("one_to_en[lang=fi]/corpus"), "@swapped[lang=fi]");
    assert_eq!(inputs("en_to_both/corpus"), "@tagged[lang=fi,set=train] @tagged[lang=et,set=train]");
    assert_eq!(inputs("both_to_en/corpus"), "@swapped[lang=fi] @swapped[lang=et]");
    for (test, expected) in [
        ("from_en[lang=et,system=individual]", "@en_to_one[lang=et]/model @data[lang=et]/test.source"),
        ("from_en[lang=et,system=combined]", "@en_to_both/model @tagged[lang=et,set=test].source"),
        ("to_en[lang=fi,system=individual]", "@one_to_en[lang=fi]/model @data[lang=fi]/test.target"),
        ("to_en[lang=fi,system=combined]", "@both_to_en/model @data[lang=fi]/test.target"),
    ] {
        assert_eq!(inputs(&format!("{test}/translation")), expected);
    }
}
