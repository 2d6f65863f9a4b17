command-tournament = tournament
    .about = Run or follow a tournament on this server
command-tournament-create = create
    .about = Open a tournament in this channel (organisers)
option-tournament-create-name = name
    .about = What the tournament is called
option-tournament-create-format = format
    .about = How players are paired. By default, Swiss
option-tournament-create-pace = pace
    .about = How long a turn may take
option-tournament-create-army = army
    .about = One preset for everybody, or "own" for each player's own army
option-tournament-create-rounds = rounds
    .about = How many rounds a Swiss has. By default, as many as the field needs
option-tournament-create-starts = starts
    .about = Such as "in 2h", "20:00 UTC" or "saturday 18:00 UTC+3". If empty, you press Start
command-tournament-standings = standings
    .about = Show a tournament's standings or bracket
option-tournament-standings-name = name
    .about = Which tournament. By default, the server's latest
command-tournament-export = export
    .about = Get a tournament's table as a CSV file
option-tournament-export-name = name
    .about = Which tournament. By default, the server's latest
command-tournament-result = result
    .about = Set or correct a player's result (organisers)
option-tournament-result-player = player
    .about = Either player of the match
option-tournament-result-outcome = outcome
    .about = How the match ends for that player
option-tournament-result-round = round
    .about = Which round. By default, that of the player's latest match
option-tournament-result-name = name
    .about = Which tournament, if there are several
command-tournament-remove = remove
    .about = Take a player out of a tournament (organisers)
option-tournament-remove-player = player
    .about = Whom to remove. They forfeit the match that they are playing
option-tournament-remove-name = name
    .about = Which tournament, if there are several
command-tournament-restore = restore
    .about = Let a removed player join again (organisers)
option-tournament-restore-player = player
    .about = Whose removal to lift
option-tournament-restore-name = name
    .about = Which tournament, if there are several
command-tournament-pause = pause
    .about = Hold back the next round. Running matches go on (organisers)
option-tournament-pause-name = name
    .about = Which tournament, if there are several
command-tournament-resume = resume
    .about = Go on after a pause (organisers)
option-tournament-resume-name = name
    .about = Which tournament, if there are several
command-tournament-cancel = cancel
    .about = End a tournament with no winner (organisers)
option-tournament-cancel-name = name
    .about = Which tournament, if there are several

format-swiss = Swiss
    .choice = Swiss: equal scores meet, and nobody is knocked out
format-knockout = Knockout
    .choice = Knockout: the loser of each match is out
format-round-robin = Round robin
    .choice = Round robin: everyone meets once (up to 20 players)
outcome-win = win
    .choice = This player wins
outcome-draw = draw
    .choice = A draw
outcome-loss = loss
    .choice = This player loses
outcome-both-lose = both lose
    .choice = Both players lose

tournament-button =
    .join = Join
    .leave = Leave
    .start = Start
    .standings = Standings
    .bracket = Bracket
    .matches = Matches
    .forfeit = Forfeit the match
    .confirm = Confirm
    .keep = Keep it
tournament-own-armies = own armies
    .choice = Own armies: each player registers one
    .typed = own custom

## The public message

tournament-rounds = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
tournament-army = army: { $army }
tournament-open = Press **Join** to play. An organiser starts the tournament with **Start**.
    .timed = Press **Join** to play. It starts { $time } ({ $countdown }), or when an organiser presses **Start**.
tournament-entered = **Players ({ $count } of { $limit }):** { $names }
    .nobody = Nobody has joined yet. There is room for { $limit }.
tournament-more = and { $count } more
tournament-state =
    .starting = The first round is being paired.
    .playing = **Round { $round } of { $rounds }.** Matches left: { $count }.
    .break = **Round { $round } of { $rounds } is over.** The next begins { $countdown }.
    .paused = ⏸️ Paused: round { $next } waits for an organiser.
    .finished = **The tournament is over.**
    .cancelled = **The tournament was cancelled.**
tournament-more-matches = …and { $count } more under **Matches**.
tournament-match = { $south } vs { $north }
    .waiting = starting soon
    .none = No match of this tournament is being played now.
