"""Fuzzes the readers of records and house rules. Whatever they raise must be a `Refusal`.

Run, after `pip install atheris`: python -m tests.fuzz.readers CORPUS_FOLDER -max_total_time=300
"""

import shutil
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["splashbox", "tomllib"]):
    import splashbox
    from splashbox.core.refusals import printable
    from splashbox.core.rule_files import rule_file_text
    from splashbox.files import parse_rule_file
    from splashbox.games import GAMES


def read_record(content):
    record = splashbox.parse_record(content)
    assert splashbox.parse_record(record.text().encode()).position == record.position
    assert str(record.position)
    assert record.position._repr_svg_()


def read_rules(content):
    game, rules = parse_rule_file(content)
    assert parse_rule_file(rule_file_text(game, rules)).rules == rules
    assert game.start(rules, 2).awaits
    rules.warnings()


def read(content):
    try:
        (read_record if b"{" in content[:6] else read_rules)(content)
    except splashbox.Refusal as refusal:
        if not refusal.line or printable(refusal.reason) != refusal.reason:
            raise


def seed(corpus):
    shutil.copytree(Path(__file__).parents[1] / "cases", corpus, dirs_exist_ok=True)
    for name, game in GAMES.items():
        lines = rule_file_text(game, game.classic).splitlines(keepends=True)
        settings = "".join(line for line in lines if not line.startswith("#"))
        (corpus / f"{name}.toml").write_text(settings, "utf-8")
        (corpus / f"{name}-wide.toml").write_text(settings, "utf-16")


if __name__ == "__main__":
    seed(Path(sys.argv[1]))
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
