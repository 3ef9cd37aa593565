use super::*;

const SECRET: &str = "MTAw.Gabc.secret-1";

fn read(bytes: impl AsRef<[u8]>) -> Result<Config, ConfigError> {
    Sources::new(Vec::new(), env_file::parse(bytes.as_ref())?).config()
}

fn missed(config: Result<Config, ConfigError>) -> Option<Hint> {
    let Err(ConfigError::NoToken(cause)) = config else { panic!("the token is not missing") };
    cause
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
        "DISCORD_TOKEN=\u{200f}@\u{200e}",
        "DISCORD_TOKEN=`@`",
        "DISCORD_TOKEN=<@>",
        "OTHER=\"unclosed\nDISCORD_TOKEN=@",
    ];
    for text in texts.map(|text| text.replace('@', SECRET)) {
        let marked = || [0xfeff].into_iter().chain(text.encode_utf16());
        for bytes in [
            text.clone().into_bytes(),
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(read(bytes).unwrap().token.reveal(), SECRET, "{text:?}");
        }
    }
}

#[test]
fn another_encoding_is_refused_with_how_to_save_it() {
    let unmarked: Vec<_> = "DISCORD_TOKEN=a".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&b"DISCORD_TOKEN=a\nDATABASE_URL=jeux-d'\xe9t\xe9.db"[..], &unmarked, b"PK\x03\x04\x14\0"] {
        assert!(read(bytes).err().unwrap().to_string().contains("Save As"));
    }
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
    for (password, query, read) in
        [("pa$$word", "", "pa$$word"), ("p@ss", "", "p%40ss"), ("a%2Fb", "?sslmode=require&user=bot@club", "a%2Fb")]
    {
        let Location::Postgres(url) = database(&format!("postgres://bot:{password}@db/games{query}")) else {
            panic!("not PostgreSQL")
        };
        assert_eq!((url.password(), url.host_str()), (Some(read), Some("db")));
    }
}

#[test]
fn a_password_that_would_be_cut_short_is_refused_with_the_cure() {
    let cause = |url: &str| url.parse::<Location>().err().unwrap();
    for start in ["", "abc", "123", "a@b"] {
        for rest in ["/x", "?x", "#x", "?x=y", "/x?y", "?x&y=z", "/"] {
            assert!(cause(&format!("postgres://bot:{start}{rest}@db/games")).contains("%2F"), "{start}{rest}");
        }
    }
    assert!(cause("postgres://bot:a@db:port/games").contains("of the form"));
}

#[test]
fn numbers_are_read_as_they_are_typed() {
    let config =
        read("DISCORD_TOKEN=a\nSHARDS=٠ — ٣\nSHARD_COUNT=１,０００\nDISCORD_GUILD_ID=`42`\nMETRICS_ADDR=[::1]:٩١");
    let Config { shards, shard_count, guild, metrics, .. } = config.unwrap();
    assert_eq!((shards, shard_count, guild), (Some(0..=3), Some(1000), Some(42.into())));
    assert_eq!(metrics, "[::1]:91".parse().ok());
}

#[test]
fn postgres_is_verified_beyond_this_machine_unless_its_url_says_otherwise() {
    let mode = |rest: &str| {
        let Ok(Location::Postgres(url)) = format!("postgres://{rest}").parse() else { panic!("{rest} is refused") };
        format!("{:?}", url.as_str().parse::<sqlx::postgres::PgConnectOptions>().unwrap().get_ssl_mode())
    };
    for rest in ["localhost/a", "127.0.0.2/a", "[::1]:5433/a", "%2Frun%2Fpostgresql/a", "db/a?host=/run/postgresql"] {
        assert_eq!(mode(rest), "Prefer", "{rest}");
    }
    for rest in [
        "db/a",
        "10.0.0.5/a",
        "localhost.example/a",
        "localhost/a?host=db.example",
        "localhost/a?hostaddr=192.0.2.1",
        "localhost/a?sslrootcert=ca.pem",
    ] {
        assert_eq!(mode(rest), "VerifyFull", "{rest}");
    }
    assert_eq!([mode("db/a?sslmode=disable"), mode("db/a?ssl-mode=require")], ["Disable", "Require"]);
}