tournament-key =
    .swiss = A win or a bye is 1 point, a draw ½. Ties go by Buchholz (BH: the opponents' points), then Sonneborn-Berger (SB: the points of those beaten, and half of those drawn with).
    .round-robin = A win is 1 point, a draw ½. Ties go by Sonneborn-Berger (SB: the points of those beaten, and half of those drawn with).
    .knockout = A draw is replayed with the first move swapped. After a second draw, the higher seed goes through.
tournament-own-line = Your place: { $rank }. Points: { $points }.

## Pictures

tournament-picture = Tournament
    .round = Round { $round } of { $rounds }
    .finished = Final results
    .cancelled = Cancelled
    .places = Showing { $from }–{ $to } of { $count }
    .part = Part { $part } of { $parts }
    .player = Player
    .points = Pts
    .buchholz = BH
    .sonneborn-berger = SB
    .bye = bye
    .scored = Points: { $points }
tournament-stage = Round { $round }
    .quarter = Quarter-finals
    .semi = Semi-finals
    .final = Final
tournament-alt =
    .won = { $winner } beats { $loser }
    .bye = { $name } has a bye
    .neither = { $south } and { $north } are both out
tournament-status =
    .active = playing
    .withdrawn = withdrew
    .absent = absent
    .left = left the server
    .removed = removed

## In a match's thread

tournament-thread = R{ $round }: { $south } vs { $north } · { $name }
    .plain = Round { $round }, board { $board }
tournament-greeting = ⚔️ **{ $name }**, round { $round }: { $south } moves first against { $north }. Whoever lets their first two turns run out forfeits.
    .after-draw = This match replays a draw, with the first move swapped. After a second draw, the higher seed goes through.
    .after-void = An earlier match of this pair was closed with no result. It is started again only once.
    .no-thread = Discord gave me no thread, so the match is played in this channel.
    .stand-in = The heroes or presets have changed, so { $player } plays **{ $army }**.

## Notices

tournament-notice =
    .started = ▶️ { $by } started **{ $name }**.
    .removed = 🚫 { $by } removed { $player } from **{ $name }**.
    .restored = ↩️ { $by } let { $player } join **{ $name }** again.
    .ruled = ⚖️ { $by } set a result in round { $round } of **{ $name }**: { $result }.
    .paused = ⏸️ { $by } paused **{ $name }**. Running matches go on, and the next round waits.
    .resumed = ▶️ { $by } resumed **{ $name }**.
    .cancelled = 🛑 { $by } cancelled **{ $name }**.
    .too-few = **{ $name }** did not start, as it has fewer than two players. Entries stay open until an organiser presses **Start**.
    .round = 🔔 **{ $name }**: round { $round } of { $rounds } is paired. Each player is called to their match.
    .bye = Without a match in this round: { $players }.
    .link = [Table and matches]({ $link })
    .absent = { $player }, you missed your match, so you will not be paired again in **{ $name }**. Press **Join** to come back.
    .left = { $player } has left the server, and forfeits round { $round } of **{ $name }**.
    .two-draws = **{ $name }**, round { $round }: after a second draw, { $player } goes through as the higher seed.
    .two-voids = **{ $name }**, round { $round }: a second match was closed with no result, so it is scored: { $result }.
    .won = 🏆 { $players } wins **{ $name }**!
    .shared = 🏆 { $players } share first place in **{ $name }**!
    .no-winner = **{ $name }** has ended with no winner.
tournament-result =
    .won = { $winner } beats { $loser }
    .draw = { $south } and { $north } draw
    .neither = { $south } and { $north } both lose

## Private replies

tournament-joined = You have joined **{ $name }**. I will ping you when your match begins.
    .late = You are in **{ $name }**, and will be paired from the next round.
    .back = You are back in **{ $name }**, and your match goes on.
    .army = Your army is registered as it is now. Nobody sees it before your first board.
tournament-ask-army = Which army will you play in **{ $name }**? It is the same in every round. To build your own, use `/army`, then press **Join** again.
tournament-left = You have left **{ $name }**.
    .running = You have left **{ $name }**, and will not be paired again.
    .playing = Your match in { $channel } goes on: play it out, or forfeit it now.
    .forfeited = You have forfeited the match.
tournament-ask-cancel = Cancel **{ $name }**? Its running matches are closed with no result, and nobody wins it. This cannot be undone.
tournament-done = Done. I am announcing it in { $channel }.
tournament-export = The table of **{ $name }**, in order of rank.
tournament-titles = 🏆 Tournaments won ({ $count }): { $names }

## The CSV file. Excel expects the signs of its user's own language.

tournament-csv =
    .delimiter = ,
    .decimal = {"."}
    .rank = Rank
    .name = Name
    .handle = Account
    .seed = Seed
    .rating = Rating
    .points = Points
    .buchholz = Buchholz
    .sonneborn-berger = Sonneborn-Berger
    .wins = Wins
    .draws = Draws
    .losses = Losses
    .status = Status
    .finished = finished
    .out = knocked out
    .undecided = no result
    .forfeit = by forfeit
    .organiser = set by an organiser
    .two-draws = after two draws
    .two-voids = after two closed matches

## The words that `starts` may be typed with

tournament-time =
    .filler = in at on and a an next from now
    .minutes = m min mins minute minutes
    .hours = h hr hrs hour hours
    .days = d day days
    .weeks = w week weeks
    .today = today tonight
    .tomorrow = tomorrow
    .monday = monday mon
    .tuesday = tuesday tue tues
    .wednesday = wednesday wed
    .thursday = thursday thu thurs
    .friday = friday fri
    .saturday = saturday sat
    .sunday = sunday sun
    .am = am
    .pm = pm
    .utc = utc gmt z
    .moscow = msk
tournament-time-utc = No time zone was given, so I read it as UTC. Above, it is shown in your own.

refusal-no-tournament = There is no such tournament here. An organiser can open one with `/tournament create`.
refusal-unknown-tournament = I know no tournament called **{ $name }** here. Pick one from the list as you type.
refusal-which-tournament = Several tournaments are on: { $names }. Say which one with `name`.
refusal-bad-tournament-name = A tournament's name needs a visible character, and may have up to { $limit }.
refusal-tournament-name-taken = A tournament called **{ $name }** is already on. Choose another name.
refusal-too-many-tournaments = This server already has { $limit } unfinished tournaments. End one with `/tournament cancel`, or wait for one to finish.
refusal-bad-rounds = A Swiss has from 1 to { $limit } rounds. Leave `rounds` out, and I will choose.
refusal-rounds-are-for-swiss = Only a Swiss takes `rounds`: in the other formats, the number of players decides. Leave it out.
refusal-tournament-army = **{ $text }** is not a preset. Choose one for everybody ({ $presets }), or `own` for each player's own army.
refusal-tournament-channel = A tournament needs an ordinary text channel, where each match can get a thread. Create it in one.
refusal-tournament-permissions = To run a tournament here I need: **{ $names }**. Ask an admin to grant that, or use another channel.
refusal-organisers-only = That is for organisers: members with Manage Server or Manage Events.
refusal-tournament-over = This tournament is over. `/tournament standings` shows how it ended.
refusal-tournament-started = This tournament has already started.
refusal-tournament-not-started = This tournament has not started yet. An organiser starts it with **Start**.
refusal-tournament-full = This tournament is full: it takes { $limit } players.
refusal-too-few-entrants = A tournament needs at least two players. Press **Start** when more have joined.
refusal-entries-closed = This tournament has started, and only a Swiss takes late entries.
refusal-no-rounds-left = It is too late for that: the last round has been paired.
refusal-already-entered = You are already in this tournament.
refusal-not-entered = You are not playing in this tournament.
refusal-entry-barred = An organiser has removed you from this tournament. They can let you back with `/tournament restore`.
refusal-knocked-out = You have been knocked out of this tournament, and cannot rejoin it.
refusal-not-an-entrant = That player is not in this tournament. If you mean another, say which with `name`.
refusal-already-removed = That player has already been removed.
refusal-not-removed = That player has not been removed, so there is nothing to lift.
refusal-nothing-to-forfeit = Nothing was forfeited: that match is over, or you have rejoined.
refusal-already-paused = This tournament is already paused. `/tournament resume` goes on with it.
refusal-not-paused = This tournament is not paused.
refusal-no-such-pairing = That player has no match there, so there is no result to set. Check `player` and `round`.
refusal-same-result = That is the result already.
refusal-knockout-needs-winner = A knockout match cannot stay a draw. Name a winner, or let both lose.
refusal-bracket-moved-on = The bracket has moved past that match, so it can no longer be corrected. Set the result of a later match instead.
refusal-bad-start-time = I cannot read **{ $text }** as a time. Try `in 2h`, `20:00 UTC`, `saturday 18:00 UTC+3`, or a Discord timestamp.
refusal-start-time-past = I read that as { $time }, which has passed. Give a later time.
refusal-start-time-far = A tournament can be set to start up to { $days } days ahead. Give an earlier time, or leave `starts` out.

commands-tournaments =
    .find = `/tournament` for organisers; players press **Join**
