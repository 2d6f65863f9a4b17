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

menu-language = Language of public messages
menu-pace = Default pace
menu-channels = Channels for matches (none: all)

settings = {"**"}Settings for this server{"**"}
setting-language = Language of public messages: { $language }
setting-pace = Default pace: { $pace }
setting-threads = A thread for each match: { $threads ->
        [on] yes
       *[off] no
    }
setting-boards = Old boards: { $boards ->
        [kept] kept whole
       *[tidied] shrink to a line
    }
setting-channels = Channels for matches: { $channels }
    .all = all
about =
    {"**"}Blightwood { $version }{"**"}, a tactics game for two. `/help` shows how to play.
    Add it to another server: <{ $link }>
    It keeps your id, name, matches, ratings, armies, predictions and puzzle results, and reads no messages. `/forget` erases you.
    -# MIT licence. Type: Source Sans Pro (SIL OFL 1.1). Icons: Material Design Icons (Apache 2.0).
ask-forget = This erases your name, ratings, results, armies, challenges, seeks, puzzles, campaign, daily battles, predictions, tournament entries and titles on every server, and **surrenders your running matches**. Your opponents keep their matches, with "a former player" in your seat. Messages already in Discord stay. So do bans, cool-downs, removals from tournaments, others' choice to avoid you and the use of today's scored try, under a one-way hash. It cannot be undone.
forgotten = Your data is erased.

refusal-managers-only = Settings need the Manage Server permission. Ask an admin.

commands-settings =
    .yours =
        `/forget` erases your data
        `/about` the bot
    .admins = `/settings` for this server
