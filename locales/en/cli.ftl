refusal-impossible-hp = { $unit } { $unit_at } must have from 1 to { $limit } HP.
refusal-impossible-focus = { $unit } { $unit_at } has no attack that focuses. Remove its "focus".

cli = Blightwood, a tactics game for Discord. With no command it connects if DISCORD_TOKEN is set, and otherwise opens the offline table.
    .run = connect to Discord
    .demo = play at an offline table in the browser
    .port = the table's port on this machine
    .no-browser = only print the table's address
    .check = try the settings, the roster and the database
    .roster = write the roster to FILE, as .xlsx, .csv or .json
    .backup = copy the database to FILE, safely while matches run
    .transfer = copy the database into an empty one: an SQLite file, or a postgresql:// URL
    .referee = play turns given as JSON lines on standard input
    .think = plan turns for positions given as JSON lines on standard input
    .analyse = give the chance and the best turn for positions given as JSON lines on standard input
    .puzzles = print every puzzle as a referee line that plays its solution
    .missions = print every mission of the campaign as a referee line
    .replay = check a match record, and write its GIF beside it
cli-no-token =
    No DISCORD_TOKEN is set. To get one, create an application at https://discord.com/developers/applications,
    open its Bot page, press Reset Token, and put DISCORD_TOKEN=<the token> in a file named .env here.
    Until then, here is the offline table.
cli-roster-written = The roster is written to { $path }.{ $ending ->
        [csv] {" "}A CSV file has the heroes alone; .xlsx has the presets too.
       *[other] {""}
    }
cli-backed-up = The database is copied to { $path }.
table =
    .server = First server
    .other-server = Second server
    .channel = table
    .side-channel = side-table
    .other-channel = far-table
    .one = Player One
    .two = Player Two
    .three = Player Three
    .four = Player Four
    .five = Player Five
    .admin = Admin
    .go-to-channel = → #{ $name } ({ $server })
    .go-to-thread = → thread: { $name }
    .go-to-dm = → DM with the bot
    .open = The table is at { $url } (Ctrl+C closes it).
    .welcome =
        {"**"}Welcome to the offline table.{"**"} This is the real bot, with no Discord behind it.
        Start with **Quick match** or `/play`. To play both sides, type `/challenge`, choose another player under **Viewing as** at the top, and press **Accept**.
        That menu also leads to other channels, threads and your DM. Admin may use `/settings` and `/abort`; Player Five is on a second server.
        Each browser tab can be another player. Countdowns move only when the page does; the clocks run all the same.
check =
    .token = ok: DISCORD_TOKEN is set (only Discord can say whether it is right)
    .no-token = note: DISCORD_TOKEN is not set, and `blightwood run` needs it
    .language = ok: the language is { $language }
    .roster = ok: the roster { $path } has { $heroes } heroes and { $armies } presets
    .no-database = note: there is no database { $path }; a new, empty one will be created at the first start
    .empty-database = note: the database { $path } is an empty file, so the bot will start with no matches; if there should be some, check BLIGHTWOOD_DB or restore a backup
    .database = ok: the database { $path } is sound (schema { $version }; matches: { $matches }; running matches: { $running }){ $old ->
            [yes] , and will be upgraded at the next start
           *[no] {""}
        }
    .empty-server = note: the database { $path } answers and is empty, so the bot will start with no matches
    .fault = wrong: { $fault }
replayed =
    .rules = Turns checked: { $turns }. All follow the rules.
    .failed = The record fails the check. Faults found: { $faults }.
    .older = The record was made under revision { $old } of the rules, and this is revision { $new }, so the turns that differ could not be verified. It is drawn as it was played.
    .first-fixed = The record says that the first move was set beforehand, so roll 0 was not used.
    .no-seed = The match was still running, so the record has no seed, and the dice were not checked.
    .dice = Rolls checked: { $rolls }. All follow from the seed. Its hash should be the one on the first board: { $hash }
    .gif = The replay is in { $path }.

refusal-no-token = DISCORD_TOKEN is not set. Put the token from your application's Bot page at https://discord.com/developers/applications in .env.
refusal-bad-token = DISCORD_TOKEN is not a valid token. Press Reset Token on your application's Bot page, and copy the new one whole.
refusal-no-network = Could not connect to Discord ({ $cause }). Check the network, and try again.
refusal-discord-refused = { $cause ->
        [close-4004] Discord has withdrawn the token. Press Reset Token on your application's Bot page, and put the new one in DISCORD_TOKEN.
        [close-4010] Discord refused these shards. Check BLIGHTWOOD_SHARDS.
        [close-4011] The bot is on too many servers for so few shards. Raise the total in BLIGHTWOOD_SHARDS.
       *[other] Discord answered, but refused the bot ({ $cause }). Check the application at https://discord.com/developers/applications.
    }
