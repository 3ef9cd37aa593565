use super::*;

const SECRET: &str = "MTAw.Gabc.secret-1";

fn read(bytes: impl AsRef<[u8]>) -> Result<Config, ConfigError> {
    Sources { environment: Vec::new(), file: env_file::parse(bytes.as_ref())? }.config()
}

#[test]
fn the_token_is_found_however_the_file_was_saved() {
    let texts = [
        "DISCORD_TOKEN=@",
        "\u{feff}DISCORD_TOKEN=@\r\n",
        "# note\rDISCORD_TOKEN=@\r",
        "  DISCORD_TOKEN \t=\u{a0}@  \n",
        "DISCORD_TOKEN=\"@\"",
        "DISCORD_TOKEN='@' # mine",
        "DISCORD_TOKEN=“@”",
        "DISCORD_TOKEN=‘ @ ’",
        "DISCORD_TOKEN=Bot @",
        "DISCORD_TOKEN=\"bot  @\"",
        "DISCORD_TOKEN=@ # mine",
        "export discord_token=@",
        "DISCORD_TOKEN=\nDISCORD_TOKEN=@",
        "DISCORD_TOKEN=@\nDISCORD_TOKEN= # paste it here",
        "OTHER=\"unclosed\nDISCORD_TOKEN=@",
    ];
    for text in texts.map(|text| text.replace('@', SECRET)) {
        let units = || text.encode_utf16();
        let marked = || [0xfeff].into_iter().chain(units());
        for bytes in [
            text.clone().into_bytes(),
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect(),
            units().flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(read(bytes).unwrap().token.reveal(), SECRET, "{text:?}");
        }
    }
    assert_eq!(read(b"DISCORD_TOKEN=\x93abc\x94").unwrap().token.reveal(), "abc");
}

#[test]
fn a_database_is_found_by_url_or_by_path() {
    let database = |value: &str| read(format!("DISCORD_TOKEN=a\nDATABASE_URL={value}")).unwrap().database;
    for (value, path) in [
        ("", "custodian.db"),
        ("sqlite://games.db", "games.db"),
        ("sqlite:///var/lib/games.db?mode=rwc", "/var/lib/games.db"),
        ("sqlite:data/$HOME#1.db", "data/$HOME#1.db"),
        (r#""sqlite://C:\Users\new bot\games.db""#, r"C:\Users\new bot\games.db"),
        ("sqlite:///C:/bot/games.db", "C:/bot/games.db"),
        (r"C:\temp\games.db", r"C:\temp\games.db"),
    ] {
        assert!(database(value) == Location::Sqlite(path.into()), "{value}");
    }
    let Location::Postgres(url) = database("postgres://bot:pa$$word@db/games") else { panic!("not PostgreSQL") };
    assert_eq!(url.password(), Some("pa$$word"));
}

#[test]
fn a_mistake_names_the_variable_and_line_but_not_the_value() {
    for (line, named) in [
        ("DISCORD_TOKEN=\"@", "DISCORD_TOKEN (.env, line 2) has a stray or unclosed quote"),
        ("DISCORD_TOKEN: @", "DISCORD_TOKEN (.env, line 2) needs an ="),
        ("DISCORD_TOKEN=@", "DISCORD_TOKEN (.env, line 2) is also set on line 1"),
        ("@", ".env, line 2, is not of the form NAME=value"),
        ("DATABASE_URL=mysql://@", "DATABASE_URL (.env, line 2) must start with"),
        ("DATABASE_URL=host=db password=@", "DATABASE_URL (.env, line 2) must start with"),
        ("DATABASE_URL=postgres://bot:a/@", "DATABASE_URL (.env, line 2) is not a valid URL"),
        ("DATABASE_URL=sqlite::memory:", "DATABASE_URL (.env, line 2) must name a file"),
        ("DISCORD_GUILD_ID=@", "DISCORD_GUILD_ID (.env, line 2) must be"),
        ("DISCORD_API_URL=127.0.0.1:80", "DISCORD_API_URL (.env, line 2) must be"),
        ("SHARDS=0-3", "SHARDS (.env, line 2) needs SHARD_COUNT"),
        ("SHARDS=0-4\nSHARD_COUNT=4", "SHARDS (.env, line 2) must be"),
        ("SHARD_COUNT=0", "SHARD_COUNT (.env, line 2) must be"),
        ("METRICS_ADDR=9100", "METRICS_ADDR (.env, line 2) must be"),
        ("LOG_FORMAT=@", "LOG_FORMAT (.env, line 2) must be"),
    ] {
        let error = read(format!("DISCORD_TOKEN=a\n{}", line.replace('@', SECRET))).err().unwrap().to_string();
        assert!(error.starts_with(named) && !error.contains("secret"), "{error}");
    }
}

#[test]
fn the_environment_wins_unless_it_is_empty() {
    let token = |inherited: &str| {
        let file = env_file::parse(b"DISCORD_TOKEN=file").unwrap();
        Sources { environment: vec![(Variable::DiscordToken, inherited.into())], file }.config().unwrap().token.0
    };
    assert_eq!([token("env"), token("\"env\"\r"), token(" ")], ["env", "env", "file"]);
}

#[test]
fn the_example_file_lacks_only_a_token() {
    let example = include_str!("../../../.env.example");
    assert!(matches!(read(example), Err(ConfigError::NoToken)));
    let all_set = example.replace("\n#D", "\nD").replace("\n#S", "\nS") + "DISCORD_TOKEN=a";
    assert_eq!(read(all_set).unwrap().shards, Some(0..=3));
}
