//! The frequent queries must stay quick as games pile up, so each has to use its index.

use super::{Location, Store, columns::Columns, db, games, guard, leaderboards, lists, ratings};

#[tokio::test]
async fn frequent_queries_use_their_indexes() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Sqlite(folder.path().join("plans.db"))).await.unwrap();
    for (sql, index, sorts) in [
        (games::LIVE_GAME, "seats_live", 0),
        (lists::LIVE, "seats_live", 0),
        (lists::HISTORY, "seats_history", 0),
        (games::WAKING, "games_waking", 0),
        (leaderboards::PAGE, "ratings_leaderboard", 0),
        (leaderboards::AHEAD, "COVERING INDEX ratings_leaderboard", 0),
        (ratings::TALLIES, "COVERING INDEX seats_results", 0),
        (ratings::TALLIES_AGAINST, "COVERING INDEX seats_results", 0),
        (ratings::RATING_HISTORY, "seats_rated", 0),
        (&guard::standing_at("1, 2"), "games_by_fingerprint_before", 0),
    ] {
        let explain = [1_i64; 9].into_iter().fold(db::query_once(format!("EXPLAIN QUERY PLAN {sql}")), db::Query::bind);
        let steps = explain.fetch_all(store.read()).await;
        let plan: Vec<String> = steps.unwrap().iter().map(|step| step.parsed("detail").unwrap()).collect();
        let count = |words: &str| plan.iter().filter(|step| step.contains(words)).count();
        assert_eq!((count(index), count("TEMP B-TREE")), (1, sorts), "{plan:#?}");
        assert_eq!(count("SCAN"), count("MATERIALIZE") + count("CO-ROUTINE"), "only a page is scanned: {plan:#?}");
    }
}
