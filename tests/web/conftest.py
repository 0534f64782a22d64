import logging

import pytest

from tests.web import browsing


@pytest.fixture
async def phones():
    async with browsing.launched() as launched:
        yield launched


@pytest.fixture(autouse=True)
def no_page_fails(caplog):
    """The server carries on after a fault of its own, so a test would not notice one."""
    yield
    records = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    faults = [r for r in records if not _is_malformed_http(r) and not _is_meant(r)]
    assert [logging.Formatter().format(record) for record in faults] == []


def _is_malformed_http(record):
    return record.exc_info and record.exc_info[0].__module__ == "aiohttp.http_exceptions"


def _is_meant(record):
    return record.exc_info and record.exc_info[1].args == ("on purpose",)
