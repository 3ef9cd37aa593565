//! The commands that need no Discord, and starts that must fail.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    club::{assert_pixels, game},
    standin::{Discord, TOKEN},
};

const RECORD: &str = "[Game \"seega3\"]\n\nb2 a1 a2 c1\n";

/// Returns the exit status, standard output and standard error.
pub fn custodian(folder: &Path, arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_custodian"));
    command.args(arguments.split(' ')).env_clear().current_dir(folder);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A refusal may come before all of the input is read.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn show_perft_and_best() {
    let folder = TempDir::new().unwrap();
    let output = |arguments| custodian(folder.path(), arguments, RECORD).1;
    let json = output("show - --json");
    assert_eq!(json.lines().count(), 5);
    let last = r#"{"position":".../bb./w.w","turn":"black","legal":["a3","b1","b3","c2","c3"],"result":null}"#;
    assert_eq!(json.lines().last(), Some(last));
    assert!(json.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
    assert!(output("show -").ends_with("Black 2, White 2. Black to move.\n\n"));
    assert_eq!([output("perft - 0"), output("perft - ２")], ["1\n", "16\n"]);
    assert_eq!(output("best - --ms 50"), "c2\n");
}

#[test]
fn render_to_a_picture_an_animation_or_a_folder() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("all")).unwrap();
    for output in ["last.PNG", "game.gif", "all"] {
        assert_eq!(custodian(folder.path(), &format!("render - -o {output}"), RECORD).0, 0);
    }
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    assert_pixels(&read("last.PNG"), &game(RECORD));
    assert!(read("game.gif").starts_with(b"GIF89a"));
    for moves in 0..=4 {
        assert_pixels(&read(&format!("all/000{moves}.png")), &game(RECORD).rewound(moves));
    }
}

