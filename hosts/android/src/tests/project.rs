//! Agreements between files that no compiler sees together. Broken, they would first show on a phone.

use std::collections::BTreeSet;

use crate::audio_focus::AudioFocus;

const ACTIVITY: &str =
    include_str!("../../../../packaging/android/app/src/main/java/isocade/app/MainActivity.java");
const AUDIO_FOCUS: &str =
    include_str!("../../../../packaging/android/app/src/main/java/isocade/app/AudioFocus.java");
const MANIFEST: &str = include_str!("../../../../packaging/android/app/src/main/AndroidManifest.xml");
const GRADLE: &str = include_str!("../../../../packaging/android/app/build.gradle");
const ICON: &str = include_str!("../../../../packaging/android/app/src/main/res/drawable/logo.xml");
const CALLS: &str = include_str!("../native/activity.rs");
const CALLBACKS: &str = include_str!("../native/callbacks.rs");
const LOGO: &str = include_str!("../../../../shell/art/logo.svg");
const SCRIPT: &str = include_str!("../../../../scripts/android");

/// Each stretch of `text` from after `start` to the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split_once(end).unwrap().0)
}

/// JNI's letter for a type of either language.
fn descriptor(type_name: &str) -> &'static str {
    match type_name {
        "void" => "V",
        "boolean" | "jboolean" => "Z",
        "int" | "jint" => "I",
        "float" | "jfloat" => "F",
        "byte[]" | "JByteArray" => "[B",
        "String" | "JString" => "Ljava/lang/String;",
        _ => panic!("unknown type {type_name}"),
    }
}

/// The activity's methods with these modifiers that override nothing, as `name(I)V`.
fn java_methods(modifiers: &str) -> BTreeSet<String> {
    let own = ACTIVITY.replace("@Override\n    ", "@Override ");
    let signature = |declaration: &str| {
        let (result, rest) = declaration.split_once(' ').unwrap();
        let (name, parameters) = rest.split_once('(').unwrap();
        let types = parameters.split(',').filter_map(|parameter| parameter.split_whitespace().next());
        format!("{name}({}){}", types.map(descriptor).collect::<String>(), descriptor(result))
    };
    between(&own, &format!("\n    {modifiers} "), ")").map(signature).collect()
}

#[test]
fn rust_calls_exactly_the_methods_that_java_offers() {
    let signature = |call: &str| call.split('"').skip(1).step_by(2).collect::<String>();
    let calls: BTreeSet<_> = between(CALLS, "call!(env, activity, ", ")?").map(signature).collect();
    assert!(calls.contains("leave()V"));
    assert_eq!(calls.len(), CALLS.matches("call!(").count());
    assert_eq!(calls, java_methods("public"));
}

#[test]
fn rust_exports_exactly_the_native_methods_that_java_declares() {
    let package = between(ACTIVITY, "package ", ";").next().unwrap();
    let prefix = format!(
        "#[unsafe(no_mangle)]\nextern \"system\" fn Java_{}_MainActivity_",
        package.replace('.', "_")
    );
    let signature = |function: &str| {
        let (name, parameters) =
            function.strip_suffix(')').expect("it returns nothing").split_once('(').unwrap();
        let types: Vec<_> =
            parameters.split(',').filter_map(|it| Some(it.split_once(':')?.1.trim())).collect();
        assert_eq!(types[..2], ["EnvUnowned", "JClass"]);
        format!("{name}({})V", types[2..].iter().copied().map(descriptor).collect::<String>())
    };
    let exports: BTreeSet<_> = between(CALLBACKS, &prefix, " {").map(signature).collect();
    assert!(exports.contains("deviceRemoved(I)V"));
    assert_eq!(exports, java_methods("static native"));
}

#[test]
fn every_file_names_the_same_library_activity_and_api_levels() {
    let library = env!("CARGO_CRATE_NAME");
    let package = between(ACTIVITY, "package ", ";").next().unwrap();
    let level = |name| between(SCRIPT, name, "\n").next().unwrap();
    for (file, words) in [
        (ACTIVITY, format!("System.loadLibrary(\"{library}\")")),
        (MANIFEST, format!("\"android.app.lib_name\" android:value=\"{library}\"")),
        (MANIFEST, format!("android:name=\"{package}.MainActivity\"")),
        (GRADLE, format!("namespace = '{package}'")),
        (GRADLE, format!("minSdk = {}\n", level("MIN_API="))),
        (GRADLE, format!("targetSdk = {}\n", level("TARGET_API="))),
    ] {
        assert!(file.contains(&words), "missing: {words}");
    }
}

#[test]
fn java_and_rust_number_the_audio_focus_alike() {
    let code = |name| between(AUDIO_FOCUS, &format!("int {name} = "), ";").next().unwrap().parse().unwrap();
    let read = ["HELD", "AWAITED", "LOST"].map(code).map(AudioFocus::from_code);
    assert_eq!(read, [AudioFocus::Held, AudioFocus::Awaited, AudioFocus::Lost]);
}

#[test]
fn the_app_is_a_game_so_that_large_screens_follow_its_orientation() {
    assert!(between(MANIFEST, "<application", ">").next().unwrap().contains("android:appCategory=\"game\""));
}

#[test]
fn the_only_permission_is_to_vibrate() {
    let permissions: Vec<_> = between(MANIFEST, "<uses-permission", "/>").map(str::trim).collect();
    assert_eq!(permissions, ["android:name=\"android.permission.VIBRATE\""]);
}

#[test]
fn the_icon_is_the_logo() {
    let as_path = |shape: &str| {
        let value = |name: &str| between(shape, &format!(" {name}=\""), "\"").next().map(str::to_owned);
        let outline = value("d").unwrap_or_else(|| {
            let [x, y, rx, ry] = ["cx", "cy", "rx", "ry"].map(|name| value(name).or(value("r")).unwrap());
            let (arc, width) = (format!("a{rx} {ry} 0 1 0"), 2.0 * rx.parse::<f64>().unwrap());
            format!("M{x} {y}m-{rx} 0{arc} {width} 0{arc} -{width} 0z")
        });
        format!("android:fillColor=\"{}\" android:pathData=\"{outline}\"", value("fill").unwrap())
    };
    let shapes: Vec<_> = LOGO.lines().filter(|line| line.contains(" fill=")).map(as_path).collect();
    assert!(!shapes.is_empty());
    assert_eq!(between(ICON, "<path ", " />").collect::<Vec<_>>(), shapes);
}
