"""Changes who can reach the site, while it runs."""

from contextlib import suppress

from django.conf import settings

from campaign.clubs.addresses import is_local
from campaign.rules.refusals import Refusal
from wyrdledger.hosting import environment, tailscale
from wyrdledger.hosting.addresses import refresh_addresses
from wyrdledger.hosting.computer import Reach, read_computer, update_computer


def current_reach() -> Reach:
    """Who can reach the site now, whether the host's page, an option or the environment chose it."""
    if settings.PUBLIC_URL and not is_local(settings.PUBLIC_URL):
        return Reach.ANYWHERE
    return Reach.WIFI if settings.ALWAYS_ON_LAN else read_computer(settings.DATA_FOLDER).reach


def why_not(reach: Reach) -> str:
    """The reason why the host cannot choose that, or "" if they can."""
    if reach is Reach.COMPUTER and settings.ALWAYS_ON_LAN:
        return "The site was started with --lan, which wins."
    fixed = environment.public_url()
    # Under a plain HTTP address, such as the computer's own on the Wi-Fi, the network can still be let in or shut out.
    if fixed and (reach is Reach.ANYWHERE or fixed.startswith("https:") or settings.ALWAYS_ON_LAN):
        return f"The site was started with the address {fixed}, which wins."
    return ""


def is_using_funnel() -> bool:
    computer = read_computer(settings.DATA_FOLDER)
    return computer.is_funnel and computer.reach is Reach.ANYWHERE and not environment.public_url()


def choose_reach(reach: Reach, address: str = "") -> str:
    """Saves the choice and follows it at once. Anywhere with no address is by Tailscale Funnel.

    Returns a warning if Funnel is left on. The site then no longer answers at its address.
    """
    if reason := why_not(reach):
        raise Refusal(reason)
    with tailscale.funnel_lock:
        had_funnel = is_using_funnel()
        changes: dict[str, object] = {}
        if reach is Reach.ANYWHERE:
            changes = {"address": _clean_address(address) if address else _open_funnel(), "is_funnel": not address}
        update_computer(settings.DATA_FOLDER, reach=reach, **changes)
        refresh_addresses()
        return _close_funnel() if had_funnel and not is_using_funnel() else ""


def keep_funnel_open() -> None:
    """Turns Funnel on if the host chose it: as the site starts, once Tailscale connects, and after it restarts."""
    with tailscale.funnel_lock:
        if is_using_funnel():
            tailscale.open_funnel(get_chosen_device(), settings.PORT)


def get_chosen_device() -> tailscale.Device:
    """This computer on Tailscale. Refuses if its address is not the one that the host chose to make public."""
    device = tailscale.get_device()
    if device.url != settings.PUBLIC_URL:
        raise Refusal(f"Tailscale now calls this computer {device.name}. Save again, and tell your players.")
    return device


def _open_funnel() -> str:
    device = tailscale.get_device()
    tailscale.open_funnel(device, settings.PORT)
    return device.url


def _close_funnel() -> str:
    # A site that was killed outright leaves its command running.
    if not tailscale.close_funnel():
        with suppress(Refusal):
            if tailscale.is_funnel_open(tailscale.get_device(), settings.PORT):
                return "The site no longer answers through Funnel, but Funnel is still on. Restart this computer."
    return ""


def _clean_address(typed: str) -> str:
    origin = environment.parse_origin(typed if "://" in typed else f"https://{typed}")
    if not origin or is_local(origin):
        raise Refusal("Give an address like https://league.example.org, with nothing after the name.", field="address")
    if not origin.startswith("https:"):
        raise Refusal("It must begin with https://, so that passwords are protected on their way.", field="address")
    return origin
