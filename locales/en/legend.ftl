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
