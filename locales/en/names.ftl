# Blightwood in English. To add a language, copy this folder: docs/developers/architecture.md says how.
# A hero passed as $foe also gives $foe_at (its tile), and one variable for each attribute
# that the hero-* messages of this language have: here, $foe_the.

language = English
    .english = English

hero-knight = Knight
    .the = the Knight
hero-mage = Mage
    .the = the Mage
hero-priest = Sun Priest
    .the = the Sun Priest
hero-golem = Golem
    .the = the Golem
hero-spider = Blightwood Spider
    .the = the Spider
hero-cannon = Cannon
    .the = the Cannon
hero-crystal = Crystal
    .the = the Crystal
hero-countess = Dead Countess
    .the = the Countess
hero-khardhun = KharDhun
hero-oltrodor = Magister Oltrodor
hero-necromancer = Necromancer
    .the = the Necromancer
hero-falkor = Doctor Falkor
hero-tombstone = Tombstone
    .the = the Tombstone
hero-trophy = Trophy
    .the = the Trophy
hero-archer = Archer
    .the = the Archer
hero-assassin = Assassin
    .the = the Assassin
hero-witch = Witch
    .the = the Witch
hero-lancer = Lancer
    .the = the Lancer
hero-hurler = Hurler
    .the = the Hurler
hero-berserker = Berserker
    .the = the Berserker

preset-classic = Classic
preset-standard = Standard
preset-coven = Coven
preset-warband = Warband
preset-skirmish = Skirmish
preset-quick = Quick
preset-random = Random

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
