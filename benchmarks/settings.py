"""The real settings, with the floor page added and a way to count a request's queries."""

from wyrdledger.settings import *  # noqa: F403
from wyrdledger.settings import MIDDLEWARE

ROOT_URLCONF = "benchmarks.floor"
MIDDLEWARE = ["benchmarks.floor.counting_queries", *MIDDLEWARE]
