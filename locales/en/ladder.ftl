command-leaderboard = leaderboard
    .about = The best players of this server, or of the global ladder
command-profile = profile
    .about = A player's rating, form and results
option-profile-player = player
    .about = Whose profile. Leave it out for your own
command-ladder = ladder
    .about = Moderate this server's ladder, or the global one (the bot's owner, in a DM)
command-ladder-void = void
    .about = Take a match off the ladder, and recompute the ratings that followed (moderators)
option-ladder-void-match = match
    .about = The match's number
command-ladder-ban = ban
    .about = Hide a player from the leaderboard, and make their matches unrated (moderators)
option-ladder-ban-user = user
    .about = Whom to ban from the ladder
command-ladder-unban = unban
    .about = Let a banned player back on the ladder (moderators)
option-ladder-unban-user = user
    .about = Whose ban to lift
command-ladder-season = season
    .about = End the season, and start everyone afresh (moderators)

chart-rating = Rating by match

ladder = **Leaderboard**
    .season = **Leaderboard, season { $season }**
    .past = **Season { $season }**, ended { $day }
ladder-global = **Global leaderboard**
    .season = **Global leaderboard, season { $season }**
    .past = **Global season { $season }**, ended { $day }
ladder-empty = Nobody is on this ladder yet. Start a rated match with `/challenge` or `/seek`.
    .past = Nobody is listed for this season.
    .global = Nobody is on the global ladder yet. It counts matches found with `/seek scope:everywhere`.
ladder-section =
    .provisional = *Provisional: under { $matches } rated matches*
    .idle = *Idle: no rated match for { $days } days*
ladder-provisional = { $rating } (provisional)
ladder-key = Rank goes by the proven rating (≥). It nears the rating as a player meets more opponents.
button-season = Season { $season }
button-ladder =
    .global = Global ladder
    .server = This server
score = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }, { $losses ->
        [one] 1 loss
       *[other] { $losses } losses
    }, { $draws ->
        [one] 1 draw
       *[other] { $draws } draws
    }

profile = Rank { $rank } · rating { $rating }
    .global = Global rank { $rank } · rating { $rating }
    .unrated = No rating on this server's ladder yet.
    .unrated-global = No rating on the global ladder yet.
    .unknown-global = No rating on the global ladder under this name.
    .banned = Banned from this ladder.
    .bot = A bot has no profile. Your results against the computer are in your own `/profile`.
profile-proven = Proven rating: ≥{ $proven }
profile-score = Rated: { $score }
profile-idle = Idle since { $since }
profile-seasons = 👑 Champion of { $count ->
        [1] season
       *[other] seasons
    } { $seasons }
profile-form = **Form** { $marks }
    .none = No match to show yet.
    .order = Newest last.
profile-streak =
    .wins = Streak: { $count } wins in a row
    .losses = Streak: { $count } losses in a row
    .draws = Streak: { $count } draws in a row
    .best = Best streak: { $count } wins in a row
profile-scope =
    .server = Matches on this server, of two turns each or more.
    .visible = Matches here that you can see, of two turns each or more.
    .everywhere = Your matches everywhere, of two turns each or more.
    .shared = Only matches against you, of two turns each or more.
profile-rivals = **Against each rival**
profile-computer = **Against the computer**
profile-against = Your score against this player, unrated matches too: { $score }
profile-next = **Try next**
    .level = Beat the computer on { $level }.
    .first = Play a rated match on this server: `/seek` finds an opponent.
    .global = Join the global ladder: `/seek scope:everywhere`.
    .place = Finish { $count ->
        [one] one more rated match
       *[other] { $count } more rated matches
    }, and your rating is no longer provisional.
    .return = Finish a rated match to rejoin the active players.
    .new-rival = Play someone new: that counts most for your rank.
button-profile-level = Play the computer: { $level }
button-rivals = All rivals

button-ladder-confirm = Confirm
ask-void = Void match { $match } of { $day }, **{ $south }** against **{ $north }**? It leaves the ladder and both profiles, and the ratings that followed it are recomputed. Its record and replay stay. This cannot be undone.
ladder-voided = Match { $match } is void, and the ratings are recomputed.
    .more = …and { $count } more.
ladder-banned = **{ $name }** is banned from this ladder: hidden from the leaderboard, and their matches on it are unrated for both players, running ones too. Their past matches still count; `/ladder void` takes one off.
ladder-unbanned = **{ $name }** is no longer banned. Any rating that they had is back, and their matches can be rated again.
ask-season = End season { $season }? Everyone on this ladder starts again at 1500, and running matches count in the new season. The final table stays in `/leaderboard`, and bans stay too. This cannot be undone.
ladder-new-season = Season { $season } has begun. The last one is under `/leaderboard`.

refusal-ladder-moderators-only = `/ladder` changes a server's own ladder, and needs the Manage Messages, Timeout Members or Manage Server permission there. The bot's owner moderates the global ladder, in a DM with the bot. Anyone can see the `/leaderboard`.
refusal-not-on-ladder = This ladder has no such match. Pick one from the list in the `match` option. Only the bot's owner can void a match of the global ladder, in a DM with the bot.
refusal-void-running = Match { $match } is still running. `/abort` in its channel closes it with no result.
refusal-void-unrated = Match { $match } was unrated, so there is nothing to void.
refusal-already-void = Match { $match } is already void.
refusal-already-banned = { $name } is already banned from this ladder. `/ladder unban` lifts the ban.
refusal-not-banned = { $name } is not banned from this ladder.
refusal-bot-ban = A bot is never on the ladder, so it needs no ban.
refusal-season-over = Season { $season } is already over. `/leaderboard` shows the present one.
refusal-season-empty = Season { $season } has no rated match yet, so there is nothing to end.

commands-ladder =
    .yours = `/profile` `/leaderboard`
    .admins = `/ladder` moderates the ratings
