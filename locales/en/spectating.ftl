command-board = board
    .about = Show this channel's board, as a picture or as text
command-matches = matches
    .about = List your matches, and those being played on this server
command-log = log
    .about = Show the turns of this channel's match

button-as-text = As text
button-earlier = Earlier
button-latest = Latest

matches = { $count ->
        [one] **One match is being played**
       *[other] **{ $count } matches are being played**
    }
    .own = { $count ->
        [one] **You are playing one match**
       *[other] **You are playing { $count } matches**
    }
matches-line = Match { $match } · { $south } vs { $north } · { $pace } · turn { $turn } · { $link }
    .yours = **Your turn** · Match { $match } · { $south } vs { $north } · { $pace } · turn { $turn } · { $link }
    .stranded = ⚠️ Match { $match } · { $south } vs { $north } · { $pace } · turn { $turn } · **I cannot post your boards.** Continue it here with the menu below, or you will forfeit.
matches-none = No match is being played where you can see it. Start one with `/challenge`.
    .own = You are playing no match. Start one with `/challenge`.
log-empty = No turn has been played yet.

card-dead = **{ $name }** has died since that board.
card-waiting = It is { $name }'s turn.
