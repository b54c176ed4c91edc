name: linked-list
title: Linked list
files: [list.h]
starter: starter
solution: solution

parts:
  list:
    push:
      points: 30
      text: push_front and push_back add a value, which size and at then show.
      driver: tests/push.cc
    remove:
      points: 30
      text: remove takes out the first match, and says whether there was one.
      driver: tests/remove.cc
    copy:
      points: 20
      text: A copy has the same values, and shares nothing with the original.
      driver: tests/copy.cc
    memory: {points: 20, text: No memory is leaked or used after it is freed., memory: true}
