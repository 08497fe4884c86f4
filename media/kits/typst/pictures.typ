// The drawings that the press has made.

#import "/words.typ": direction, words

// A picture at its own size, with its words in their places.
#let drawn(picture) = {
  let (width, height) = (picture.width * 1mm, picture.height * 1mm)
  box(width: width, height: height, clip: true, {
    place(top + left, image(picture.file, width: width, height: height, fit: "stretch"))
    for line in picture.words {
      let size = line.size * width
      set text(size: size, weight: 700, fill: rgb(line.fill), top-edge: 0.72em, dir: direction(line.text))
      let middle = box(width: 2 * width, height: 2 * size, align(center + horizon, words(line.text)))
      place(top + left, dx: (line.x - 1) * width, dy: line.y * width - size, middle)
    }
  })
}
