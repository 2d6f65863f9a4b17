# Hero tables. The columns' headings and choices are in sheets/columns.py, since the import reads both languages.

refusal-bad-table = { $mistakes ->
        [0] { $questions ->
            [one] One name in the table is unclear, so nothing has changed yet.
           *[other] { $questions } names in the table are unclear, so nothing has changed yet.
        }
        [one] The table cannot be used as it is, so nothing was changed.
       *[other] The table has { $mistakes } mistakes, so nothing was changed.
    }
sheet-question = { $cell }: there is no hero "{ $name }", but it is close to: { $heroes }. Is it the same hero, or a new one?
    .typed = To go on, write the known name in that cell. For a new hero, add a column "Status" and write "new" in its row.

sheet-mistake =
    .too-large = The file is larger than { $high } MiB. Copy the table alone into a new workbook, and save that as .xlsx.
    .unpacks-too-large = The workbook is too large once unpacked: its sheets pass { $high } MiB, or have too many formatted cells. Copy the table alone into a new workbook.
    .too-many-sheets = The workbook has more than { $high } sheets. Copy the table alone into a new workbook.
    .too-many-cells = More than { $high } cells are filled. Copy the table alone into a new workbook.
    .outside-limits = this cell is beyond the limit of { $high } rows and { $low } columns. Clear it, or copy the table alone into a new workbook.
    .too-costly = The file takes too much time or memory to read. Copy the table alone into a new workbook, and try again.
    .xls = This is an old .xls file, or one with a password. Open it, choose Save As, and pick Excel Workbook (.xlsx) with no password.
    .ods = This is an .ods or Numbers file. Open it, choose Save As or Export, and pick Excel (.xlsx).
    .json = This is JSON, not a table. Give a table saved as .xlsx or .csv.
    .unreadable = The file is damaged, or is not a table. Open it in a spreadsheet program, and save it again as .xlsx.
    .no-table = No hero table was found on a visible sheet. It needs a row of headings, with "Hero" and at least one figure such as "HP", and a row for each hero below.
    .no-rows = The table has headings, but no hero under them.
    .number = found "{ $found }", expected a whole number from { $low } to { $high }.
    .percent = found "{ $found }", expected a whole per cent from 0 to 100, such as 25%.
    .block = found "{ $found }", expected two whole per cents from 0 to 100, front and side, such as 80/60, or a dash.
    .power = found "{ $found }", expected a whole number up to { $high }, a number for each distance such as 15/10/5, or a dash.
    .range = found "{ $found }", expected the nearest and then the farthest distance, from 0 to { $high }, such as 1-3.
    .choice = found "{ $found }", expected one of: { $choices }.
    .choices = found "{ $found }", expected a dash, or any of these with commas between: { $choices }.
    .text = the text is longer than { $high } characters. Shorten it.
    .id = found "{ $found }", expected up to 20 Latin letters, digits or _, beginning with a letter. A new hero's id may be left blank.
    .icon = found "{ $found }", expected the name of a Material Design icon, such as sword. It may be left blank.
    .tiles = found "{ $found }", expected tiles of the board, such as d4 f4.
    .date = the spreadsheet turned this into a date ({ $found }). Set the cell's format to Text and type the value again, or type an apostrophe before it: '15/10/5.
    .formula = this formula has no saved result. Open the file in Excel or LibreOffice and save it again, or type the value itself.
    .error = the cell shows the error { $found }. Mend its formula, or type the value itself.
    .shifted = this row has more cells than there are headings. Look for an extra separator, such as a comma inside a number, or save the table as .xlsx.
    .conflict = "{ $found }" differs from { $other }, which gives the same thing for the same hero or preset. Keep one of them; a copied row needs new names and an empty id, and an old sheet can be hidden.
    .two-heroes = "{ $found }" is a different hero from the one in { $other }. Correct one of the two names.
    .name-taken = another hero is already called "{ $other }". Give one of them another name.
    .needs-name = no hero has this id, and a new hero needs a name. Correct the id, or add the name.
    .needs-hp = no hero has this name, and a new hero needs HP. Correct the name, or fill in "HP".
    .needs-effect = this hero has no attack, so it cannot have power. Fill in "Attack type", or write a dash here.
    .needs-power = this attack needs a power of 1 or more. For a hero that does not attack, write "no attack" under "Attack type".
    .aim-and-area = the aim and the area do not go together. "No aim" goes with all around, four lines and all allies, and only with those; whole line needs "in a line".
    .cannot-move = an inanimate hero cannot move. Write 0 under "Move", or "no" under "Inanimate".
    .summons = a summoning attack needs, under "Summons", a hero that has "yes" under "Summoned".
    .summons-retired = a hero in play cannot summon a retired one. Retire both, or neither.
    .too-many-heroes = A roster has at most { $high } heroes, retired ones included. Remove some new ones from the table.
    .no-fighter = No animate hero would be left for an army. Keep at least one in play.
    .unknown-hero = found "{ $found }", expected the name of a hero.
    .needs-preset = this row does not say which preset it belongs to. Fill in "Preset".
    .bad-preset = { $cause }
    .too-many-presets = A roster has at most { $high } presets. Remove some from the table.

