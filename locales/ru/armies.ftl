command-army = армия
    .about = Собрать и сохранить свою армию
option-army-army = армия
    .about = С чего начать: готовая армия, сохранённая или код от друга

button-save = Сохранить
button-mirror = Отразить
button-clear = Очистить
button-delete = Удалить
button-remove = Убрать

menu-start = Взять за основу…
menu-add = Добавить героя…
menu-change = Переставить или убрать героя…
menu-ranks = Ряд { $ranks }: выберите клетку

choice-preset = готовая, героев: { $count }
choice-saved = ваша, героев: { $count }

editor-unnamed = Новая армия
editor-slots = свободно мест: { $left } из { $slots }
editor-code = Код для друга: `{ $code }`
editor-recruit = взято { $count } из { $most } · { $slots } { $slots ->
        [one] место
        [few] места
       *[many] мест
    }
editor-where = Где встанет **{ $name }**? Ряд 5 ближе всего к врагу.
editor-save = Сохранить армию
    .name = Название (одноимённая армия заменится)
editor-outdated = Та панель устарела, ничего не сохранено. Вот армия, которая сейчас в редакторе.
editor-saved = ✅ Сохранено как **{ $name }**. Укажите это название в поле `армия` команды `/вызов`.
editor-deleted = Армия **{ $name }** удалена. В редакторе она осталась: кнопка **Сохранить** вернёт её.

refusal-unknown-hero = В списке героев нет «{ $kind }» (клетка { $at }). Уберите или замените его.
refusal-not-recruitable = { $kind } появляется только призывом. Выберите другого героя.
refusal-outside-home = Армия стоит в рядах 1–{ $ranks }, а { $at } дальше. Выберите клетку ближе к своему краю.
refusal-shared-tile = На { $at } не поместятся два юнита. Выберите свободную клетку.
refusal-too-many-of-kind = { $kind }: в армии может быть не больше { $limit }, а выходит { $count }. Уберите одного или выберите другого героя.
refusal-army-too-large = Мест в армии { $limit }, а нужно { $slots }. Сначала уберите кого-нибудь.
refusal-no-animate-hero = В армии нужен хотя бы один одушевлённый герой. Добавьте его.

refusal-unknown-army = Армии «{ $text }» нет. Есть такие: { $known }.
refusal-army-unfit = Армия «{ $army }» нарушает правила. { $cause } Редактор откроет `/армия`.
refusal-bad-army-code = В коде армии опечатка, или он обрезан. Скопируйте его заново целиком.
refusal-bad-army-name = Длина названия армии — от 1 до { $limit } знаков. Нажмите **Сохранить** ещё раз.
refusal-reserved-army-name = «{ $text }» можно спутать с готовой армией или кодом. Нажмите **Сохранить** и выберите другое название.
refusal-too-many-armies = Сохранённых армий у вас уже { $limit }, больше нельзя. Удалите одну или сохраните поверх неё.
