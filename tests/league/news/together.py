from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from campaign.rules.refusals import Refusal


def at_once(*attempts):
    """Whether each went through."""
    barrier = Barrier(len(attempts))

    def run(attempt):
        barrier.wait()
        try:
            attempt()
        except Refusal:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(len(attempts)) as pool:
        return list(pool.map(run, attempts))
