# Blightwood in English. To add a language, copy this folder: docs/developers/architecture.md says how.
# Heroes' English and Russian words are in the roster. Another language names them in messages:
# `hero-knight = Ritter`, with an attribute for each form, such as `.dat = dem Ritter`.
# A hero passed as $foe also gives $foe_at (its tile) and a variable for each form: here, $foe_the.

language = English
    .english = English

preset-classic = Classic
preset-standard = Standard
preset-coven = Coven
preset-warband = Warband
preset-skirmish = Skirmish
preset-quick = Quick
preset-random = Random

refusal-retired-hero = { $hero } (on { $at }) is retired from the game. Remove or replace it.

side-south = South
side-north = North
player-forgotten = a former player
player-computer = Computer ({ $level })

# .typed and .relative list the words that a player may type for the direction. Those in .relative,
# and .shown, are for a picture with north at the top: a flipped board swaps them.
direction-N = north
    .letter = N
    .alt = north
    .shown = up ↑
    .typed = n north
    .relative = up u ↑ ⬆
direction-E = east
    .letter = E
    .alt = east
    .shown = right →
    .typed = e east
    .relative = right r → ➡
direction-S = south
    .letter = S
    .alt = south
    .shown = down ↓
    .typed = s south
    .relative = down d ↓ ⬇
direction-W = west
    .letter = W
    .alt = west
    .shown = left ←
    .typed = w west
    .relative = left l ← ⬅
compass = { $direction ->
        [N] north
        [E] east
        [S] south
       *[W] west
    }

angle-front = from the front
angle-side = from the side
angle-behind = from behind
blow-angle = { $angle ->
        [front] {" "}{ angle-front }
        [side] {" "}{ angle-side }
        [behind] {" "}{ angle-behind }
       *[none] {""}
    }

status-poison = poisoned
status-paralyse = paralysed
status-armour = armoured
status-barrier = under a barrier

pace-classic =
    .choice = Classic: 30 s to 2 min a turn
    .term = 30 s to 2 min a turn
pace-relaxed =
    .choice = Relaxed: 10 min a turn
    .term = 10 min a turn
pace-daily =
    .choice = Daily: 24 hours a turn
    .term = 24 hours a turn
level-easy = easy
    .choice = Easy: for a first match
level-normal = normal
    .choice = Normal: plays a sound turn
level-hard = hard
    .choice = Hard: looks ahead
level-master = master
    .choice = Master: the strongest play
