use serde_json::json;

use crate::{
    club::{Club, assert_private},
    standin::{Discord, Holder, Place, Player, permission},
};

const OPEN: Place = Place::channel(310);
const STAFF: Place = Place::channel(320);
const VOICE: Place = Place::channel(330);
const STAFF_ROLE: u64 = 77;

async fn start_games(club: &Club, places: &[Place]) {
    for &place in places {
        club.sam.at(place).slash("challenge seega3", json!({"level": 1, "side": "black"})).await;
    }
}

/// The channels that `/watch` links to.
async fn watched(player: &Player) -> Vec<u64> {
    let list = player.run("watch").await;
    assert!(list.is_private());
    let mut ids: Vec<_> = list.content.split("<#").skip(1).map(|rest| rest[..3].parse().unwrap()).collect();
    ids.sort_unstable();
    ids
}

#[tokio::test]
async fn only_games_that_the_asker_can_see_are_listed() {
    let club = Club::open().await;
    let (discord, lee) = (&club.discord, &club.bystander);
    let (archived, private) = (OPEN.thread(312), OPEN.thread(313));
    start_games(&club, &[OPEN, OPEN.thread(311), archived, private, STAFF, STAFF.thread(321), VOICE]).await;
    start_games(&club, &[Place::in_guild(900, 901)]).await;
    discord.archive(archived);
    discord.make_private(private);
    discord.overwrite_view(STAFF, Holder::Everyone, false);
    discord.overwrite_view(STAFF, Holder::Role(STAFF_ROLE), true);
    discord.make_voice(VOICE);
    discord.overwrite(VOICE, Holder::Everyone, permission::CONNECT, false);
    discord.overwrite(VOICE, Holder::Role(STAFF_ROLE), permission::CONNECT, true);

    let staff = club.kim.clone();
    discord.set_roles(staff.id(), &[STAFF_ROLE]);
    assert_eq!(watched(lee).await, [310, 311, 312]);
    assert_eq!(watched(&lee.at(OPEN)).await, [310, 311, 312]);
    assert_eq!(watched(&lee.at(private)).await, [310, 311, 312, 313]);
    assert_eq!(watched(&staff).await, [310, 311, 312, 320, 321, 330]);
    for member in [lee, &staff] {
        discord.overwrite_view(OPEN, Holder::Member(member.id()), false);
    }
    assert_eq!(watched(&staff).await, [320, 321, 330]);
    assert_private(&lee.run("watch").await, "no game in progress");
    assert_eq!(discord.requests("GET /channels").len(), 1, "the archived thread is asked about once");
}

#[tokio::test]
async fn where_discord_tells_nothing_only_this_channel_is_listed() {
    let club = Club::on(Discord::start().await.with_user_installs()).await;
    let [here, there] = [801, 802].map(|channel| Place::user_install(800, channel));
    start_games(&club, &[here, there]).await;
    assert_eq!(watched(&club.bystander.at(here)).await, [801]);
    assert_private(&club.bystander.at(here).run("watch").await, "only check this channel");
    assert!(club.discord.requests("GET /guilds/800").is_empty() && club.discord.requests("/channels/80").is_empty());
}

#[tokio::test]
async fn a_long_list_has_pages() {
    let club = Club::open().await;
    start_games(&club, &(310..319).map(Place::channel).collect::<Vec<_>>()).await;
    let first = club.kim.run("watch").await;
    let last = club.kim.click(&first, "Next").await;
    assert_private(&last, "<#310>");
    assert_eq!([&first, &last].map(|page| page.content.matches("<#").count()).iter().sum::<usize>(), 9);
    assert!(last.button("Next").is_none());
}
