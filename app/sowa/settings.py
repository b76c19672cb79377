"""Every setting, validated once at start. .env.example explains them."""

import ipaddress
import os
import re
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from sowa.locales import SHIPPED, language_of, parse_locale, pinned_locale

DEFAULT_RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
CONTAINER_PORT = 7692
Hosts = Annotated[frozenset[str], NoDecode]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SOWA_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    host: str = "127.0.0.1"
    port: int = Field(default=7692, ge=1, le=65535)
    password: SecretStr | None = None
    hostnames: Hosts = frozenset()
    model: str = ""
    llm_url: str = ""
    llm_model: str = ""
    llm_api_key: SecretStr | None = None
    searxng_url: str = ""
    searxng_settings: Path = Path("searxng/settings.yml")
    locale: str = ""
    reranker: str = DEFAULT_RERANKER
    encoders_dir: Path | None = None
    data_dir: Path = Path("~/.local/share/sowa")
    library_dir: Path | None = None
    local_first: bool = False
    share_library: bool = False
    contact: str = Field(
        default="", max_length=200, pattern=r"^[ -'*-~]*$"
    )  # it goes into a header
    allow_hosts: Hosts = frozenset()
    daily_searches: int = Field(default=1000, ge=0)
    client_daily_searches: int = Field(default=500, ge=0)
    queue_length: int = Field(default=120, ge=1)
    # Longer than the pace's longest wait and the engines' timeout in settings.yml together.
    search_timeout: float = Field(default=11, gt=0, le=600)
    llm_timeout: float = Field(default=90, gt=0, le=3600)
    # Set by the image. Docker then publishes `host` and `port`; the app listens on all addresses.
    in_container: bool = False
    # Set by the image too: where the llama container's download can be watched.
    model_cache: Path | None = None

    @property
    def llm_key(self) -> str:
        return self.llm_api_key.get_secret_value() if self.llm_api_key else ""

    @property
    def models_folder(self) -> Path:
        return self.model_cache or self.data_dir / "models"

    @property
    def encoders_folder(self) -> Path:
        return self.encoders_dir or self.data_dir / "encoders"

    @property
    def languages(self) -> list[str]:
        return [language_of(self.locale), "en"]

    @model_validator(mode="before")
    @classmethod
    def _trim(cls, values: dict[str, Any]) -> dict[str, Any]:
        trimmed = {k: v.strip() if isinstance(v, str) else v for k, v in values.items()}
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("host")
    @classmethod
    def _address(cls, typed: str) -> str:
        address = "127.0.0.1" if typed.lower() == "localhost" else typed.strip("[]")
        return str(ipaddress.ip_address(address))

    @field_validator("hostnames", "allow_hosts", mode="before")
    @classmethod
    def _hosts(cls, typed: object) -> object:
        if not isinstance(typed, str):
            return typed
        return frozenset(_host_name(entry) for entry in re.findall(r"[^\s,;]+", typed))

    @field_validator("llm_url")
    @classmethod
    def _model_url(cls, typed: str) -> str:
        url = _service_url(typed).removesuffix("/chat/completions")
        return f"{url}/v1" if url and not urlsplit(url).path else url

    @field_validator("searxng_url")
    @classmethod
    def _search_url(cls, typed: str) -> str:
        return _service_url(typed).removesuffix("/search")

    @field_validator("llm_api_key")
    @classmethod
    def _header_safe(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not re.fullmatch(r"[!-~]+", key.get_secret_value()):
            raise ValueError("holds a space or an unusual character")
        return key

    @field_validator("locale")
    @classmethod
    def _locale(cls, typed: str) -> str:
        return typed and parse_locale(typed)

    @field_validator("data_dir", "encoders_dir", "library_dir", "searxng_settings")
    @classmethod
    def _home(cls, path: Path | None) -> Path | None:
        return path.expanduser() if path else None

    @field_validator("reranker")
    @classmethod
    def _reranker(cls, typed: str) -> str:
        if typed.lower() in ("off", "no", "false", "none", "0"):
            return "off"
        if (folder := Path(typed).expanduser()).is_dir():
            return str(folder.resolve())
        repository = typed.removeprefix("https://huggingface.co/").removesuffix("/")
        if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", repository):
            raise ValueError(f"{typed!r} is not a folder, a repository (owner/name) or off")
        return repository

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if not is_loopback(self.host) and not self.password:
            raise ValueError(f"SOWA_HOST={self.host} lets others reach Sowa: set SOWA_PASSWORD")
        for name, url in (("LLM", self.llm_url), ("SEARXNG", self.searxng_url)):
            if self.in_container and is_loopback(urlsplit(url).hostname or ""):
                raise ValueError(
                    f"SOWA_{name}_URL points at Sowa's own container. "
                    "For a server on this computer, use host.docker.internal as the host."
                )
        if not self.locale:
            expected = "searxng_settings" in self.model_fields_set or self.searxng_settings.exists()
            self.locale = pinned_locale(self.searxng_settings) if expected else SHIPPED
        return self


class BadSettings(Exception):
    pass


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise BadSettings(".env is not UTF-8 text. Save it again as UTF-8.") from None
    except ValidationError as error:
        # Pydantic's own text would repeat the values, secrets included.
        lines = [
            "".join(_where(f"SOWA_{str(name).upper()}") for name in fault["loc"][:1])
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        ]
        raise BadSettings("\n".join(lines)) from None


def _where(name: str) -> str:
    """The setting's name, and its line if it comes from .env."""
    file = Path(".env")
    lines = (
        []
        if os.environ.get(name) or not file.is_file()
        else file.read_text("utf-8-sig").splitlines()
    )
    numbers = [
        n for n, line in enumerate(lines, 1) if re.match(rf"\s*(export )?{name}\s*=", line, re.I)
    ]
    return f".env, line {numbers[-1]}: {name}: " if numbers else f"{name}: "


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _host_name(entry: str) -> str:
    """The host of a name, a name with a port, or a whole address."""
    if entry.count(":") > 1 and re.fullmatch(r"[0-9a-fA-F:]+", entry):
        return str(ipaddress.ip_address(entry))
    name = urlsplit(entry if "//" in entry else f"//{entry}").hostname or ""
    if not re.fullmatch(r"[\w.:-]+", name) or re.fullmatch(r"[\d.]+/\d+", entry):
        raise ValueError(f"{entry!r} is not a host name; list each one, without wildcards")
    return name.rstrip(".").encode("idna").decode()


def _service_url(typed: str) -> str:
    if not typed:
        return ""
    url = urlsplit(typed if "://" in typed else f"http://{typed}")
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0 or " " in typed:
        raise ValueError("is not an address such as http://host:8080")
    return f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}"
