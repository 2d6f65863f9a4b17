# Blightwood in English. To add a language, copy this file: docs/architecture.md says how.
# A hero passed as $foe also gives $foe_at (its tile), and one variable for each attribute
# that the hero-* messages of this file have: here, $foe_the.

language = English
    .english = English

## Heroes, armies, sides and directions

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

## Slash commands. A name is 1–32 lower-case letters, and .about at most 100 characters.

command-challenge = challenge
    .about = Challenge a friend, anyone in the channel, or the computer
option-challenge-opponent = opponent
    .about = Whom to challenge. Leave it out for anyone; pick this bot for the computer
option-challenge-army = army
    .about = A preset for both sides, or your own saved army or army code
option-challenge-pace = pace
    .about = How long a turn may take
option-challenge-level = level
    .about = How well the computer plays
option-challenge-friendly = friendly
    .about = Leave both ratings as they are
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
    .about = N is up, E right, S down, W left
option-face-unit = unit
    .about = Its tile or name. Not needed once a unit has acted this turn
command-end = end
    .about = End your turn, or pass
command-surrender = surrender
    .about = Give up the match
command-draw = draw
    .about = Offer a draw, or accept one
command-abort = abort
    .about = For moderators: close this channel's match with no result
command-board = board
    .about = Show this channel's board, as a picture or as text
command-matches = matches
    .about = List the matches being played on this server
command-log = log
    .about = Show the turns of this channel's match
command-help = help
    .about = How to play, and what the signs on the board mean
command-hero = hero
    .about = Show a hero's figures and attack
option-hero-name = name
    .about = The hero. Leave it out to see them all
command-tutorial = tutorial
    .about = Learn the game in six one-turn lessons
command-army = army
    .about = Build and save an army of your own
option-army-army = army
    .about = A preset, a saved army or a friend's code to start from
command-leaderboard = leaderboard
    .about = This server's best players
command-profile = profile
    .about = A player's rating and results
option-profile-player = player
    .about = Whose profile. Leave it out for your own
command-record = record
    .about = Get a match as a text file
option-record-match = match
    .about = The match's number. Leave it out for this channel's latest
command-replay = replay
    .about = Step through a finished match, or get it as a GIF
option-replay-match = match
    .about = The match's number. Leave it out for this channel's latest
command-settings = settings
    .about = For server managers: language, pace, channels and threads
command-about = about
    .about = The bot's version and invite link
command-forget = forget
    .about = Erase everything that the bot keeps about you

## Buttons (at most 80 characters) and menus

button-accept = Accept
button-bring-army = Accept with my army
button-decline = Decline
button-thread = Play in a thread
button-threats = Threats
    .hide = Hide threats
button-inspect = Inspect
button-help = Help
button-hint = Hint
button-as-text = As text
button-stay = Just turn, or pass
button-back = Back
button-pass = Pass
button-end = End turn
button-do = Do it
button-keep-open = Do it, keep the turn
button-cancel = Cancel
button-surrender = Surrender
button-play-on = Play on
button-accept-draw = Accept the draw
button-rematch = Rematch
button-next-level = Next level: { $level }
button-replay = Replay
button-record = Record
button-gif = GIF
button-turning-point = Turning point
button-earlier = Earlier
button-latest = Latest
button-tutorial = Tutorial
button-heroes = Heroes
button-solo = Play the computer
button-skip = Skip
button-again = Try again
button-next-lesson = Next lesson
button-forget = Erase my data
button-anywhere = Allow every channel
button-threads =
    .on = Give each match a thread
    .off = Play in the channel itself
button-save = Save
button-mirror = Mirror
button-clear = Clear
button-delete = Delete
button-remove = Remove

menu-deeds = ⚔ Attack (best first)
menu-moves = 👣 Move to…
menu-aims = 🎯 Aim from here at…
menu-places = The same from another tile…
menu-then = Then attack…
menu-more = More…
menu-armies = Your armies
menu-heroes = Choose a hero
menu-inspect = Choose a unit
menu-language = Language of public messages
menu-pace = Default pace
menu-channels = Channels for matches (none: all)
menu-start = Start from…
menu-add = Add a hero…
menu-change = Move or remove a hero…
menu-ranks = A tile in rank { $ranks }

## Challenges

challenge = ⚔️ { $opponent }, **{ $name }** challenges you to Blightwood.
    .open = ⚔️ **{ $name }** challenges anyone to Blightwood.
terms-mirror = Both sides get the **{ $army }** army.
terms-own-armies = The challenger brings an army of their own. Bring yours, or **Accept** and get **{ $army }**.
terms-unrated = unrated
terms-thread = in a thread
terms-lapses = lapses { $when }
challenge-closed =
    .accepted = The challenge from **{ $name }** was accepted.
    .moved = The challenge from **{ $name }** was accepted. The match is in { $channel }.
    .declined = The challenge from **{ $name }** was declined.
    .withdrawn = **{ $name }** withdrew the challenge.
    .lapsed = The challenge from **{ $name }** has lapsed.
