"""The usual errors of gcc and clang, in a first-year student's words."""

import re

_NAME = r"'(?:const |struct |class )*([^']+)'"

UNDECLARED = re.compile(
    r"'(?:std::)?(\w+)'(?: in namespace 'std')? (?:undeclared|was not declared|has not been declared"
    r"|does not name a|is not a member of 'std)"
    r"|(?:undeclared (?:identifier|function|library function)|unknown type name|no template named"
    r"|implicit declaration of function|implicitly declaring library function) '(\w+)'"
    r"|no (?:member|type|template) named '(\w+)' in namespace 'std'"
)
ABSENT_HEADER = re.compile(r"(.+): No such file or directory$|'(.+)' file not found")

# The first pattern that is found gives the words. {0} and {1} are the names that it caught.
_WORDS = (
    (r"missing terminating \"|missing terminating '\"'", 'The text in quotes on this line has no closing ".'),
    (r"missing terminating", "The character on this line has no closing '."),
    (r"unterminated (?:/\* )?comment", "The comment that starts here with /* is never closed with */."),
    (r"unterminated (?:#if|conditional)", "This #if or #ifndef has no #endif."),
    (r"invalid preprocessing directive|#include expects|expected \"FILENAME\"", "This line that starts with # is misspelled. An include looks like #include <stdio.h>."),
    (r"'else' without a previous 'if'", "This else has no if. Look for a ; right after the if's condition, or for several statements under the if with no { } round them."),
    (rf"{_NAME} has no member named {_NAME}", "{0} has nothing named {1}. Check the spelling, and that it is declared there."),
    (rf"no member named {_NAME} in {_NAME}", "{1} has nothing named {0}. Check the spelling, and that it is declared there."),
    (r"is a pointer; did you mean to use '->'|which is of pointer type", "This is a pointer, so reach its members with -> and not with a dot."),
    (r"invalid type argument of '->'|base operand of '->'|is not a pointer", "This is not a pointer, so reach its members with a dot and not with ->."),
    (r"request for member|member reference base type", "What stands before the dot is not a struct or an object, so it has no members."),
    (rf"{_NAME} is (?:a )?(?:private|protected)", "{0} is private, so only the class's own functions can use it."),
    (r"too few arguments", "This call gives the function fewer arguments than it takes."),
    (r"too many arguments", "This call gives the function more arguments than it takes."),
    (r"no match for 'operator<<' \(operand types are 'std::istream|binary expression \('(?:std::)?istream'.*", "Input is read with cin >> and a variable. Check which way the arrows point, and what stands after them."),
    (r"no match for 'operator>>' \(operand types are 'std::(?:basic_)?ostream", "Output is written with cout <<. The arrows here point the wrong way."),
    (r"no match for 'operator([^']+)'", "The operator {0} does not work on the types of the values that it is given here."),
    (r"invalid operands (?:.*to binary (?:'operator)?%|of types.*operator%)", "The operator % works only on whole numbers."),
    (r"invalid operands", "An operator here does not work on the types of the values that it is given."),
    (r"no matching (?:member )?function for call to '([^'(]+)|no matching constructor for initialization of '([^']+)", "No version of {0} takes these arguments. Compare their number and types with its declaration."),
    (r"no declaration matches '(?:[^'(]* )?([^'( ]+)|out-of-line definition of '([^']+)", "This definition of {0} matches no declaration in its class. Compare the name, the parameters, the return type and any const."),
    (r"conflicting types for '(\w+)|ambiguating new declaration of '(?:[^'(]* )?(\w+)", "{0} has other types here than where it was first declared or used. Make the two agree, and declare it above its first use."),
    (r"differ only in their return type", "This function has another return type here than in its declaration."),
    (r"(?:redeclaration|redefinition|conflicting declaration)(?: of)? '(?:[^'(]* )?([^'( ]+)", "{0} is declared a second time here. Use another name, or leave out the type if you mean the same one."),
    (r"lvalue required|expression is not assignable", "What stands left of the = cannot be given a value. To compare two values, write ==."),
    (r"assignment to expression with array type|array type .* is not assignable|invalid array assignment|incompatible types in assignment", "A whole array cannot be given a value with =. Copy its items, or use strcpy for a string."),
    (r"read-only|const-qualified type", "This changes something that is declared const."),
    (r"discards qualifiers \[-fpermissive|but function is not marked const", "This calls a function that is not marked const on an object that is const."),
    (r"subscripted value|invalid types .* for array subscript|array subscript is not an integer", "Square brackets need an array before them and a whole number inside them."),
    (r"called object|cannot be used as a function", "This is called like a function, but is not one. An operator such as * may be missing before the (."),
    (r"comparison between pointer and integer", "This compares text with a single character or a number. One character goes in single quotes, as in 'y'."),
    (r"(?:break|continue|case label|'case')'? (?:statement )?not (?:with)?in", "This is outside any loop or switch. Look for a ; right after the loop's head, or a } that closes it too early."),
    (r"jump to case label|cannot jump from switch", "A variable is declared in the case above this one. Put { } round that case's statements."),
    (r"duplicate case value", "This switch has the same case twice."),
    (r"switch quantity not an integer|statement requires expression of integer type|case label does not reduce", "A switch works only on whole numbers and single characters, and each case needs a constant."),
    (r"variable-sized object may not be initialized", "An array whose size is a variable cannot be given values where it is declared. Fill it in a loop."),
    (r"return-statement with|should (?:not )?return a value", "This return does not fit the function: a void function returns no value, and any other must return one."),
    (r"void value not ignored", "This uses the result of a function that returns nothing."),
    (r"(?:invalid conversion from|cannot convert|could not convert|conversion from) '([^']+)'.*? to (?:non-scalar type )?'([^']+)'", "This gives {0} where {1} is needed."),
    (r"incompatible type|cannot initialize|no viable conversion|invalid initializ|cannot bind|no viable overloaded", "A value here is not of the type that is needed."),
    (r"incomplete type|storage size of|undefined type|undefined template", "This uses a type that is not defined above it. Check its spelling, and that its definition or #include comes first."),
    (r"without (?:template parameters|an argument list)|requires template arguments|missing template arguments", "This template needs its type in angle brackets, as in Box<T>."),
    (r"need 'typename'|missing 'typename'", "Write typename before a type that lies inside a template's parameter."),
    (r"function.definition is not allowed here", "A function starts here inside another one. A } is missing above it."),
    (r"expected '([)\]])'", "A {0} is missing on this line, or something that does not belong stands before it."),
    (r"expected '\('", "A ( is missing on this line. A condition goes in parentheses."),
    (r"expected ';' (?:before '\)'|in 'for')", "The parentheses on this line do not pair up, or a for lacks one of its two semicolons."),
    (r"extraneous '\)'|expected statement before '\)'", "This line has a ) too many."),
    (r"expected (?:primary-)?expression", "Something is missing or out of place on this line, where a value was expected."),
    (r"expected (?:identifier or '\('|unqualified-id)", "This stands outside any function, or a name is missing. Look for a } too many above it, or a ; after a function's head."),
    (r"unused (?:variable|parameter|function) '(\w+)|'(\w+)' (?:defined|set) but not used", "{0} is never used."),
    (r"C\+\+ style comments|// comments are not allowed", "This version of C has no // comments. Write /* ... */."),
    (r"mixed declarations|mixing declarations|loop initial declarations|declaration in for loop", "This version of C needs every variable declared at the top of its block."),
    (r"control reaches end|does not return a value|no return statement", "This function can reach its end without returning a value."),
    (r"'(\w+)' (?:is|may be) (?:used )?uninitialized", "{0} is used before it is given a value."),
    (r"format '([^']+)' expects|format specifies type()", "A format such as %d on this line does not fit the value that goes with it."),
)  # fmt: skip


def caught(found: re.Match[str]) -> list[str]:
    return [name for name in found.groups() if name]


def in_plain_words(text: str) -> str:
    """Empty for an error that is not one of the usual ones."""
    matches = ((re.search(pattern, text), words) for pattern, words in _WORDS)
    found, words = next((each for each in matches if each[0]), (None, ""))
    names = [_as_students_write(name) for name in caught(found)] if found else []
    return re.sub(r"\{(\d)\}", lambda field: names[int(field[1])], words)


def _as_students_write(name: str) -> str:
    return re.sub(r"__\w+::", "", name).replace("basic_string<char>", "string")[:80]
