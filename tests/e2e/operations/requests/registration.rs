//! Commands are registered in one scope, or the bot says why not.

use serde_json::json;

use crate::{
    operations::assert_fails,
    standin::{Bot, Discord, Failure, Place, eventually, until},
};

const OTHER_GUILD: u64 = 201;

fn scopes(discord: &Discord) -> Vec<Option<u64>> {
    let has_help = |scope: &Option<u64>| discord.commands(*scope).iter().any(|command| command["name"] == "help");
    [None, Some(Place::GUILD), Some(OTHER_GUILD)].into_iter().filter(has_help).collect()
}

async fn restart_in(bot: &mut Bot, discord: &Discord, scope: Option<u64>) {
    let setup = bot.setup.clone().without("DISCORD_GUILD_ID");
    bot.setup = scope.into_iter().fold(setup, |setup, guild| setup.env("DISCORD_GUILD_ID", &guild.to_string()));
    bot.restart().await;
    until("the commands to be in one scope", || scopes(discord) == [scope]).await;
    let noted = "SELECT COALESCE(MAX(value), 0) FROM counters WHERE name = 'command_guild'";
    let is_noted = async || bot.setup.database().number(noted).await.cast_unsigned() == scope.unwrap_or(0);
    eventually("the scope to be noted", is_noted).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn commands_follow_the_guild_setting_and_the_entry_point_stays() {
    let discord = Discord::start().await.without_server_list().with_entry_point();
    let mut bot = discord.bot().start().await;
    for scope in [Some(Place::GUILD), Some(OTHER_GUILD), None] {
        restart_in(&mut bot, &discord, scope).await;
        assert!(discord.commands(None).iter().any(|command| command["name"] == "launch"), "{scope:?}");
    }
    discord.assert_no_faults();
}

#[tokio::test(flavor = "multi_thread")]
async fn commands_that_the_database_does_not_know_of_are_found() {
    let discord = Discord::start().await;
    discord.bot().env("DISCORD_GUILD_ID", "200").start().await.kill().await;
    let _bot = discord.bot().start().await;
    discord.player(401, "Sam").slash("help", json!({})).await;
    until("the server's own commands to go", || scopes(&discord) == [None]).await;
    discord.assert_no_faults();
}

#[tokio::test]
async fn commands_that_discord_refuses_end_the_bot_with_its_reasons() {
    let discord = Discord::start().await;
    discord.fail_next(usize::MAX, "PUT", Failure::Invalid);
    let output = discord.bot().run(&[]).await;
    assert_fails(&output, "the commands cannot be registered");
    let last = output.stderr.lines().last().unwrap();
    assert!(last.contains("Invalid Form Body") && last.contains("BASE_TYPE_REQUIRED"), "{last}");
    assert_eq!(discord.requests("PUT").len(), 1);
}