refusal-already-running = Another `blightwood run` is using { $path }. Stop it first, or set another BLIGHTWOOD_DB.
refusal-unknown-language = BLIGHTWOOD_LANGUAGE is "{ $text }". Choose from: { $known }.
refusal-unknown-setting = There is no setting { $key }. Did you mean { $closest }?
refusal-bad-env-line = { $path }, line { $line }: expected NAME=value. Mend the line, or start it with # to leave it out.
refusal-env-too-long = { $path } has more than { $lines } lines, or a line longer than { $width } characters, which are the limits. Check that it is the right file.
refusal-setting-too-long = { $key } is longer than { $limit } characters, which is the limit. Check its value and its quotes.
refusal-unexpanded-setting = { $key } holds "{ $text }", which nothing has filled in. Write the path in full; rename a file or folder that really has such a name.
refusal-unencodable-setting = { $key } has a letter that this system's file names ({ $encoding }) cannot hold. Set PYTHONUTF8=1, or choose another path.
refusal-blank-database = BLIGHTWOOD_DB is set to a blank in the environment, and the default, { $path }, would be a new, empty database. Set it to your database's path; to start anew, set it to that default or unset it.
refusal-database-is-no-file = { $path } is a folder or a device. Set BLIGHTWOOD_DB to a file, such as blightwood.db in a folder.
refusal-bad-roster-table = The hero table { $path } cannot be used:
refusal-unknown-roster-format = { $path } has no known ending. Give a name that ends in .xlsx, .csv or .json.
refusal-file-exists = { $path } already exists, and was left as it is. Give another name, or delete it first.
refusal-bad-roster = The roster { $path } cannot be used. { $cause }
refusal-bad-locale = { $path }, line { $line }: this is not Fluent, so that message will be shown in English. Check its brackets and indents.
refusal-no-presets = It has no preset army. Add one under "armies".
refusal-unknown-icon = { $entry }: there is no icon "{ $icon }". Use the name of a Material Design icon, such as "sword".
refusal-unusable-art = { $entry }: its "art" cannot be drawn, because { $cause }.
refusal-no-database = There is no database at { $path }. Check BLIGHTWOOD_DB.
refusal-bad-backup-target = { $path } is the database itself, a folder, or a file that is no sound Blightwood backup. It was left untouched. Give another name.
refusal-empty-database = The database { $path } is an empty file, so no backup was made or replaced. Check BLIGHTWOOD_DB.
refusal-backup-in-use = { $path } is a database that is open, or was not closed properly. It was left untouched. Give another name.
refusal-backup-has-matches = The database { $path } has no matches, and the backup { $target } has some, so it was not replaced. Check BLIGHTWOOD_DB, or give another name.
refusal-backup-failed = Could not write the backup { $path } ({ store-cause }). The database is sound, and nothing was replaced. Check that the backup's folder exists, is writable and has room.
refusal-cannot-write = Cannot write { $path } ({ store-cause }). Check that the folder exists and is writable.
refusal-demo-missing = The offline table is not installed. Install Blightwood with its "demo" extra, or run `make install`.
refusal-unknown-word = { $known ->
        [none] This command takes no options. Type it without "{ $text }".
       *[other] "{ $text }" is not known here. Choose from: { $known }.
    }
refusal-option-missing = This command needs `{ $option }:` and a value.
refusal-option-refused = `{ $option }` cannot have that value. Type / and choose the command from the list to see what it takes.
refusal-port-taken = Cannot listen on port { $port }. Choose another with --port.
refusal-not-a-database = { $path } is not a Blightwood database, and was left untouched. Set BLIGHTWOOD_DB to another file, or restore a backup.
refusal-database-too-new = { $path } comes from a newer release (schema { $found }; this one knows { $known }), and was left untouched. Upgrade Blightwood.
refusal-database-unusable = Cannot use the database { $path } ({ store-cause }). { store-advice }
refusal-unreadable-file = Cannot read { $path } ({ $cause ->
        [ENOENT] there is no such file
        [EACCES] this user may not read it
        [EISDIR] it is a folder
       *[other] error { $cause }
    }). Check the path.
