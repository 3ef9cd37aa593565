//! The executor that every statement runs on.

use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt, future::BoxFuture, stream, stream::BoxStream};
use sqlx::{
    Any, AnyPool, Either, Execute, Executor, SqlStr,
    any::{AnyQueryResult, AnyStatement, AnyTypeInfo},
};

use super::{LONGEST_STATEMENT, Row, Tx, within};

/// Runs a statement on the pool or in a transaction, within a time limit.
#[derive(Debug)]
pub enum Runner<'a> {
    Pool(&'a AnyPool),
    Tx(&'a mut Tx),
}

impl<'c> Executor<'c> for Runner<'c> {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, Row>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let steps: BoxFuture<'e, sqlx::Result<Vec<_>>> = match self {
            Self::Pool(pool) => within(LONGEST_STATEMENT, pool.fetch_many(query).try_collect()).boxed(),
            Self::Tx(tx) => tx.statement(|connection| connection.fetch_many(query).try_collect()).boxed(),
        };
        steps.map_ok(|steps| stream::iter(steps).map(Ok)).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, sqlx::Result<Option<Row>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        match self {
            Self::Pool(pool) => within(LONGEST_STATEMENT, pool.fetch_optional(query)).boxed(),
            Self::Tx(tx) => tx.statement(|connection| connection.fetch_optional(query)).boxed(),
        }
    }

    fn prepare_with<'e>(self, sql: SqlStr, types: &'e [AnyTypeInfo]) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        match self {
            Self::Pool(pool) => within(LONGEST_STATEMENT, pool.prepare_with(sql, types)).boxed(),
            Self::Tx(tx) => tx.statement(|connection| connection.prepare_with(sql, types)).boxed(),
        }
    }
}
