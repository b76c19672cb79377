"""The `sowa` command. Each subcommand is a module, imported only when it is the one that runs."""

import argparse
import importlib
import sys


def main() -> None:
    arguments = _parser().parse_args()
    command = importlib.import_module(f"{__name__}.{arguments.command.replace('-', '_')}")
    from sowa.settings import BadSettings, load_settings

    try:
        sys.exit(command.run(load_settings(), arguments))
    except BadSettings as error:
        sys.exit(f"Sowa cannot start. {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sowa", description="Private, cited answers.")
    add = parser.add_subparsers(required=True, dest="command", metavar="command").add_parser
    add("serve", help="run the page and the APIs")

    ask = add("ask", help="ask the running Sowa a question")
    ask.add_argument("question", nargs="*", help="without one, it is read from standard input")
    ask.add_argument("--search", choices=["auto", "always", "never"], default="auto")
    ask.add_argument("--depth", choices=["quick", "thorough", "research"], default="quick")
    ask.add_argument("--locale", help="such as en-GB")
    ask.add_argument("--chat", metavar="ID", help="continue this chat")
    ask.add_argument("--temporary", action="store_true", help="do not write the chat down")
    ask.add_argument("--json", action="store_true", help="print the last event's data instead")
    ask.add_argument("--url", help="of another computer's Sowa")

    doctor = add("doctor", help="check every service, and say how to mend what is wrong")
    doctor.add_argument(
        "--compare-locales", metavar="PHRASE", help="search for it in three locales"
    )

    backup = add("backup", help="save the chats and the uploads; Sowa may be running")
    backup.add_argument("file", help="such as sowa.tar.gz, or - for standard output")
    restore = add("restore", help="bring a backup back; Sowa must be stopped")
    restore.add_argument("file", help="or - for standard input")

    browser = add("browser-model", help="let browsers write answers themselves")
    browser.add_argument("model", nargs="?", help="a GGUF file, or owner/repository/file.gguf")
    browser.add_argument("--remove", action="store_true")
    return parser
