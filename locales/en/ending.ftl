verdict =
    .deaths = 🏆 { $first } wins: { $second } has no living hero left.
    .paralysis = 🏆 { $first } wins: every living hero of { $second } is paralysed.
    .goal = 🏆 { $first } wins against { $second }: the battle’s goal decided it.
    .surrender = 🏆 { $first } wins: { $second } surrenders.
    .absence = 🏆 { $first } wins: { $second } let three turns in a row run out.
    .idleness = 🏆 { $first } wins: { $second } let eight turns of the match run out.
    .forfeit = 🏆 { $first } wins: { $second } forfeits.
    .both-out = 🤝 { $first } and { $second } draw: on both sides, every living hero is dead or paralysed.
    .passes = 🤝 { $first } and { $second } draw: six passes in a row.
    .quiet = 🤝 { $first } and { $second } draw: 30 turns with no blow at an enemy.
    .length = 🤝 { $first } and { $second } draw: nobody has won in 400 turns.
    .agreement = 🤝 { $first } and { $second } agree to a draw.
    .abandoned = The match is closed with no result: { $first } and { $second } have both left.
    .aborted = A moderator closed the match of { $first } and { $second } with no result.
    .no-show = The match of { $first } and { $second } is closed with no result: one of them never played.
    .ruling = 🏆 { $first } wins against { $second } by an organiser’s ruling.
    .ruled-draw = 🤝 { $first } and { $second } draw by an organiser’s ruling.
    .double-loss = { $first } and { $second } both lose by an organiser’s ruling.
    .unreachable = The match of { $first } and { $second } is closed with no result: I could not post its board.
ending-score = Score between them: { $south } **{ $wins } – { $losses }** { $north }{ $draws ->
        [0] {""}
        [one] , and one draw
       *[other] , and { $draws } draws
    }
ending-ratings = Ratings: { $ratings }
    .global = Global ratings: { $ratings }
ending-unrated = This match was unrated.
ending-unscored = There was no fighting, so this match earned no points in the arena.
ending-blocks = Blocks: { $sides }
ending-luck = { $mark } { $blocks } of { $rolls } ({ $expected } expected)
chart-hp = HP by turn
    .turning = Turning point: turn { $turn }

# The result card. A reason is at most about 36 characters, and a feat two lines of 24.
result-headline = { $name } wins
    .draw = Draw
    .void = No winner
result-reason =
    .deaths = no living enemy is left
    .paralysis = every living enemy is paralysed
    .goal = decided by the battle’s goal
    .surrender = by surrender
    .absence = three turns in a row ran out
    .idleness = eight turns ran out
    .forfeit = by forfeit
    .both-out = both sides are out
    .passes = six passes in a row
    .quiet = 30 turns with no blow
    .length = 400 turns were played
    .agreement = by agreement
    .abandoned = both players left
    .aborted = closed by a moderator
    .no-show = a player never came
    .ruling = by an organiser’s ruling
    .double-loss = both lose by a ruling
    .unreachable = the board could not be posted
result-hero = Hero of the match
    .feat =
        { $damage } damage dealt
        { $kills ->
            [0] no kills
            [one] 1 kill
           *[other] { $kills } kills
        }
