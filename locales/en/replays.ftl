command-record = record
    .about = Get a match as a text file
option-record-match = match
    .about = The match's number. Leave it out for the latest here, or in your thread
command-replay = replay
    .about = Step through a finished match, or get it as a GIF
option-replay-match = match
    .about = The match's number. Leave it out for the latest here, or in your thread

button-replay = Replay
button-record = Record
button-gif = GIF
button-share = Share
button-turning-point = Turning point

record = The match as text. `blightwood replay { $file }` checks every turn and roll, and draws it.
    .running = The match so far, in { $file }. The dice's seed is added only when it ends.
replay = **Match { $match }** · turn { $turn } of { $turns }
    .opening = **Match { $match }** · the opening position
    .gif = Replay of match { $match }
replay-turning = The turning point of match { $match }: turn { $turn }
    .none = No single turn decided match { $match }. Here is turn { $turn }
replay-shared = { $name } shared a match: { $south } against { $north }.
replay-banner = played
    .first = moves first

refusal-log-damaged = The stored turns of match { $match } are damaged, and cannot be shown. `/board` still shows its position.

refusal-unknown-match = I know no such match that you played or can see. Pick one from the list in the `match` option.
refusal-still-running = That match is still running. `/log` shows its turns so far.
refusal-not-yours-to-share = That match was played in another channel, so only its players can share it here. You can share it where it was played.
refusal-read-only-channel = You cannot write in this channel, so I will not post here for you. Share it in another.
refusal-already-shared = That has been shared in this channel already, or is on its way. It is posted only once.
refusal-share-failed = Discord did not take the post. Press **Share** again in a moment.

commands-replays =
    .watch =
        `/replay` in pictures
        `/record` as a file
