command-move = move
    .about = Move a unit
option-move-to = to
    .about = The tile to go to, such as f5
option-move-unit = unit
    .about = Its tile or name. Needed only if several units can go there
option-move-face = face
    .about = Then face this way, and end the turn
command-attack = attack
    .about = Attack, heal or cast with a unit
option-attack-target = target
    .about = The tile or the hero to aim at. Some heroes need none
option-attack-unit = unit
    .about = Its tile or name. Needed only if several units can attack there
option-attack-face = face
    .about = Then face this way, and end the turn
command-face = face
    .about = Turn a unit, and end your turn
option-face-direction = direction
    .about = N, E, S or W. On the public board N is up and E is right
option-face-unit = unit
    .about = Its tile or name. Not needed once a unit has acted this turn
command-end = end
    .about = End your turn, or pass

button-threats = Threats
    .hide = Hide threats
button-hint = Hint
button-stay = Stay
button-pass = Pass
button-end = End turn
button-do = Do it
button-keep-open = Do it, continue
button-flip = Flip board
button-zoom = Whole board
    .in = Close-up

menu-strikes = ⚔ Attack…
menu-moves = 👣 Move to…
menu-aims = 🎯 Aim at…
menu-places = From another tile…
menu-then = Then attack…
menu-steps = 👣 Then step away…

outdated = That was out of date, so nothing was played. This is the position now.
step-barred = The blow was blocked, so the way to { $to } stayed shut. It is still your turn.

panel-choose = Choose an attack or a move. You will see it before it is played.
    .move = Choose a move. You will see it before it is played.
    .attack = Choose an attack. You will see it before it is played.
    .unaided = Choose a move or an aim. You can add the other next, and nothing is played until you confirm.
    .other = **Back** leads to your other units.
panel-limit =
    .immobile = It never moves.
    .hemmed-in = It has nowhere to go.
    .unarmed = It has no attack.
    .poisoned = It is poisoned and cannot attack.
    .no-target = Its attack can do no good this turn.
panel-key = Risk in the enemy's next turn: ✅ safe · ⚠️ hurt · 💀 deadly
panel-left =
    .move = You can still move. Or end the turn: an arrow turns the unit that way first.
    .attack = You can still attack. Or end the turn: an arrow turns the unit that way first.
    .face = Now end the turn: an arrow turns the unit that way first. Keep its back from the enemy.
panel-stay = An arrow turns the unit and ends your turn. With no move and no attack, either way counts as a pass.
    .no-facing = **Pass** ends your turn with nothing done.
panel-confirm = **An arrow plays this**, turns the unit that way and ends your turn.
    .short = **An arrow** plays it.
    .final = **Do it** plays this and ends your turn.
    .unaided = **Do it** plays this and ends your turn. **An arrow** does too, and turns the unit that way.
    .may-stop = **An arrow plays this.** If the unit gets through, it turns that way and your turn ends.
    .if-blocked = **Do it** plays this; after a block the turn is still yours. **An arrow** plays it too; after a block the unit turns that way and the turn is over.
panel-clock = ⏳ { $deadline }
ask-sure = Is that what you meant?
ask-which = More than one unit can do that. Which one? It acts at once.
threats-side = { $when ->
        [now] This turn
       *[next] Next turn
    } { $side ->
        [south] South
       *[north] North
    } can hit:
    .none = { $when ->
            [now] This turn
           *[next] Next turn
        } { $side ->
            [south] South
           *[north] North
        } can hit nobody, as things stand.
threats-rest = -# Any other unit is safe. Only one unit acts in a turn, so the blows do not add up.
threats-own = Next turn the enemy can hit:
    .none = Next turn the enemy can hit none of your units.
danger-unit = Risk on { $at }: { $harms }.
    .safe = Safe on { $at }.
danger-either = { $to } or { $at }
danger-if-blocked = After a block, risk on { $at }: { $harms }.
    .safe = After a block, safe on { $at }.
danger-brief = risk: { $harms }
    .safe = safe
danger-damage = { $damage } damage
    .from = { $damage } damage ({ $foe } { $foe_at })
