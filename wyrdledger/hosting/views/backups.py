"""The pages on which the host makes, downloads and restores backups."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign.clubs.decorators import snapshot_exempt
from campaign.clubs.forms import OwnPasswordForm
from campaign.clubs.views.accounts import confirm_password
from campaign.rules.checksums import checksum
from campaign.rules.refusals import Refusal
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.refusals import REFUSED, render_form
from wyrdledger.hosting import copies, monitoring
from wyrdledger.hosting.access import host_required, must_be_at_this_computer
from wyrdledger.hosting.backups import create_backup, latest_backup, list_backups, made_at
from wyrdledger.hosting.database import lock_site
from wyrdledger.hosting.forms import CopiesForm, RestoreUploadForm
from wyrdledger.hosting.proxies import is_at_this_computer
from wyrdledger.hosting.restoring import recover_running_site, restore_running_site

_RESTORED = "The backup is restored. If you are asked to sign in, use the password that you had when it was made."


@host_required
def backup_list(request: HttpRequest) -> HttpResponse:
    """Lists the backups, and takes the second folder."""
    form = bind_form(CopiesForm, request, folder=copies.get_copies_folder())
    if request.method == "POST":
        must_be_at_this_computer(request)
    if form.is_valid():
        with form.showing_refusals():
            copies.choose_copies_folder(form.cleaned_data["folder"])
            is_copying = form.cleaned_data["folder"]
            messages.success(request, "The backups are copied there." if is_copying else "No more copies are made.")
            return redirect("host:backups")
    folder, backups = copies.get_copies_folder(), list_backups()[::-1]
    context = {
        "form": form,
        "backups": [(each.name, made_at(each), each.stat().st_size) for each in backups],
        "copies_folder": folder and copies.own_folder(folder),
        "lacks_copy": backups and not copies.has_copy(backups[0]),
        "suggested": copies.suggest_folders() if is_at_this_computer(request) else None,
    }
    return render_form(request, "host/backups.html", context)


@host_required
@require_POST
def back_up(request: HttpRequest) -> HttpResponse:
    monitoring.check_for_damage()
    if monitoring.is_damaged():
        return redirect("host:recover")
    # A backup cannot be made in a transaction, so a double tap is told by the cache.
    once = f"backup:{checksum(request.POST.get('once') or secrets.token_hex())}"
    with _naming_disk_faults("No backup was made"), lock_site():
        if not cache.get(once):
            create_backup("host")
            cache.set(once, True, timeout=10)
    with suppress(OSError):  # the page says that there is no copy
        copies.copy_backups()
    messages.success(request, "The backup is made.")
    return redirect("host:backups")


@host_required
@require_safe
def download(request: HttpRequest, backup: str) -> FileResponse:
    return FileResponse(_get_backup(backup).open("rb"), as_attachment=True, content_type="application/gzip")


@host_required
def restore_page(request: HttpRequest, backup: str = "") -> HttpResponse:
    """Restores the backup that the address names, or else one that is uploaded."""
    stored = _get_backup(backup) if backup else None
    form = bind_form(OwnPasswordForm if stored else RestoreUploadForm, request)
    if typed := get_valid_data(form):
        with form.showing_refusals(beside="backup"), _naming_disk_faults("Nothing was restored"):
            confirm_password(request, typed["password"])
            restore_running_site(stored or typed["backup"])
            messages.success(request, _RESTORED)
            return redirect("host:backups")
    return render_form(request, "host/restore.html", {"form": form, "made_at": stored and made_at(stored)})


@login_not_required
@snapshot_exempt
@never_cache
def recover(request: HttpRequest) -> HttpResponse:
    """Restores the latest backup over a damaged database, in which nobody may be able to sign in."""
    if not monitoring.is_damaged():
        return redirect("host:backups")
    latest, is_at_computer, fault = latest_backup(), is_at_this_computer(request), ""
    if request.method == "POST" and latest and is_at_computer:
        try:
            with _naming_disk_faults("Nothing was restored"):
                recover_running_site(latest)
            messages.success(request, _RESTORED)
            return redirect("clubs:home")
        except Refusal as refusal:
            fault = refusal.message
    context = {"made_at": latest and made_at(latest), "is_at_computer": is_at_computer, "fault": fault}
    # Drawn without the request, since finding out who is asking needs the database.
    page = render_to_string("host/recover.html", context | {"csrf_token": get_token(request)})
    return HttpResponse(page, status=REFUSED if request.method == "POST" else 200)


def _get_backup(name: str) -> Path:
    for each in list_backups():
        if each.name == name:
            return each
    raise Http404


@contextmanager
def _naming_disk_faults(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"{outcome}: {error.strerror}.") from None
