//! Pictures of Seega and Ming Mang positions.