danger-death = death
danger-loss = defeat
    .choice = risks defeat
danger-status =
    .poison = poison
    .paralyse = paralysis
danger-facing = 🛡️ Best facing: { $ways }.

plan-move = to { $to }
    .after = then to { $to }
plan-then-move = { $result }, then to { $to }
plan-place = stay on { $to }
plan-totals =
    .targets = { $count } { $count ->
        [one] target
       *[other] targets
    }
    .enemies = { $count } { $count ->
        [one] enemy
       *[other] enemies
    }
    .allies = { $count } { $count ->
        [one] ally
       *[other] allies
    }
    .deaths = ({ $count } { $count ->
        [one] dies
       *[other] die
    })
plan-barred = { $step } · shut if the blow is blocked
plan-step = It steps away whether or not the blow is blocked.
    .barred = ⚠️ A block would shut the way. The unit would then stay on { $at }, and the turn would still be yours.
plan-attack = { $to ->
        [none] attack
       *[other] aim at { $to }
    }
plan-hit = hit { $foe } { $foe_at }{ blow-angle }: { $damage }
plan-hold =
    .poison = poison { $foe } { $foe_at }
    .paralyse = paralyse { $foe } { $foe_at }
    .armour = armour { $foe } { $foe_at }
    .barrier = barrier on { $foe } { $foe_at }
plan-may-kill = { $chance }% to kill { $foe } { $foe_at }
    .short = { $chance }% to kill { $foe_at }
plan-summon = { $foe }: { $tiles }
plan-nobody = hits nobody
plan-rest = rest { $turns }
plan-ends =
    .win = 🏆 wins the match
    .loss = ⚠️ loses the match
    .draw = 🤝 draws the match
    .by-count = 🤝 Ending the turn this way draws the match.
# The chance comes first, so that a label that is cut short promises nothing.
plan-may-end =
    .win = 🏆 { $chance }% chance to win the match
    .loss = ⚠️ { $chance }% chance to lose the match
    .draw = 🤝 { $chance }% chance to draw the match
impact-line = { $units }: { $effects }
    .ally = your { $units }: { $effects }
    .allies = your { $units }: { $effects }
impact-damage = { $damage } damage
impact-healed = +{ $amount } HP
impact-block = { $chance }% block
impact-dies = dies
    .unless = dies unless blocked
impact-focus = loses focus
impact-stun = +{ $turns } rest
    .unless = +{ $turns } rest unless blocked
impact-none = no effect
impact-immune = { $reason ->
        [barrier] immune: under a barrier
        [inanimate] immune: inanimate
       *[nature] immune
    }
warning-wasted = This attack would be wasted: it changes nothing, and still costs rest.
    .short = wasted
warning-hurts-ally = This would hit your own side.
    .short = hits an ally
warning-may-hurt-ally = This could hit your own side.
    .short = may hit an ally
warning-helps-enemy = This would help an enemy.
    .short = helps an enemy
warning-drops-focus = This would drop your focus, and free those that it holds.
    .short = drops focus
warning-drops-barrier = This would take the unit out of its barrier.
    .short = drops barrier
choice-then = then { $activation }
choice-by = by { $foe } { $foe_at }

hint = 💡 I would play { $foe_the } on { $foe_at } as shown: { $steps }, because { $reason }.
    .end = 💡 I would end the turn as it stands, because { $reason }.
hint-step =
    .move = move to { $to }
    .aim = aim at { $to }
    .target = aim at { $foe } { $foe_at }
    .unaimed = use its attack on { $units }
    .unaimed-empty = use its attack
    .face = face { compass }
    .then = , then{" "}
reason =
    .wins = that can win the match
    .kills = that can kill an enemy
    .paralyses = that takes an enemy out of the fight
    .breaks-focus = that breaks an enemy's focus
    .from-behind = a blow from behind cannot be blocked
    .damages = that hurts an enemy
    .poisons = poisoned enemies cannot attack
    .heals = that heals wounded allies
    .protects = that protects its allies
    .summons = no enemy can walk through what it raises
    .retreats = the unit gets away from the enemy
    .escapes = the unit steps out of the enemy's reach
    .improves = the position after it looks best
    .advances = the unit gets closer to the fight
    .holds-focus = holding the focus is worth more than anything else
    .guards = facing that way, it is safer from the next blow
    .waits = nothing else is worth its risk

