command-puzzle = puzzle
    .about = Solve the daily puzzle, or as many more as you like

button-daily-puzzle = Today's puzzle
button-solution = Solution
    .sure = Give up and show it
button-puzzle =
    .easy = An easy one
    .medium = A medium one
    .hard = A hard one

puzzle-title = 🧩 **Puzzle { $number }** · { $grade }
    .daily = 🧩 **Daily puzzle, { $day }** · { $grade }
puzzle-grade =
    .easy = easy
    .medium = medium
    .hard = hard
puzzle-goal =
    .win-in-1 = 🔵 **Win in one turn**, whatever the dice do.
    .win-in-2 = 🔵 **Win in two turns**, whatever the enemy and the dice do.
    .survive = 🔵 **Survive:** after your turn, the enemy must have no way to win at once, even with luck.
    .second = 🔵 **Now win with your second turn**, whatever the dice do.
puzzle-choose = You play blue. Choose a unit.
puzzle-right = ✅ **Solved!** That wins, whatever the dice do.
    .survived = ✅ **Solved!** No reply can finish you now.
    .first = ✅ Right, and that was the enemy's best defence.
    .helpless = ✅ Right: the enemy has no unit that can answer.
puzzle-wrong =
    .too-slow = ❌ Even if the enemy does nothing, you have no certain win on your next turn.
    .no-win = ❌ That does not win: the enemy still has a unit that is neither dead nor paralysed.
    .blocked = ❌ That wins only if the blow is not blocked. There is a way that needs no luck.
    .escapes = ❌ The enemy can answer as shown, and then you have no certain win.
    .loses = ❌ That loses the game at once.
    .loses-after = ❌ The enemy can answer as shown, and you lose.
    .draws = ❌ That ends the game in a draw.
    .draws-after = ❌ The enemy can answer as shown, and the game is drawn.
    .dice = A solution has to work even when the blow is blocked.
puzzle-ended =
    .solved = ✅ You have solved this one.
    .shown = You have seen the solution of this one.
puzzle-standing =
    Tries left: { $left } · 🔥 Streak: { $days } (best { $best })
    -# It counts until midnight UTC, { $deadline }.
    .won = 🔥 Streak: { $days } (best { $best }). The next daily puzzle comes { $deadline }.
    .lost = Today's puzzle no longer counts, and your streak is 0 (best { $best }). The next comes { $deadline }.
    .practice = Only the daily puzzle counts for your streak, on its own day.
puzzle-give-up = If you look, today's puzzle counts as lost, and your streak goes back to 0. Show the solution?
puzzle-solution = 💡 One solution:
    .second = 💡 After your first turn and the enemy's reply, this wins:
puzzle-post = Only you see your tries. It counts for your streak until midnight UTC, { $deadline }.
puzzle-shared = { $name } solved it on try { $tries }. 🔥 Streak: { $days }
    .lost = It got the better of { $name }.

refusal-cannot-post-puzzles = I lack a permission that the daily puzzle needs here: **{ $names }**. Grant it, or open `/settings` in another channel.
refusal-no-such-puzzle = That puzzle cannot be opened now. `/puzzle` gives today's, and more.
refusal-no-score-to-share = You have no result of that daily puzzle to share. `/puzzle` opens today's.

setting-puzzles = Daily puzzle: { $puzzles }
    .none = not posted
button-post-puzzles = Post the daily puzzle here
    .stop = Stop posting the daily puzzle

commands-puzzles =
    .learn = `/puzzle` of the day

button-again = Try again
practice-you = Your army
practice-enemy = Enemy
