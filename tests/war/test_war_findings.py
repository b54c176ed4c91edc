"""What broken and unusual programs are charged, and what their findings show."""

import re

import pytest
from war_examples import MODEL, edited, findings, mark

LOSER_FIRST = (
    "put_card(user.win, user_card);\n        put_card(user.win, computer_card);",
    "put_card(user.win, computer_card);\n        put_card(user.win, user_card);",
)
ACE_HIGH = (
    "if (user_value > computer_value) {",
    "if (!user_value) user_value = 13;\nif (!computer_value) computer_value = 13;\n"
    "if (user_value > computer_value) {",
)
NO_STACKS = MODEL.replace("Stack ", "Pile ").replace(
    "const int MAX_HAND",
    """struct Pile {
        Card cards[52];
        int count = 0;
        bool empty() const { return !count; }
        int size() const { return count; }
        Error_code push(Card card) { cards[count++] = card; return success; }
        Error_code pop() { count--; return success; }
        Error_code top(Card &card) const { card = cards[count - 1]; return success; }
    };
    const int MAX_HAND""",
)


def states(result):
    return {rule.id: rule.state for rule in result.rules if rule.state != "held"}


def only_finding(source, rule):
    found = findings(mark(source))
    assert set(found) == {rule}
    return found[rule]


def line_of(source, finding):
    return source.split("\n")[finding.place.line - 1].strip()


def rows(finding):
    def texts(tiles):
        return None if tiles is None else [tile.text[:-1] for tile in tiles]

    (picture,) = finding.evidence.pictures
    return {row.label: (texts(row.tiles), texts(row.expected)) for row in picture.rows}


def test_a_wrong_move_gives_its_line_and_the_programs_own_piles():
    source = edited(*LOSER_FIRST)
    finding = only_finding(source, "win-pile")
    assert finding.inputs == ("1", "y")
    assert line_of(source, finding) == "put_card(user.win, computer_card);"
    assert rows(finding)["Your win pile"] == (["9", "4"], ["4", "9"])


def test_a_short_deal_costs_one_rule_though_the_program_then_gives_up():
    finding = only_finding(edited("int dealt = 0;", "int dealt = 1;"), "deal-order")
    assert finding.cause == "too few cards dealt"
    assert rows(finding)["Your draw pile"] == (["5"], ["8", "5"])


def test_half_a_turn_over_is_shown_in_a_short_game():
    source = edited("while (!side.win.empty()) {", "for (int i = 0; i < side.win.size(); i++) {")
    finding = only_finding(source, "turn-over")
    assert finding.inputs == ("2", "y", "y")
    assert "shrinks" in finding.hint
    assert line_of(source, finding) == "put_card(side.draw, moved);"


def test_a_tie_count_that_sticks_gets_its_own_hint():
    source = edited("<< ties.size() <<", "<< min(2, ties.size()) <<")
    finding = only_finding(source, "totals")
    assert len(finding.inputs) <= 5
    assert finding.got == "There are 2 cards in the tie pile."
    assert "+=" in finding.hint


def test_a_card_that_is_not_printed_is_a_missing_line():
    source = edited('show_card("The computer\'s card is a ", computer_card);', "")
    finding = only_finding(source, "ask-and-show")
    assert finding.got == ""
    assert re.fullmatch(r"The computer's card is a \w+ of \w+", finding.expected)
    assert finding.evidence.transcript[-1].wrong_line is None


def test_a_winner_that_never_changes_is_shown_where_it_is_false():
    source = edited('"The computer wins!"', '"You win!"')
    finding = only_finding(source, "winner")
    assert (finding.got, finding.expected) == ("You win!", "The computer wins!")


def test_a_hang_is_told_as_a_hang_at_its_line():
    source = edited("while (playing) {", "while (playing); {")
    result = mark(source)
    (finding,) = filter(None, findings(result).values())
    assert result.status == "graded"
    assert finding.ended_run
    assert line_of(source, finding) == "while (playing); {"


def test_one_round_shows_neither_stopping_nor_ending():
    source = edited('!game_over && ask_yes_no("Do you want to continue")', "false")
    assert states(mark(source)) == {"stop": "unshown", "ends": "broken"}


def test_ending_at_an_empty_draw_pile_is_one_finding_for_the_rules_that_it_costs():
    source = edited("report_if_out(user, computer);", "computer.draw.empty();")
    source = re.sub(r" {8}refill_draw_pile.*", "", source)
    found = findings(mark(source))
    assert set(found) == {"turn-over", "print-moves", "ends"}
    assert found["turn-over"] == found["ends"]


def test_rounds_played_unasked_are_still_judged_one_by_one():
    source = edited('ask_yes_no("Do you want to continue")', "++rounds < 60")
    source = source.replace("const int MAX_HAND", "int rounds;\nconst int MAX_HAND")
    assert {"higher-wins", "deal-order", "winner"}.isdisjoint(states(mark(source)))


def test_a_round_played_on_copies_says_so():
    source = edited(
        "play_round(Side &user, Side &computer,", "play_round(Side user, Side computer,"
    )
    (finding,) = filter(None, findings(mark(source)).values())
    assert "by reference" in finding.hint


def test_level_totals_called_a_win_get_a_note():
    result = mark(edited('"The game is a tie."', '"The machine wins the match."'))
    assert result.score == 100
    assert any("as many cards" in note.text for note in result.notes)
    assert not any("as many cards" in note.text for note in mark(MODEL).notes)


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (("", ""), {}),
        (ACE_HIGH, {"higher-wins": "broken"}),
        (("user_total = count_cards(user)", "user_total = user.draw.size()"), {"totals": "broken"}),
        (LOSER_FIRST, dict.fromkeys(("win-pile", "turn-over"), "unclear")),
    ],
    ids=["correct", "ace high", "wrong total", "wrong pile"],
)
def test_a_program_without_stacks_is_judged_from_its_text(edit, expected):
    assert states(mark(NO_STACKS.replace(*edit))) == expected


@pytest.mark.parametrize(
    "edit",
    [
        ("int hand_size = ask_hand_size();", 'string who; cout << "Chi sei? "; cin >> who; &'),
        ('" (y/n)? ";', '" (s/n)? "; string said; cin >> said; return said == "s";'),
    ],
    ids=["an unknown question first", "another letter for yes"],
)
def test_a_game_that_cannot_be_followed_goes_to_review(edit):
    result = mark(edited(edit[0], edit[1].replace("&", edit[0])))
    assert result.status == "review"
    assert "broken" not in states(result).values()
