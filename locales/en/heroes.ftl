command-hero = hero
    .about = Show a hero's figures and attack
option-hero-name = name
    .about = The hero. Leave it out to see them all

button-inspect = Inspect
button-heroes = Heroes

menu-heroes = Choose a hero
menu-inspect = Choose a unit

heroes-intro = Every hero, as the board shows it. Choose one for its card.
inspect-intro = Which unit?
    .gone = Nobody stands on { $at } any more. Which unit?
now-focusing = **Focusing** on { $units }.
now-no-block = While that lasts, it cannot block at all.
now-exposed = While that lasts, physical blows can harm it.
now-status =
    .paralyse = **Paralysed** by { $holders }: it takes no commands{ $kind ->
        [inanimate] { "" }
       *[animate] { " and counts as out" }
    }.{ $weakness }
    .poison = **Poisoned** by { $holders }: it cannot attack, and loses { $power } HP after each turn, but never its last.
    .armour = **Armoured** by { $holders }: { $armour }% in place of its own { $own }%.
    .barrier = **Under a barrier** from { $holders }: blows, magic, quakes and healing do not reach it. It does not stop statuses.
now-resting = **Resting**: it misses { $turns ->
        [one] one more turn
       *[other] { $turns } more turns
    } of its side.
now-usual = **As a rule:**
card =
    .hp = HP
    .power = Power
    .armour = Armour
    .front = Block, front
    .side = Block, side
    .move = Move
    .teleport = Teleport
    .range = Range
    .rest = Rest
    .resting = Resting now
effect =
    .physical = physical blows
    .magic = magic
    .quake = quakes
    .heal = healing
    .summon = summoning
    .poison = poison
    .paralyse = paralysis
    .armour = extra armour
    .barrier = barriers
about-effect =
    .physical = A physical blow of { $power }, which can be blocked.
    .magic = Magic of { $power }, which cannot be blocked.
    .quake = A quake of { $power }, which cannot be blocked.
    .heal = Heals { $power } HP.
    .summon = Raises a { $foe } on each empty tile.
    .poison = Poisons while it focuses: { $power } HP at once and after every turn, never the last. A poisoned unit cannot attack.
    .paralyse = Paralyses while it focuses.
    .armour = Gives +{ $power } armour while it focuses.
    .barrier = Keeps a barrier on a unit while it focuses.
about-aim =
    .none = Needs no aim.
    .tile = Aims at distance { $range }.
    .line = Aims along its rank or file, at distance { $range }.
about-area =
    .tile = Affects that tile.
    .cross = Affects that tile and its four neighbours.
    .first = Affects the first unit in the way.
    .ray = Affects the whole line.
    .around = Affects everyone at distance { $range }.
    .lines = Affects everyone in its rank and file at distance { $range }.
    .allies = Affects its whole side.
about-stun = A unit that it hits gains { $turns } rest.
about-rest = Rest: { $move } for a move, plus { $attack } for an attack.
    .still = Rest: { $attack } for an attack.
about-mark =
    .teleports = Teleports past anyone.
    .inanimate = Inanimate: it cannot move or be poisoned, and does not count toward a win. Physical blows harm it only while it is paralysed or focusing.
    .solid = Allies cannot walk through it.
    .slow = Slow: it cannot make the match's opening turn.
    .summoned = Summoned: any damage destroys it.
about-immune = Immune to { $effects }.
about-army = At most { $most } in an army{ $slots ->
        [one] {""}
       *[other] , and it takes { $slots } slots
    }.
about-diagram = In the diagram: blue is where it can aim, the white dot is one aim, and red or green is what that affects.

refusal-no-such-hero = No single hero is called "{ $text }". `/hero` alone shows them all.

# It ends the sentence of refusal-unusable-art.
refusal-bad-art = { $reason ->
        [unreadable] the file is missing or cannot be read; check its path and permissions
        [large] it is over 200 KB; simplify the drawing
        [broken] its XML is broken at line { $line }; save it again as plain SVG
        [linked] it has a bitmap or a link to another file; use shapes and paths only
        [no-view-box] it has no viewBox; add one to its <svg> element
        [blank] it shows nothing; if it has text, convert that to paths
        [complex] it needs too much time or memory to draw; ungroup its shapes, and remove patterns, filters and clones
       *[not-svg] it is not a valid SVG; save it again as plain SVG
    }
