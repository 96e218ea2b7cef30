pub(crate) use gomoku_coach::threats::*;
