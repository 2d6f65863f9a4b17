command-settings = settings
    .about = For server managers: language, defaults, channels and more
command-about = about
    .about = The bot's version and invite link
command-forget = forget
    .about = Erase everything that the bot keeps about you

button-forget = Erase my data
button-anywhere = Allow every channel
button-threads =
    .on = Give each match a thread
    .off = Play in the channel itself
button-boards =
    .keep = Keep every board
    .tidy = Shrink old boards
button-seeks =
    .on = Allow seeks between servers
    .off = Keep seeks to this server
button-post-puzzles = Post the daily puzzle here
    .stop = Stop posting the daily puzzle

menu-language = Language of public messages
menu-pace = Default pace
menu-default-army = Default army
menu-channels = Channels for matches (none: all)

settings =
    {"**"}Settings for this server{"**"}
    Language of public messages: { $language }
    Default pace: { $pace }
    Default army: { $army }
    A thread for each match: { $threads ->
        [on] yes
       *[off] no
    }
    Old boards: { $boards ->
        [kept] kept whole
       *[tidied] shrink to a line
    }
    Seeks between servers: { $seeks ->
        [on] allowed
       *[off] not allowed
    }
    Daily puzzle: { $puzzles }
    Channels for matches: { $channels }
    .no-puzzles = not posted
    .anywhere = all
about =
    {"**"}Blightwood { $version }{"**"}, a tactics game for two. `/help` shows how to play.
    Add it to another server: <{ $link }>
    It keeps your id, name, matches, ratings, armies and puzzle results, and reads no messages. `/forget` erases you.
    -# MIT licence. Type: Source Sans Pro (SIL OFL 1.1). Icons: Material Design Icons (Apache 2.0).
ask-forget = This erases your name, ratings, results, armies, challenges, seeks, puzzles, tournament entries and titles on every server, and **surrenders your running matches**. Your opponents keep their matches, with "a former player" in your seat. Messages already in Discord stay, and so does a ban from a ladder. It cannot be undone.
forgotten = Your data is erased.

refusal-managers-only = Settings need the Manage Server permission. Ask an admin.
