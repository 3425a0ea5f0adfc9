"""deploy.py with real ssh, against an sshd of the test's own on loopback whose "Pi" is a scratch root."""

import ast
import getpass
import os
import re
import runpy
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from farklebox.config.load import load_config
from farklebox.model.hardware import Panel, Pins
from farklebox.rules import Rules
from farklebox.store import files, games
from tests.support.games import FARKLE, bank, save_finished, table
from tests.systemd.scratch import REPO, needs_linux

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
FINISHED = table("Ann", "Bob", rules=Rules(target=1000, piggyback=False), moves=bank(1000) + FARKLE)
DEPLOY = REPO / "systemd/deploy.py"


class Pi:
    """Every login gets the scratch root's environment and a scratch home."""

    def __init__(self, card, directory):
        self.card, self.directory = card, directory
        self.home = directory / "home"
        self.home.mkdir()
        for key in ("host", "user"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", directory / key], check=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        names = ("FARKLEBOX_ROOT", "STANDINS", "REAL_PYTHON", "PATH")
        settings = shlex.join(f"{name}={card.env[name]}" for name in names)
        login = f'cd "{self.home}" && HOME=$PWD exec env {settings} sh -c "$SSH_ORIGINAL_COMMAND"'
        (directory / "login").write_text(login)
        (directory / "sshd_config").write_text(f"""
            ListenAddress 127.0.0.1:{self.port}
            HostKey {directory}/host
            AuthorizedKeysFile {directory}/user.pub
            AuthenticationMethods publickey
            StrictModes no
            PidFile none
            ForceCommand sh {directory}/login
        """)
        (directory / "known_hosts").write_text(
            f"[127.0.0.1]:{self.port} {(directory / 'host.pub').read_text()}"
        )
        (directory / "ssh_config").write_text(f"""
            IdentityFile {directory}/user
            IdentitiesOnly yes
            IdentityAgent none
            UserKnownHostsFile {directory}/known_hosts
            BatchMode yes
        """)

    def deploy(self, *options, password="secret"):
        """Run the command from a terminal, at which sudo's password is typed when it is asked for."""
        where = ("--port", str(self.port), "--ssh-config", self.directory / "ssh_config")
        script = self.card.checkout / "systemd/deploy.py"
        # -S leaves only the standard library to import.
        command = [sys.executable, "-S", script, f"{getpass.getuser()}@127.0.0.1", *where, *options]
        keyboard, terminal = os.openpty()
        pipes = {"stdin": terminal, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, **pipes) as process:
            said = b""
            while more := process.stdout.read1():
                said += more
                if said.endswith(b"password: "):
                    os.write(keyboard, f"{password}\n".encode())
        os.close(keyboard)
        os.close(terminal)
        return process.returncode, said.decode()


@pytest.fixture
def pi(card, tmp_path):
    if not SSHD:
        pytest.skip("sshd is not installed")
    if os.geteuid() == 0:
        # As root, sshd does not start without this empty folder.
        Path("/run/sshd").mkdir(exist_ok=True)
    pi = Pi(card, tmp_path)
    with subprocess.Popen([SSHD, "-De", "-f", tmp_path / "sshd_config"], stderr=subprocess.PIPE) as pi.sshd:
        try:
            assert b"listening" in pi.sshd.stderr.readline()
            yield pi
        finally:
            pi.sshd.kill()


@needs_linux
@pytest.mark.slow
def test_one_command_installs_then_upgrades_then_uninstalls(pi, card):
    # As Windows has it, with macOS's litter and a file that the next version drops.
    (card.checkout / "systemd/install.sh").chmod(0o644)
    for name in (".DS_Store", "dropped.py"):
        (card.checkout / "device" / name).touch()

    status, said = pi.deploy("--panel", "ssd1309-spi", "--led", "--language", "FR")
    assert (status, card.running) == (0, "1"), said
    assert load_config(card.config).panel.interface == "spi"
    assert load_config(card.config).settings.language == "fr"
    assert "gpio=23" in card.config_txt.read_text()
    assert "systemctl reboot" in card.get("calls")
    assert not list(pi.home.rglob(".DS_Store"))

    (card.checkout / "device/dropped.py").unlink()
    card.release("2")
    assert "Would: Build" in pi.deploy("--dry-run", password="not asked for")[1]
    assert card.running == "1"
    assert (pi.deploy()[0], card.running) == (0, "2")
    assert load_config(card.config).panel.interface == "spi"
    assert not list(pi.home.rglob("dropped.py"))

    assert (pi.deploy("--uninstall")[0], card.running) == (0, None)


@needs_linux
@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ("the Pi is off", "could not log in"),
        ("the card was written anew", "could not log in"),
        ("the Pi has no network", "the installer did not finish"),
        ("half the project is missing", "clone the whole project"),
    ],
)
def test_a_failure_ends_with_one_line_that_says_what_to_do(pi, card, fault, named):
    match fault:
        case "the Pi is off":
            pi.sshd.kill()
            pi.sshd.wait()
        case "the card was written anew":
            other_key = (pi.directory / "user.pub").read_text()
            (pi.directory / "known_hosts").write_text(f"[127.0.0.1]:{pi.port} {other_key}")
        case "the Pi has no network":
            card.set("offline", "")
        case "half the project is missing":
            shutil.rmtree(card.checkout / "device")
    status, said = pi.deploy()
    assert status == 1
    assert named in said.splitlines()[-1]
    assert "Traceback" not in said
    assert not card.unit.exists()


