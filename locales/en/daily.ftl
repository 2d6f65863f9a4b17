button-daily-battle = Daily battle
button-daily-start = Start my scored try
button-daily-practice = Practise
button-daily-tables = Scores
    .today = Today
    .yesterday = Yesterday

daily-heading = ⚔️ **Daily battle, { $day }**
daily-title = Daily battle, { $day }
    .practice = Daily battle, { $day } · practice
daily-rules = Everybody gets the same map, armies and dice. Fewer turns score more, and HP left breaks a tie. It can be won in { $par ->
        [one] one turn
       *[other] { $par } turns
    }.
daily-state =
    .fresh = **Your first try is scored**, and later ones are practice. It has no hints and no restart. Finish it by midnight UTC, { $deadline }.
    .running = **Your scored try is under way.** Finish it by midnight UTC, { $deadline }.
    .scored =
        Your score: **{ $result }**
        More tries today are practice. The next battle comes { $next }.
    .used = You have used today's scored try, so more tries are practice. The next battle comes { $next }.
daily-outdated = That button was out of date, so nothing was started. This is today's battle.
daily-leader = 🥇 Best here: { $name } — { $result }

daily-stakes = This try is scored if it ends by midnight UTC, { $deadline }. Surrendering scores 0.
    .over = This battle's day is over, so the try is not scored. You can still finish it.

daily-points = { $points } points
daily-result = { daily-points } · { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } · { $hp } HP
    .lost = 0 points · defeat
daily-end =
    .won = Victory
    .lost = Defeat
daily-counts = That was the day's scored try.
    .late = It has no score: a try counts only if it ends on its own day, and scores are kept for two weeks.
    .practice = That was practice. Your score stays: { $result }.
    .unscored = That was practice.
daily-sealed = The replay, the record and the dice open at midnight UTC, { $deadline }.

daily-share = **Share** posts your score here, with no moves, and puts you in this server's tables.
    .elsewhere = To be in a server's tables, open the daily battle from `/play` there and press **Share**.
daily-rank = Your place on this server: { $rank } of { $count }.
daily-shared = { $name }: **{ $result }**
    .rank = Place on this server so far: { $rank } of { $count }.

daily-week = 📅 **Week of { $first }** (to { $last })
daily-week-total = { daily-points } · { $days ->
        [one] 1 day
       *[other] { $days } days
    }
daily-table =
    .empty = Nobody has shared a score here.
    .more = and { $count } more
daily-tables-note = These are the first tries that were shared on this server.

daily-post = ⚔️ **Daily battle:** the same map, armies and dice for everybody. Your first try is scored.
    .yesterday = 🥇 Yesterday's best here: { $names } — { daily-points }
    .week = 🏆 Last week's best: { $names } — { daily-points }
play-daily = ⚔️ { $count ->
        [one] One player here has
       *[other] { $count } players here have
    } shared a score in today's **Daily battle**. Your scored try is still to come.

refusal-battle-not-ready = Today's battle could not be made just now. Your try is not used: press the button again in a minute.
refusal-no-battle-result = You have no score in that daily battle to share. `/play` leads to today's.
refusal-battle-already-shared = You have shared that score here already. It is posted once on each server.