ask-army = Which army will you bring? Choosing one starts the match.
    .none = You have no saved army yet. Build one with `/army`, or press **Accept** on the challenge.
army-code-hidden = Your army code is read. Nobody sees it before the first board.
ask-thread = A match is already running in this channel. Yours can have a thread of its own.
wrong-channel = Matches are not played in this channel. Go to { $channels }.
thread-name = { $south } vs { $north }
    .plain = Blightwood match
thread-made = Your match is in { $channel }.
permission =
    .view-channel = View Channel
    .send-messages = Send Messages
    .send-messages-in-threads = Send Messages in Threads
    .attach-files = Attach Files
    .embed-links = Embed Links
    .create-public-threads = Create Public Threads

## The board's message

match-begins = **Match { $match }** · { $south } vs { $north } · { $terms }
dice-hash = Dice hash: `{ $hash }`
dice-seed = Dice seed: `{ $seed }`
prompt = **Turn { $turn }** · { $mark } { $player } to move · time runs out { $deadline }
    .waiting = **Turn { $turn }** · { $mark } { $player } to move · the clock starts when the board is up
prompt-computer = **Turn { $turn }** · { $mark } { $player } is thinking…
prompt-first = Tap one of your units below. Nothing is played until you confirm it.
prompt-last-chance = ⚠️ If this turn also runs out with nothing done, you forfeit the match.
prompt-passes = { $left ->
        [one] One more pass draws the match.
       *[other] { $left } more passes in a row draw the match.
    }
prompt-quiet = { $left ->
        [one] One more turn with no blow at an enemy draws the match.
       *[other] { $left } more turns with no blow at an enemy draw the match.
    }
notice-downtime = ⏸️ The bot was unavailable for a while. All that was played stands, and the clock starts afresh.
notice-barred = ⚠️ I could not post in this channel, so the clock waited. An admin can mend it: unlock the thread, or give me View Channel, Send Messages (in threads too), Attach Files and Embed Links.
notice-bare = The picture could not be sent, so here is the board in words.
reminder = ⏰ { $player }, your turn runs out { $deadline }. `/board` shows the position.
outdated = That was out of date, so nothing was played. This is the position now.
cancelled = Nothing was changed.
done = Done.
fault = Something went wrong on my side. `/board` shows how the match stands; try again from there.
ask-surrender = Surrender this match? It counts as a loss, and cannot be undone.
draw-offered = 🤝 { $other }, **{ $name }** offers a draw. The offer stands for this turn and the next two.

banner-turn = turn { $turn }
banner-passes = passes { $count }/{ $limit }
banner-quiet = quiet { $count }/{ $limit }
banner-to-move = to move
banner-won = wins
banner-draw = draw
banner-void = no result
alt-board = The board at turn { $turn }.
alt-hp = HP
alt-rest = rest

state-hp = { $hp } HP
state-named = { $name } { $hp } HP
state-facing = facing { compass }
state-held = { $status } from { $holder }
state-holds = focusing on { $tiles }

## What happened. Clauses are joined with commas after the unit's name.

told-move = → { $to }
    .after = goes to { $to }
told-face = faces { compass }
told-hit = hits { $foe } { $foe_at }{ blow-angle } for { $damage }
    .more = { $foe } { $foe_at }{ blow-angle } for { $damage }
told-blocked = strikes { $foe } { $foe_at }{ blow-angle } and is blocked
told-roll = (rolled { $roll } against { $chance }% block)
told-heal = heals { $foe } { $foe_at } for { $amount }
    .more = { $foe } { $foe_at } for { $amount }
told-poison = poisons { $foe } { $foe_at }
    .more = { $foe } { $foe_at }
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
        [barrier] a barrier shields { $foe_the } on { $foe_at }
       *[other] { $foe_the } on { $foe_at } is immune
    }
told-death = { $foe_the } dies
told-focus-lost = { $foe_the } loses focus
told-barrier-lost = { $foe_the } leaves the barrier
told-stun = { $foe_the } gains { $turns } rest
told-sickened = poison takes { $damage } from { $foe } { $foe_at }
told-time-out = time runs out
told-pass = { $side ->
        [south] South
       *[north] North
    } passes
told-wait = { $side ->
        [south] South
       *[north] North
    } has no unit ready, and waits

## The end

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
chart-rating = Rating by match

## The panel

panel-choose = Choose an attack or a move; you will see it before it is played. Blue: where it can go. Red: whom it can reach.
    .no-target = It can reach nobody this turn. Choose a move; you will see it before it is played. Blue: where it can go.
panel-left =
    .move = You can still move. Or end the turn: an arrow turns the unit that way first.
    .attack = You can still attack. Or end the turn: an arrow turns the unit that way first.
    .face = Now end the turn: an arrow turns the unit that way first. Keep its back from the enemy.
