banner-turn = ход { $turn }
banner-passes = пропуски { $count }/{ $limit }
banner-quiet = без ударов { $count }/{ $limit }
banner-to-move = ходит
banner-won = победа
banner-draw = ничья
banner-void = без результата
alt-board = Поле боя, ход { $turn }.
alt-preview = Поле после этого действия.
    .unblocked = Поле после этого действия, если удар не заблокируют.
alt-map = Карта: столбцы { $files }, ряды { $ranks }.
    .without = Карта: столбцы { $files }, ряды { $ranks }, кроме клеток { $tiles }.
    .only = На карте есть только клетки { $tiles }.
alt-key = После клетки указаны жизнь и направление взгляда.
# Что стоит между именем юнита, его жизнью и направлением взгляда.
alt-separator = ,{" "}
alt-dangers = Угрозы: { $units }.
    .none = Угроз нет.
alt-tiles =
    .safe = Безопасные клетки: { $tiles }.
    .hurt = Могут задеть на: { $tiles }.
    .deadly = Грозит гибель или поражение на: { $tiles }.

state-hp = жизнь { $hp }
state-named = { $name } (жизнь { $hp })
state-facing = смотрит на { compass }
state-held = { $status } от { $holder }
state-holds = фокусировка на { $tiles }

told-move = → { $to }
    .after = отходит на { $to }
told-face = поворачивается на { compass }
told-hit = бьёт { $foe_acc } { $foe_at }{ blow-angle } на { $damage }
    .more = { $foe_acc } { $foe_at }{ blow-angle } на { $damage }
told-kill = убивает { $foe_acc } { $foe_at }{ blow-angle } ударом на { $damage }
    .more = { $foe_acc } { $foe_at }{ blow-angle } на { $damage }
told-blocked = бьёт { $foe_acc } { $foe_at }{ blow-angle }, но удар заблокирован
told-roll = блок { $chance }%, выпало { $roll }
    .hidden = блок { $chance }%
told-ally = по своим
told-heal = лечит { $foe_acc } { $foe_at } на { $amount }
    .more = { $foe_acc } { $foe_at } на { $amount }
told-poison = отравляет { $foe_acc } { $foe_at }{ told-loss }
    .more = { $foe_acc } { $foe_at }{ told-loss }
told-loss = { $damage ->
        [0] {""}
       *[other] {" "}на { $damage }
    }
told-paralyse = парализует { $foe_acc } { $foe_at }
    .more = { $foe_acc } { $foe_at }
told-armour = накладывает броню на { $foe_acc } { $foe_at }
    .more = { $foe_acc } { $foe_at }
told-barrier = накладывает Барьер на { $foe_acc } { $foe_at }
    .more = { $foe_acc } { $foe_at }
told-summon = призывает { $foe_acc } на { $tiles }
told-miss = атакует { $to } впустую
    .unaimed = атакует впустую
told-immune = { $reason ->
        [barrier] Барьер защищает { $foe_acc } { $foe_at }
       *[other] на { $foe_acc } { $foe_at } это не действует
    }
told-focus-lost = { $foe } { $foe_at } теряет фокусировку
    .remark = фокусировка сбита
told-barrier-lost = { $foe } { $foe_at } теряет Барьер
told-stun = отдых +{ $turns }
told-sickened = яд отнимает { $damage } у { $foe_gen } { $foe_at }
    .more = { $damage } у { $foe_gen } { $foe_at }
    .remark = яд отнимает { $damage }
told-time-out = время истекло
told-pass = { $side ->
        [south] Юг
       *[north] Север
    } пропускает ход
told-wait = { $side ->
        [south] Юг
       *[north] Север
    } ждёт: ходить некем
