refusal-nothing-to-review = That match ended before a turn was finished, so there is nothing to review.
refusal-other-review-pending = I am still reviewing match { $match } for you. Ask for this one when that is done.
refusal-position-in-play = You or a player of this match has the same position in a running match against a person, so I give no advice on it now. Come back when that match has moved on.
