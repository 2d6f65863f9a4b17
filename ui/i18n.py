"""Every word that a user reads comes from the Fluent files in `locales/`."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Final

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from engine import Refusal, Unit, tile_name
from engine.board import Side
from engine.refusals import OutOfRange
from engine.roster import Hero
from engine.roster_file import shipped_roster
from engine.saved_text import read_text
from ui.text import plain, span

log = logging.getLogger(__name__)

ENGLISH: Final = "en"
RUSSIAN: Final = "ru"
_LONG_FACT: Final = 100
_MARKUP: Final = re.compile(
    r"[\\*~`|<>@\[\]]|(?<![^\W_])_|_(?![^\W_])|^#|:(?=\S)|(?<=\w)\.(?=\w+/)"
)
_TO_FULL_WIDTH: Final = 0xFEE0

EmojiKey = tuple[str | None, ...]
Emojis = Mapping[EmojiKey, str]
"""Each hero's emoji, such as `<:knight:123>`, by `emoji_key`."""


def emoji_key(hero: Hero, side: Side) -> EmojiKey:
    """All that the picture depends on, as a server's hero may share only its id with the host's."""
    return hero.id, side, hero.icon or hero.name, hero.art, hero.portrait


@lru_cache(16)
def _parsed(
    code: str, sources: tuple[tuple[Path, str], ...]
) -> tuple[FluentBundle, list[tuple[Path, int]], set[str]]:
    """The messages, the lines that are not Fluent, and the forms that `hero-` messages have.

    This takes a quarter of a second, and both the command line and the bot need each language.
    """
    bundle, broken, forms = FluentBundle([code], use_isolating=False), [], set[str]()
    for file, source in sources:
        resource = FluentParser(with_spans=False).parse(source)
        bundle.add_resource(resource)
        for entry in resource.body:
            if isinstance(entry, ast.Junk) and entry.content:
                broken.append((file, source.count("\n", 0, source.find(entry.content)) + 1))
            elif isinstance(entry, ast.Message) and entry.id.name.startswith("hero-"):
                forms |= {attribute.id.name for attribute in entry.attributes}
    return bundle, broken, forms


class Translator:
    """One language. What it lacks is said in English."""

    def __init__(
        self, code: str, files: Sequence[Path], fallback: "Translator | None", emojis: Emojis
    ) -> None:
        self.code = code
        self._files = tuple(map(str, files))
        self._fallback = fallback
        self._emojis = emojis
        self._names_with_emojis = False
        sources = tuple((file, read_text(file)) for file in files)
        self._bundle, self.broken_lines, self._forms = _parsed(code, sources)
        # Fluent is slow, and every board repeats the same few messages.
        self.find: Callable[..., str | None] = lru_cache(4096, typed=True)(self._run_fluent)
        self._names = lru_cache(512)(self._find_names)

    def __call__(self, key: str, /, **facts: object) -> str:
        """The message `key`, or `key.attribute`, filled in.

        A hero passed as `foe` gives `$foe` and a `$foe_acc` for each form. A unit adds `$foe_at`,
        and `$foe_mobile`, which is `yes` or `no`.
        """
        text = self._format(key, facts) if facts else self.find(key)
        if text is not None:
            return text
        if self._fallback is None:
            raise KeyError(key)
        return self._fallback(key, **facts)

    def __reduce__(self) -> tuple[Callable[..., "Translator"], tuple[object, ...]]:
        """A worker process reads the files itself."""
        parts = self.code, self._files, self._fallback, self._emojis, self._names_with_emojis
        return _unpickled, parts

    def emoji(self, hero: Hero, side: Side) -> str:
        """The hero's emoji in that side's colours, or "" if the bot has none."""
        return self._emojis.get(emoji_key(hero, side), "")

    def with_emojis(self) -> "Translator":
        """The same language with an emoji before each unit's name, for a message's text only."""
        return self._copy(self._fallback and self._fallback.with_emojis(), self._emojis, True)

    def hero(self, hero: Hero) -> str:
        return self._names(hero)[""]

    def lore(self, hero: Hero) -> str:
        """The hero's line of lore, not escaped, or "" if it has none in this language."""
        return hero.ru.lore if self.code == RUSSIAN else hero.lore

    def hero_names(self, hero: Hero) -> set[str]:
        """All that a player may call it."""
        # A form in quotes is the name after a word for "unit", which fits every hero.
        forms = (form for form in self._names(hero).values() if "«" not in form)
        return {hero.id, hero.name, self.hero(hero), *forms}

    def unit(self, unit: Unit) -> str:
        return f"{self._prefix(unit)}{self.hero(unit.hero)} {tile_name(unit.at)}"

    def army(self, preset: str) -> str:
        return self.find(f"preset-{preset}") or preset

    def refusal(self, refusal: Refusal, quote: Callable[[str], str] = str) -> str:
        """The cause and the way out. `quote` makes a user's own text safe to show."""
        facts: dict[str, object] = {}
        for name, value in vars(refusal).items():
            if isinstance(value, Refusal):
                value = self.refusal(value, quote)
            elif name in ("at", "to"):
                value = tile_name(value)
            elif name in ("line", "match"):
                value = str(value)  # Fluent would group its digits.
            elif name == "kind" and isinstance(hero := vars(refusal).get("hero"), Hero):
                value = self.hero(hero)
            elif isinstance(value, str):
                value = quote(value)
            elif isinstance(value, tuple):
                value = len(value)
            facts[name] = value
        if isinstance(refusal, OutOfRange):
            facts["range"] = span(refusal.nearest, refusal.farthest)
        return self(refusal_key(type(refusal)), **facts)

    def _copy(self, fallback: "Translator | None", emojis: Emojis, named: bool) -> "Translator":
        """It shares this one's messages and caches."""
        copy = object.__new__(Translator)
        vars(copy).update(vars(self))
        copy._fallback, copy._emojis, copy._names_with_emojis = fallback, emojis, named
        return copy

    def _format(self, key: str, facts: Mapping[str, object]) -> str | None:
        values, long = dict(facts), {}
        for name, value in facts.items():
            if isinstance(value, Unit):
                values[f"{name}_at"] = tile_name(value.at)
                values[f"{name}_mobile"] = "yes" if value.hero.move else "no"
                values |= self._hero_forms(name, value.hero, self._prefix(value))
            elif isinstance(value, Hero):
                values |= self._hero_forms(name, value)
            elif isinstance(value, str) and len(value) > _LONG_FACT:
                # Fluent refuses a part of over 2,500 characters, so it is put in afterwards.
                values[name], long[name] = f"\0{name}\0", value
        text = self.find(key, **values)
        if text is None or not long:
            return text
        return re.sub(r"\0(\w+)\0", lambda found: long.get(found[1], found[0]), text)

    def _hero_forms(self, name: str, hero: Hero, prefix: str = "") -> dict[str, str]:
        forms = self._names(hero).items()
        return {f"{name}_{form}" if form else name: prefix + text for form, text in forms}

    def _find_names(self, hero: Hero) -> dict[str, str]:
        """The name under "", and each grammatical form under its own name."""
        if self.code == RUSSIAN:
            names = {"": hero.russian_name, **hero.cases._asdict()}
        else:
            names = {"": hero.name, "the": hero.the or hero.name}
        has_own = self.code == RUSSIAN and hero.ru.name
        # A message translates the shipped name, so it does not fit a hero that was renamed.
        renamed = hero.name != shipped_roster().heroes.get(hero.id, hero).name
        if not has_own and not renamed and (message := self.find(f"hero-{hero.id}")):
            forms = (self._forms | names.keys()) - {""}
            names = {form: self.find(f"hero-{hero.id}.{form}") or message for form in forms}
            names[""] = message
        names = dict.fromkeys(self._forms, names[""]) | names
        return {form: _without_markup(text) for form, text in names.items()}

    def _run_fluent(self, key: str, /, **values: object) -> str | None:
        """None if this very language lacks the message."""
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern is None:
            return None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            log.error("language %s: %s: %s", self.code, key, errors[0])
        return str(text)

    def _prefix(self, unit: Unit) -> str:
        emoji = self.emoji(unit.hero, unit.side) if self._names_with_emojis else ""
        return f"{emoji} " if emoji else ""


