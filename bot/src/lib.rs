//! The Custodian bot and command line.
