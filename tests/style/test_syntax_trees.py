from grader.languages.syntax import ALWAYS_QUICK, parse


def test_the_suffix_chooses_the_language():
    text = "int class, new;"
    assert not parse("cards.c", text).root_node.has_error
    assert parse("war.cc", "class Side {};").root_node.children[0].type == "class_specifier"


def test_a_long_file_is_parsed_whole():
    text = "/* é */ int f() { return 1; }\n" * 5000
    assert parse("war.cc", text).root_node.text == text.encode()


def test_a_file_that_would_stall_the_parser_is_cut_short():
    assert parse("war.cc", "\"'/*" * 20_000).root_node.end_byte <= ALWAYS_QUICK
