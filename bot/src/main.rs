//! The `custodian` command.

fn main() {}
