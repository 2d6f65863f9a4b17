command-challenge = challenge
    .about = Challenge a friend, anyone in the channel, or the computer
option-challenge-opponent = opponent
    .about = Whom to challenge. Leave it out for anyone; pick this bot for the computer
option-challenge-army = army
    .about = A preset for both sides, or your own saved army or army code
option-challenge-pace = pace
    .about = How long a turn may take
option-challenge-level = level
    .about = How well the computer plays
option-challenge-friendly = friendly
    .about = Leave both ratings as they are
option-challenge-computer_army = computer_army
    .about = The computer's army: a preset, your saved army or a friend's code

button-accept = Accept
button-bring-army = Choose my army
button-accept-army = Accept with this army
button-decline = Decline
button-withdraw-all = Withdraw them all
button-thread = Play in a thread
button-rematch = Rematch
button-next-level = Next level: { $level }
button-solo = Play the computer

menu-armies = See other armies

challenge = ⚔️ { $opponent }, **{ $name }** challenges you to Blightwood.
    .open = ⚔️ **{ $name }** challenges anyone to Blightwood.
terms-mirror = Both sides get the **{ $army }** army.
    .map = Both sides get the **{ $army }** army, on the small map.
    .random = Both sides get the same **random** army, made when the match starts.
terms-own-armies = The challenger brings a **custom army**, hidden until the first board. To accept, press **Choose my army** and pick a preset or one of your own.
    .friendly = The challenger brings a **custom army**, hidden until the first board. **Choose my army** shows you the presets and your own armies; **Accept** alone gives you **{ $army }**.
    .rematch = The challenger brings the same **custom army** again. **Accept** gives you your own army from that match, and **Choose my army** any other.
terms-unrated = unrated
terms-thread = in a thread
terms-lapses = lapses { $when }
challenge-closed =
    .accepted = The challenge from **{ $name }** was accepted.
    .moved = The challenge from **{ $name }** was accepted. The match is in { $channel }.
    .declined = The challenge from **{ $name }** was declined.
    .withdrawn = **{ $name }** withdrew the challenge.
    .lapsed = The challenge from **{ $name }** has lapsed.
    .unfit = The challenge from **{ $name }** is closed: the heroes have changed, and its army is no longer allowed. `/army` shows its owner what to mend.
    .forbidden = The challenge from **{ $name }** is closed: the server's settings no longer allow it.
    .erased = This challenge is no longer open.
challenges-withdrawn = Your open challenges are withdrawn.
challenge-reply-only = -# I am not a member here, so I can write only in answer to a tap or a command. Your opponent needs to install nothing.
rematch-sent = You have asked for a rematch. If your opponent agrees in time, the board comes here.
ask-army = **{ $army }** would be your army, against a custom one that stays hidden until the first board. You play north, so on the board it stands turned round. `/army` builds one of your own.
    .changed = ⚠️ This army has changed since you looked at it. Here it is as it is now.
army-size = { $count ->
        [one] 1 hero
       *[other] { $count } heroes
    }
army-code-hidden = Your army code is read. Nobody sees it before the first board.
ask-thread = A match was already running in this channel. While the challenge is open, you can play in a thread instead.
wrong-channel = Matches are not played in this channel. Go to { $channels }.
thread-name = { $south } vs { $north }
    .plain = Blightwood match
thread-made = Your match is in { $channel }.
    .too-slow = Discord is not making new threads just now, so your match is in this channel.
permission =
    .view-channel = View Channel
    .send-messages = Send Messages
    .send-messages-in-threads = Send Messages in Threads
    .attach-files = Attach Files
    .embed-links = Embed Links
    .connect = Connect
    .create-public-threads = Create Public Threads

refusal-channel-busy = A match is already running here. Wait for it to end, or use another channel.
refusal-challenge-gone = That challenge is no longer open. Make a new one with `/challenge`.
refusal-challenge-closed = That challenge is no longer open: { $how ->
        [accepted] **{ $name }** accepted it first
        [declined] **{ $name }** declined it
        [withdrawn] **{ $name }** withdrew it
        [unfit] the heroes have changed, and the army of **{ $name }** is no longer allowed
        [forbidden] the server's settings no longer allow it
       *[lapsed] it has lapsed
    }. Make a new one with `/challenge`.
refusal-rematch-already-asked = You have already asked for this rematch. It starts when your opponent accepts, or presses **Rematch** too.
refusal-rematch-started = That rematch has already begun. `/matches` leads to it.
refusal-thread-already-chosen = You have already chosen a thread for that challenge.
refusal-too-many-computer-matches = You have { $limit } matches against the computer, which is the limit. Finish or `/surrender` one; `/matches` lists them.
refusal-player-is-paired = One of you is in a live match that came from a seek. Accept this challenge when that match ends.
refusal-own-challenge = That is your own challenge. Wait for an opponent, or withdraw it with **Decline**.
refusal-not-challenged = That is not your challenge to answer. Make your own with `/challenge`.
refusal-too-many-challenges = You have { $limit } open challenges, which is the limit. Withdraw one with **Decline**, or let it lapse.

refusal-self-challenge = You cannot challenge yourself. Pick a friend, or pick me to play the computer.
refusal-bot-challenge = Other bots cannot play. Pick a person, or pick me to play the computer.
refusal-level-needs-computer = `level` is for matches against the computer. Leave it out, or pick me as the opponent.
refusal-army-needs-computer = `computer_army` is for matches against the computer. Leave it out, or pick me as the opponent.
refusal-map-changed = That match cannot be played again: its army and map are no longer a preset here. Start another with `/challenge`.
refusal-missing-permissions = I lack a permission that a match here needs: **{ $names }**. Ask an admin to grant it, or use another channel.
refusal-thread-failed = Discord did not let me make a thread. Try again, or ask an admin to check my Create Public Threads permission.
refusal-thread-locked = This thread is locked, so the match could not be played here. Ask a moderator to unlock it, or use another channel.
refusal-not-in-thread = I am not a member of this private thread, so I could not post its boards. Mention me here to add me, then try again.
refusal-thread-archives-too-soon = This thread is archived after an hour of quiet, and a daily turn takes longer. Set **Hide After Inactivity** to a day or more, or use another channel.

commands-challenges =
    .find =
        `/challenge` a friend or the computer
        You can play me in a DM too, or add me to your account to play in any chat.
