button-continue = Continue
menu-private = Continue a private match…

private-title = Against the computer ({ $level })
private-option = Match { $match }, turn { $turn }
private-prompt = **Turn { $turn }** · { $mark } your move
private-advice = Only you see this match, and it has no clock. `/play` brings it back at any time.
private-not-now = That cannot be done now. This is how the match stands.
private-kept = Your last { $count } private matches of this kind are kept. **Record** saves one as a file.

refusal-too-many-private = You have { $limit } unfinished private matches of this kind, which is the limit. Finish one or surrender it, and then start another.
refusal-sealed = Others are still playing with the same dice, so this match's record, replay and review open when their time is up.
