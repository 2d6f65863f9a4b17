# Each caption is one or two lines of about 24 characters.
legend =
    .south =
        South
        dark blue circles
    .north =
        North
        light orange squares
    .facing =
        Facing
        points away from its hero
    .hp =
        HP left
        the green number
    .rest =
        Resting
        turns it will miss
    .strength =
        Army’s strength
        its share of HP left
    .poison =
        Poisoned
        cannot attack
    .paralyse =
        Paralysed
        cannot act or block
    .armour = Extra armour
    .barrier =
        Barrier
        stops blows and magic
    .focus =
        Focusing
        keeps a status on a unit
    .hold =
        Who holds whom
        dashes, or a shared letter
    .move =
        Last move
        gold: the unit that acted
    .blow =
        Last attack
        and the tiles it covered
    .damage = HP just lost
    .death = Just died here
    .healing = HP just healed
    .block = Just blocked
    .aid = Last heal or boon
    .best = Safest facing
    .reach = Can move here
    .target = Can be attacked
    .safe = Safe to stand here
    .hurt = Can be hit here
    .deadly = Can die or lose here
    .danger =
        Worst blow next turn
        skull: can die or lose
    .unsure =
        In a preview:
        it may block the blow
    .flag =
        Mission: get here
        with the flagged unit, if any
    .marked = Mission: kill it
    .ward = Mission: keep it alive
    .crowd =
        In a crowd
        all inside a frame belongs to one unit
