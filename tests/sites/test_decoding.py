import pytest

from grader.files import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
def test_reads_what_editors_save(encoding):
    assert decode("// “José”\r\nint x;\r".encode(encoding)) == "// “José”\nint x;\n"


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"caf\xe9 \x81\x9d", "café \x81\x9d"),
        ("♠♥♦♣ ╔═╗\n".encode() * 20, "♠♥♦♣ ╔═╗\n" * 20),
        (b"Jos\xe9", "José"),
        (b"\x93", "“"),
        (b"\xfe\xff\0a", "a"),
        (b"", ""),
        (b"\x7fELF\x02\x01\x01\0\0\0", None),
    ],
)
def test_short_and_odd_files(data, text):
    assert decode(data) == text
