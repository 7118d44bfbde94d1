"""What a page's forms hold, for tests that post as a player would."""

from testing.forms import forms_in


def filled(response):
    """What the page's forms would post if they were sent as they are."""
    return {name: values for form in forms_in(response.text) for name, values in form.filled.items()}


def field_named(response, prefix):
    """The name of the first input that starts with that prefix. Dice are named after their questions."""
    return next(name for form in forms_in(response.text) for name in form.names if name.startswith(prefix))


def form_with_button(response, label):
    [form] = [form for form in forms_in(response.text) if any(each.label == label for each in form.buttons)]
    return form


def submit(client, address, **changes):
    """Posts a page's form as it stands, but for those changes."""
    return client.post(address, filled(client.get(address)) | changes)