def _unpickled(
    code: str, files: tuple[str, ...], fallback: Translator | None, emojis: Emojis, named: bool
) -> Translator:
    return _read_once(code, files)._copy(fallback, emojis, named)


@lru_cache(16)
def _read_once(code: str, files: tuple[str, ...]) -> Translator:
    return Translator(code, [Path(file) for file in files], None, {})


def _without_markup(name: str) -> str:
    """Names go into messages, labels and pictures alike, so a backslash cannot guard them.

    Signs that Discord would act on become their full-width twins, which type and draw the same.
    """
    return _MARKUP.sub(lambda sign: chr(ord(sign[0]) + _TO_FULL_WIDTH), plain(name))


def refusal_key(kind: type[Refusal]) -> str:
    return "refusal" + re.sub("[A-Z]", lambda letter: f"-{letter[0].lower()}", kind.__name__)


class Languages(dict[str, Translator]):
    """Each language by its code: a Discord locale, or the start of one.

    A language is a folder of `.ftl` files such as `ru/`, or one file such as `de.ftl`.
    All of them share `emojis`, which is empty until the bot has uploaded its heroes.
    """

    def __init__(self, folder: Path) -> None:
        files: dict[str, list[Path]] = {}
        for file in sorted([*folder.glob("*.ftl"), *folder.glob("*/*.ftl")]):
            code = file.stem if file.parent == folder else file.parent.name
            files.setdefault(code, []).append(file)
        self.emojis: dict[EmojiKey, str] = {}
        self[ENGLISH] = Translator(ENGLISH, files.pop(ENGLISH), None, self.emojis)
        for code, own in files.items():
            self[code] = Translator(code, own, self[ENGLISH], self.emojis)
        self._by_name = {
            name.casefold(): words
            for code, words in reversed(self.items())
            for name in (code, words("language"), words("language.english"))
        }

    def closest(self, locale: str | None) -> Translator | None:
        """The language for `ru`, `en-GB`, `ru_RU.UTF-8` or `Русский`, if there is one."""
        wanted = (locale or "").replace("_", "-").casefold()
        return self._by_name.get(wanted) or self._by_name.get(wanted.partition("-")[0])
