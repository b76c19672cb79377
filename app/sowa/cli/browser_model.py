"""`sowa browser-model`: fetches wllama and a small model, which Sowa then serves to browsers."""

import base64
import hashlib
import os
import shutil
import sys
import tarfile
from argparse import Namespace
from pathlib import Path

from sowa.downloads import download_with_bar, model_source
from sowa.model.in_browser import MODEL, RUNTIME, folder_in
from sowa.settings import Settings

PACKAGE = "@wllama/wllama/-/wllama-3.13.0.tgz"
SHA512 = "ZvoRdQAn+E+18EvQ9qS036gudiI9rbZRBJgG/qNICPPwrA0Y6SMMdbziz/j7K/0WxcbJlhaRraVIYsnEy732NA=="
DEFAULT_MODEL = "Qwen/Qwen2.5-0.5B-Instruct-GGUF/qwen2.5-0.5b-instruct-q4_k_m.gguf"


def run(settings: Settings, arguments: Namespace) -> int:
    folder = folder_in(settings.data_dir)
    if arguments.remove:
        shutil.rmtree(folder, ignore_errors=True)
        return 0
    try:
        source = model_source(arguments.model or DEFAULT_MODEL)
        _fetch_runtime(folder)
        if isinstance(source, Path):
            Path(shutil.copy(source, folder / "copying")).replace(folder / MODEL)
        else:
            download_with_bar(source, folder / MODEL)
    except (OSError, ValueError) as error:  # requests' errors are OSErrors
        sys.exit(f"The browser's model could not be fetched: {error}")
    print("Reload the page. It now offers to write answers on the device.")
    return 0


def _fetch_runtime(folder: Path) -> None:
    registry = os.environ.get("NPM_CONFIG_REGISTRY") or "https://registry.npmjs.org"
    package = folder / "wllama.tgz"
    download_with_bar(f"{registry.rstrip('/')}/{PACKAGE}", package)
    try:
        if hashlib.sha512(package.read_bytes()).digest() != base64.b64decode(SHA512):
            raise ValueError("wllama's checksum is not the expected one")
        with tarfile.open(package) as archive:
            for name, member in RUNTIME.items():
                if file := archive.extractfile(f"package/{member}"):
                    (folder / name).write_bytes(file.read())
    finally:
        package.unlink()
