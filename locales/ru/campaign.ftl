command-campaign = кампания
    .about = Пройти миссии Сквернолесья: в одиночку и без часов
command-tutorial = обучение
    .about = Научиться играть за несколько коротких уроков

button-campaign = Кампания
button-tutorial = Обучение
button-start-mission = Начать
button-retry = Заново
button-next-mission = Следующая миссия
button-next-lesson = Следующий урок
button-skip = Пропустить урок
button-skip-prologue = Пропустить пролог
menu-missions = Переиграть миссию…
menu-lessons = Открыть урок…
menu-mission-heroes = Заменить героя…

chapter-name = { $chapter ->
        [0] Пролог
        [1] Опушка
        [2] Затопленный погост
        [3] Сердце Скверны
       *[other] Глава { $chapter }
    }
lesson-title = Урок { $number }. { $title }
mission-title = Миссия { $chapter }-{ $number }. { $title }

campaign-heading = **Кампания** · ⭐ { $stars } из { $total }
campaign-intro = Вода в деревенском колодце почернела, а ручей, что его питает, течёт из Сквернолесья. До истока — несколько уроков и { $count } { $count ->
        [one] миссия
        [few] миссии
       *[other] миссий
    }. Их видите только вы, и часов в них нет.
campaign-next = Дальше: **{ $title }**
campaign-waiting = Не доиграно: **{ $title }**
campaign-done = Лес пройден до конца. Любую миссию можно переиграть, а соперника найдёт `/играть`.
campaign-trophy = 🏆 { $name } · ⭐ { $stars }/{ $total }
campaign-alt = Путь через лес.
    .chapter = { $name }: пройдено { $won } из { $count }.
    .stars = Звёзд: { $stars } из { $total }.
    .trophy = Кубок ваш.
    .next = Дальше: { $title }.
chapter-done = 🏆 Глава **«{ $name }»** пройдена. Кубок за неё покажет `/профиль`.
tutorial-done = Это основы, остальное расскажет `/помощь`. Идите дальше в лес или сыграйте быструю партию.

star =
    .win = Победить
    .turns = { $count ->
            [one] Уложиться в { $count } свой ход
            [few] Уложиться в { $count } своих хода
           *[other] Уложиться в { $count } своих ходов
        }
    .no-losses = Не потерять ни одного героя
    .health = Сохранить в сумме не меньше { $count } ед. жизни
    .ward-health = Сохранить каждому подопечному не меньше { $count } ед. жизни
    .kills = { $count ->
            [1] Убить хотя бы одного вражеского героя
           *[other] Убить не меньше { $count } вражеских героев
        }
    .mercy = Не убить ни одного героя, кроме отмеченных

mission-choose = До первого хода героев можно заменить в меню.
mission-too-late = Героев выбирают до первого хода. Чтобы выбрать снова, нажмите **Заново**.
mission-hero = { $hero } вместо { $old_gen } { $at }
    .move = шагов: { $move }
mission-end =
    .won = Миссия пройдена
    .lost = Миссия провалена
lesson-end =
    .won = Урок пройден
    .lost = Не вышло
mission-turns-used = сделано ходов: { $count }
mission-best = Ваш лучший результат: { $stars }

refusal-mission-locked = Эта миссия откроется, когда вы пройдёте предыдущую. Какая на очереди, покажет `/кампания`.
refusal-no-such-mission = Такого в кампании нет. Что в ней есть, покажет `/кампания`.

commands-campaign =
    .learn = `/обучение` за пять минут, затем `/кампания`
