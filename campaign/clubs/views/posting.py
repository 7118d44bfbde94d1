"""The two steps that each of these views takes with its form."""

from typing import Any

from django.http import HttpRequest

from campaign.web.refusals import Form


def bound(form_class: type[Form], request: HttpRequest, **initial: Any) -> Form:
    return form_class(request.POST if request.method == "POST" else None, initial=initial)


def filled_in(form: Form) -> dict[str, Any]:
    """What was posted, or nothing if the form is new or has a field at fault."""
    return form.cleaned_data if form.is_valid() else {}
