banner-turn = turn { $turn }
banner-passes = passes { $count }/{ $limit }
banner-quiet = quiet { $count }/{ $limit }
banner-to-move = to move
banner-won = wins
banner-draw = draw
banner-void = no result
alt-board = The board at turn { $turn }.
alt-preview = The board after this action.
    .unblocked = The board after this action, if no blow is blocked.
alt-map = The map is { $files } by { $ranks }.
    .without = The map is { $files } by { $ranks }, without { $tiles }.
    .only = The map has only the tiles { $tiles }.
alt-key = After each tile come HP and facing.
# What stands between a unit's name, its HP and its facing.
alt-separator = {" "}
alt-dangers = Threats: { $units }.
    .none = No threats.
alt-tiles =
    .safe = Safe moves: { $tiles }.
    .hurt = Can be hurt on: { $tiles }.
    .deadly = Can die or lose on: { $tiles }.

state-hp = { $hp } HP
state-named = { $name } { $hp } HP
state-facing = facing { compass }
state-held = { $status } from { $holder }
state-holds = focusing on { $tiles }

told-move = → { $to }
    .after = goes to { $to }
told-face = faces { compass }
told-hit = hits { $foe } { $foe_at }{ blow-angle } for { $damage }
    .more = { $foe } { $foe_at }{ blow-angle } for { $damage }
told-kill = kills { $foe } { $foe_at }{ blow-angle } with { $damage }
    .more = { $foe } { $foe_at }{ blow-angle } with { $damage }
told-blocked = strikes { $foe } { $foe_at }{ blow-angle } and is blocked
told-roll = block { $chance }%, rolled { $roll }
    .hidden = block { $chance }%
told-ally = friendly fire
told-heal = heals { $foe } { $foe_at } for { $amount }
    .more = { $foe } { $foe_at } for { $amount }
told-poison = poisons { $foe } { $foe_at }{ told-loss }
    .more = { $foe } { $foe_at }{ told-loss }
told-loss = { $damage ->
        [0] {""}
       *[other] {" "}for { $damage }
    }
told-paralyse = paralyses { $foe } { $foe_at }
    .more = { $foe } { $foe_at }
told-armour = armours { $foe } { $foe_at }
    .more = { $foe } { $foe_at }
told-barrier = puts a barrier on { $foe } { $foe_at }
    .more = { $foe } { $foe_at }
told-summon = raises { $foe } on { $tiles }
told-miss = attacks { $to } to no effect
    .unaimed = uses its attack to no effect
told-immune = { $reason ->
        [barrier] a barrier shields { $foe } { $foe_at }
       *[other] { $foe } { $foe_at } is immune
    }
told-focus-lost = { $foe } { $foe_at } loses focus
    .remark = focus broken
told-barrier-lost = { $foe } { $foe_at } leaves the barrier
told-stun = +{ $turns } rest
told-sickened = poison takes { $damage } from { $foe } { $foe_at }
    .more = { $damage } from { $foe } { $foe_at }
    .remark = poison takes { $damage }
told-time-out = time runs out
told-pass = { $side ->
        [south] South
       *[north] North
    } passes
told-wait = { $side ->
        [south] South
       *[north] North
    } has no unit ready, and waits
