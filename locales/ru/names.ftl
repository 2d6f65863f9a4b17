# Blightwood по-русски, в терминах книги правил.
# У имени героя две дополнительные формы: .acc (кого?) и .gen (у кого?). Герой, переданный
# как $foe, даёт также $foe_acc, $foe_gen и $foe_at (его клетку).

language = Русский
    .english = Russian

hero-knight = Рыцарь
    .acc = Рыцаря
    .gen = Рыцаря
hero-mage = Маг
    .acc = Мага
    .gen = Мага
hero-priest = Жрец Солнца
    .acc = Жреца Солнца
    .gen = Жреца Солнца
hero-golem = Голем
    .acc = Голема
    .gen = Голема
hero-spider = Паук Сквернолесья
    .acc = Паука
    .gen = Паука
hero-cannon = Пушка
    .acc = Пушку
    .gen = Пушки
hero-crystal = Кристалл
    .acc = Кристалл
    .gen = Кристалла
hero-countess = Мёртвая Графиня
    .acc = Мёртвую Графиню
    .gen = Мёртвой Графини
hero-khardhun = КхарДхун
    .acc = КхарДхуна
    .gen = КхарДхуна
hero-oltrodor = Магистр Ольтродор
    .acc = Магистра Ольтродора
    .gen = Магистра Ольтродора
hero-necromancer = Некромант
    .acc = Некроманта
    .gen = Некроманта
hero-falkor = Доктор Фалькор
    .acc = Доктора Фалькора
    .gen = Доктора Фалькора
hero-tombstone = Надгробие
    .acc = Надгробие
    .gen = Надгробия
hero-trophy = Трофей
    .acc = Трофей
    .gen = Трофея
hero-archer = Лучник
    .acc = Лучника
    .gen = Лучника
hero-assassin = Убийца
    .acc = Убийцу
    .gen = Убийцы
hero-witch = Ведьма
    .acc = Ведьму
    .gen = Ведьмы
hero-lancer = Копейщик
    .acc = Копейщика
    .gen = Копейщика
hero-hurler = Метатель
    .acc = Метателя
    .gen = Метателя
hero-berserker = Берсерк
    .acc = Берсерка
    .gen = Берсерка

preset-classic = Классика
preset-standard = Стандарт
preset-coven = Ковен
preset-warband = Дружина
preset-skirmish = Стычка
preset-quick = Блиц
preset-random = Случайная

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