panel-stay = An arrow turns the unit and ends your turn. With no move and no attack, either way counts as a pass.
panel-confirm = **An arrow plays this**, turns the unit that way and ends your turn.
    .final = **Do it** plays this and ends your turn.
panel-clock = Time runs out { $deadline }
ask-sure = Is that what you meant?
ask-which = More than one unit can do that. Which one? It acts at once.
threats-key = Stripes: tiles that the enemy can hit on their next turn.
    .side = Stripes: tiles that { $side ->
            [south] South
           *[north] North
        } can hit on their next turn.
threats-units = In reach: { $units }.
    .none = No unit is in their reach.

plan-move = to { $to }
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
plan-summon = { $foe }: { $tiles }
plan-nobody = hits nobody
plan-rest = { $turns ->
        [0] Your { $foe } will need no rest.
        [one] Your { $foe } will rest for one turn.
       *[other] Your { $foe } will rest for { $turns } turns.
    }
    .short = rest { $turns }
plan-ends =
    .win = 🏆 wins the match
    .loss = ⚠️ loses the match
    .draw = 🤝 draws the match
impact-line = { $foe } { $foe_at } ({ $hp } HP): { $effects }
    .ally = your { $foe } { $foe_at } ({ $hp } HP): { $effects }
impact-damage = { $damage } damage
impact-healed = +{ $amount } HP
impact-block = { $chance }% block
impact-dies = dies
    .unless = dies unless blocked
impact-focus = loses focus
impact-stun = +{ $turns } rest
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
warning-helps-enemy = This would help an enemy.
    .short = helps an enemy
warning-drops-focus = This would drop your focus, and free those that it holds.
    .short = drops focus
warning-drops-barrier = This would take the unit out of its barrier.
    .short = drops barrier
choice-then = then { $deed }
choice-by = by { $foe } { $foe_at }
choice-preset = preset, { $count } heroes
choice-saved = yours, { $count ->
        [one] one hero
       *[other] { $count } heroes
    }

hint = 💡 I would play { $foe_the } on { $foe_at } as shown below{ $direction ->
        [none] {""}
       *[other] {" "}and then face { compass }
    }, because { $reason }.
    .end = 💡 I would end the turn as it stands, because { $reason }.
reason =
    .wins = that can win the match
    .kills = that can kill an enemy
    .paralyses = that takes an enemy out of the fight
    .breaks-focus = that breaks an enemy's focus
    .from-behind = a blow from behind cannot be blocked
    .damages = that does the most harm for its risk
    .poisons = poisoned enemies cannot attack
    .heals = your side has enough wounds to pay for healing
    .protects = that protects your units
    .summons = what it raises will bar the enemy's way
    .retreats = that pulls it back from the enemy
    .advances = that brings it closer to the fight
    .holds-focus = your focus is worth more than anything else that it could do
    .guards = it is better placed that way for the next blow
    .waits = nothing else is worth its risk

## Spectators, ladder and replays

matches = { $count ->
        [one] **One match is being played**
       *[other] **{ $count } matches are being played**
    }
matches-line = { $south } vs { $north } · turn { $turn } · { $link }
    .yours = **Your turn** · { $south } vs { $north } · turn { $turn } · { $link }
matches-none = No match is being played where you can see it. Start one with `/challenge`.
log-empty = No turn has been played yet.
ladder = **Leaderboard**
ladder-empty = Nobody here has finished a rated match yet. Start one with `/challenge`.
ladder-provisional = { $rating } (provisional)
ladder-key = A rating is provisional until a player has finished { $matches } rated matches.
score = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }, { $losses ->
        [one] 1 loss
       *[other] { $losses } losses
    }, { $draws ->
        [one] 1 draw
       *[other] { $draws } draws
    }
profile = Rank { $rank } · rating { $summary }
    .unrated = No rated match on this server yet.
profile-against = Your score against this player, unrated matches too: { $score }
record = The match as text. `blightwood replay { $file }` checks every turn and roll, and draws it.
    .running = The match so far, in { $file }. The dice's seed is added only when it ends.
replay = **Match { $match }** · turn { $turn } of { $turns }
    .film = Replay of match { $match }

## Armies

editor-unnamed = New army
editor-slots = { $left } of { $slots } slots left
editor-code = Code for a friend: `{ $code }`
editor-recruit = { $count } of { $most } taken · { $slots ->
        [one] 1 slot
       *[other] { $slots } slots
    }
editor-where = Where should **{ $name }** stand? Rank 5 is nearest the enemy.
editor-save = Save the army
    .name = Name (an army of the same name is replaced)
editor-outdated = That panel was out of date, so nothing was saved. This is the army in your editor now.
editor-saved = ✅ Saved as **{ $name }**. Bring it to `/challenge` with the `army` option.
editor-deleted = **{ $name }** is deleted. It is still in the editor: **Save** brings it back.

