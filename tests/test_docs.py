import re

import bot

PAGES = [bot.HOME / "README.md", *(bot.HOME / "docs").rglob("*.md")]


def test_every_link_and_named_file_exists():
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for link in re.findall(r'(?:\]\(|src=")(?!https:|#)([^)#"]+)', text):
            assert (page.parent / link).exists(), (page.name, link)
        for path in re.findall(r"`((?:[a-z]+/)+(?:\w+\.\w+)?)`", text):
            # A path in a folder that the project does not have is an example of the reader's own.
            if (bot.HOME / path.split("/")[0]).is_dir():
                assert (bot.HOME / path).exists(), (page.name, path)
