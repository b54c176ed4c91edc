name: cipher
title: Cipher
files: [cipher.c]
starter: starter
solution: solution

parts:
  cipher:
    shifts:
      points: 30
      text: Letters are moved by the key, wrap round and keep their case.
      scripts:
        - {args: [1], answers: [abc]}
        - {args: [3], answers: [wxyzWXYZ], hidden: true}
    other-characters:
      points: 20
      text: Characters that are not letters stay as they are.
      scripts: [{args: [13], answers: ['Hello, world! 2 + 2 = 4']}]
    any-key:
      points: 30
      text: Every key from 0 up works, on any text.
      generate: {args: ['{int 0..1000}'], answers: ['{text}']}
    usage:
      points: 20
      text: Without exactly one argument, it prints a usage message and exits with code 1.
      scripts: [{args: []}, {args: [1, 2]}]
