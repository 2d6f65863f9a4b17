refusal-impossible-hp = Жизнь { $unit_gen } { $unit_at } должна быть от 1 до { $limit }.
refusal-impossible-focus = У { $unit_gen } { $unit_at } нет атаки с фокусировкой. Уберите поле "focus".

cli = Blightwood, тактическая игра для Discord. Без команды подключается к Discord, если задан DISCORD_TOKEN, а иначе открывает стол без сети.
    .run = подключиться к Discord
    .demo = сыграть в браузере за столом без сети
    .port = порт стола на этом компьютере
    .no-browser = только напечатать адрес стола
    .check = проверить настройки, список героев и базу данных
    .backup = скопировать базу данных в FILE; партии при этом могут идти
    .referee = разыграть ходы, заданные строками JSON на стандартном вводе
    .think = выбрать ходы для позиций, заданных строками JSON на стандартном вводе
    .replay = проверить запись партии и сохранить рядом её GIF
cli-no-token =
    DISCORD_TOKEN не задан. Чтобы получить токен, создайте приложение на https://discord.com/developers/applications,
    откройте страницу Bot, нажмите Reset Token и запишите DISCORD_TOKEN=<токен> в файл .env в этой папке.
    А пока вот стол без сети.
cli-backed-up = База данных скопирована в { $path }.
table =
    .channel = стол
    .one = Первый игрок
    .two = Второй игрок
    .open = Стол открыт по адресу { $url } (закрыть: Ctrl+C).
    .welcome =
        {"**"}Это стол без сети.{"**"} Бот настоящий, только Discord за ним нет.
        Сыграйте с компьютером или за обе стороны: введите `/challenge`, переключитесь на другого игрока и нажмите **Принять**.
        Команды здесь вводятся только по-английски. Новые сообщения появляются внизу, так что после нажатия прокрутите страницу. Отсчёт на экране обновляется только вместе с ней, но время идёт.
check =
    .token = в порядке: DISCORD_TOKEN задан (верен ли он, скажет только Discord)
    .no-token = замечание: DISCORD_TOKEN не задан, а он нужен для `blightwood run`
    .language = в порядке: язык — { $language }
    .roster = в порядке: список героев { $path } (героев: { $heroes }; готовых армий: { $armies })
    .no-database = в порядке: база данных { $path } будет создана при первом запуске
    .database = в порядке: база данных { $path } цела (схема { $version }; идёт партий: { $running })
    .read-only = туда нельзя писать
    .fault = ошибка: { $fault }
replayed =
    .rules = Проверено ходов: { $turns }. Все по правилам.
    .older = Запись сделана по редакции правил { $old }, а сейчас действует { $new }. Партия нарисована так, как была сыграна.
    .no-seed = Партия ещё шла, поэтому ключа в записи нет и кубики не проверены.
    .dice = Проверено бросков: { $rolls }. Все следуют из ключа. Его хеш должен совпадать с указанным у первого поля: { $hash }
    .film = Повтор сохранён в { $path }.

refusal-no-token = DISCORD_TOKEN не задан. Запишите в .env токен со страницы Bot вашего приложения на https://discord.com/developers/applications.
refusal-bad-token = DISCORD_TOKEN неверен. Нажмите Reset Token на странице Bot вашего приложения и скопируйте новый токен целиком.
refusal-no-network = Не удалось подключиться к Discord ({ $cause }). Проверьте сеть и попробуйте снова.
refusal-already-running = С { $path } уже работает другой `blightwood run`. Остановите его или задайте другой BLIGHTWOOD_DB.
refusal-unknown-language = В BLIGHTWOOD_LANGUAGE указано «{ $text }». Есть такие языки: { $known }.
refusal-unknown-setting = Настройки { $key } нет. Может быть, { $closest }?
refusal-bad-env-line = { $path }, строка { $line }: ожидалось ИМЯ=значение. Исправьте строку или начните её с #, чтобы пропустить.
refusal-bad-roster = Список героев { $path } не годится. { $cause }
refusal-bad-locale = { $path }, строка { $line }: это не Fluent, и сообщение будет показано по-английски. Проверьте скобки и отступы.
refusal-no-presets = В нём нет готовых армий. Добавьте одну в "armies".
refusal-unknown-icon = { $entry }: значка «{ $icon }» нет. Нужно имя из Material Design Icons, например "sword".
refusal-no-database = Базы данных { $path } нет. Проверьте BLIGHTWOOD_DB.
refusal-bad-backup-target = { $path } — это сама база данных, папка или посторонний файл. Укажите другое имя.
refusal-cannot-write = Не удалось записать { $path } ({ $cause }). Проверьте, что папка существует и доступна для записи.
refusal-demo-missing = Стол без сети не установлен. Установите Blightwood с дополнением "demo" или выполните `make install`.
refusal-port-taken = Не удалось занять порт { $port }. Выберите другой через --port.
refusal-not-a-database = { $path } — не база данных Blightwood; файл не тронут. Укажите в BLIGHTWOOD_DB другой файл или восстановите резервную копию.
refusal-database-too-new = { $path } создана более новой версией (схема { $found }, а эта знает { $known }); файл не тронут. Обновите Blightwood.
refusal-database-unusable = База данных { $path } недоступна ({ $cause }). Проверьте путь, права и диск или восстановите резервную копию.
refusal-unreadable-file = Не удалось прочитать { $path } ({ $cause }). Проверьте путь.
refusal-file-too-large = { $path } больше предела в { $limit } КиБ. Проверьте, тот ли это файл.
refusal-line-too-long = Строка слишком длинна. Наибольшее число знаков — { $limit }.
refusal-malformed-line = Ожидался один объект JSON в формате судьи: { $cause }
refusal-side-already-out = Партия уже окончена: у стороны { $side } нет одушевлённых юнитов вне паралича.
refusal-actor-needed = Действия есть, а юнит не указан. Запишите его клетку в "actor".
refusal-turn-already-over = Действие стоит после конца хода. Уберите его.

