import os
import re
import subprocess

import pytest
import yaml

from rig.processes import ROOT, SOWA, clean_environment
from sowa.settings import BadSettings, Settings, load_settings


@pytest.fixture
def load(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", clean_environment())
    monkeypatch.chdir(tmp_path)

    def load(**typed):
        os.environ.update({f"SOWA_{name.upper()}": value for name, value in typed.items()})
        return load_settings()

    return load


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("locale", "pl_PL", "pl-PL"),
        ("locale", " EN-gb ", "en-GB"),
        ("locale", "", "pl-PL"),
        ("port", " ", 7692),
        ("host", "localhost", "127.0.0.1"),
        ("llm_url", "http://mac:11434/", "http://mac:11434/v1"),
        ("llm_url", "mac:1234/v1/chat/completions", "http://mac:1234/v1"),
        ("searxng_url", "https://s.example/searx/search/", "https://s.example/searx"),
        ("allow_hosts", "Wiki.home, http://10.0.0.2:81/a ::1", {"wiki.home", "10.0.0.2", "::1"}),
        ("reranker", "OFF", "off"),
    ],
)
def test_a_setting_is_read_as_people_type_it(load, name, typed, meant):
    assert getattr(load(**{name: typed}), name) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"port": "eighty"}, "SOWA_PORT: "),
        ({"locale": "polish"}, "SOWA_LOCALE: 'polish' is not a locale"),
        ({"host": "0.0.0.0"}, "set SOWA_PASSWORD"),
        ({"llm_url": "ftp://x"}, "SOWA_LLM_URL: "),
        ({"llm_url": "localhost:11434", "in_container": "1"}, "host.docker.internal"),
        ({"allow_hosts": "*.home"}, "SOWA_ALLOW_HOSTS: "),
        ({"reranker": "/no/such/folder"}, "SOWA_RERANKER: "),
        ({"llm_api_key": "sk-hidden key"}, "SOWA_LLM_API_KEY: "),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is(load, typed, cause):
    with pytest.raises(BadSettings, match=cause) as refusal:
        load(**typed)
    assert "hidden" not in str(refusal.value)


def test_a_dotenv_saved_on_windows_is_read(load, tmp_path):
    (tmp_path / ".env").write_text("SOWA_PORT=8000\nSOWA_LOCALE=de\n", "utf-8-sig", newline="\r\n")
    assert (load().port, load().locale) == (8000, "de")


def test_the_locale_comes_from_searxngs_settings_unless_overridden(load, tmp_path):
    path = tmp_path / "settings.yml"
    path.write_text("search:\n  default_lang: de_AT\n")
    assert load(searxng_settings=str(path)).locale == "de-AT"
    path.write_text("# a comment\nsearch:\n  default_lang: polski\n")
    with pytest.raises(BadSettings, match=r"settings\.yml, line 3"):
        load()
    assert load(locale="en").locale == "en"


def test_the_command_refuses_a_bad_setting_in_one_line(tmp_path):
    environment = clean_environment() | {"SOWA_PORT": "0"}
    result = subprocess.run([SOWA, "serve"], env=environment, cwd=tmp_path, capture_output=True)
    assert result.returncode == 1
    assert re.fullmatch(rb"Sowa cannot start\. SOWA_PORT: .*\n", result.stderr)


def test_every_setting_is_explained_and_reaches_its_container():
    explained = set(re.findall(r"^#(\w+)=", (ROOT / ".env.example").read_text(), re.M))
    ours = {f"SOWA_{name.upper()}" for name in Settings.model_fields}
    ours -= {"SOWA_IN_CONTAINER", "SOWA_MODEL_CACHE"}  # set by the image
    files = [ROOT / "compose.yaml", *ROOT.glob("llama/compose.*.yaml")]
    composed = {name for file in files for name in re.findall(r"\$\{(\w+)", file.read_text())}
    assert explained == ours | composed | {"COMPOSE_FILE", "COMPOSE_PATH_SEPARATOR"}
    passed = yaml.safe_load(files[0].read_bytes())["services"]["app"]["environment"]
    assert ours - set(passed) == {"SOWA_DATA_DIR", "SOWA_MODEL", "SOWA_SEARXNG_SETTINGS"}


@pytest.mark.parametrize(
    ("model", "arguments"),
    [
        ("", "--hf-repo ggml-org/gemma-4-E2B-it-GGUF --hf-file gemma-4-E2B-it-Q4_0.gguf"),
        ("a/b:Q4_0 \r", "--hf-repo a/b:Q4_0"),
        (
            "https://huggingface.co/a/b/blob/main/c.gguf?download=true",
            "--hf-repo a/b --hf-file c.gguf",
        ),
        (r"llama\models\my model.gguf", "--model ./my model.gguf"),
        ("missing.gguf", "SOWA_MODEL in .env is 'missing.gguf', which is neither"),
    ],
)
def test_one_setting_picks_the_model(tmp_path, model, arguments):
    (tmp_path / "my model.gguf").touch()
    environment = clean_environment() | {"SOWA_MODEL": model, "SOWA_MODEL_FOLDER": "."}
    command = ["sh", ROOT / "llama/start.sh", "echo"]
    result = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert (result.stdout + result.stderr).startswith(arguments)


def test_a_checkout_made_on_windows_has_unix_line_ends(tmp_path, need):
    need((ROOT / ".git").exists(), "the git repository")
    command = ["git", "-c", "core.autocrlf=true", "checkout-index", "-a", f"--prefix={tmp_path}/"]
    subprocess.run(command, cwd=ROOT, check=True)
    for name in ("llama/start.sh", "llama/server.env", "searxng/settings.yml", "scripts/test"):
        assert b"\r" not in (tmp_path / name).read_bytes()


def test_a_bad_line_of_dotenv_is_named(load, tmp_path):
    (tmp_path / ".env").write_text(
        "# Mine\nSOWA_PORT=80\nSOWA_LOCALE=polish\n", "utf-8-sig", newline="\r\n"
    )
    with pytest.raises(BadSettings, match=r"\.env, line 3: SOWA_LOCALE"):
        load()
