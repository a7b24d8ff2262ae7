from splashbox.files.rule_files import parse_rule_file
from tests.command import splashbox


def test_the_printed_file_is_commented_and_reads_back():
    printed = splashbox("rules", "pond", "--preset", "wild").stdout
    assert "# The number of frogs, which are heavy. From 1 to 8.\nfrogs = 4\n" in printed
    assert parse_rule_file(printed).rules.stiffness == 0.06


def test_a_misspelt_game_is_refused_with_the_nearest():
    run = splashbox("rules", "pnod")
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr == 'splashbox: unknown game "pnod"; did you mean "pond"?\n'