## Admins and privacy

settings =
    {"**"}Settings for this server{"**"}
    Language of public messages: { $language }
    Default pace: { $pace }
    A thread for each match: { $threads ->
        [on] yes
       *[off] no
    }
    Channels for matches: { $channels }
    .anywhere = all
about =
    {"**"}Blightwood { $version }{"**"}, a tactics game for two. `/help` shows how to play.
    Add it to another server: <{ $link }>
    It keeps your id, name, matches, ratings and armies, and reads no messages. `/forget` erases you.
    -# MIT licence. Type: Source Sans Pro (SIL OFL 1.1). Icons: Material Design Icons (Apache 2.0).
ask-forget = This erases your name, ratings, results, armies and challenges on every server, and **surrenders your running matches**. Your opponents keep their matches, with "a former player" in your seat. Messages already in Discord stay. It cannot be undone.
forgotten = Everything that I kept about you is erased.

## Help

help-start =
    {"**"}Blightwood{"**"} is a tactics game for two. Kill or paralyse every living enemy hero to win.
    1. `/challenge` a friend, or play the computer.
    2. On your turn, tap a unit under the board and choose what it does.
    3. Check the preview, and tap an arrow: the way that the unit will face.
    New here? The **Tutorial** takes five minutes.
    .title = Legend
help-turn =
    {"**"}A turn{"**"}
    - You use one unit. It may move once and attack once, in either order, and then take a facing, which ends the turn.
    - Units walk along ranks and files. They pass through most allies, and never through enemies. Some teleport.
    - Nothing can be undone, so every deed is shown before it is played. **Back** is free.
    - To attack and then step away, choose **Do it, keep the turn**.
    - **Threats** shows where the enemy can hit next; **Inspect** explains any unit.
    .title = A turn
help-blocks =
    {"**"}Facing and blocks{"**"}
    - The white wedge shows where a unit looks.
    - Only physical blows can be blocked: best from the front, less from the side, and never from behind.
    - A paralysed or focusing unit never blocks. One that blocks takes nothing, and turns toward its attacker.
    - A die of 1–100 blocks at the chance or under. Every roll is shown, and can be checked with `/record` when the match is over.
    .title = Blocks
help-rest =
    {"**"}Rest{"**"}
    - After acting, a unit must rest. The yellow number is how many of your turns it will miss.
    - A move costs half of a hero's rest, rounded down; an attack costs the remainder.
    - A resting unit cannot be used, but still blocks.
    - If none of your units is ready, your turn passes by itself.
    .title = Rest
help-attacks =
    {"**"}Attacks and armour{"**"}
    - Each hero has one attack. Everything but healing hits allies as it hits enemies.
    - Magic and quakes cannot be blocked.
    - Armour takes its share off any damage: a blow of 22 against 25% does 17. It does nothing against poison.
    - Inanimate units ignore physical blows, unless they are paralysed or focusing.
    .title = Attacks
help-focus =
    {"**"}Focus and statuses{"**"}
    - Some attacks last while their maker focuses (the eye). A cord runs to each unit that it holds.
    - Focus ends when its holder moves, attacks again, or is hit, poisoned or paralysed.
    - **Paralysis**: no commands, no blocks.
    - **Poison**: no attacks, and HP drains after every turn, down to 1.
    - **Armour**: extra armour.
    - **Barrier**: stops damage and healing, until the unit moves or attacks. Other statuses get through.
    .title = Focus
help-ending =
    {"**"}The clock and the end{"**"}
    - When time runs out, what you did stands and the turn ends. Letting three turns in a row run out untouched loses the match.
    - You win when every living enemy hero is dead or paralysed. Cannons, Crystals, trophies and tombstones do not count.
    - It is a draw if that befalls both sides at once, after six passes in a row, after 30 turns with no blow at an enemy, or by `/draw`.
    .title = The end
help-commands =
    {"**"}Commands{"**"}
    Play: `/challenge` `/move` `/attack` `/face` `/end` `/draw` `/surrender`
    Watch: `/board` `/log` `/matches` `/replay` `/record`
    Learn: `/tutorial` `/hero`
    Come back: `/army` `/leaderboard` `/profile`
    Admins: `/settings` `/abort`
    The bot: `/about` `/forget`
    Tiles are typed as `f5`. `/attack target:f6 face:N` is a whole turn in one command.
    .title = Commands

# Each caption is one or two lines of about 24 characters.
legend =
    .south =
        South
        blue circles
    .north =
        North
        orange squares
    .facing =
        Facing
        this one looks east
    .hp = HP left
    .rest =
        Rest
        turns it will miss
    .focus =
        Focusing
        holds a status
    .paralyse =
        Paralysed
        cannot act or block
    .poison =
        Poisoned
        cannot attack
    .armour = Extra armour
    .barrier =
        Barrier
        stops blows and magic
    .hold =
        Cord
        who holds whom
    .dim =
        Dimmed
        cannot act now
    .aid = Last heal or boon
    .move = Last move
    .blow = Last attack
    .damage = HP just lost
    .healing = HP just healed
    .block = Just blocked
    .death = Just died here
    .reach = Can move here
    .target = Can be attacked
    .threat = The enemy can hit here

