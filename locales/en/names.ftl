# Blightwood in English. To add a language, copy this folder: docs/architecture.md says how.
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

side-south = South
side-north = North
player-forgotten = a former player
player-computer = Computer ({ $level })

# .typed lists every word that a player may type for the direction.
direction-N = north
    .letter = N
    .choice = N · north · up ↑
    .typed = n north up u ↑ ⬆
direction-E = east
    .letter = E
    .choice = E · east · right →
    .typed = e east right r → ➡
direction-S = south
    .letter = S
    .choice = S · south · down ↓
    .typed = s south down d ↓ ⬇
direction-W = west
    .letter = W
    .choice = W · west · left ←
    .typed = w west left l ← ⬅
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
