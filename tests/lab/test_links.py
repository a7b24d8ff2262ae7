"""The report's links, which open a rule set on a site."""

import json
import re
from html import unescape
from urllib.parse import parse_qs

import pytest

from splashbox.games import GAMES
from splashbox.lab.reports.links import link_to
from splashbox.lab.rule_sets import to_compare
from tests.lab.running import json_of, rows_of

SITE = "https://example.org/our-games/"


def opened(address):
    """The name and the rules that a link gives, read as the page reads them."""
    game, query = re.fullmatch(rf"{SITE}#/setup/(\w+)\?(.*)", address).groups()
    fields = {key: value for key, (value,) in parse_qs(query).items()}
    rules = GAMES[game].rules(fields["preset"], json.loads(fields.get("rules", "{}")))
    return fields["name"], rules.to_json()


def test_each_rule_set_has_one_link_that_opens_it_under_its_name(tmp_path):
    name = 'Æ & "Ø" #1 <b> 100%+'
    (tmp_path / "a.toml").write_text(f"name = '{name}'\nfish_to_end = 4\nblue = []", "utf-8")
    line = f"compare ice little {tmp_path / 'a.toml'} --sweep players=2,3 --games 1 --bots easy"
    flags = ["--max-events", 1, "--luck-games", 0, "--site", f"{SITE}#household=KEY"]
    little, _, ours, _ = json_of(line, *flags, "--report", tmp_path / "a.html")["rule_sets"]
    page = (tmp_path / "a.html").read_text("utf-8")
    links = [opened(unescape(address)) for address in re.findall('<a href="(.*?)"', page)]
    assert sorted(links, key=str) == sorted(
        [("little", little["rules"]), (name, ours["rules"])], key=str
    )
    assert (page.count('alt="QR code"'), "KEY" in page.partition("<details")[0]) == (2, False)


@pytest.mark.parametrize(
    ("text", "sweep", "name"),
    [
        ("", "players=2,3", "ours"),
        ("", "drops=1,2", "drops = 1"),
        ('name = "Travel"', "drops=1,2", "Travel, drops = 1"),
        (f'name = "{"x" * 60}"', "drops=1,2", f"{'x' * 27}...{'x' * 19}, drops = 1"),
    ],
)
def test_a_links_name_fits_the_page_and_shows_no_folder(text, sweep, name, tmp_path):
    (tmp_path / "ours.toml").write_text(text)
    rule_set = to_compare(["ice", str(tmp_path / "ours.toml")], [sweep])[0]
    assert opened(link_to(rule_set, SITE).address)[0] == name


def test_an_address_too_long_for_a_qr_code_is_still_a_link():
    link = link_to(to_compare(["ice", "quick", "little"], [])[0], SITE + "x" * 3000)
    assert (link.qr_code, link.address.endswith("name=quick")) == (None, True)


@pytest.mark.parametrize(
    ("text", "names", "labels"),
    [
        ('name = "Travel"', ["Travel", "Travel #2"], ["Travel", "Travel #2"]),
        ("", ["ours.toml", "ours.toml #2"], ["ours", "ours #2"]),
    ],
)
def test_files_of_one_name_are_told_apart_and_show_no_folder(text, names, labels, tmp_path):
    files = [tmp_path / f"private-{drops}" / "ours.toml" for drops in (1, 2)]
    for drops, file in enumerate(files):
        file.parent.mkdir()
        file.write_text(f"{text}\ndrops = {drops}")
    line = f"compare ice --games 1 --bots easy,easy --luck-games 0 --site {SITE} --report"
    played = json_of(line, tmp_path / "a.html", "--csv", tmp_path / "a.csv", *files)
    page = (tmp_path / "a.html").read_text("utf-8")
    assert [study["name"] for study in played["rule_sets"]] == names
    assert [row["rules"] for row in rows_of(tmp_path / "a.csv")] == names
    assert sorted(opened(unescape(it))[0] for it in re.findall('<a href="(.*?)"', page)) == labels
    assert "private" not in page