## Heroes' cards

heroes-intro = Every hero, as the board shows it. Choose one for its card.
inspect-intro = Which unit?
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

## The tutorial

tutorial-title = **Lesson { $number } of { $count }: { $title }**
tutorial-you = You
tutorial-enemy = Enemy
tutorial-done = That is the whole game. Now try a short match, or `/challenge` a friend.
lesson-moving = Your units are the blue circles. In a turn, one of them may move and attack. Tap the Knight below, choose an attack, then tap any arrow.
    .title = moving
    .task = 🎯 Hit the Sun Priest.
    .right = Three steps and a blow, in one turn. The arrow chose where the Knight now looks.
    .no-hit = The Priest is untouched. A Knight hits only the tile next to it: open the **Attack** menu, which walks there and strikes in one go.
lesson-facing = The white wedge shows where a unit looks. A Knight blocks 80% of blows from the front and 60% from the side, but none from behind.
    .title = facing and blocks
    .task = 🎯 Hit the enemy Knight where he cannot block, and end facing him.
    .right = No block from behind, and your own shield is toward him.
    .blocked = He could block that, and did. He looks south, so his back is toward f7.
    .no-hit = You did not attack. Walk round to f7, behind him, and strike.
    .back-turned = A good blow, but he stands south of you and you look elsewhere, so you would block him less, or not at all. Finish with ↓.
lesson-rest = After acting, a unit rests: the yellow number is how many of your turns it misses. The Golem's 2 is why it has no button. Each choice shows the rest that it costs.
    .title = rest
    .task = 🎯 Finish off the Sun Priest, at the least cost in rest.
    .right = The Knight misses only one turn, and the Mage stays ready.
    .no-kill = The Priest lives. Both the Knight and the Mage can reach him.
    .too-dear = That kills, but the Mage now misses several turns. The Knight does it for one.
lesson-magic = Magic cannot be blocked, though armour still takes its share: the Mage's 15 does 11 to a Knight. The fire covers a cross, and burns friends too.
    .title = magic and armour
    .task = 🎯 Kill the enemy Knight for certain, and hurt none of your own.
    .right = No block, 11 damage through 25% armour, and the cross missed your Knight.
    .blocked = He stands with his back to the edge, so a sword can be blocked. Use the Mage.
    .no-kill = He lives. The Mage can move closer and catch him with the edge of the cross.
    .ally-hit = He is dead, but you burned your own side. Aim beside him, so that only the edge of the cross touches him.
lesson-barrier = The Crystal's eye means that it is focusing: it keeps a barrier on the Mage. Any hit on a focusing unit ends its focus.
    .title = focus and barrier
    .task = 🎯 Bring the barrier down.
    .right = A Crystal shrugs off swords, except while it focuses. The Mage is now open.
    .immune = The barrier took the whole blow. Follow the cord, and hit the one who holds it.
    .no-hit = The barrier stands. Follow the cord, and hit the one who holds it.
lesson-paralysis = Poison drains HP and forbids attacks, but never kills. A paralysed unit can do nothing, and counts as out. Both last while their maker focuses.
    .title = paralysis and poison
    .task = 🎯 Win in this turn.
    .right = Every living enemy is paralysed, and that wins at once.
    .poison = Poison always leaves 1 HP. Paralyse the Golem with the Countess.
    .no-win = The Golem is still free. The Countess paralyses everyone within two steps: walk up to it and attack.

## Refusals: each names the cause and the way out.

refusal-game-over = That match is over. `/challenge` starts a new one.
refusal-no-such-tile = There is no tile "{ $text }". Type a letter a–k and a number 1–11, such as f5; the corners are cut off.
refusal-no-unit-there = There is no unit on { $at }. Give the tile that the unit stands on now.
refusal-enemy-unit = { $unit } { $unit_at } is the enemy's. Choose one of your own.
refusal-another-unit-in-use = You are using { $unit_the } on { $unit_at }, and a turn is for one unit. Go on with it, or `/end` the turn.
refusal-resting = { $unit } { $unit_at } is resting for { $turns ->
        [one] one more turn
       *[other] { $turns } more turns
    }. Choose a unit with no yellow number.
