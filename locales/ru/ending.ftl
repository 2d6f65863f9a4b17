verdict =
    .deaths = 🏆 Побеждает { $first }: у { $second } не осталось одушевлённых героев.
    .paralysis = 🏆 Побеждает { $first }: у { $second } парализованы все одушевлённые герои.
    .surrender = 🏆 Побеждает { $first }: { $second } сдаётся.
    .absence = 🏆 Побеждает { $first }: у { $second } три хода подряд истекало время.
    .both-out = 🤝 { $first } и { $second } — ничья: все одушевлённые герои обеих сторон мертвы или парализованы.
    .passes = 🤝 { $first } и { $second } — ничья: шесть пропусков хода подряд.
    .quiet = 🤝 { $first } и { $second } — ничья: 30 ходов без удара по врагу.
    .agreement = 🤝 { $first } и { $second } соглашаются на ничью.
    .abandoned = Партия закрыта без результата: { $first } и { $second } ушли.
    .aborted = Модератор закрыл партию { $first } и { $second } без результата.
    .unreachable = Партия { $first } и { $second } закрыта без результата: я не смог отправить поле.
ending-score = Счёт личных встреч: { $south } **{ $wins } – { $losses }** { $north }{ $draws ->
        [0] {""}
        [one] {" "}и { $draws } ничья
        [few] {" "}и { $draws } ничьи
       *[many] {" "}и { $draws } ничьих
    }
ending-ratings = Рейтинги: { $ratings }
ending-unrated = Партия не повлияла на рейтинг.
ending-blocks = Блоки: { $sides }
ending-luck = { $mark } { $blocks } из { $rolls } (ожидалось { $expected })
chart-hp = Жизнь по ходам
    .turning = Жизнь по ходам · перелом: ход { $turn }
