command-notify = notify
    .about = Get a DM on your turn in a slow match, when your seek is taken, or for the daily puzzle

button-notify = DM settings
button-notify-turns =
    .on = DM me my turns
    .off = No DMs of turns
button-notify-seeks =
    .on = DM me my seeks
    .off = No DMs of seeks
button-notify-puzzle =
    .on = DM me the daily puzzle
    .off = No DMs of the puzzle
button-try-again = Try again

notices = **Direct messages from me**
    When it is your turn: { $turns ->
        [on] **on**
       *[off] **off**
    }
    -# Only against people: at once in a daily match, and after a minute in a relaxed one.
    When your seek is taken: { $seeks ->
        [on] **on**
       *[off] **off**
    }
    .puzzle =
        A reminder of the daily puzzle: { $puzzle ->
            [on] **on**
           *[off] **off**
        }
        -# Once a day, at about the time of day when you switch it on, unless you have played by then.
notices-closed = ⚠️ Discord did not let me write to you, so I have stopped trying. Allow direct messages on a server that we share, then press **Try again**.
notices-work = This is where I will write to you. `/notify` changes that.
notices-untested = Your choice is saved, but Discord failed when I tried a first DM. I will try when there is something to tell.
notice-turn = ⏳ Your turn in match { $match } against **{ $name }**. Time runs out { $deadline }: { $link }
    .waiting = ⏳ Match { $match } against **{ $name }** is waiting for you. I cannot post the new board until you tap a button of the last one, and no clock runs until then: { $link }
notice-seek = ⚔️ Your seek is taken. Match { $match } against **{ $name }** has begun: { $link }
notice-puzzle = 🧩 The daily puzzle is waiting. It ends { $deadline }.
    .streak = Solve it to keep your { $days }-day streak.
    .last = -# If you skip this one too, I will stop reminding you. `/notify` switches it on again.

commands-notices =
    .yours = `/notify` for a DM on your turn
