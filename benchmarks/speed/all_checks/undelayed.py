"""Copied beside each set of check50 checks."""

import check50


def run(command):
    """With none of pexpect's delays."""
    program = check50.run(command)
    child = program.process
    child.delaybeforesend = child.delayafterread = None
    child.delayafterclose = child.delayafterterminate = 0
    child.ptyproc.delayafterclose = child.ptyproc.delayafterterminate = 0
    return program
