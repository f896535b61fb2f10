//! Follows the tour's Breakout chapter: writes its files into an empty folder, builds that crate,
//! and plays it. The crate shares this one's target folder, so only the engine is compiled again.

use std::fs;
use std::path::Path;
use std::process::Command;

const CHAPTER: &str = include_str!("../docs/tour/08-breakout.md");
const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// Writes each code block that follows a line such as "`build.rs`:".
fn write_the_chapters_files(folder: &Path) {
    let chapter = CHAPTER.replace("\r\n", "\n");
    let pieces = Vec::from_iter(chapter.split("```"));
    for pair in pieces.chunks_exact(2) {
        let heading = pair[0].trim_end().lines().last().unwrap_or_default();
        let Some(name) = heading.strip_prefix('`').and_then(|name| name.strip_suffix("`:")) else {
            continue;
        };
        let (_language, text) = pair[1].split_once('\n').unwrap();
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace("../zombie-smash", &REPOSITORY.replace('\\', "/"))).unwrap();
    }
    fs::copy(Path::new(REPOSITORY).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
}

#[test]
fn the_tours_breakout_builds_and_plays_as_a_crate_of_its_own() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let folder = scratch.join("breakout");
    _ = fs::remove_dir_all(&folder);
    write_the_chapters_files(&folder);
    let try_to_run = |arguments: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&folder).env("CARGO_TARGET_DIR", scratch.parent().unwrap());
        let output = cargo.args(["run", "-q", "--"]).args(arguments.split(' ')).output().unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let run = |arguments: &str| {
        let [output, errors] = try_to_run(arguments);
        assert_eq!(errors, "", "{arguments}");
        output
    };

    let help = run("--help");
    assert!(help.starts_with("Breakout\n") && !help.to_lowercase().contains("zombie"), "{help}");
    assert!(run("sim breakout --bot --ticks 99999").contains(r#""outcome":"won""#));

    run("sim breakout --bot --ticks 1010 --screenshot breakout.png --wav sound.wav");
    let mut wav = hound::WavReader::open(folder.join("sound.wav")).unwrap();
    assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 3000));
    run("export-sounds exported");
    assert!(folder.join("exported/smash.wav").exists());
    assert_eq!(run("sheet assets/art.svg --screenshot sheet.png"), "sheet.png\n");
    let [_, errors] = try_to_run("sheet assets/art.svg --screenshot assets/art.svg");
    assert!(errors.contains("it is not a PNG file"), "{errors}");

    fs::write(folder.join("assets/more_sounds.txt"), "sound beep\n  sine hertz=440\n").unwrap();
    let [_, errors] = try_to_run("--help");
    assert!(errors.contains("more_sounds.txt:2: `hertz` is not a setting"), "{errors}");
    fs::remove_file(folder.join("assets/more_sounds.txt")).unwrap();
}
