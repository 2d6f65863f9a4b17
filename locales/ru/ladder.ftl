command-leaderboard = рейтинг
    .about = Лучшие игроки этого сервера
command-profile = профиль
    .about = Рейтинг и результаты игрока
option-profile-player = игрок
    .about = Чей профиль. Пусто — ваш

chart-rating = Рейтинг по партиям

ladder = **Рейтинг сервера**
ladder-empty = Здесь ещё не сыграно ни одной рейтинговой партии. Начните её командой `/вызов`.
ladder-provisional = { $rating } (предварительный)
ladder-key = Рейтинг предварительный, пока число рейтинговых партий меньше { $matches }.
score = { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }, { $losses } { $losses ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }, { $draws } { $draws ->
        [one] ничья
        [few] ничьи
       *[many] ничьих
    }
profile = Место { $rank } · рейтинг { $summary }
    .unrated = На этом сервере ещё нет рейтинговых партий.
profile-against = Ваш счёт с этим игроком, включая партии без рейтинга: { $score }