sheet-note =
    .quoted = "{ $text }"
    .withdrawn = The preset { $preset } is no longer legal. { $cause }.
    .column = Columns not used: { $parts }.
    .row = Rows not used: { $parts }.
    .cell = Cells not used, since the hero's attack has no such figure: { $parts }.
    .lost = Cells not used, since they hold only question marks: { $parts }. If they had letters, save the table as .xlsx.
    .sheet = Sheets not used, since they have no hero table: { $parts }.
    .hidden = Hidden sheets not used: { $parts }.
    .attack = No attack type was given, so it is physical for: { $parts }.
    .cases = { $name }: in Russian it will be «бьёт { $acc }» and «у { $gen }». The exported table has columns to correct that.
    .other-name = The renamed hero is still "{ $name }" in { $language ->
        [ru] Russian. The column "Russian name" changes that.
       *[en] English. The column "English name" changes that.
    }

sheet-hero =
    .added = { $hero }: a new hero ({ $figures })
    .retired = { $hero }: retired
    .returned = { $hero }: back in play
sheet-preset =
    .added = Preset { $preset }: new
    .changed = Preset { $preset }: changed
    .withdrawn = Preset { $preset }: withdrawn
sheet-portrait =
    .label = Portrait
    .old = old
    .new = new
    .usual = usual

sheet-title =
    .heroes = Heroes
    .presets = Presets
    .help = Help
    .how = How to use it
sheet-how =
    .edit = Change any cell on the sheet Heroes. Point at a heading to see its help.
    .blank = A blank cell or a deleted row changes nothing. A dash means "none".
    .add = To add a hero, fill in an empty row and leave its id blank. It needs only a name and HP.
    .rename = To rename a hero, type over its name in each language, and leave its id as it is.
    .retire = To take a hero out of the game, set its Status to "retired". Presets that have it are withdrawn.
    .presets = On the sheet Presets, each row puts one kind of hero on its tiles. To remove a preset, write a dash in all its Tiles.
    .send = Save the file as .xlsx, and send it with /roster import. Nothing changes until you press Publish.
sheet-help =
    .name = The name in English, up to 32 characters.
    .ru_name = The name in Russian, up to 32 characters.
    .status = "Retired" takes the hero out of the game and keeps its figures. "New" confirms a new hero whose name is close to another's.
    .hp = Full health, from 1 to 999.
    .power = Damage, healing or added armour. 15/10/5 gives the power at each distance. A dash if the attack needs none.
    .armour = The per cent taken off damage, from 0 to 100.
    .front = The chance to block a physical attack from the front, from 0 to 100.
    .side = The chance to block a physical attack from the side, from 0 to 100.
    .rest = Turns of rest after a move and an attack together, from 0 to 9. A move alone costs half, rounded down.
    .move = How many tiles it moves in a turn, from 0 to 20.
    .effect = What the attack does. Only a physical attack can be blocked. Poison, paralysis, armour and barrier last while the hero keeps its focus.
    .range = The nearest and the farthest distance, such as 1-3. 0 is the hero's own tile.
    .aim = What the player points at: nothing, any tile in range, or a tile in a straight line.
    .area = Whom the attack covers. All around, four lines and all allies go with "no aim"; whole line goes with "in a line".
    .stun = Turns of rest that the attack adds to its victim, from 0 to 9.
    .summons = For a summoning attack: the hero that it brings. That hero has "yes" under Summoned.
    .max = How many of this hero one army may have, from 0 to 10.
    .slots = How many of an army's 10 slots it takes.
    .teleports = Its moves ignore units in the way.
    .inanimate = It cannot move or block, and does not keep its side in the game. Physical attacks hurt it only while it is paralysed or focusing.
    .solid = Allies cannot walk through it.
    .slow = It cannot make the game's opening turn.
    .summoned = It comes only from a summoning attack, and any damage kills it.
    .immune = Attack types that do nothing to it, with commas between.
    .acc = The Russian name as in «бьёт Рыцаря». For a new name, the bot makes it if you do not.
    .gen = The Russian name as in «у Рыцаря». For a new name, the bot makes it if you do not.
    .the = The English name inside a sentence, such as "the Knight".
    .lore = One line for the hero's card in English, up to 200 characters.
    .ru_lore = One line for the hero's card in Russian, up to 200 characters.
    .icon = Optional: the name of a Material Design icon, drawn in place of a picture. For a real picture, use /roster portrait.
    .id = The bot knows the hero by this, so do not change it. Leave it blank for a new hero.
    .preset = The preset that this row belongs to. Write a new name, in Latin letters, to add one.
    .map = Where the preset is played. One of its rows is enough to say so.
    .hero = A hero from the sheet Heroes.
    .tiles = Where these heroes stand, as south sees it: ranks 1 to 5, such as d4 f4.
