"""The offline table, and the installed wheel."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect, sync_playwright

import bot

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.mark.skipif(not CHROMIUM, reason="no chromium on PATH to play the offline table with")
def test_with_no_token_a_turn_is_played_in_a_real_browser(tmp_path):
    env = {"PATH": os.environ["PATH"], "BROWSER": "true", "TMPDIR": str(tmp_path)}
    command = [sys.executable, str(bot.HOME / "bot.py")]
    with subprocess.Popen(
        command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True
    ) as table:
        try:
            *advice, address = (table.stdout.readline() for _ in range(4))
            assert "DISCORD_TOKEN" in advice[0]
            play_a_turn(re.search(r"http://127\.0\.0\.1:\S+", address)[0])
        finally:
            table.terminate()
    assert table.returncode == 0
    assert not list(tmp_path.rglob("*.db")), "the table's database is temporary"


def play_a_turn(address):
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        # So tall that nothing scrolls, which would close an open menu.
        page = browser.new_page(viewport={"width": 900, "height": 4000})
        page.set_default_timeout(60_000)
        page.goto(address)

        def tap(label):
            page.get_by_role("button", name=label, exact=True).last.click()

        tap("Quick match")
        tap("Knight h4")
        # If this is the best facing, it has a shield.
        east = re.compile("→ E$")
        for _ in range(10):
            # The page closes the menu if it redraws, as it does when a picture has loaded.
            # It also ignores a choice until it has heard that the last tap is finished.
            page.get_by_role("combobox", name="Move to…").click()
            with contextlib.suppress(PageTimeout):
                page.get_by_role("option").filter(has_text="g4 ·").click(timeout=5000)
                page.get_by_role("button", name=east).wait_for(timeout=5000)
            if page.get_by_role("button", name=east).count():
                break
            page.keyboard.press("Escape")
        tap(east)
        told = page.get_by_role("log").get_by_text("Knight h4 → g4, faces east")
        expect(told.first).to_be_visible(timeout=60_000)


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=bot.HOME, check=True, capture_output=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert not (site / "tests").exists() and list(site.glob("arena/store/migrations/0001*.sql"))
    assert "blightwood = bot:main" in next(site.glob("*/entry_points.txt")).read_text()
    env = {"BLIGHTWOOD_DB": str(tmp_path / "bot.db"), "BLIGHTWOOD_LANGUAGE": "ru"}
    check = [sys.executable, "-X", "utf8", str(site / "bot.py"), "check"]
    result = subprocess.run(check, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
    assert result.returncode == 0 and f"список героев {site / 'roster.json'}" in result.stdout
