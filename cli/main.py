"""The command line: its subcommands, and one clear line for whatever stops them."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from ai import LEVELS
from cli import maintenance, referee, replay, rosters, serve
from cli.demo import run_demo
from cli.serve import CreateBot
from cli.settings import Settings, read_environment
from cli.text import explain, without_password
from cogs.settings.about import installed_version
from engine import Refusal
from ui.i18n import ENGLISH, Languages, Translator


def run_command(
    arguments: Sequence[str], create_bot: CreateBot, shipped_roster: Path, languages: Languages
) -> int:
    """Returns the exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    words = languages[ENGLISH]
    try:
        env, misspelt = read_environment()
        settings = Settings(env, shipped_roster, languages)
        words = languages.closest(settings.env.get("BLIGHTWOOD_LANGUAGE")) or words
        options = _parser(words).parse_args(arguments)
        if options.command == "check":
            return maintenance.check(settings, words, misspelt)
        if misspelt:
            raise misspelt[0]
        return _dispatch(options, settings, create_bot)
    except Refusal as refusal:
        print(explain(words, refusal), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The pipe is closed. Without this, Python reports it again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _dispatch(options: argparse.Namespace, settings: Settings, create_bot: CreateBot) -> int:
    words = settings.words()
    match options.command:
        case "referee":
            referee.referee(settings.roster(), words)
        case "think":
            referee.think(settings.roster(), words, options.level, options.seed)
        case "analyse":
            referee.analyse(settings.roster(), words)
        case "puzzles":
            referee.print_puzzles()
        case "missions":
            referee.print_missions()
        case "replay":
            return replay.replay(options.file, words)
        case "roster":
            rosters.write_roster(settings.roster(), words, options.file)
        case "backup":
            maintenance.backup(settings, words, options.file)
        case "transfer":
            maintenance.transfer(settings, words, options.target)
        case "demo":
            run_demo(settings, create_bot, port=options.port, browser=not options.no_browser)
        case None if not settings.token:
            print(words("cli-no-token"))
            run_demo(settings, create_bot, port=None, browser=True)
        case _:
            serve.run(settings, create_bot)
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(without_password(message))


def _parser(words: Translator) -> argparse.ArgumentParser:
    parser = _Parser("blightwood", description=words("cli"))
    parser.add_argument("--version", action="version", version=installed_version())
    commands = parser.add_subparsers(dest="command")

    def add(name: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=words(f"cli.{name}"), description=words(f"cli.{name}")
        )

    add("run")
    demo = add("demo")
    demo.add_argument("--port", type=_port, help=words("cli.port"))
    demo.add_argument("--no-browser", action="store_true", help=words("cli.no-browser"))
    add("check")
    add("roster").add_argument("file", type=Path, metavar="FILE")
    add("backup").add_argument("file", type=Path, metavar="FILE")
    add("transfer").add_argument("target", metavar="TARGET")
    add("referee")
    think = add("think")
    think.add_argument("--level", choices=LEVELS, default=LEVELS[0], type=str.lower)
    think.add_argument("--seed", type=int, default=0)
    add("analyse")
    add("puzzles")
    add("missions")
    add("replay").add_argument("file", type=Path, metavar="FILE")
    return parser


def _port(text: str) -> int:
    if not 0 < int(text) < 2**16:
        raise ValueError(text)
    return int(text)