refusal-paralysed = { $unit } { $unit_at } is paralysed. Use another unit; a hit on the one who holds it sets it free.
refusal-immobile = { $unit } { $unit_at } cannot move. Choose another unit.
refusal-already-moved = { $unit } { $unit_at } has already moved this turn. `/face` or `/end` ends the turn.
refusal-already-there = { $unit } already stands on { $unit_at }. Choose another tile.
refusal-occupied = { $unit_at } is taken by { $unit_the }. Move to an empty tile.
refusal-too-far = { $to } is { $steps } steps from { $unit } { $unit_at }, which can take { $limit }. Choose a nearer tile.
refusal-way-barred = Other units bar the way: { $unit } { $unit_at } cannot reach { $to } in { $limit } steps. Choose another tile.
refusal-has-no-attack = { $unit } { $unit_at } has no attack. Choose another unit.
refusal-already-attacked = { $unit } { $unit_at } has already attacked this turn. `/face` or `/end` ends the turn.
refusal-poisoned = { $unit } { $unit_at } is poisoned and cannot attack. It can still move; a hit on its poisoner cures it.
refusal-aim-needed = { $unit } { $unit_at } needs a target. Give a tile to aim at.
refusal-takes-no-aim = { $unit } { $unit_at } takes no aim. Attack with no target.
refusal-out-of-range = { $to } is at distance { $steps } from { $unit } { $unit_at }, whose range is { $range }. Move first, or choose another target.
refusal-not-in-line = { $unit } { $unit_at } attacks only along its rank or file, and { $to } is on neither. Move first, or choose another target.
refusal-has-no-facing = { $unit } { $unit_at } has no facing. Choose another unit, or `/end` the turn.
refusal-unknown-hero = The roster has no hero "{ $kind }" (on { $at }). Remove or replace it.
refusal-not-recruitable = { $kind } can only be summoned. Choose another hero.
refusal-outside-home = An army stands in ranks 1–{ $ranks }, and { $at } is beyond them. Choose a tile nearer home.
refusal-shared-tile = Two units cannot share { $at }. Choose a free tile.
refusal-too-many-of-kind = { $kind }: an army may have { $limit }, and that makes { $count }. Remove one, or choose another hero.
refusal-army-too-large = That makes { $slots } slots, and an army has { $limit }. Remove a hero first.
refusal-no-animate-hero = An army needs at least one living hero. Add one.
refusal-impossible-hp = { $unit } { $unit_at } must have from 1 to { $limit } HP.
refusal-impossible-focus = { $unit } { $unit_at } has no attack that focuses. Remove its "focus".

refusal-no-match = No match is running in this channel. Start one with `/challenge`, or find one with `/matches`.
refusal-not-playing = You are not playing in this match. Watch it with `/board` and **Inspect**, or start your own with `/challenge`.
refusal-not-your-turn = It is **{ $name }**'s turn. I will mention you when it is yours.
refusal-outdated = The match moved on before that arrived, so nothing was played. Check `/board`, and try again.
refusal-repeated = That was already done.
refusal-draw-already-offered = Your offer of a draw still stands. Play on, unless your opponent accepts.
refusal-no-draw-offer = That offer no longer stands. `/draw` makes a new one.
refusal-computer-plays-on = The computer plays every match to its end. `/surrender` leaves it, and costs no rating.
refusal-channel-busy = A match is already running here. Wait for it to end, or use another channel.
refusal-challenge-gone = That challenge is no longer open. Make a new one with `/challenge`.
refusal-own-challenge = That is your own challenge. Wait for an opponent, or withdraw it with **Decline**.
refusal-not-challenged = That is not your challenge to answer. Make your own with `/challenge`.
refusal-too-many-challenges = You have { $limit } open challenges, which is the limit. Withdraw one with **Decline**, or let it lapse.
refusal-unknown-army = There is no army "{ $text }". Choose from: { $known }.
refusal-army-unfit = The army "{ $army }" breaks a rule. { $cause } `/army` opens the editor.
refusal-bad-army-code = That army code is mistyped or cut short. Copy all of it again.
refusal-bad-army-name = An army's name must be 1 to { $limit } characters. Press **Save** again.
refusal-reserved-army-name = "{ $text }" would be taken for a preset or a code. Press **Save**, and choose another name.
refusal-too-many-armies = You have { $limit } saved armies, which is the limit. Delete one, or save over it.
refusal-match-damaged = The stored data of match { $match } is damaged, so it is closed with no result. `/challenge` starts a new one.
refusal-log-damaged = The stored turns of match { $match } are damaged, and cannot be shown. `/board` still shows its position.
refusal-store-failed = That was **not done**: I could not use my database ({ $cause }). Nothing changed, and it will not cost you a turn. Try again soon, and tell the bot's host if it goes on.

