command-campaign = campaign
    .about = Play the missions of the wood, alone and with no clock
command-tutorial = tutorial
    .about = Learn the game in a few short lessons

button-campaign = Campaign
button-tutorial = Tutorial
button-start-mission = Start
button-retry = Retry
button-next-mission = Next mission
button-next-lesson = Next lesson
button-skip = Skip
button-skip-prologue = Skip the prologue
menu-missions = Replay a mission…
menu-lessons = Open a lesson…
menu-mission-heroes = Change a hero…

chapter-name = { $chapter ->
        [0] Prologue
        [1] The Edge of the Wood
        [2] The Drowned Graves
        [3] The Heart of the Blight
       *[other] Chapter { $chapter }
    }
lesson-title = Lesson { $number } · { $title }
mission-title = Mission { $chapter }-{ $number } · { $title }

campaign-heading = **Campaign** · ⭐ { $stars } of { $total }
campaign-intro = The village well has turned black, and the stream that feeds it comes out of Blightwood. A few lessons and { $count } missions lead to its source. Only you see them, and there is no clock.
campaign-next = Next is **{ $title }**
campaign-waiting = You are in the middle of **{ $title }**
campaign-done = You have come to the end of the wood. Any mission can be played again, and `/play` finds you an opponent.
campaign-trophy = 🏆 { $name } · ⭐ { $stars }/{ $total }
campaign-alt = The way through the wood.
    .chapter = { $name }: { $won } of { $count } won.
    .stars = Stars: { $stars } of { $total }.
    .trophy = The trophy is yours.
    .next = Next is { $title }.
chapter-done = 🏆 **{ $name }** is behind you. Its trophy is on your `/profile`.
tutorial-done = Those are the basics, and `/help` has the rest. Go on into the wood, or try a quick match.

star =
    .win = Win
    .turns = { $count ->
            [one] Win in your first turn
           *[other] Win within { $count } of your turns
        }
    .no-losses = Lose no hero
    .health = End with { $count } HP or more across your heroes
    .ward-health = Leave each hero you protect with { $count } HP or more
    .kills = { $count ->
            [one] Kill at least one enemy hero
           *[other] Kill at least { $count } enemy heroes
        }
    .mercy = Kill no hero but the marked

mission-choose = Before your first move, you can change heroes in the menu.
mission-too-late = Heroes are chosen before the first move. **Retry** lets you choose again.
mission-hero = { $hero } in place of { $old } { $at }
    .move = moves { $move }
mission-end =
    .won = Mission won
    .lost = Mission lost
lesson-end =
    .won = Lesson passed
    .lost = Not this time
mission-turns-used = turns played: { $count }
mission-best = Your best here: { $stars }

refusal-mission-locked = That mission opens once you have won the one before it. `/campaign` shows which is next.
refusal-no-such-mission = The campaign does not offer that. `/campaign` shows what it has.

commands-campaign =
    .learn = `/tutorial` in five minutes, then `/campaign`
