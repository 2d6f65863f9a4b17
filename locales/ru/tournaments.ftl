command-tournament = турнир
    .about = Провести турнир на этом сервере или следить за ним
command-tournament-create = создать
    .about = Открыть турнир в этом канале (для организаторов)
option-tournament-create-name = название
    .about = Как называется турнир
option-tournament-create-format = система
    .about = Как составляются пары. По умолчанию — швейцарская система
option-tournament-create-pace = темп
    .about = Сколько времени даётся на ход
option-tournament-create-army = армия
    .about = Одна готовая армия для всех или «свои», чтобы каждый привёл свою
option-tournament-create-rounds = туры
    .about = Число туров швейцарской системы. По умолчанию — по числу участников
option-tournament-create-starts = начало
    .about = Например «через 2 часа», «20:00 МСК», «в субботу 18:00 UTC+3». Пусто — по кнопке «Начать»
command-tournament-standings = таблица
    .about = Показать таблицу или сетку турнира
option-tournament-standings-name = название
    .about = Какой турнир. По умолчанию — последний на сервере
command-tournament-export = выгрузить
    .about = Получить таблицу турнира файлом CSV
option-tournament-export-name = название
    .about = Какой турнир. По умолчанию — последний на сервере
command-tournament-result = результат
    .about = Назначить или исправить результат игрока (для организаторов)
option-tournament-result-player = игрок
    .about = Любой из двух игроков партии
option-tournament-result-outcome = исход
    .about = Чем партия кончается для этого игрока
option-tournament-result-round = тур
    .about = Какой тур. По умолчанию — тур последней партии игрока
option-tournament-result-name = название
    .about = Какой турнир, если их несколько
command-tournament-remove = исключить
    .about = Исключить игрока из турнира (для организаторов)
option-tournament-remove-player = игрок
    .about = Кого исключить. В текущей партии игрок получит техническое поражение
option-tournament-remove-name = название
    .about = Какой турнир, если их несколько
command-tournament-restore = вернуть
    .about = Снова допустить исключённого игрока (для организаторов)
option-tournament-restore-player = игрок
    .about = Кого допустить снова
option-tournament-restore-name = название
    .about = Какой турнир, если их несколько
command-tournament-pause = пауза
    .about = Отложить следующий тур. Начатые партии продолжатся (для организаторов)
option-tournament-pause-name = название
    .about = Какой турнир, если их несколько
command-tournament-resume = продолжить
    .about = Продолжить турнир после паузы (для организаторов)
option-tournament-resume-name = название
    .about = Какой турнир, если их несколько
command-tournament-cancel = отменить
    .about = Закрыть турнир без победителя (для организаторов)
option-tournament-cancel-name = название
    .about = Какой турнир, если их несколько

format-swiss = Швейцарская система
    .choice = Швейцарская: играют равные по очкам, никто не выбывает
format-knockout = На выбывание
    .choice = На выбывание: проигравший покидает турнир
format-round-robin = Круговая система
    .choice = Круговая: каждый с каждым (до 20 игроков)
outcome-win = победа
    .choice = Этот игрок побеждает
outcome-draw = ничья
    .choice = Ничья
outcome-loss = поражение
    .choice = Этот игрок проигрывает
outcome-both-lose = поражение обоим
    .choice = Поражение обоим

tournament-button =
    .join = Участвовать
    .leave = Выйти
    .start = Начать
    .standings = Таблица
    .bracket = Сетка
    .matches = Партии
    .forfeit = Отказаться от партии
    .confirm = Подтвердить
    .keep = Оставить
tournament-own-armies = свои армии
    .choice = Свои армии: каждый заявляет одну
    .typed = свои своя собственные

## The public message

tournament-rounds = { $count } { $count ->
        [one] тур
        [few] тура
       *[many] туров
    }
tournament-army = армия: { $army }
tournament-open = Чтобы сыграть, нажмите **Участвовать**. Организатор запустит турнир кнопкой **Начать**.
    .timed = Чтобы сыграть, нажмите **Участвовать**. Начало: { $time } ({ $countdown }) или когда организатор нажмёт **Начать**.