#[test]
fn a_parameter_that_would_have_no_effect_is_refused() {
    for (query, cause) in [
        ("sslmod=verify-full", "a parameter, sslmod, that is not one of these"),
        ("channel_binding=require", "channel_binding"),
        ("Secret1", "that is not one of these"),
        ("sslmode=Secret1", "is not valid"),
        ("sslmode=allow", "is not supported"),
        ("sslmode=verify-full&ssl-mode=disable", "sslmode twice"),
        ("sslmode=require&sslrootcert=ca.pem", "would not check"),
        ("sslmode=disable&sslcert=bot.pem", "but sslmode=disable"),
    ] {
        let error = format!("postgres://bot:Secret1@db/games?{query}").parse::<Location>().err().unwrap();
        assert!(error.contains(cause) && !error.contains("Secret1"), "{error}");
    }
    assert!("sqlite://games.db?mode=ro".parse::<Location>().is_err());
}

#[test]
fn plain_http_goes_only_to_a_private_address() {
    for host in ["localhost", "127.0.0.1", "[::1]", "10.1.2.3", "100.64.0.1", "[fd00::1]", "proxy", "proxy.bots.svc"] {
        assert!(api_url::parse(&format!("http://{host}:8080")).is_ok(), "{host}");
    }
    for host in
        ["proxy.example", "192.0.2.1", "3221225985", "[2001:db8::1]", "[::ffff:192.0.2.1]", "localhost@a.example"]
    {
        assert!(api_url::parse(&format!("http://{host}")).is_err_and(|why| why.contains("use https")), "{host}");
        assert!(api_url::parse(&format!("https://{host}")).is_ok(), "{host}");
    }
}

#[test]
fn a_line_that_nearly_sets_the_token_is_named() {
    for name in ["BOT_TOKEN", "discord-token", "DISCORD_TOKNE"] {
        assert_eq!(missed(read(format!("DISCORD_TOKEN=\n{name}=a"))), Some(Hint::Unknown(2)), "{name}");
    }
    for mark in ["#", "## ", "# export "] {
        assert_eq!(missed(read(format!("{mark}DISCORD_TOKEN=a"))), Some(Hint::Commented(1)), "{mark}");
    }
    assert_eq!(missed(read("#DISCORD_TOKEN=")), None);
}

#[test]
fn a_line_that_sets_nothing_is_pointed_out() {
    let doubts = read("DISCORD_TOKEN=a\nDATABSE_URL=a.db\n#SHARD=1").unwrap().doubts;
    assert_eq!(doubts, ["line 2 of .env names none of Custodian's settings; check its spelling"]);
}

#[test]
fn a_file_that_is_nearly_the_one_is_named() {
    let cause = |file: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("env")).unwrap();
        fs::write(folder.path().join(file), "").unwrap();
        missed(Sources::of(folder.path(), Vec::new()).unwrap().config())
    };
    for name in [".env.txt", "env.txt", "bot.env", ".env.local", "_env", ".env (1)"] {
        assert_eq!(cause(name), Some(Hint::Misnamed(name.into())));
    }
    assert_eq!([cause(".env.example"), cause("envelope.txt")], [None, None]);
}

#[test]
fn a_folder_of_that_name_stops_only_a_bot_without_a_token() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(".env")).unwrap();
    let config = |environment| Sources::of(folder.path(), environment).unwrap().config();
    assert_eq!(config(vec![("DISCORD_TOKEN".into(), SECRET.into())]).unwrap().token.reveal(), SECRET);
    assert_eq!(missed(config(Vec::new())), Some(Hint::Folder));
}

#[test]
fn a_mistake_names_the_variable_and_line_but_not_the_value() {
    for (line, named) in [
        ("DISCORD_TOKEN=\"@", "DISCORD_TOKEN (.env, line 2) has a stray or unclosed quote"),
        ("DISCORD_TOKEN: @", ".env, line 2, is not of the form NAME=value"),
        ("set DATABASE_URL=@", ".env, line 2, is not of the form NAME=value"),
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
        ("DISCORD_API_PACED=@", "DISCORD_API_PACED (.env, line 2) must be"),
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
        let environment = vec![("DISCORD_TOKEN".into(), inherited.into())];
        Sources::new(environment, file).config().unwrap().token.0
    };
    assert_eq!([token("env"), token("\"env\"\r"), token(" ")], ["env", "env", "file"]);
}

#[test]
fn the_example_file_lacks_only_a_token() {
    let example = include_str!("../../../.env.example");
    assert_eq!(missed(read(example)), None);
    let all_set = example.replace("\n#D", "\nD").replace("\n#S", "\nS") + "DISCORD_TOKEN=a";
    assert_eq!(read(all_set).unwrap().shards, Some(0..=3));
}
