command-army = army
    .about = Build and save an army of your own
option-army-army = army
    .about = A preset, a saved army or a friend's code to start from

button-save = Save
button-mirror = Mirror
button-clear = Clear
button-delete = Delete
button-remove = Remove
button-replace = Replace
button-other-name = Another name
button-discard = Discard

menu-start = Start from…
menu-add = Add a hero…
menu-change = Move or remove a hero…
menu-ranks = A tile in rank { $ranks }

choice-preset = preset, { $count } heroes
    .map = preset, { $count } heroes on the small map
    .random = a new army for each match
choice-saved = yours, { $count ->
        [one] one hero
       *[other] { $count } heroes
    }

match-length =
    .classic = about { $time }
    .relaxed = about { $time } without breaks
    .daily = about { $time } at a turn each a day
    .hidden = with full armies, { $length }
    .each = a match: { $length }
match-time =
    .minutes = { $count } min
    .hours = { $count } hours
    .days = { $count ->
        [one] a day
       *[other] { $count } days
    }
    .weeks = { $count } weeks

editor-unnamed = New army
editor-army = Army
editor-slots = { $left } of { $slots } slots left
editor-code = Code for a friend: `{ $code }`
editor-other-map = This preset is played on the small map, against the same army. If you change or save it, your copy is an army for the whole board.
editor-recruit = { $count } of { $most } taken · { $slots ->
        [one] 1 slot
       *[other] { $slots } slots
    }
editor-where = Where should **{ $name }** stand? Rank 5 is nearest the enemy.
editor-save = Save the army
    .name = Name
editor-unsaved = not saved
editor-outdated = That panel was out of date, so nothing was changed. This is the army in your editor now.
editor-ask-discard = ⚠️ The army in your editor, shown below, is not saved. Discard it and open **{ $name }**?
    .code = ⚠️ The army in your editor, shown below, is not saved. Discard it and open the one from the code?
    .clear = ⚠️ The army in your editor, shown below, is not saved. Discard it and start with an empty board?
editor-ask-replace = ⚠️ You already have an army called **{ $name }**, shown below. Replace it with the one in your editor?
editor-ask-delete = ⚠️ Delete your saved army **{ $name }**, shown below? The army in your editor stays as it is.
editor-saved = ✅ Saved as **{ $name }**. Bring it to `/challenge` with the `army` option.
editor-deleted = **{ $name }** is deleted. It is still in the editor: **Save** brings it back.
    .for-good = **{ $name }** is deleted. Its code was `{ $code }`.
    .already = You no longer have an army called **{ $name }**.

refusal-unknown-hero = The roster has no hero "{ $kind }" (on { $at }). Remove or replace it.
refusal-not-recruitable = { $kind } can only be summoned. Choose another hero.
refusal-outside-home = An army stands in ranks 1–{ $ranks }, and { $at } is beyond them. Choose a tile nearer home.
refusal-shared-tile = Two units cannot share { $at }. Choose a free tile.
refusal-too-many-of-kind = { $kind }: an army may have { $limit }, and that makes { $count }. Remove one, or choose another hero.
refusal-army-too-large = That makes { $slots } slots, and an army has { $limit }. Remove a hero first.
refusal-no-animate-hero = An army needs at least one living hero. Add one.

refusal-unknown-army = There is no army "{ $text }". Choose from: { $known }.
refusal-army-unfit = The army "{ $army }" breaks a rule. { $cause } `/army` opens the editor.
refusal-preset-not-mixable = **{ $preset }** is played only with the same army on both sides. Choose another army here, or name it alone as `army` in `/challenge`.
refusal-bad-army-code = That army code is mistyped or cut short. Copy all of it again.
refusal-bad-army-name = An army's name must be 1 to { $limit } characters. Press **Save** again.
refusal-several-army-codes = That holds the codes of several armies. Paste one of them.
refusal-reserved-army-name = "{ $text }" would be taken for a preset. Press **Save**, and choose another name.
refusal-name-is-code = "{ $text }" would be taken for an army code. Press **Save**, and choose another name.
refusal-name-is-other-army = "{ $text }" would be taken for your army "{ $other }". Press **Save**, and choose another name.
refusal-army-name-taken = You already have a different army called "{ $name }", so nothing was saved. Press **Save** again.
refusal-unsaved-army = The army in your editor is not saved. Open `/army`, press **Save** or **Clear**, and then paste the code again.
refusal-too-many-armies = You have { $limit } saved armies, which is the limit. Delete one, or save over it.

setting-army = Default army: { $army }
menu-default-army = Default army

commands-armies =
    .yours = `/army` builds your own
