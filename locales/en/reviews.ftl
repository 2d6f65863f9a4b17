command-review = review
    .about = See where a finished match was won and lost, and try those turns again
option-review-match = match
    .about = The match's number. Leave it out for the latest here, or in your thread

button-review = Review
    .back = Whole review
button-refresh-review = Refresh
button-mistake = { $pin } · turn { $turn }: −{ $cost }
button-try-it = Try it
button-compare = Played and better
    .large = Enlarge the better turn

review-title = 🔍 **Review of match { $match }**
    .turn = 🔍 **Match { $match }, turn { $turn }** · { $name }
review-progress = { $bar } Turns looked at: { $done } of { $total }
    .note = It goes on if you leave. If this message stands still, press **Refresh**.
review-failed = The stored turns of that match can no longer be read, so it cannot be reviewed.
review-side = { $mark } { $name }: accuracy **{ $accuracy }%**, luck **{ $luck }**
    .no-choice = { $mark } { $name }: no turn to judge, luck **{ $luck }**
review-mistakes = The costliest turns are numbered on the chart. Open one to see what was better.
    .none = I found no turn that could have been played much better.
review-key = Luck and a turn's cost are in points of the chance to win. Green steps are the dice; the rest of a curve is the players' choices. All of it is the computer's estimate.
review-chart = Chance to win, by turn
    .dice = dice
    .alt = A chart of both sides' chances to win. South's, by turn: { $points }.

review-played = **Played** (chance { $chance }%)
    .followed = -# Then: { $story }
review-better = **Better** (chance { $chance }%)
    .why = 💡 I prefer it because { $reason }.
    .same-idea = it has the same idea as the played turn, but holds up better against the best reply
    .facing = the same action ends with a better facing
    .safe = After it the enemy can kill nobody next turn. The played turn left in mortal danger: { $units }.
review-unblocked = Shown as if no blow were blocked. The chances allow for blocks.
review-caption =
    .played = Played
    .better = Better
    .alt = The played turn above the better one. Before both:
review-try = Play this turn again, and I will judge it.
review-verdict =
    .best = 🏆 That beats even the turn that I found.
    .as-good = ✅ That is as good as the best that I found.
    .better = 👍 Better than what was played, but there is better still.
    .same = 🟰 About as good as what was played.
    .worse = ❌ Worse than what was played.
review-chances = Chance after your turn: **{ $tried }%** · as played: { $played }% · after mine: { $better }%

refusal-nothing-to-review = That match ended before a turn was finished, so there is nothing to review.
refusal-other-review-pending = I am still reviewing match { $match } for you. Ask for this one when that is done.
refusal-position-in-play = A position of this match is the same, or nearly so, as one that you or one of its players has in a running match against a person. I give no advice on it until that match has moved on.
computer-waits = ⏳ This position is the same, or nearly so, as one that you have in a running match against a person. My reply would be advice on it, so I will play once that match has moved on.

commands-reviews =
    .learn = `/review` finds your mistakes
