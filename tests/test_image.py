"""The Dockerfile's steps, run in a clean folder, since the tests have no container engine."""

import re
import shlex
import shutil
import subprocess
import venv

import pytest

from bot import HOME


def test_the_images_steps_give_a_bot_that_reaches_postgresql(request, tmp_path):
    if not request.config.getoption("image"):
        pytest.skip("it installs packages, so it runs only with `make test ARGS=--image`")
    database = request.getfixturevalue("postgres").new_database()
    dockerfile, source = (HOME / "Dockerfile").read_text(), tmp_path / "src"
    left_out = [line.removeprefix("**/") for line in (HOME / ".dockerignore").read_text().split()]
    shutil.copytree(HOME, source, ignore=shutil.ignore_patterns(*left_out))

    venv.create(tmp_path / "python", with_pip=True)
    programs = tmp_path / "python" / "bin"
    install = re.search(r"^RUN pip (.+?) \\$", dockerfile, re.MULTILINE)[1]
    arguments = shlex.split(install.replace("/src", str(source)))
    # No compiler is in the image.
    subprocess.run([programs / "pip", *arguments, "--only-binary", ":all:", "-q"], check=True)
    shutil.rmtree(source)

    program = programs / re.search(r'ENTRYPOINT \["(.+)"\]', dockerfile)[1]
    options = {"cwd": tmp_path, "env": {"BLIGHTWOOD_DB": database}, "capture_output": True}
    checked = subprocess.run([program, "check"], text=True, **options)
    assert checked.returncode == 0 and "postgresql://" in checked.stdout, checked
    started = subprocess.run([program, "run"], text=True, **options)
    assert started.returncode == 1 and "DISCORD_TOKEN" in started.stderr
