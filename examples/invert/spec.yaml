name: invert
title: Invert
files: [invert.c]
starter: starter
solution: solution
data: data

parts:
  invert:
    pixels:
      points: 50
      text: The header is kept, and each pixel is inverted.
      scripts:
        - {args: [small.pic, out.pic], writes: [out.pic]}
        - {args: [every-shade.pic, out.pic], writes: [out.pic], hidden: true}
    any-size:
      points: 30
      text: A picture may have any number of pixels.
      scripts:
        - {args: [no-pixels.pic, out.pic], writes: [out.pic]}
        - {args: [large.pic, out.pic], writes: [out.pic], hidden: true}
    missing-file:
      points: 20
      text: If IN cannot be opened, it prints a message and exits with code 1.
      scripts: [{args: [absent.pic, out.pic]}]
