//! The JUnit file and the web page of `isocade test`.

use isocade_engine::prelude::*;

use crate::sandbox::Sandbox;
use crate::test::{PLAY, approved, deface};

const MARKUP: &str = "</script><img src=x onerror=alert(1)>&amp;]]>";

/// One script that passes, one with a changed frame and sound, and one that is full of markup.
fn mixed_results() -> Sandbox {
    let sandbox = approved(PLAY);
    deface(&sandbox, "a/b.later.png", Rect::new(200, 150, 9, 9));
    sandbox.write("a/b.sound.audio", "0123456789abcdef");
    sandbox.write("a/a.txt", "game snake");
    let script = format!("game snake\nexpect status \"{MARKUP}\\uffff\"\nexpect \u{1b}[2J 1\nshot a&b");
    sandbox.write("a/c & 'd'.txt", script);
    let outcome = sandbox.run("test a --junit out/junit.xml --report out/page");
    assert!(!outcome.lists(1, &["report: out/page/index.html"]).stdout.contains('\u{1b}'));
    sandbox
}

#[test]
fn the_junit_file_has_a_case_for_each_script_and_keeps_text_as_text() {
    let xml = String::from_utf8(mixed_results().read("out/junit.xml")).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let all = |tag: &'static str| document.descendants().filter(move |node| node.has_tag_name(tag));
    let suite = all("testsuite").next().unwrap();
    assert_eq!((suite.attribute("tests"), suite.attribute("failures")), (Some("3"), Some("2")));
    let names: Vec<_> = all("testcase").filter_map(|case| case.attribute("name")).collect();
    assert_eq!(names, ["a/a.txt", "a/b.txt", "a/c & 'd'.txt"]);
    let [changed, marked_up] = all("failure").collect::<Vec<_>>()[..] else { panic!("{xml}") };
    assert!(changed.attribute("message").unwrap().starts_with("a/b.txt:4: shot later: 81 pixels differ"));
    assert!(changed.text().unwrap().contains("a/b.txt:5: hear sound: it differs"));
    assert!(
        marked_up.attribute("message").unwrap().contains(MARKUP)
            && marked_up.text().unwrap().contains(MARKUP)
    );
}

#[test]
fn the_report_is_one_page_with_failures_first_and_keeps_text_as_text() {
    let sandbox = mixed_results();
    assert_eq!(sandbox.list("out/page"), ["index.html"]);
    let page = String::from_utf8(sandbox.read("out/page/index.html")).unwrap();
    assert!(page.find("a/b.txt").unwrap() < page.find("a/a.txt").unwrap());
    assert_eq!(page.matches("</script>").count(), 1);
    assert!(page.contains("&lt;img src=x onerror=alert(1)&gt;&amp;amp;"));
    assert_eq!(page.matches(" src=\"").count(), page.matches(" src=\"data:").count());
    assert!(
        page.contains("<figure class=\"sheet\">") && page.contains("<audio controls src=\"data:audio/wav")
    );
}
