"""Drives Tailscale Funnel through the `tailscale` command, and puts what it says into plain words.

Funnel is run in the foreground, as a child of the site. With `--bg` it would outlast the site and a reboot, and put
whatever next took the port on the internet. A closed window or a power cut leaves no chance to turn it off.
"""

import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from datetime import datetime
from threading import RLock
from typing import IO, TypeVar

from django.utils import timezone
from pydantic import BaseModel, Field, ValidationError

from campaign.rules.refusals import Refusal
from wyrdledger.hosting.network import LOOPBACK

# A Mac's app puts nothing on the PATH, and Windows does so only for programs that start after the install.
COMMANDS = (
    "tailscale",
    "/Applications/Tailscale.app/Contents/MacOS/Tailscale",
    r"C:\Program Files\Tailscale\tailscale.exe",
)
LONGEST_WAIT = 10  # seconds. Until Funnel is allowed, the command waits for good

_NOT_RUNNING = "Tailscale is not running. Open the Tailscale app, and connect."
_KEY_EXPIRED = "This computer’s Tailscale key has expired. Open the Tailscale app, and sign in again."
_BY_STATE = {
    "NeedsLogin": "Tailscale is signed out. Open the Tailscale app, and sign in.",
    "NeedsMachineAuth": "This computer has yet to be approved. Approve it under Machines, on Tailscale’s website.",
    "InUseOtherUser": "Another user of this computer is using Tailscale.",
    "Starting": "Tailscale is still starting. Try again in a moment.",
}

M = TypeVar("M", bound=BaseModel)

# Held while Funnel is turned on or off, which the host's page and the background thread both do.
funnel_lock = RLock()
_funnels: list[subprocess.Popen[bytes]] = []  # the running command, if there is one


class FunnelNotAllowed(Refusal):
    """Raised until Funnel has been allowed for the Tailscale account, which is done at `url`."""

    def __init__(self, url: str) -> None:
        super().__init__("Tailscale needs you to allow Funnel, once. Do that, and then save again here.")
        self.url = url


class Device(BaseModel):
    """This computer, as `tailscale status --json` describes it."""

    dns_name: str = Field("", alias="DNSName")
    is_online: bool = Field(True, alias="Online")
    is_expired: bool = Field(False, alias="Expired")
    key_expiry: datetime | None = Field(None, alias="KeyExpiry")

    @property
    def name(self) -> str:
        return self.dns_name.removesuffix(".")

    @property
    def url(self) -> str:
        return f"https://{self.name}"


class _Status(BaseModel):
    state: str = Field(alias="BackendState")
    device: Device | None = Field(None, alias="Self")


class _Handler(BaseModel):
    proxy: str = Field("", alias="Proxy")


class _Server(BaseModel):
    handlers: dict[str, _Handler] = Field({}, alias="Handlers")


class _ServeConfig(BaseModel):
    servers: dict[str, _Server] = Field({}, alias="Web")
    is_public: dict[str, bool] = Field({}, alias="AllowFunnel")
    foreground: dict[str, "_ServeConfig"] = Field({}, alias="Foreground")  # one for each command that is running

    def targets(self, device: Device) -> dict[str, str]:
        """By path, where requests to the device's HTTPS address are sent."""
        server = self.servers.get(f"{device.name}:443")
        return {path: handler.proxy for path, handler in server.handlers.items()} if server else {}

    def is_funnel_to(self, device: Device, port: int) -> bool:
        return self.is_public.get(f"{device.name}:443", False) and self.targets(device).get("/") == _target(port)


def find_command() -> str | None:
    return next(filter(None, map(shutil.which, COMMANDS)), None)


def get_device() -> Device:
    """This computer, if it is connected to Tailscale. Otherwise it refuses with the reason."""
    status = _read(_Status, "status", "--json")
    device = status.device
    if device and (device.is_expired or (device.key_expiry and device.key_expiry < timezone.now())):
        raise Refusal(_KEY_EXPIRED)
    if status.state != "Running" or device is None:
        raise Refusal(_BY_STATE.get(status.state, _NOT_RUNNING))
    if not device.is_online:
        raise Refusal("Tailscale cannot reach the internet. Check this computer’s connection.")
    return device


def is_funnel_open(device: Device, port: int) -> bool:
    """Whether the device's address is public, and leads to that port."""
    return any(config.is_funnel_to(device, port) for config in _read_configs())


def open_funnel(device: Device, port: int) -> None:
    """Puts that port on the internet until `close_funnel`. An address that leads to anything else is left alone."""
    with funnel_lock:
        background, *foreground = configs = _read_configs()
        if any(config.targets(device).items() - {("/", _target(port))} for config in configs):
            raise Refusal(f"Tailscale already shares something else at {device.url}. Stop sharing that first.")
        if any(config.is_funnel_to(device, port) for config in foreground):
            return
        close_funnel()
        if background.targets(device):  # somebody has shared this very port with `--bg`
            _run("funnel", "--https=443", "--set-path=/", "off")
        try:
            _start_funnel(device, port)
        except Refusal:
            close_funnel()
            raise


def close_funnel() -> bool:
    """Ends the Funnel that this process opened, even while Tailscale is offline. Returns whether it had one."""
    with funnel_lock:
        if had_one := bool(_funnels):
            with _funnels.pop() as process:
                process.terminate()
        return had_one


def _start_funnel(device: Device, port: int) -> None:
    with tempfile.TemporaryFile() as output:
        process = _start("funnel", _target(port), stdout=output, stderr=subprocess.STDOUT)
        _funnels.append(process)
        give_up = time.monotonic() + LONGEST_WAIT
        while process.poll() is None and time.monotonic() < give_up:
            time.sleep(0.2)
            if is_funnel_open(device, port):
                return
        output.seek(0)
        said = " ".join(output.read().decode(errors="replace").split())
    if link := re.search(r"https://login\.tailscale\.com/\S+", said):
        raise FunnelNotAllowed(link[0])
    raise Refusal("Tailscale did not turn Funnel on." + (f" It said: {said[:400]}" if said else ""))


def _target(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


def _read_configs() -> list[_ServeConfig]:
    """What Tailscale shares in the background, and then what each running command shares."""
    config = _read(_ServeConfig, "funnel", "status", "--json")
    return [config, *config.foreground.values()]


def _read(model: type[M], *arguments: str) -> M:
    said = _run(*arguments).strip()
    try:
        return model.model_validate_json(b"{}" if said == b"null" else said)
    except ValidationError:
        raise Refusal(_NOT_RUNNING) from None


def _run(*arguments: str) -> bytes:
    """What the command prints. Its exit status says little: it can end well without having done anything."""
    with _start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        with suppress(subprocess.TimeoutExpired):
            return process.communicate(timeout=LONGEST_WAIT)[0]
        process.kill()
    return b""


def _start(*arguments: str, stdout: IO[bytes] | int, stderr: int) -> subprocess.Popen[bytes]:
    if not (command := find_command()):
        raise Refusal("Tailscale is not installed on this computer.")
    env = os.environ | {"TAILSCALE_BE_CLI": "1"}  # or a Mac's may open its window instead
    return subprocess.Popen([command, *arguments], stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr, env=env)
