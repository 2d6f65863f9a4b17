command-help = help
    .about = How to play, and what the signs on the board mean

button-help = Help

help-start =
    {"**"}Blightwood{"**"} is a tactics game for two. Kill or paralyse every living enemy hero to win.
    1. `/play` starts a quick match against the computer, or one with a friend.
    2. On your turn, tap a unit under the board, then one of its best results. The menus have the rest.
    3. Check the preview, and tap an arrow: the way that the unit will face.

    New here? The **Tutorial** takes five minutes.
    .title = Legend
help-turn =
    {"**"}A turn{"**"}
    - You use one unit. It may move once and attack once, in either order, and then take a facing, which ends the turn.
    - Units walk along ranks and files. They pass through most allies, and never through enemies. Some teleport.
    - Nothing can be undone, so the buttons show each action before it is played. **Back** is free.
    - To attack and then step away, open **Then step away…** on the attack's preview.
    - **Threats** lists which of your units can be hit next turn, for how much, and which can die. On a preview, 🛡️ marks the safest facing.
    - **Inspect** explains any unit as it is now. North can press **Flip board** on a unit's panel.
    .title = A turn
help-blocks =
    {"**"}Facing and blocks{"**"}
    - The white arrow shows where a unit looks.
    - Only physical blows can be blocked: best from the front, less from the side, and never from behind.
    - A paralysed or focusing unit never blocks. One that blocks takes nothing, and turns toward its attacker.
    - A die of 1–100 blocks at the chance or under. Every roll is shown, and can be checked with `/record` when the match is over.
    .title = Blocks
help-rest =
    {"**"}Rest{"**"}
    - After acting, a unit may have to rest. The gold number is how many of your turns it will miss.
    - A move costs half of a hero's rest, rounded down; an attack costs the remainder.
    - A resting unit cannot be used, but blocks as it always does.
    - If none of your units is ready, your turn passes by itself.
    .title = Rest
help-attacks =
    {"**"}Attacks and armour{"**"}
    - Each hero has one attack. Everything but healing hits allies as it hits enemies.
    - Magic and quakes cannot be blocked.
    - Armour takes its share off blows, magic and quakes: a blow of 22 against 25% does 17. It does nothing against poison.
    - Inanimate units ignore physical blows, unless they are paralysed or focusing. A summoned unit falls to any blow.
    .title = Attacks
help-focus =
    {"**"}Focus and statuses{"**"}
    - Some attacks last while their maker focuses (the eye). A dashed line runs to each unit that it holds.
    - Focus ends when its holder moves or attacks again, or when an attack hits, poisons or paralyses it.
    - **Paralysis**: no commands, no blocks.
    - **Poison**: no attacks, and HP drains after every turn, down to 1.
    - **Armour**: takes a larger share off blows, magic and quakes.
    - **Barrier**: stops blows, magic, quakes and healing, until the unit moves or attacks. Other statuses get through.
    .title = Focus
help-ending =
    {"**"}The clock and the end{"**"}
    - When time runs out, what you did stands and the turn ends. Letting { $run } turns in a row run out untouched loses the match, and so does letting { $idle } run out in all.
    - You win when every living enemy hero is dead or paralysed. Inanimate units do not count.
    - It is a draw if that befalls both sides at once, after { $passes } passes in a row, after { $quiet } turns in a row with no blow at an enemy, when turn { $turns } ends, or by `/draw`.
    .title = The end

help-commands =
    .find = {"**"}Find a game{"**"}
    .play = {"**"}Play{"**"}
    .watch = {"**"}Watch{"**"}
    .learn = {"**"}Get better{"**"}
    .yours = {"**"}Yours{"**"}
    .admins = {"**"}Admins{"**"}
    .title = Commands

commands-heroes =
    .learn = `/hero` explains any hero
