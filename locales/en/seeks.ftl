command-seek = seek
    .about = Find an opponent on this server, or on any other
option-seek-pace = pace
    .about = How long a turn may take. Leave it out for any pace but daily
option-seek-army = army
    .about = A preset for both sides. Leave it out for any
option-seek-scope = scope
    .about = Where your opponent may come from
scope-server =
    .choice = This server
scope-everywhere =
    .choice = Everywhere: any server or DM

button-withdraw-seek = Withdraw
    .other = Withdraw the other seek
button-avoid = Avoid this opponent
    .undo = Undo
button-avoided = Players I avoid

menu-avoided = Stop avoiding…

seek-card = 🔎 **{ $name }** seeks an opponent for Blightwood.
    .returned = 🔎 { $player }, your opponent did not play the match, so you are back at the head of the queue.
seek-terms = Seek: { $pace } · { $army } · lapses { $when }
    .any-pace = any pace but daily
    .any-army = any preset army
    .army = the **{ $army }** army
seek-length = The match takes { $length }.
    .any-army = Unless the opponent seeks another army, it is **{ $army }**, and takes { $length }.
seek-waiting =
    .server = You joined this server's queue. To meet players of other servers, seek with `scope:everywhere`.
    .everywhere = You joined the queue for all servers. An opponent from elsewhere learns only your display name and rating.
    .here = If the seek is taken, the match starts here by itself, and I will mention you on your turn.
    .in-thread = If the seek is taken, the match starts by itself, in a thread of this channel, and I will mention you on your turn.
    .in-dm = If the seek is taken, the match starts by itself, in your DM with me.
    .live = Play the computer while you wait: you keep your place, and the seek does not lapse while you are making moves.
    .daily = You need not stay. You can play the computer meanwhile, and keep your place.
    .other = -# You had also made another. { $terms }
seek-found = I found you an opponent. Your match is in { $channel }.
    .in-dm = I found you an opponent. Your match is in your DM with me: { $channel }.
seek-closed =
    .taken = This seek was taken.
    .withdrawn = This seek was withdrawn.
    .card = This card is closed. `/seek` finds an opponent.
    .lapsed = This seek has lapsed. `/seek` makes a new one.
    .busy = This seek is closed: its player has begun another match.
    .forbidden = This seek is closed: this server's settings no longer allow it here.
    .unfit = This seek is closed: its army is no longer a preset. `/seek` makes a new one.
    .gone = This seek is no longer open.
seek-told =
    .lapsed = { $player }, your seek has lapsed with no opponent found. `/seek` makes a new one.
    .forbidden = { $player }, your seek is closed: this server's settings no longer allow it here.
    .unfit = { $player }, your seek is closed: its army is no longer a preset. `/seek` makes a new one.

avoid-added = No seek will pair you with **{ $name }** again. They are not told.
avoid-removed = You no longer avoid that player.
avoid-list = { $count ->
        [one] You avoid one player.
       *[other] You avoid { $count } players.
    } Choose a name to take it off the list.
    .empty = You avoid nobody.
    .since = Since match { $match }

refusal-seek-needs-preset = A seek gives both sides the same preset: { $presets }. Choose one, or leave `army` out for any. For an army of your own, use `/challenge`.
refusal-seek-needs-server = `scope:server` works only on a server that has added me. Leave `scope` out to seek everywhere.
refusal-seeks-stay-on-server = This server has turned off matches with other servers. Seek on this server, or use `/seek` in your DM with me.
refusal-seek-too-soon = You left several matches from seeks before any real play, and your opponents waited for nothing. You can seek again in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h
    }. `/challenge` still works.
refusal-too-many-unplayed = You have { $limit } matches from seeks in which you have not yet moved. Play a turn in one before you seek again; `/matches` lists them.
refusal-seek-gone = That seek is not available. Make your own with `/seek`.
refusal-not-paired = I could not pair you through that card. `/seek` finds you the next opponent who fits.
refusal-already-playing-live = You are already in a live match against a person; `/matches` leads to it. Finish it first, or seek with `pace:daily`.
refusal-seek-paired = That seek has been taken, and you are in its match. `/matches` leads to it.
refusal-own-seek = That is your own seek. Wait for an opponent, or press **Withdraw**.
refusal-not-your-seek = Only its maker can withdraw a seek. Make your own with `/seek`.
refusal-nobody-to-avoid = That match has no opponent whom you could meet again.
refusal-avoid-list-full = You avoid { $limit } players, which is the limit. Take one off the list first.

setting-seeks = Seeks between servers: { $seeks ->
        [on] allowed
       *[off] not allowed
    }
button-seeks =
    .on = Allow seeks between servers
    .off = Keep seeks to this server

commands-seeks =
    .find = `/seek` any opponent