#[test]
fn a_fault_is_one_line_and_a_failing_status() {
    let folder = TempDir::new().unwrap();
    let huge = " ".repeat(2 << 20);
    for (arguments, input, cause) in [
        ("show -", "[Game \"seega\"]\n\na1\na1", "standard input: line 4: a1 is illegal: a1 is occupied"),
        ("show -", "", "a record starts with a tag"),
        ("show -", &huge, "at most 1 MiB"),
        ("perft missing.txt 1", "", "missing.txt"),
        ("render - -o board.jpg", RECORD, "not a .png, a .gif or an existing folder"),
        ("render - -o nowhere/board.png", RECORD, "cannot write nowhere/board.png"),
        ("best -", "[Game \"seega3\"] b2 a1 a2 c1 c2", "the game is over"),
        ("play seega3 --goal no-row", "", "no choice of --goal"),
        ("play mingmang --size ٣", "", "sizes 4 to 25"),
        ("play --from missing.txt", "", "missing.txt"),
        ("play --from -", RECORD, "--from needs a file"),
    ] {
        let (status, stdout, stderr) = custodian(folder.path(), arguments, input);
        assert!(status == 1 && stdout.is_empty() && stderr.lines().count() == 1 && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn every_command_chooses_among_the_games_of_a_file() {
    let folder = TempDir::new().unwrap();
    let ruled =
        "[Game \"seega\"]\n[Black \"Ada\"]\n[Adjudicated \"yes\"]\n[Result \"1-0\"]\n[Termination \"resigned\"]\n";
    fs::write(folder.path().join("both"), format!("{ruled}\n{RECORD}")).unwrap();
    fs::write(folder.path().join("second"), RECORD).unwrap();
    let run = |arguments: &str| custodian(folder.path(), arguments, "");
    let list = run("show both").1;
    assert!(
        list.contains("1. Ada v White, Seega 5×5. Ada wins by a moderator's decision.\n  2. Black v White"),
        "{list}"
    );
    assert!(run("show both --game 1 --json").1.ends_with("{\"winner\":\"black\",\"reason\":\"adjudicated\"}}\n"));
    assert!(run("show both --game 3").2.contains("there is no game 3"));
    for command in [
        "show --json {}",
        "render {} -o x.png",
        "perft {} 2",
        "best {}",
        "analyse {} --nodes 99",
        "review {}",
        "play --from {}",
    ] {
        let (status, _, cause) = run(&command.replace("{}", "both"));
        assert!(status == 1 && cause.contains("it holds 2 games; choose one with --game N"), "{cause}");
        let alone = run(&command.replace("{}", "second"));
        assert_eq!((alone.0, run(&command.replace("{}", "both --game 2"))), (0, alone));
    }
}

#[test]
fn friends_play_in_the_terminal() {
    let folder = TempDir::new().unwrap();
    let typed = "b2\nb2\na3\nundo\na1\na2\nc1\nsave so far.txt\nhint\nc2\n";
    let (status, transcript, _) = custodian(folder.path(), "play seega3 --friend", typed);
    assert_eq!(status, 0);
    for said in ["b2 is taken", "Try c2.", "Black wins with three in a row.", "[Result \"1-0\"]\n\nb2 a1 a2 c1 c2\n"] {
        assert!(transcript.contains(said), "{said}: {transcript}");
    }
    assert_eq!(game(&fs::read_to_string(folder.path().join("so far.txt")).unwrap()), game(RECORD));
    assert_pixels(&fs::read(folder.path().join("board.png")).unwrap(), &game(&format!("{RECORD} c2")));
}

#[test]
fn the_computer_answers_in_the_terminal() {
    let folder = TempDir::new().unwrap();
    let (status, transcript, _) = custodian(folder.path(), "play", "a1 b1\nresign\n");
    assert!(
        status == 0 && transcript.contains("White placed") && transcript.contains("Black resigned"),
        "{transcript}"
    );
}

#[test]
fn save_asks_before_it_overwrites() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.txt");
    fs::write(&file, "precious").unwrap();
    for answer in ["n\n", "\n", "b2\n", ""] {
        let transcript = custodian(folder.path(), "play seega3", &format!("save\n{answer}")).1;
        assert!(transcript.contains("Overwrite it? (y/n) Not saved."), "{transcript}");
        assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    }
    custodian(folder.path(), "play seega3 --friend", "b2\nsave\nYes\n");
    assert_eq!(game(&fs::read_to_string(&file).unwrap()), game("[Game \"seega3\"] b2"));
}

#[test]
fn a_random_side_is_either() {
    let folder = TempDir::new().unwrap();
    for side in ["You play Black", "You play White"] {
        assert!((0..64).any(|_| custodian(folder.path(), "play seega3 --level 1 --side random", "").1.contains(side)));
    }
}

#[test]
fn a_record_is_played_on_with_its_history() {
    let folder = TempDir::new().unwrap();
    let play = |record: &str, flags: &str, typed: &str| {
        fs::write(folder.path().join("old.txt"), record).unwrap();
        custodian(folder.path(), &format!("play --from old.txt{flags}"), typed)
    };
    let resigned = format!("[Termination \"resigned\"][Result \"0-1\"]{RECORD}");
    assert!(play(&resigned, "", "c2\n").1.ends_with("[Result \"1-0\"]\n\nb2 a1 a2 c1 c2\n\n"));
    assert!(play(RECORD, " --friend", "undo\n").1.ends_with("\nb2 a1 a2\n\n"));
    assert!(play("[Game \"seega3\"] b2", "", "").1.contains("You play White"));
    assert!(play(&format!("{RECORD} c2"), "", "").2.contains("the game is over"));
    for flags in [" mingmang", " --size 7"] {
        assert!(play(RECORD, flags, "").2.contains("cannot be used with"));
    }
}

#[tokio::test]
async fn a_file_that_notepad_renamed_is_named() {
    let discord = Discord::start().await;
    let setup = discord.bot().sqlite().without("DISCORD_TOKEN");
    fs::write(setup.folder().join(".env.txt"), format!("DISCORD_TOKEN={TOKEN}")).unwrap();
    let output = setup.run(&[]).await;
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.contains("is not set: this folder has \".env.txt\"") && !output.stderr.contains(TOKEN));
}

#[tokio::test]
async fn without_a_token_it_explains_the_set_up_and_touches_nothing() {
    let discord = Discord::start().await;
    let setup = discord.bot().sqlite().without("DISCORD_TOKEN");
    let output = setup.run(&[]).await;
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.contains("Reset Token") && output.stderr.contains("custodian web"), "{output:?}");
    assert!(discord.requests("").is_empty());
    assert_eq!(fs::read_dir(setup.folder()).unwrap().count(), 0);
}

#[tokio::test]
async fn a_token_saved_by_notepad_starts_the_bot_which_logs_its_invite_link() {
    let discord = Discord::start().await;
    let setup = discord.bot().without("DISCORD_TOKEN").without("DATABASE_URL");
    let text = format!("\u{feff}DISCORD_TOKEN=\r\nDISCORD_TOKEN = “Bot {TOKEN}”\r\nDISCORD_GUILD_ID=200\r\n");
    fs::write(setup.folder().join(".env"), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let bot = setup.start().await;
    assert!(bot.log().contains("client_id=100&scope=bot+applications.commands&permissions=309237763072"));
    assert!(bot.setup.folder().join("custodian.db").exists());
    assert_eq!((discord.commands(Some(200)).len(), discord.commands(None).len()), (28, 0));
    discord.assert_no_faults();
}