refusal-roster-syntax = Строка { $line }, столбец { $column }: это не JSON. Поищите чуть раньше лишнюю или пропущенную запятую, кавычку или скобку; комментарии не допускаются.
refusal-roster-doubled-key = { $key } указано дважды. Оставьте одно.
refusal-roster-unknown-key = { $entry }: ключа "{ $key }" нет. Может быть, нужен такой: { $closest }?
refusal-roster-bad-army = Готовая армия { $army }: { $cause }
refusal-roster-bad-field = { $entry }: в "{ $field }" стоит { $found }, а нужно: { $expected ->
        [format] 1; для большего числа нужна новая версия
        [heroes] объект, в котором не больше 100 героев
        [armies] объект, в котором не больше 20 армий
        [army] герои со списками клеток, например "knight": ["d4", "f4"]
        [id] до 20 строчных латинских букв, цифр или _, начиная с буквы
        [flag] true или false
        [still] 0, потому что юнит неодушевлённый
        [name] одна строка длиной от 1 до 32 знаков
        [icon] имя из Material Design Icons, например "sword"
        [hp] целое число от 1 до 999
        [armour] целое число от 0 до 100
        [block] два целых числа от 0 до 100, спереди и сбоку, например [80, 60]
        [rest] целое число от 0 до 9
        [move] целое число от 0 до 20
        [max] целое число от 0 до 10
        [slots] целое число от 1 до 10
        [immune] список эффектов, например ["quake"]
        [attack-effect] одно из physical, magic, quake, heal, summon, poison, paralyse, armour, barrier
        [attack-aim] одно из none, tile, line
        [attack-area] tile, cross или first, если есть цель; ray при "aim": "line"; around, lines или allies, если цели нет
        [attack-range] ближнее и дальнее расстояние от 0 до 20, например [1, 3]
        [attack-power] целое число от 1 до 999 или их список по расстояниям
        [attack-stun] целое число от 0 до 9
        [attack-summons] для эффекта "summon" — id героя с пометкой "summoned", для остальных — ничего
       *[object] объект в фигурных скобках
    }.

refusal-record-setup-wrong = Строка { $line }: { $cause }
refusal-record-wrong = Строка { $line }: { $problem ->
        [title] это не запись партии: та начинается с «{ $expected }». Получите её командой /запись.
        [format] у записи формат { $found }, а эта версия читает не выше { $expected }. Обновите Blightwood.
        [missing] в записи нет строки «{ $expected }:». Скопируйте запись целиком.
        [value] «{ $found }» обрезано или с опечаткой. Скопируйте заново.
        [long] ходов в записи больше предела ({ $expected }).
        [order] ожидался ход «{ $expected }», а стоит «{ $found }». Строка пропущена, повторена или не на месте.
        [phrase] в формате записи нет выражения «{ $found }». Скопируйте строку заново.
        [impossible] «{ $found }» в этой позиции невозможно. Запись изменена.
        [result] указан результат «{ $found }», а ходы ведут к «{ $expected }». Запись обрезана или изменена.
        [seed] хеш ключа не совпадает с указанным в записи. Одно из двух изменено.
        [first] по ключу первым ходит { $expected }, а по записи — { $found }.
        [roll] в записи выпало { $found }, а из ключа следует { $expected }.
        [rules] в записи «{ $found }», а по правилам «{ $expected }».
       *[line] «{ $found }» — не ход и не уместный здесь заголовок. Уберите строку или скопируйте запись заново.
    }
