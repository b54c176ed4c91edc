"""The card functions for check50: one driver, and one check for each function."""

from pathlib import Path

import check50

run = check50.internal.import_file("undelayed", Path(__file__).with_name("undelayed.py")).run


@check50.check()
def compiles():
    """cards.c compiles"""
    here = check50.internal.check_dir
    run(f"gcc -O0 -I{here} cards.c {here}/driver.o -o driver").exit(0, timeout=60)


@check50.check(compiles)
def compare():
    """compares every pair"""
    run("./driver compare").exit(0)


@check50.check(compiles)
def deal():
    """deals from every size of deck"""
    run("./driver deal").exit(0)


@check50.check(compiles)
def shuffle():
    """shuffles into every place"""
    run("./driver shuffle").exit(0)