tournament-entered = **Участники ({ $count } из { $limit }):** { $names }
    .nobody = Пока никто не записался. Всего мест: { $limit }.
tournament-more = и ещё { $count }
tournament-state =
    .starting = Идёт жеребьёвка первого тура.
    .playing = **Тур { $round } из { $rounds }.** Осталось партий: { $count }.
    .break = **Тур { $round } из { $rounds } окончен.** Следующий начнётся { $countdown }.
    .paused = ⏸️ Пауза: тур { $next } ждёт решения организатора.
    .finished = **Турнир окончен.**
    .cancelled = **Турнир отменён.**
tournament-more-matches = …и ещё { $count } по кнопке **Партии**.
tournament-match = { $south } — { $north }
    .waiting = скоро начнётся
    .none = Сейчас в этом турнире не идёт ни одной партии.
tournament-key =
    .swiss = Победа или тур без пары — 1 очко, ничья — ½. При равенстве решает коэффициент Бухгольца (Бух: очки всех соперников), затем Зоннеборна — Бергера (Берг: очки побеждённых и половина очков тех, с кем ничья).
    .round-robin = Победа — 1 очко, ничья — ½. При равенстве решает коэффициент Зоннеборна — Бергера (Берг: очки побеждённых и половина очков тех, с кем ничья).
    .knockout = После ничьей партия переигрывается, и первым ходит другой игрок. После второй ничьей проходит тот, кто выше по посеву.
tournament-own-line = Ваше место: { $rank }. Очки: { $points }.

## Pictures

tournament-picture = Турнир
    .round = Тур { $round } из { $rounds }
    .finished = Итоги
    .cancelled = Отменён
    .places = Строки { $from }–{ $to } из { $count }
    .part = Часть { $part } из { $parts }
    .player = Игрок
    .points = Очки
    .buchholz = Бух
    .sonneborn-berger = Берг
    .bye = без пары
    .scored = Очки: { $points }
tournament-stage = Тур { $round }
    .quarter = Четвертьфинал
    .semi = Полуфинал
    .final = Финал
tournament-alt =
    .won = { $winner } проходит, { $loser } выбывает
    .bye = { $name } проходит без игры
    .neither = { $south } и { $north } выбывают
tournament-status =
    .active = играет
    .withdrawn = выход из турнира
    .absent = неявка
    .left = уход с сервера
    .removed = исключение

## In a match's thread

tournament-thread = Тур { $round }: { $south } — { $north } · { $name }
    .plain = Тур { $round }, доска { $board }
tournament-greeting = ⚔️ **{ $name }**, тур { $round }: играют { $south } (первый ход) и { $north }. Кто пропустит по времени два своих первых хода, получит техническое поражение.
    .after-draw = Это переигровка после ничьей, и первым ходит другой игрок. После второй ничьей пройдёт тот, кто выше по посеву.
    .after-void = Одна партия этой пары уже была закрыта без результата. Заново её начинают только один раз.
    .no-thread = Discord не дал создать ветку, поэтому партия идёт в этом канале.
    .stand-in = Герои или готовые армии изменились, поэтому { $player } играет армией **{ $army }**.

## Notices

