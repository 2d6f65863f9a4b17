command-record = запись
    .about = Получить партию текстовым файлом
option-record-match = партия
    .about = Номер партии. Пусто — последняя в этом канале
command-replay = повтор
    .about = Просмотреть сыгранную партию по ходам или получить GIF
option-replay-match = партия
    .about = Номер партии. Пусто — последняя в этом канале

button-replay = Повтор
button-record = Запись
button-gif = GIF
button-turning-point = Перелом

record = Партия текстом. Команда `blightwood replay { $file }` проверит каждый ход и бросок и нарисует повтор.
    .running = Сыгранные ходы — в { $file }. Ключ кубиков появится в записи только после конца партии.
replay = **Партия { $match }** · ход { $turn } из { $turns }
    .opening = **Партия { $match }** · начальная расстановка
    .film = Повтор партии { $match }
replay-banner = ход сделан
    .first = первый ход

refusal-log-damaged = Ходы партии { $match } повреждены, показать их нельзя. Позицию по-прежнему покажет `/поле`.

refusal-unknown-match = Среди партий, которые вы играли или можете видеть, такой нет. Выберите из списка в поле `партия`.
refusal-still-running = Эта партия ещё идёт. Сыгранное покажет `/ходы`.