@pytest.fixture
def played(pi, card):
    """The Pi with the real command on it, a config of its own and one finished game."""
    (card.checkout / "device/program").write_text(
        f'#!/bin/sh\n[ "$1" = run ] || exec {shlex.quote(sys.executable)} -m farklebox "$@"\n'
    )
    assert pi.deploy("--board", "waveshare-hat")[0] == 0
    with card.config.open("a") as config:
        config.write('[rules]\npreset = "zilch"\n[game]\nlarge_print = true\n')
    save_finished(card.saves, FINISHED)
    return pi


def games_in(saves):
    with files.reading(saves) as connection:
        return [game.record for game in games.every(connection)]


@needs_linux
@pytest.mark.slow
def test_a_backup_brings_the_games_and_the_rules_to_a_new_card_but_not_the_parts(played, card, tmp_path):
    backup, had = tmp_path / "-our $(box) 'Zoë'.db", games_in(card.saves)
    for _ in range(2):
        status, said = played.deploy("--backup", backup)
        assert status == 0 and "1 game" in said, said
    assert Path(f"{backup}.toml").read_text() == card.config.read_text()

    shutil.rmtree(card.saves)
    card.config.unlink()
    status, said = played.deploy("--restore", backup, "--panel", "sh1106")
    assert status == 0 and "added game 1" in said, said
    config = load_config(card.config)
    assert games_in(card.saves) == had
    assert (config.settings.preset, config.settings.large_print) == ("zilch", True)
    assert (config.pins, config.panel) == (Pins(), Panel("sh1106"))

    of_the_old_card = Path(f"{backup}.toml").read_text()
    assert played.deploy("--backup", backup)[0] == 0
    assert Path(f"{backup}.toml.1").read_text() == of_the_old_card

    Path(f"{backup}.toml").write_text("[idle]\ndim_minutes = 'soon'")
    status, said = played.deploy("--restore", backup)
    assert status == 1 and "Installed" in said and "config was not restored" in said, said


@needs_linux
@pytest.mark.slow
def test_a_backup_replaces_nothing_that_would_be_missed(played, card, tmp_path):
    backup, letter = tmp_path / "family.db", tmp_path / "letter.txt"
    letter.write_text("Dear Ann")
    played.deploy("--backup", backup)
    shutil.rmtree(card.saves)
    save_finished(card.saves, FINISHED.replace("Bob", "Eve"))
    before = backup.read_bytes()
    for options, named in [
        (("--backup", backup), "holds what these saves lack"),
        (("--backup", letter), "is not a backup"),
        (("--backup", tmp_path / "no/such.db"), "there is no folder"),
        (("--restore", letter), "is not a backup"),
        (("--restore", tmp_path / "gone.db"), "gone.db (No such file"),
    ]:
        status, said = played.deploy(*options)
        assert status == 1 and named in said and "Traceback" not in said, said
    assert (backup.read_bytes(), letter.read_text()) == (before, "Dear Ann")


def test_it_is_written_in_python_3_9_and_agrees_with_the_installer():
    ast.parse(DEPLOY.read_text(), feature_version=(3, 9))
    deploy, installer = runpy.run_path(str(DEPLOY)), (REPO / "systemd/install.sh").read_text()
    for name in ("BOARDS", "PANELS", "SOURCES"):
        assert deploy[name] == tuple(re.search(rf"{name}=\((.*)\)", installer)[1].split())
