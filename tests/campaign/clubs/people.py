"""Short ways to act as a visitor in a test."""

import secrets

from django.test import Client
from django.urls import reverse

PASSWORD = "ash-and-ember-1999"


def send(client, address, **fields):
    """Posts as a browser does, with the token that makes a repeat harmless."""
    return client.post(address, {"once": secrets.token_hex(4), **fields})


def at(name, *ids):
    return reverse(f"clubs:{name}", args=ids)


def signed_in_as(client):
    return client.get(at("account")).wsgi_request.user.username


def can_sign_in(name, password=PASSWORD):
    return send(Client(), at("sign-in"), username=name, password=password).status_code == 302
