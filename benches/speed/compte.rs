//! Solving, dealing and the survey.
