# Blightwood по-русски, в терминах книги правил.
# Имена героев и их падежи берутся из списка героев. Герой, переданный как $foe,
# даёт также $foe_acc (кого?), $foe_gen (у кого?) и $foe_at (его клетку).

language = Русский
    .english = Russian

preset-classic = Классика
preset-standard = Стандарт
preset-coven = Ковен
preset-warband = Дружина
preset-skirmish = Стычка
preset-quick = Блиц
preset-random = Случайная

refusal-retired-hero = В игре больше нет { $hero_gen } (клетка { $at }). Уберите или замените этого героя.

side-south = Юг
side-north = Север
player-forgotten = бывший игрок
player-computer = Компьютер ({ $level })

direction-N = север
    .letter = Сев
    .alt = смотрит на север
    .shown = вверх ↑
    .typed = с север
    .relative = вверх верх наверх
direction-E = восток
    .letter = Вост
    .alt = смотрит на восток
    .shown = вправо →
    .typed = в е восток
    .relative = вправо направо право
direction-S = юг
    .letter = Юг
    .alt = смотрит на юг
    .shown = вниз ↓
    .typed = ю юг
    .relative = вниз низ
direction-W = запад
    .letter = Зап
    .alt = смотрит на запад
    .shown = влево ←
    .typed = з запад
    .relative = влево налево лево
compass = { $direction ->
        [N] север
        [E] восток
        [S] юг
       *[W] запад
    }

angle-front = спереди
angle-side = сбоку
angle-behind = сзади
blow-angle = { $angle ->
        [front] {" "}{ angle-front }
        [side] {" "}{ angle-side }
        [behind] {" "}{ angle-behind }
       *[none] {""}
    }

status-poison = яд
status-paralyse = паралич
status-armour = броня
status-barrier = Барьер

pace-classic =
    .choice = Классический: от 30 с до 2 мин на ход
    .term = от 30 с до 2 мин на ход
pace-relaxed =
    .choice = Спокойный: 10 минут на ход
    .term = 10 минут на ход
pace-daily =
    .choice = По переписке: сутки на ход
    .term = сутки на ход
level-easy = лёгкий
    .choice = Лёгкий: для первой партии
level-normal = средний
    .choice = Средний: ходит разумно
level-hard = сложный
    .choice = Сложный: считает вперёд
level-master = мастер
    .choice = Мастер: самая сильная игра
