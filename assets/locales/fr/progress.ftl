### Saved games and progress
