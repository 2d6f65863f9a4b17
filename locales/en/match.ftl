command-surrender = surrender
    .about = Give up the match
command-draw = draw
    .about = Offer a draw, or accept one
command-abort = abort
    .about = For moderators: close this channel's match with no result

button-back = Back
button-cancel = Cancel
button-surrender = Surrender
button-play-on = Play on
button-accept-draw = Accept the draw

menu-more = More…

match-begins = **Match { $match }** · { $south } vs { $north } · { $terms }
dice-hash = Dice hash: `{ $hash }`
dice-seed = Dice seed: `{ $seed }`
prompt = **Turn { $turn }** · { $mark } { $player } to move · ⏳ { $deadline }
    .waiting = **Turn { $turn }** · { $mark } { $player } to move · the clock starts once they are shown the position
    .elsewhere = **Turn { $turn }** · { $mark } { $player } to move · their time runs out { $deadline } at the earliest
prompt-computer = **Turn { $turn }** · { $mark } { $player } is thinking…
prompt-first = Tap one of your units below. Nothing is played until you confirm it.
prompt-last-chance = ⚠️ If this turn also runs out with nothing done, you forfeit the match.
    .void = ⚠️ If this turn runs out with nothing done, the match is closed with no result.
prompt-draw = 🤝 { $mark } { $side ->
        [south] South
       *[north] North
    } offers a draw, until the end of turn { $turn }.
prompt-length = If nobody has won by the end of turn { $turn }, the match is a draw.
prompt-passes = { $left ->
        [one] One more pass draws the match.
       *[other] { $left } more passes in a row draw the match.
    }
prompt-quiet = { $left ->
        [one] One more turn with no blow at an enemy draws the match.
       *[other] { $left } more turns with no blow at an enemy draw the match.
    }
notice-downtime = ⏸️ The bot was unavailable for a while. All that was played stands, and the clock starts afresh.
    .daily = ⏸️ The bot was unavailable for a while. All that was played stands, and the time lost is given back.
notice-barred = ⚠️ I could not post in this channel, so this board is late. An admin can mend it: unlock the thread, or give me View Channel, Send Messages (in threads too), Attach Files and Embed Links.
    .dm = ⚠️ Discord did not let me write to you, so this board is late. Allow direct messages from me, or use `/board` here whenever a board is missing.
notice-bare = The picture could not be sent, so here is the board in words.
notice-blocked = Discord would not show my answer, perhaps because of this server's AutoMod. `/board` shows how the match stands.
too-slow = That took me too long. Press the button again.
reminder = ⏰ { $player }, your turn runs out { $deadline }. `/board` shows the position.
cancelled = Nothing was changed.
done = Done.
fault = Something went wrong on my side. `/board` shows how the match stands; try again from there.
ask-surrender = Surrender this match? It counts as a loss, and cannot be undone. { $stake ->
        [rated] The match is rated, so your rating is at stake.
        [early] No rating is at stake until each side has played two turns and there has been some fighting.
       *[unrated] The match is unrated.
    }
draw-offered = 🤝 { $other }, **{ $name }** offers a draw. The offer stands until the end of turn { $turn }.
draw-closed = -# The offer of a draw no longer stands.
    .accepted = -# The offer of a draw was accepted.
draw-sent = Your offer of a draw is on its way to your opponent.

refusal-game-over = That match is over. `/play` starts a new one.

refusal-no-match = No match is running in this channel. Start one with `/play` or `/challenge`, or find one with `/matches`.
refusal-not-playing = You are not playing in this match. Watch it with `/board` and **Inspect**, or start your own with `/challenge`.
refusal-not-your-turn = It is **{ $name }**'s turn. I will mention you when it is yours.
refusal-computer-is-thinking = It is the computer's turn. I will mention you when it is yours.
refusal-outdated = The match moved on before that arrived, so nothing was played. Check `/board`, and try again.
refusal-repeated = That was already done.
refusal-draw-already-offered = Your offer of a draw still stands. Play on, unless your opponent accepts.
refusal-no-draw-offer = That offer no longer stands. `/draw` makes a new one.
refusal-own-rated-match = You cannot abort your own match once there has been fighting in it. Ask another moderator, or use `/draw` or `/surrender`.
refusal-own-tournament-match = You cannot abort your own tournament match. Ask another moderator, or use `/surrender`.
refusal-computer-plays-on = The computer plays every match to its end. `/surrender` leaves it, and costs no rating.
refusal-bad-position = That was **not done**: it would lead to an impossible position, which is a fault on my side. The match is as it was. Play something else, and tell the bot's host.
refusal-match-damaged = The stored data of match { $match } is damaged, so it is closed with no result. `/play` starts a new one.
refusal-store-failed = That was **not done**: I could not use my database ({ store-cause }). Nothing changed, and it will not cost you a turn. Try again soon, and tell the bot's host if it goes on.

refusal-text-too-long = That text is too long. The limit is { $limit } characters.
refusal-moderators-only = `/abort` needs the Manage Messages, Timeout Members or Manage Server permission. A player can `/surrender` or offer a `/draw`.
refusal-busy = I am still working on your last request. It will be here in a moment.
refusal-overloaded = I am very busy, and live matches come first. Try this again in a minute.
refusal-unknown-control = That button no longer works. `/board` shows a match as it stands, and `/help` lists all that I can do.
refusal-stopping = I am restarting, so that was not done. Try again in a minute: no clock runs while I am away.

commands-turn =
    .play =
        `/move` `/attack` `/face` `/end`
        `/draw` `/surrender`
        `/attack target:f6 face:N` is a whole turn in one command.
    .watch =
        `/matches` being played
        `/board` as it is now
        `/log` of the turns, in words
    .admins = `/abort` closes a match
