verdict =
    .deaths = 🏆 { $first } wins: { $second } has no living hero left.
    .paralysis = 🏆 { $first } wins: every living hero of { $second } is paralysed.
    .surrender = 🏆 { $first } wins: { $second } surrenders.
    .absence = 🏆 { $first } wins: { $second } let three turns in a row run out.
    .both-out = 🤝 { $first } and { $second } draw: on both sides, every living hero is dead or paralysed.
    .passes = 🤝 { $first } and { $second } draw: six passes in a row.
    .quiet = 🤝 { $first } and { $second } draw: 30 turns with no blow at an enemy.
    .agreement = 🤝 { $first } and { $second } agree to a draw.
    .abandoned = The match is closed with no result: { $first } and { $second } have both left.
    .aborted = A moderator closed the match of { $first } and { $second } with no result.
    .unreachable = The match of { $first } and { $second } is closed with no result: I could not post its board.
ending-score = Score between them: { $south } **{ $wins } – { $losses }** { $north }{ $draws ->
        [0] {""}
        [one] , and one draw
       *[other] , and { $draws } draws
    }
ending-ratings = Ratings: { $ratings }
ending-unrated = This match was unrated.
ending-blocks = Blocks: { $sides }
ending-luck = { $mark } { $blocks } of { $rolls } ({ $expected } expected)
chart-hp = HP by turn
    .turning = HP by turn · turning point: turn { $turn }