refusal-cyrillic-tile = "{ $text }" has a Cyrillic letter. The board's files are the Latin a–k: switch the keyboard, or pick from the list.
refusal-no-such-direction = "{ $text }" is not a direction. Use N (up), E (right), S (down) or W (left).
refusal-no-such-unit = "{ $text }" is neither a tile nor a hero on the board. Type a tile such as f5, or pick from the list.
refusal-no-such-hero = No single hero is called "{ $text }". `/hero` alone shows them all.
refusal-several-fit = "{ $text }" fits more than one unit: { $tiles }. Give the tile.
refusal-target-needed = None of your ready units attacks without an aim. Give a `target`.
refusal-outside-area = The attack of { $unit } { $unit_at } does not reach { $to }. Move first, or leave out the target.
refusal-nobody-can = None of your units can do that. { $cause }
refusal-text-too-long = That text is too long. The limit is { $limit } characters.
refusal-self-challenge = You cannot challenge yourself. Pick a friend, or pick me to play the computer.
refusal-bot-challenge = Other bots cannot play. Pick a person, or pick me to play the computer.
refusal-level-needs-computer = `level` is for matches against the computer. Leave it out, or pick me as the opponent.
refusal-missing-permissions = I lack a permission that a match here needs: **{ $names }**. Ask an admin to grant it, or use another channel.
refusal-thread-failed = Discord did not let me make a thread. Try again, or ask an admin to check my Create Public Threads permission.
refusal-managers-only = Settings need the Manage Server permission. Ask an admin.
refusal-moderators-only = `/abort` needs the Manage Messages, Timeout Members or Manage Server permission. A player can `/surrender` or offer a `/draw`.
refusal-unknown-match = I know no such match that you played or can see. Pick one from the list in the `match` option.
refusal-still-running = That match is still running. `/log` shows its turns so far.
refusal-no-hints = Hints are only for matches against the computer.
refusal-busy = I am still working on your last request. It will be here in a moment.
refusal-unknown-control = I do not know that button. `/board` gives fresh ones.
refusal-stopping = I am restarting, so that was not done. Try again in a minute: no clock runs while I am away.

## The command line

cli = Blightwood, a tactics game for Discord. With no command it connects if DISCORD_TOKEN is set, and otherwise opens the offline table.
    .run = connect to Discord
    .demo = play at an offline table in the browser
    .port = the table's port on this machine
    .no-browser = only print the table's address
    .check = try the settings, the roster and the database
    .backup = copy the database to FILE, safely while matches run
    .referee = play turns given as JSON lines on standard input
    .think = plan turns for positions given as JSON lines on standard input
    .replay = check a match record, and write its GIF beside it
cli-no-token =
    No DISCORD_TOKEN is set. To get one, create an application at https://discord.com/developers/applications,
    open its Bot page, press Reset Token, and put DISCORD_TOKEN=<the token> in a file named .env here.
    Until then, here is the offline table.
cli-backed-up = The database is copied to { $path }.
table =
    .channel = table
    .one = Player One
    .two = Player Two
    .open = The table is at { $url } (Ctrl+C closes it).
    .welcome =
        {"**"}Welcome to the offline table.{"**"} This is the real bot, with no Discord behind it.
        Play the computer at once, or play both sides: type `/challenge`, switch the viewer to the other player, and press **Accept**.
        New messages appear at the bottom, so scroll down after a tap. Countdowns move only when the page does; the clocks run all the same.
check =
    .token = ok: DISCORD_TOKEN is set (only Discord can say whether it is right)
    .no-token = note: DISCORD_TOKEN is not set, and `blightwood run` needs it
    .language = ok: the language is { $language }
    .roster = ok: the roster { $path } has { $heroes } heroes and { $armies } presets
    .no-database = ok: the database { $path } will be created at the first start
    .database = ok: the database { $path } is sound (schema { $version }; running matches: { $running })
    .read-only = not a writable place
    .fault = wrong: { $fault }
replayed =
    .rules = Turns checked: { $turns }. All follow the rules.
    .older = The record was made under revision { $old } of the rules, and this is revision { $new }. It is drawn as it was played.
    .no-seed = The match was still running, so the record has no seed, and the dice were not checked.
    .dice = Rolls checked: { $rolls }. All follow from the seed. Its hash should be the one on the first board: { $hash }
    .film = The replay is in { $path }.

