command-notify = notify
    .about = Get a DM when it is your turn in a slow match, or when your seek is taken

button-notify = DM settings
button-notify-turns =
    .on = DM me my turns
    .off = No DMs of turns
button-notify-seeks =
    .on = DM me my seeks
    .off = No DMs of seeks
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
notices-closed = ⚠️ Discord did not let me write to you, so I have stopped trying. Allow direct messages on a server that we share, then press **Try again**.
notices-work = This is where I will write to you. `/notify` changes that.
notices-untested = Your choice is saved, but Discord failed when I tried a first DM. I will try when there is something to tell.
notice-turn = ⏳ Your turn in match { $match } against **{ $name }**. Time runs out { $deadline }: { $link }
    .waiting = ⏳ Match { $match } against **{ $name }** is waiting for you. I cannot post the new board until you tap a button of the last one, and no clock runs until then: { $link }
notice-seek = ⚔️ Your seek is taken. Match { $match } against **{ $name }** has begun: { $link }

commands-notices =
    .yours = `/notify` for a DM on your turn
