command-play = play
    .about = Start here: a quick match, a friend, and all that waits for you

status-line = /play · a tactics match in ten minutes

button-quick = Quick match
    .level = Level: { $level }
    .army = Army: { $army }
    .code = Enter a code…
button-play = Play
button-anyone = Anyone here
button-door-withdraw =
    .live = Withdraw my seek
    .daily = Withdraw my daily seek
button-play-again = Play again
button-more-ways = More ways to play
button-set-up = Set up
button-watch = Watch
button-door-friend = Challenge a friend
button-door-seek = Find an opponent
button-door-puzzle = Daily puzzle

menu-friend = Choose your opponent…
menu-quick =
    .both = Another army for both…
    .own = Your army…
    .computer = The computer's army…

play-intro = {"**"}Blightwood{"**"} is a tactics game for two. Kill or paralyse every living enemy hero to win.
play-waiting = {"**"}Waiting for you{"**"}
play-more = and { $count } more
play-private = { $title }, turn { $turn }
play-turn = Your move against **{ $name }**: { $link }
    .stranded = Your move against **{ $name }**. I cannot post that match's board: `/matches` brings it here.
    .others = { $count ->
        [one] One more match of yours is
       *[other] { $count } more matches of yours are
    } in `/matches`.
    .none = { $count ->
        [one] In one match
       *[other] In { $count } matches
    } your opponent is to move: `/matches`.
play-challenge = **{ $name }** challenges you: { $link } · lapses { $lapses }
play-seek =
    .live = Your seek is waiting for an opponent · lapses { $lapses }
    .daily = Your daily seek is waiting for an opponent · lapses { $lapses }
    .other = **{ $name }** is looking for an opponent: { $link }
play-tournament = The tournament **{ $name }** is open for entries: { $link }
    .entered = You have entered **{ $name }**, which has not begun: { $link }
    .running = Your tournament **{ $name }** is under way: { $link }
play-puzzle = Today's puzzle, to keep your streak of { $count }

friend-panel =
    {"**"}Challenge a friend{"**"}
    Both armies: **{ $army }** · { $pace } · { $length }
    Choose an opponent, and the challenge is posted here. `/challenge` has more options.

quick-about =
    {"**"}Quick match{"**"} is against the computer, with no clock, and only you see it.
    { $armies } · { $length }
quick-army =
    .same = Both armies: **{ $army }**
    .apart = Your army: **{ $own }** · the computer's: **{ $computer }**
    .own = my choice
    .code = from a code
    .replaced = -# The armies that you chose last cannot be played here, so these stand in.
quick-sample = -# This is one example. Each match gets a new army.
quick-code = The computer's army
    .label = An army code, such as a friend's

welcome =
    {"**"}Blightwood{"**"} is a tactics game for two, played with buttons right here. Kill or paralyse every living enemy hero to win.
    {"**"}Quick match{"**"} starts one against the computer, which only you see. `/play` brings these buttons back at any time.
    -# Admins: **Set up** chooses the language, the pace and the channels for matches.

commands-play =
    .find = `/play` has every way to play
