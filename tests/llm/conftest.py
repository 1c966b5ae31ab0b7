import pytest

from voyager_py.llm.providers import PROVIDERS


@pytest.fixture(autouse=True)
def no_real_keys(monkeypatch, tmp_path):
    """Keeps the developer's keys, URLs and .env out of these tests."""
    monkeypatch.chdir(tmp_path)
    for provider in PROVIDERS.values():
        for name in (*provider.key_variables, provider.url_variable):
            monkeypatch.delenv(name, raising=False)