refusal-no-such-tile = There is no tile "{ $text }". Type a letter a–k and a number 1–11, such as f5; the corners are cut off.
refusal-no-such-tile-on-map = This map has no tile "{ $text }". Type a letter { $files } and a number { $ranks }; where trees stand, there is no tile.
refusal-no-unit-there = There is no unit on { $at }. Give the tile that the unit stands on now.
refusal-enemy-unit = { $unit } { $unit_at } is the enemy's. Choose one of your own.
refusal-another-unit-in-use = You are using { $unit_the } on { $unit_at }, and a turn is for one unit. Go on with it, or `/end` the turn.
refusal-resting = { $unit } { $unit_at } is resting for { $turns ->
        [one] one more turn
       *[other] { $turns } more turns
    }. Choose a unit that is not resting.
refusal-paralysed = { $unit } { $unit_at } is paralysed. Use another unit; a hit on the one who holds it sets it free.
refusal-immobile = { $unit } { $unit_at } cannot move. Choose another unit.
refusal-already-moved = { $unit } { $unit_at } has already moved this turn. `/face` or `/end` ends the turn.
refusal-already-there = { $unit } already stands on { $unit_at }. Choose another tile.
refusal-occupied = { $unit_at } is taken by { $unit_the }. Move to an empty tile.
refusal-too-far = { $to } is { $steps } steps from { $unit } { $unit_at }, which can take { $limit }. Choose a nearer tile.
refusal-way-barred = Other units bar the way: { $unit } { $unit_at } cannot reach { $to } in { $limit } steps. Choose another tile.
refusal-has-no-attack = { $unit } { $unit_at } has no attack. Choose another unit.
refusal-already-attacked = { $unit } { $unit_at } has already attacked this turn. `/face` or `/end` ends the turn.
refusal-poisoned = { $unit } { $unit_at } is poisoned and cannot attack. A hit on its poisoner cures it.
refusal-aim-needed = { $unit } { $unit_at } needs a target. Give a tile to aim at.
refusal-takes-no-aim = { $unit } { $unit_at } takes no aim. Attack with no target.
refusal-out-of-range = { $to } is at distance { $steps } from { $unit } { $unit_at }, whose range is { $range }. { $unit_mobile ->
        [no] Choose another target.
       *[yes] Move first if you have not, or choose another target.
    }
refusal-not-in-line = { $unit } { $unit_at } attacks only along its rank or file, and { $to } is on neither. { $unit_mobile ->
        [no] Choose another target.
       *[yes] Move first if you have not, or choose another target.
    }
refusal-has-no-facing = { $unit } { $unit_at } has no facing. Choose another unit, or `/end` the turn.

refusal-cyrillic-tile = "{ $text }" has a Cyrillic letter. The board's files are the Latin a–k: switch the keyboard, or pick from the list.
refusal-no-such-direction = "{ $text }" is not a direction. Use N (up), E (right), S (down) or W (left).
refusal-no-such-flipped-direction = "{ $text }" is not a direction. On your flipped board, use S (up), W (right), N (down) or E (left).
refusal-no-such-unit = "{ $text }" is neither a tile nor a hero on the board. Type a tile such as f5, or pick from the list.
refusal-several-fit = "{ $text }" fits more than one unit: { $tiles }. Give the tile.
refusal-target-needed = None of your ready units attacks without an aim. Give a `target`.
refusal-outside-area = The attack of { $unit } { $unit_at } does not reach { $to }. { $unit_mobile ->
        [no] Leave out the target.
       *[yes] Move first if you have not, or leave out the target.
    }
refusal-nobody-can = None of your units can do that. { $cause }
refusal-no-hints = Hints are only for matches against the computer.