refusal-no-token = DISCORD_TOKEN is not set. Put the token from your application's Bot page at https://discord.com/developers/applications in .env.
refusal-bad-token = DISCORD_TOKEN is not a valid token. Press Reset Token on your application's Bot page, and copy the new one whole.
refusal-no-network = Could not connect to Discord ({ $cause }). Check the network, and try again.
refusal-already-running = Another `blightwood run` is using { $path }. Stop it first, or set another BLIGHTWOOD_DB.
refusal-unknown-language = BLIGHTWOOD_LANGUAGE is "{ $text }". Choose from: { $known }.
refusal-unknown-setting = There is no setting { $key }. Did you mean { $closest }?
refusal-bad-env-line = { $path }, line { $line }: expected NAME=value. Mend the line, or start it with # to leave it out.
refusal-bad-roster = The roster { $path } cannot be used. { $cause }
refusal-bad-locale = { $path }, line { $line }: this is not Fluent, so that message will be shown in English. Check its brackets and indents.
refusal-no-presets = It has no preset army. Add one under "armies".
refusal-unknown-icon = { $entry }: there is no icon "{ $icon }". Use the name of a Material Design icon, such as "sword".
refusal-no-database = There is no database at { $path }. Check BLIGHTWOOD_DB.
refusal-bad-backup-target = { $path } is the database itself, a folder, or a file that is no backup. Give another name.
refusal-cannot-write = Cannot write { $path } ({ $cause }). Check that the folder exists and is writable.
refusal-demo-missing = The offline table is not installed. Install Blightwood with its "demo" extra, or run `make install`.
refusal-port-taken = Cannot listen on port { $port }. Choose another with --port.
refusal-not-a-database = { $path } is not a Blightwood database, and was left untouched. Set BLIGHTWOOD_DB to another file, or restore a backup.
refusal-database-too-new = { $path } comes from a newer release (schema { $found }; this one knows { $known }), and was left untouched. Upgrade Blightwood.
refusal-database-unusable = Cannot use the database { $path } ({ $cause }). Check the path, its permissions and the disk, or restore a backup.
refusal-unreadable-file = Cannot read { $path } ({ $cause }). Check the path.
refusal-file-too-large = { $path } is larger than { $limit } KiB, which is the limit. Check that it is the right file.
refusal-line-too-long = The line is longer than { $limit } characters, which is the limit.
refusal-malformed-line = Expected one JSON object in the referee's format: { $cause }
refusal-side-already-out = The game is already over: { $side } has no living unit that is not paralysed.
refusal-actor-needed = There are actions but no actor. Give the tile of the unit that acts as "actor".
refusal-turn-already-over = An action comes after the turn has ended. Remove it.

refusal-roster-syntax = Line { $line }, column { $column }: this is not JSON. Look just before it for a missing or extra comma, quote or bracket; comments are not allowed.
refusal-roster-doubled-key = { $key } is given twice. Keep one.
refusal-roster-unknown-key = { $entry }: there is no key "{ $key }". Did you mean: { $closest }?
refusal-roster-bad-army = Preset { $army }: { $cause }
refusal-roster-bad-field = { $entry }: "{ $field }" is { $found }, and should be { $expected ->
        [format] 1; a higher number needs a newer release
        [heroes] an object with at most 100 heroes
        [armies] an object with at most 20 presets
        [army] heroes with lists of tiles, such as "knight": ["d4", "f4"]
        [id] up to 20 lower-case Latin letters, digits or _, beginning with a letter
        [flag] true or false
        [still] 0, since the hero is inanimate
        [name] one line of 1 to 32 characters
        [icon] the name of a Material Design icon, such as "sword"
        [hp] a whole number from 1 to 999
        [armour] a whole number from 0 to 100
        [block] two whole numbers from 0 to 100, front and side, such as [80, 60]
        [rest] a whole number from 0 to 9
        [move] a whole number from 0 to 20
        [max] a whole number from 0 to 10
        [slots] a whole number from 1 to 10
        [immune] a list of effects, such as ["quake"]
        [attack-effect] one of physical, magic, quake, heal, summon, poison, paralyse, armour, barrier
        [attack-aim] one of none, tile, line
        [attack-area] tile, cross or first with an aim; ray with the aim "line"; around, lines or allies with none
        [attack-range] the nearest and the farthest distance, from 0 to 20, such as [1, 3]
        [attack-power] a whole number from 1 to 999, or a list of them by distance
        [attack-stun] a whole number from 0 to 9
        [attack-summons] the id of a hero marked "summoned" for the effect "summon", and absent for any other
       *[object] an object in curly brackets
    }.

refusal-record-setup-wrong = Line { $line }: { $cause }
refusal-record-wrong = Line { $line }: { $problem ->
        [title] this is not a match record, which begins with "{ $expected }". Get one with /record.
        [format] the record has format { $found }, and this release reads up to { $expected }. Upgrade Blightwood.
        [missing] the record has no "{ $expected }:" line. Copy all of it again.
        [value] "{ $found }" is cut short or mistyped. Copy it again.
        [long] the record has more than { $expected } turns, which is the limit.
        [order] expected turn "{ $expected }", and found "{ $found }". A line is missing, doubled or out of place.
        [phrase] "{ $found }" is not a phrase of the record format. Copy the line again.
        [impossible] "{ $found }" cannot happen in that position. The record was altered.
        [result] the result is given as "{ $found }", but the turns lead to "{ $expected }". The record is cut short or altered.
        [seed] the seed does not have the hash that the record gives. One of them was altered.
        [first] the seed gives the first turn to { $expected }, and the record to { $found }.
        [roll] the record has a roll of { $found }, and the seed gives { $expected }.
        [rules] the record has "{ $found }", and the rules give "{ $expected }".
       *[line] "{ $found }" is neither a turn nor a header that belongs here. Remove it, or copy the record again.
    }