refusal-file-too-large = { $path } is larger than { $limit } KiB, which is the limit. Check that it is the right file.
refusal-line-too-long = The line is longer than { $limit } characters, which is the limit.
refusal-id-too-long = The "id" is longer than { $limit } bytes, which is the limit.
refusal-malformed-line = Expected one JSON object in the referee's format: { $cause }
refusal-side-already-out = The game is already over: { $side } has no living unit that is not paralysed.
refusal-actor-needed = There are actions but no actor. Give the tile of the unit that acts as "actor".
refusal-turn-already-over = An action comes after the turn has ended. Remove it.

refusal-roster-syntax = Line { $line }, column { $column }: this is not JSON. Look just before it for a missing or extra comma, quote or bracket; comments are not allowed.
refusal-roster-doubled-key = { $key } is given twice. Keep one.
refusal-roster-unknown-key = { $entry }: there is no key "{ $key }". Did you mean: { $closest }?
refusal-roster-bad-army = Preset { $army }: { $cause }
refusal-roster-bad-field = { $entry }: "{ $field }" is { $found }, and should be { $expected ->
        [format] 1; a higher number needs a newer release
        [heroes] an object with at most 100 heroes
        [armies] an object with at most 20 presets
        [army] heroes with lists of tiles, such as "knight": ["d4", "f4"]
        [id] up to 20 lower-case Latin letters, digits or _, beginning with a letter
        [map] board or glade
        [turns] a whole number from 1 to 400
        [rulebook] a list of hero ids, such as ["knight", "mage"]
        [flag] true or false
        [still] 0, since the hero is inanimate
        [name] one line of 1 to 32 characters
        [the] one line of up to 48 characters
        [lore] one line of up to 200 characters
        [portrait] a picture as /roster portrait stores it; use "art" for a file
        [ru-name] one line of up to 32 characters
        [ru-acc] one line of up to 48 characters
        [ru-gen] one line of up to 48 characters
        [ru-lore] one line of up to 200 characters
        [icon] the name of a Material Design icon, such as "sword"
        [art] the path of an existing .svg file, from the roster's folder, of at most 1,024 characters
        [hp] a whole number from 1 to 999
        [armour] a whole number from 0 to 100
        [block] two whole numbers from 0 to 100, front and side, such as [80, 60]
        [rest] a whole number from 0 to 9
        [move] a whole number from 0 to 20
        [max] a whole number from 0 to 10
        [slots] a whole number from 1 to 10
        [immune] a list of effects, such as ["quake"]
        [attack-effect] one of physical, magic, quake, heal, summon, poison, paralyse, armour, barrier
        [attack-aim] one of none, tile, line
        [attack-area] tile, cross or first with an aim; ray with the aim "line"; around, lines or allies with none
        [attack-range] the nearest and the farthest distance, from 0 to 20, such as [1, 3]
        [attack-power] a whole number from 1 to 999, or a list of them by distance
        [attack-stun] a whole number from 0 to 9
        [attack-summons] the id of a hero marked "summoned" for the effect "summon", and absent for any other
       *[object] an object in curly brackets
    }.

refusal-record-setup-wrong = Line { $line }: { $cause }
refusal-record-wrong = Line { $line }: { $problem ->
        [title] this is not a match record, which begins with "{ $expected }". Get one with /record.
        [format] the record has format { $found }, and this release reads up to { $expected }. Upgrade Blightwood.
        [missing] the record has no "{ $expected }:" line. Copy all of it again.
        [value] "{ $found }" is cut short or mistyped. Copy it again.
        [long] the record has more than { $expected } turns, which is the limit.
        [heroes] the record has more than { $expected } heroes, which is the limit.
        [wide] this is longer than { $expected } characters, which is the limit. Copy the record again.
        [no-revision] there has never been a revision { $found } of the rules. The record was altered.
        [new-revision] the record has revision { $found } of the rules, and this release knows up to { $expected }. Upgrade Blightwood.
        [art] a hero in a record has no "art". Remove it.
        [early] a draw by length comes only after turn { $expected }. The record was altered.
        [order] expected turn "{ $expected }", and found "{ $found }". A line is missing, doubled or out of place.
        [phrase] "{ $found }" is not a phrase of the record format. Copy the line again.
        [impossible] "{ $found }" cannot happen in that position. The record was altered.
        [result] the result is given as "{ $found }", but the turns lead to "{ $expected }". The record is cut short or altered.
        [seed] the seed does not have the hash that the record gives. One of them was altered.
        [first] the seed gives the first turn to { $expected }, and the record to { $found }.
        [roll] the record has a roll of { $found }, and the seed gives { $expected }.
        [rules] the record has "{ $found }", and the rules give "{ $expected }".
       *[line] "{ $found }" is neither a turn nor a header that belongs here. Remove it, or copy the record again.
    }
