# A server's own roster. The words of the table itself are in sheets.ftl.

command-roster = roster
    .about = This server's heroes: their figures, names and portraits (Manage Server)
command-roster-export = export
    .about = Get this server's heroes as a spreadsheet to edit
command-roster-import = import
    .about = Make a draft from a table of heroes. Nothing changes until you publish it
option-roster-import-file = file
    .about = An .xlsx or .csv table. It may have only some heroes and columns
command-roster-portrait = portrait
    .about = Give a hero a picture in your draft
option-roster-portrait-hero = hero
    .about = Whose picture it is
option-roster-portrait-image = image
    .about = A PNG, JPEG or WebP. A square close-up of the face is best
command-roster-history = history
    .about = See earlier versions of this server's heroes, and restore one
commands-roster =
    .admins = `/roster` this server's own heroes

button-show-draft = Show my draft
button-try-draft = Try it
button-test-balance = Test balance
button-stop-balance = Stop and show the result
button-publish = Publish
button-discard-draft = Discard
button-retire-extras = Retire the extra heroes
    .undo = Keep the extra heroes
button-remove-portrait = Remove portrait
button-new-hero = A new hero
button-skip-row = Skip the row
button-post-changes = Post the changes
button-restore = Restore
menu-roster-versions = Choose a version to restore

roster-exported = Here are this server's heroes. Edit the file, save it, and send it with `/roster import`.
    .with-draft = Here are this server's heroes as they are published, without your draft. Edit the file, save it, and send it with `/roster import`.
roster-more = …and { $count } more. The attached file has the whole list.
roster-draft = **Your draft.** Nothing changes for players until you press **Publish**.
    .same = **No changes:** your draft is the same as this server's roster.
roster-extras = -# Extra heroes, which the rulebook lacks: { $heroes }.
roster-notice =
    .replaced = This table takes the place of the one in your earlier draft.
    .outdated = ⚠️ Nothing was published: the server's roster or your draft has changed since that message. Check the differences as they are now, and press **Publish** again.
    .outdated-version = ⚠️ Nothing was restored: the server's roster has changed since that message. Check the differences, and press **Restore** again.
    .unfit = The server's roster has changed, and your draft's table no longer fits it.
roster-question = A name in the table is nearly a known one.
    .next = After that:
roster-portrait = { $hero } has a new portrait, shown here on its card and on a board.
    .alt = A board with { $hero } on both sides, facing each way.
roster-discarded = Your draft is discarded. The server's roster has not changed.
roster-published = **Published as version { $number }.** New matches on this server use it. Running matches and tournaments keep their heroes. `/roster history` can undo it.

roster-changes = **This server's heroes have changed.** It applies to new matches. `/hero` shows each hero.
    .title = Changes to the heroes
    .presets = Preset armies
    .added = A new hero
    .retired = Retired
    .returned = Back in the game

roster-history = **This server uses version { $number }.** The last { $kept } versions are kept. Choose one to see what restoring it would change.
    .empty = This server uses the host's roster, and has published none of its own. `/roster export` gives it as a table to edit.
roster-version = Version { $number }
    .host = The host's roster
    .in-use = This server already uses these heroes.
    .changes = Restoring it makes these changes:
roster-summary = { $count ->
        [0] { $first }
       *[other] { $first } (and { $count } more)
    }

roster-trial = A trial of your draft, unrated
    .some = -# Not all the changed heroes fit on the board. Each **Try it** chooses among them anew.

roster-balance = **Testing the balance…**
    { $bar } Games for each hero: { $games } of { $goal }. It stops { $when } at the latest.
    .under-way = Your draft is being tested. The result will take the place of the message with the progress.
    .superseded = This test has given way to a test of your newer draft.
    .over = That test is no longer running. If it shows no result, it was cut short: start it again.
    .result = **How armies with each hero score against armies without it.** An even score is 50%.
    .method = -# The computer played small random armies against each other, at the normal level. Each range is a 95% interval. People may find strengths that the computer misses.
    .title = Score of armies with the hero
    .before = Before
    .after = After
roster-score =
    .before = Before: { $share }% ({ $low }–{ $high }%) in { $games ->
            [one] 1 game
           *[other] { $games } games
        }.
    .after = After: { $share }% ({ $low }–{ $high }%) in { $games ->
            [one] 1 game
           *[other] { $games } games
        }.
roster-verdict =
    .too-strong = too strong
    .stronger = stronger than it was
    .unchanged = unchanged, as far as games show
    .weaker = weaker than it was
    .too-weak = too weak
    .fair = about as strong as the others
    .too-few = too few games to say

roster-note =
    .host = -# Between servers, matches use the host's roster, which differs from this server's.
    .dm = -# Here the heroes are those of the host's roster. A server may have its own.
    .own = -# This position keeps its own heroes, and these differ in matches here: { $heroes }.

refusal-roster-managers-only = The roster needs the Manage Server permission. Ask an admin.
refusal-no-roster-draft = You have no draft on this server: it was published, discarded, or left for { $days } days. `/roster import` makes a new one.
refusal-roster-outdated = The server's roster has changed since that message. `/roster history` shows what it is now.
refusal-no-roster-version = That version is not among this server's last { $kept }. `/roster history` lists those that are.
refusal-changes-already-posted = These changes have already been posted.
refusal-changes-not-posted = Discord did not take the post. Press the button again.
refusal-upload-not-fetched = Discord did not hand over the file. Send it again.
refusal-answer-table-first = Your draft's table has an open question or a mistake. Answer the question, import the table again, or discard the draft.
refusal-which-hero = "{ $text }" fits several heroes: { $names }. Choose one from the list.
refusal-too-many-balance-tests = Other drafts are being tested. Try again in three minutes.
refusal-too-few-heroes-to-test = A test compares armies with and without a hero, so it needs at least two animate heroes that can be recruited.
refusal-bad-portrait = { $reason ->
        [large] The picture is over { $mebibytes } MiB. Save a smaller copy, and send that.
        [pixels] The picture has over { $megapixels } million pixels. Save a smaller copy, and send that.
        [format] The file is not a PNG, JPEG or WebP picture. Save it as one of those, and send it again.
        [blank] The picture is wholly transparent. Send another.
        [complex] The picture takes too much time or memory to read. Save a smaller copy, and send that.
       *[broken] The picture is damaged or cut short. Save it anew, and send it again.
    }
