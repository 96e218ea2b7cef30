pub(crate) use gomoku_coach::AnalysisRequest;