tournament-notice =
    .started = ▶️ { $by } запускает турнир **{ $name }**.
    .removed = 🚫 { $by } исключает из турнира **{ $name }** игрока { $player }.
    .restored = ↩️ { $by } снова допускает к турниру **{ $name }** игрока { $player }.
    .ruled = ⚖️ { $by } назначает результат в туре { $round } турнира **{ $name }**: { $result }.
    .paused = ⏸️ { $by } ставит турнир **{ $name }** на паузу. Начатые партии продолжаются, следующий тур ждёт.
    .resumed = ▶️ { $by } снимает турнир **{ $name }** с паузы.
    .cancelled = 🛑 { $by } отменяет турнир **{ $name }**.
    .too-few = Турнир **{ $name }** не начался: в нём меньше двух участников. Запись открыта, пока организатор не нажмёт **Начать**.
    .round = 🔔 **{ $name }**, тур { $round } из { $rounds }: пары составлены. Каждого игрока я позову в его партию.
    .bye = В этом туре без партии: { $players }.
    .link = [Таблица и партии]({ $link })
    .absent = { $player }, вы пропустили партию, поэтому в турнире **{ $name }** вам больше не назначат соперника. Чтобы вернуться, нажмите **Участвовать**.
    .left = { $player } больше не на сервере и получает техническое поражение в туре { $round } турнира **{ $name }**.
    .two-draws = **{ $name }**, тур { $round }: после второй ничьей по посеву проходит { $player }.
    .two-voids = **{ $name }**, тур { $round }: вторая партия тоже закрыта без результата, поэтому засчитано: { $result }.
    .won = 🏆 { $players } выигрывает турнир **{ $name }**!
    .shared = 🏆 { $players } делят первое место в турнире **{ $name }**!
    .no-winner = Турнир **{ $name }** окончился без победителя.
tournament-result =
    .won = { $winner } побеждает, { $loser } проигрывает
    .draw = { $south } и { $north } — ничья
    .neither = { $south } и { $north } — поражение обоим

## Private replies

tournament-joined = Вы записаны на турнир **{ $name }**. Я позову вас, когда начнётся ваша партия.
    .late = Вы в турнире **{ $name }** и получите соперника со следующего тура.
    .back = Вы снова в турнире **{ $name }**, и ваша партия продолжается.
    .army = Армия заявлена в нынешнем виде. До вашего первого поля её никто не увидит.
tournament-ask-army = С какой армией вы выступите в турнире **{ $name }**? Она одна на все туры. Свою можно собрать командой `/армия`, а затем снова нажать **Участвовать**.
tournament-left = Вы вышли из турнира **{ $name }**.
    .running = Вы вышли из турнира **{ $name }**, и новых соперников вам не назначат.
    .playing = Ваша партия в { $channel } продолжается: доиграйте её или откажитесь от неё сейчас.
    .forfeited = Вам засчитано техническое поражение.
tournament-ask-cancel = Отменить турнир **{ $name }**? Начатые партии закроются без результата, победителя не будет. Вернуть его будет нельзя.
tournament-done = Готово. Объявляю об этом в { $channel }.
tournament-export = Таблица турнира **{ $name }** по порядку мест.
tournament-titles = 🏆 Победы в турнирах ({ $count }): { $names }

## The CSV file. Excel expects the signs of its user's own language.

tournament-csv =
    .delimiter = ;
    .decimal = ,
    .rank = Место
    .name = Имя
    .handle = Аккаунт
    .seed = Посев
    .rating = Рейтинг
    .points = Очки
    .buchholz = Бухгольц
    .sonneborn-berger = Зоннеборн — Бергер
    .wins = Победы
    .draws = Ничьи
    .losses = Поражения
    .status = Статус
    .finished = сыграно до конца
    .out = вне игры
    .undecided = нет результата
    .forfeit = без игры
    .organiser = решение организатора
    .two-draws = после двух ничьих
    .two-voids = после двух закрытых партий

## The words that `starts` may be typed with

tournament-time =
    .filler = через в во и по
    .minutes = м мин минута минуту минуты минут
    .hours = ч час часа часов
    .days = д дн день дня дней сутки суток
    .weeks = нед неделя неделю недели недель
    .today = сегодня
    .tomorrow = завтра
    .monday = понедельник пн
    .tuesday = вторник вт
    .wednesday = среда среду ср
    .thursday = четверг чт
    .friday = пятница пятницу пт
    .saturday = суббота субботу сб
    .sunday = воскресенье вс
    .am = утра
    .pm = вечера
    .utc = гринвичу
    .moscow = мск москва москве
tournament-time-utc = Часовой пояс не указан, поэтому я прочёл время как UTC. Выше оно показано в вашем поясе.

