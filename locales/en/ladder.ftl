command-leaderboard = leaderboard
    .about = This server's best players
command-profile = profile
    .about = A player's rating and results
option-profile-player = player
    .about = Whose profile. Leave it out for your own

chart-rating = Rating by match

ladder = **Leaderboard**
ladder-empty = Nobody here has finished a rated match yet. Start one with `/challenge`.
ladder-provisional = { $rating } (provisional)
ladder-key = A rating is provisional until a player has finished { $matches } rated matches.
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
profile = Rank { $rank } · rating { $summary }
    .unrated = No rated match on this server yet.
profile-against = Your score against this player, unrated matches too: { $score }
