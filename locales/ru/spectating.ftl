command-board = поле
    .about = Показать поле боя картинкой или текстом
command-matches = партии
    .about = Ваши партии и те, что идут на этом сервере
command-log = ходы
    .about = Показать ходы партии в этом канале

button-as-text = Текстом
button-earlier = Раньше
button-latest = Последние

matches = { $count ->
        [one] **Идёт { $count } партия**
        [few] **Идут { $count } партии**
       *[many] **Идёт { $count } партий**
    }
    .own = { $count ->
        [one] **Вы играете { $count } партию**
        [few] **Вы играете { $count } партии**
       *[many] **Вы играете { $count } партий**
    }
matches-line = Партия { $match } · { $south } — { $north } · { $pace } · ход { $turn } · { $link }
    .yours = **Ваш ход** · Партия { $match } · { $south } — { $north } · { $pace } · ход { $turn } · { $link }
    .stranded = ⚠️ Партия { $match } · { $south } — { $north } · { $pace } · ход { $turn } · **Мне некуда отправлять вам поле.** Продолжите партию здесь через меню ниже, иначе вам засчитают поражение.
matches-none = В доступных вам каналах сейчас не играют. Начните партию командой `/вызов`.
    .own = Сейчас вы не играете ни одной партии. Начните её командой `/вызов`.
log-empty = Ходов пока не было.

card-dead = **{ $name }**: этого юнита уже нет в живых.
card-waiting = Сейчас ходит { $name }.
