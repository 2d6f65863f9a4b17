button-match-menu = Match…
button-log = Turns so far
button-offer-draw = Offer a draw
button-ask-surrender = Surrender…

menu-match = Choose a match
menu-open = Open a match of this channel
menu-continue = Continue a match here
match-option = Match { $match } · { $south } vs { $north }
    .detail = Turn { $turn } · { $name } to move
ask-match =
    .show = You have several matches here. Which one? Your typed commands will go to it.
    .threads = You have several matches in this channel's threads. Which one?
    .surrender = You have several matches here. Which one do you want to surrender?
    .draw = You have several matches here. In which one do you offer or accept a draw?
    .abort = Several matches are running here. Which one do you want to stop?

board-shrunk = -# Turn { $turn }
boards-come-here = When you have an opponent, your boards will come here.
notice-moved = 📦 I can no longer post where you were playing this match, so it goes on here. All that was played stands.
prompt-out-of-reach = ⏸️ I cannot reach the channel of **{ $name }**, so their clock waits. Unless they go on somewhere else, the match ends { $when }.
advice-reply-only = -# I am not a member here, so I can post only for a short while after a tap. If a board is missing, tap any button of the last one: your clock waits until you have seen the position. **DM me my turns** lets me tell you when a turn waits for you.
advice-dm-fallback = -# If I can no longer post here, your side of this match goes on in your DM with me.
advice-notify = -# `/notify` can send you a DM when it is your turn.
abort-sent-away = That match was not arranged on this server alone, so it is not this server's to close. It is no longer shown here, and whoever played from here is asked to go on in a DM.

refusal-which-match = You have several matches here, and I cannot be sure which you mean, so nothing was played. Tap a button of its board, or choose it in `/matches`, and then try again.
refusal-not-stranded = That match has a place again. `/matches` leads to it.
refusal-wrong-channel = Matches are not played in this channel. Go to <#{ $channel }>.
refusal-dms-closed = Such a match needs me to write to you first, and Discord did not let me send you a DM. Allow direct messages from me, or ask on a server that has me. A live match can also be played in a DM with me.
refusal-nobody-else-here = Only you and I are in this DM. Leave out `opponent` to play the computer, or challenge your friend on a server or in your DM with them.
refusal-replies-are-private = Discord shows my answers here to you alone, so nobody could accept a challenge. Ask an admin for the Use External Apps permission, or play in a DM. You can still play the computer here: give a `level`.
refusal-opponent-out-of-reach = I can no longer reach that opponent. `/challenge` starts a new match.
refusal-rematch-asked-once = You have already offered this rematch, and an opponent who plays elsewhere is asked only once. They can still press **Rematch** themselves.
