//! The frequent queries must stay quick as games pile up, so each has to use its index.

use super::{Location, Store, clocks, columns::Columns, db, games, leaderboards, lists, ratings};

#[tokio::test]
async fn frequent_queries_use_their_indexes() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Sqlite(folder.path().join("plans.db"))).await.unwrap();
    for (sql, index, sorts) in [
        (games::LIVE_GAME, "seats_live", 0),
        (lists::LIVE, "seats_live", 0),
        (lists::HISTORY, "seats_history", 0),
        (games::AGAINST_PEOPLE, "seats_live", 0),
        (clocks::ALARMS, "games_waking", 0),
        (clocks::ANY_LIVE_CLOCK, "games_on_live_clocks", 0),
        (clocks::TIMING, "outages_by_end", 0),
        (leaderboards::PAGE, "ratings_leaderboard", 0),
        (leaderboards::AHEAD, "COVERING INDEX ratings_leaderboard", 0),
        (ratings::TALLIES, "COVERING INDEX seats_results", 0),
        (ratings::TALLIES_AGAINST, "COVERING INDEX seats_results", 0),
        (ratings::RATING_HISTORY, "seats_rated", 0),
    ] {
        let explain = [1_i64; 9].into_iter().fold(db::query_once(format!("EXPLAIN QUERY PLAN {sql}")), db::Query::bind);
        let steps = explain.fetch_all(store.read()).await;
        let plan: Vec<String> = steps.unwrap().iter().map(|step| step.parsed("detail").unwrap()).collect();
        let count = |words: &str| plan.iter().filter(|step| step.contains(words)).count();
        assert_eq!((count(index), count("TEMP B-TREE")), (1, sorts), "{plan:#?}");
        let small = count("MATERIALIZE") + count("CO-ROUTINE");
        assert_eq!(count("SCAN"), small, "only a page is scanned: {plan:#?}");
    }
}
