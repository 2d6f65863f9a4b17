goal =
    .defeat = Defeat every enemy.
    .kill = Kill { $units }.
    .reach = Bring any hero to { $tiles }.
    .run = Bring { $units } to { $tiles } alive.
    .hold = Hold out until the enemy has answered your last turn.
    .protect = Keep { $units } alive.
goal-prompt = { $mark } Your move, South.
    .computer = { $mark } North, your enemy, is thinking…
goal-unit = { $foe } { $foe_at }
goal-or = {" or "}
goal-turns = { $count ->
        [0] The enemy's last turn.
        [one] One turn left.
       *[other] { $count } turns left.
    }

# On the picture, where two of these share about 40 characters.
goal-strip =
    .defeat = Defeat all
    .kill = { $count ->
            [0] Kill the marked
            [one] Kill the marked one
           *[other] Kill { $count } marked
        }
    .reach = Reach the flag
    .hold = Hold out
    .protect = Keep alive
goal-banner = { $count ->
        [0] no turns left
        [one] 1 turn left
       *[other] { $count } turns left
    }

goal-preview =
    .time = ⚠️ This is your last turn. If it ends with the goal not met, you lose.
    .resting = ⚠️ If the turn ends this way, none of your heroes is ready again before your turns run out.
    .win = 🏆 Ending the turn this way wins.

goal-won =
    .defeat = No enemy can fight on.
    .kill = No marked enemy is left.
    .reach = You reached the flag.
    .hold = You held out.
goal-lost =
    .time = Your turns ran out.
    .fallen = A unit that had to stay alive has died.
    .deaths = You have no living hero left.
    .paralysis = Every living hero of yours is paralysed.
    .both-out = Neither side can fight on, and a draw is not enough.
    .passes = Six passes in a row make a draw, and a draw is not enough.
    .quiet = 30 turns with no blow make a draw, and a draw is not enough.
    .surrender = You gave up.
    .closed = The match was closed.