refusal-no-tournament = Здесь нет такого турнира. Организатор может открыть его командой `/турнир создать`.
refusal-unknown-tournament = Турнира **{ $name }** я здесь не знаю. Выберите турнир из списка, который появляется при вводе.
refusal-which-tournament = Сейчас турниров несколько: { $names }. Укажите нужный в поле `название`.
refusal-bad-tournament-name = В названии турнира нужен хотя бы один видимый знак, а всего знаков может быть до { $limit }.
refusal-tournament-name-taken = Турнир **{ $name }** уже есть и ещё не окончен. Выберите другое название.
refusal-too-many-tournaments = Неоконченных турниров на сервере уже { $limit }, больше нельзя. Закройте один командой `/турнир отменить` или дождитесь его конца.
refusal-bad-rounds = В швейцарской системе бывает от 1 до { $limit } туров. Уберите `туры`, и я выберу сам.
refusal-rounds-are-for-swiss = `туры` нужны только швейцарской системе: в остальных их число зависит от числа участников. Уберите это поле.
refusal-tournament-army = **{ $text }** — не готовая армия. Выберите одну для всех ({ $presets }) или `свои`, чтобы каждый привёл свою.
refusal-tournament-channel = Турниру нужен обычный текстовый канал, где для каждой партии можно создать ветку. Откройте турнир в таком канале.
refusal-tournament-permissions = Для турнира здесь мне не хватает прав: **{ $names }**. Попросите администратора выдать их или перейдите в другой канал.
refusal-organisers-only = Это могут только организаторы: участники с правом «Управлять сервером» или «Управление событиями».
refusal-tournament-over = Этот турнир уже закрыт. Чем он кончился, покажет `/турнир таблица`.
refusal-tournament-started = Этот турнир уже начался.
refusal-tournament-not-started = Этот турнир ещё не начался. Организатор запускает его кнопкой **Начать**.
refusal-tournament-full = В этом турнире заняты все места: их { $limit }.
refusal-too-few-entrants = Для турнира нужны хотя бы два участника. Нажмите **Начать**, когда запишется кто-то ещё.
refusal-entries-closed = Этот турнир уже начался, а опоздавших принимает только швейцарская система.
refusal-no-rounds-left = Уже поздно: пары последнего тура составлены.
refusal-already-entered = Вы уже участвуете в этом турнире.
refusal-not-entered = Вы не играете в этом турнире.
refusal-entry-barred = Организатор исключил вас из этого турнира. Допустить вас снова он может командой `/турнир вернуть`.
refusal-knocked-out = Вы выбыли из этого турнира, и вернуться в него нельзя.
refusal-not-an-entrant = Этого игрока нет в турнире. Если речь о другом турнире, укажите его в поле `название`.
refusal-already-removed = Этот игрок уже исключён.
refusal-not-removed = Этого игрока не исключали, так что возвращать некого.
refusal-nothing-to-forfeit = Поражение не засчитано: та партия уже окончена, или вы вернулись в турнир.
refusal-already-paused = Этот турнир уже на паузе. Снять её можно командой `/турнир продолжить`.
refusal-not-paused = Этот турнир не на паузе.
refusal-no-such-pairing = Такой партии у этого игрока нет, и назначать нечего. Проверьте поля `игрок` и `тур`.
refusal-same-result = Такой результат уже записан.
refusal-knockout-needs-winner = В турнире на выбывание ничью оставить нельзя. Назовите победителя или засчитайте поражение обоим.
refusal-bracket-moved-on = Сетка ушла дальше этой партии, и исправить её уже нельзя. Назначьте результат более поздней партии.
refusal-bad-start-time = Не могу прочесть **{ $text }** как время. Попробуйте `через 2 часа`, `20:00 МСК`, `в субботу 18:00 UTC+3` или метку времени Discord.
refusal-start-time-past = Я прочёл это как { $time }, а это время уже прошло. Укажите более позднее.
refusal-start-time-far = Начало турнира можно назначить не дальше чем через { $days } дней. Укажите более раннее время или уберите `начало`.

commands-tournaments =
    .find = `/турнир` — для организаторов; игроки нажимают **Участвовать**
