verdict =
    .deaths = 🏆 Побеждает { $first }: { $second } остаётся без одушевлённых героев.
    .paralysis = 🏆 Побеждает { $first }: { $second } остаётся без боеспособных героев — все одушевлённые парализованы.
    .goal = 🏆 Побеждает { $first }, { $second } проигрывает: исход решила цель боя.
    .surrender = 🏆 Побеждает { $first }: { $second } сдаётся.
    .absence = 🏆 Побеждает { $first }: у { $second } три хода подряд истекало время.
    .idleness = 🏆 Побеждает { $first }: у { $second } восемь раз за партию истекало время.
    .forfeit = 🏆 Побеждает { $first }: { $second } получает техническое поражение.
    .both-out = 🤝 { $first } и { $second } — ничья: все одушевлённые герои обеих сторон мертвы или парализованы.
    .passes = 🤝 { $first } и { $second } — ничья: шесть пропусков хода подряд.
    .quiet = 🤝 { $first } и { $second } — ничья: 30 ходов без удара по врагу.
    .length = 🤝 { $first } и { $second } — ничья: за 400 ходов никто не победил.
    .agreement = 🤝 { $first } и { $second } соглашаются на ничью.
    .abandoned = Партия закрыта без результата: { $first } и { $second } ушли.
    .aborted = Модератор закрыл партию { $first } и { $second } без результата.
    .no-show = Партия { $first } и { $second } закрыта без результата: один из игроков так и не сделал хода.
    .ruling = 🏆 { $first } побеждает по решению организатора, { $second } проигрывает.
    .ruled-draw = 🤝 { $first } и { $second }: ничья по решению организатора.
    .double-loss = { $first } и { $second }: поражение обоим по решению организатора.
    .unreachable = Партия { $first } и { $second } закрыта без результата: я не смог отправить поле.
ending-score = Счёт личных встреч: { $south } **{ $wins } – { $losses }** { $north }{ $draws ->
        [0] {""}
        [one] {" "}({ $draws } ничья)
        [few] {" "}({ $draws } ничьи)
       *[many] {" "}({ $draws } ничьих)
    }
ending-ratings = Рейтинги: { $ratings }
    .global = Общий рейтинг: { $ratings }
ending-unrated = Партия не повлияла на рейтинг.
ending-unscored = Боя не было, поэтому очков на арене эта партия не принесла.
ending-blocks = Блоки: { $sides }
ending-luck = { $mark } { $blocks } из { $rolls } (ожидалось { $expected })
chart-hp = Жизнь по ходам
    .turning = Перелом: ход { $turn }

result-headline = Побеждает { $name }
    .draw = Ничья
    .void = Без победителя
result-reason =
    .deaths = живых врагов не осталось
    .paralysis = все живые враги парализованы
    .goal = исход решила цель боя
    .surrender = соперник сдался
    .absence = три хода подряд истекало время
    .idleness = восемь раз истекало время
    .forfeit = техническая победа
    .both-out = обе стороны выбыли
    .passes = шесть пропусков подряд
    .quiet = 30 ходов без удара
    .length = сыграно 400 ходов
    .agreement = по соглашению
    .abandoned = оба игрока ушли
    .aborted = закрыта модератором
    .no-show = игрок не явился
    .ruling = по решению организатора
    .double-loss = обоим засчитано поражение
    .unreachable = не удалось отправить поле
result-hero = Герой партии
    .feat =
        нанесено урона: { $damage }
        убито врагов: { $kills }
