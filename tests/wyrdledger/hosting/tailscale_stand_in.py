"""A stand-in for the `tailscale` command, written from its manual. Its state is a JSON file that a test may edit."""

import json
import os
import sys
import time
from pathlib import Path

NAME = "laptop.example.ts.net"
ALLOW_AT = "https://login.tailscale.com/f/funnel?node=abc"
CONNECTED = {
    "status": {"BackendState": "Running", "Self": {"DNSName": f"{NAME}.", "Online": True}},
    "serve": {},
    "funnel": "allowed",
}


def sharing(target, name=NAME):
    """The serve configuration of a Funnel to that target."""
    web = {f"{name}:443": {"Handlers": {"/": {"Proxy": target}}}}
    return {"TCP": {"443": {"HTTPS": True}}, "Web": web, "AllowFunnel": {f"{name}:443": True}}


def save(file, state):
    """Replaces the state in one step, since a running command reads it."""
    file.with_name("next").write_text(json.dumps(state))
    file.with_name("next").replace(file)


def get_config(file):
    """What is shared. Tailscale drops what a foreground command shared as soon as that ends, however it does."""
    import fcntl

    config = json.loads(file.read_text())["serve"]
    with file.with_name("foreground").open("a+") as session:
        try:
            fcntl.flock(session, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            session.seek(0)
            return config | {"Foreground": {"1": json.loads(session.read())}}
    return config


def share_until_ended(file, config):
    import fcntl

    with file.with_name("foreground").open("w") as session:
        print(json.dumps(config), file=session, flush=True)
        fcntl.flock(session, fcntl.LOCK_EX)
        while json.loads(file.read_text())["status"]:
            time.sleep(0.05)


def main(file, arguments):
    state = json.loads(file.read_text())
    if state["status"] is None:
        sys.exit("failed to connect to local tailscaled; it doesn't appear to be running")
    match arguments:
        case ["status", "--json"]:
            print(json.dumps(state["status"]))
        case ["funnel", "status", "--json"]:
            print(json.dumps(get_config(file)))
        case ["funnel", *_] if state["funnel"] == "denied":
            sys.exit("Access denied: serve config denied")
        case ["funnel", _] if state["funnel"] != "allowed":
            print(f"\nFunnel is not enabled on your tailnet.\n\n         {ALLOW_AT}\n", flush=True)
            time.sleep(60 if state["funnel"] == "waits" else 0)
        case ["funnel", _] if get_config(file):
            sys.exit("foreground or background configuration already exists")
        case ["funnel", target]:
            share_until_ended(file, sharing(target, state["status"]["Self"]["DNSName"].removesuffix(".")))
        case ["funnel", "--https=443", "--set-path=/", "off"]:
            save(file, state | {"serve": {}})
        case _:
            sys.exit(f"unknown command: {arguments}")


if __name__ == "__main__":
    main(Path(os.environ["TAILSCALE_STAND_IN"]), sys.argv[1:])
