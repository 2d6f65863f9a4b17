command-board = board
    .about = Show this channel's board, as a picture or as text
command-matches = matches
    .about = List the matches being played on this server
command-log = log
    .about = Show the turns of this channel's match

button-as-text = As text
button-earlier = Earlier
button-latest = Latest

matches = { $count ->
        [one] **One match is being played**
       *[other] **{ $count } matches are being played**
    }
matches-line = { $south } vs { $north } · turn { $turn } · { $link }
    .yours = **Your turn** · { $south } vs { $north } · turn { $turn } · { $link }
matches-none = No match is being played where you can see it. Start one with `/challenge`.
log-empty = No turn has been played yet.
