refusal-no-such-puzzle = That puzzle cannot be opened now. `/puzzle` gives today's, and more.
refusal-no-score-to-share = You have no result of that daily puzzle to share. `/puzzle` opens today's.
