command-board = поле
    .about = Показать поле боя картинкой или текстом
command-matches = партии
    .about = Какие партии идут на этом сервере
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
matches-line = { $south } — { $north } · ход { $turn } · { $link }
    .yours = **Ваш ход** · { $south } — { $north } · ход { $turn } · { $link }
matches-none = В доступных вам каналах сейчас не играют. Начните партию командой `/вызов`.
log-empty = Ходов пока не было.
