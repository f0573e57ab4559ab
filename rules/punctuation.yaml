# Punctuation that carries meaning. Any other punctuation becomes a space.
punctuation:
  keep: [
    c++, "c#", "f#", .net, a+,
    # Split at the ampersand, these would leave a letter that reads as a roman numeral.
    "c&i", "d&i", "de&i", "e&i", "f&i", "i&c", "i&e", "iv&v", "m&v", "v&v",
  ]
  replace:
    "&": and
    "@": at
    "w/": with
    "w/o": without
    "a/c": ac
    "a/p": ap
    "a/r": ar
    "a/v": av
    "f/t": (full time)
    "p/t": (part time)
    "i/c": ic
    "i/o": io
    "m/w/f": m w f  # weekdays, not a gender note
    m-f: mon-fri
    "(s)": ""
    node.js: nodejs
    react.js: reactjs
    vue.js: vuejs

    # Left with its hyphen, the second half of each would be taken for a tag.
    non-contract: noncontract
    non-permanent: nonpermanent
    non-remote: nonremote
    non-seasonal: nonseasonal
    sub-contract: subcontract

    # An apostrophe joins its letters: Children's is childrens.
    "'": ""
    "’": ""
    "‘": ""
    "ʼ": ""
    "`": ""

    # Gender notes often come without brackets. These set them off, so that a tag takes them.
    m/f: (m f)
    f/m: (f m)
    h/f: (h f)
    f/h: (f h)
    m/w: (m w)
    w/m: (w m)
    m/f/d: (m f d)
    f/m/d: (f m d)
    d/f/m: (d f m)
    d/m/f: (d m f)
    m/w/d: (m w d)
    w/m/d: (w m d)
    d/m/w: (d m w)
    d/w/m: (d w m)
    m/f/x: (m f x)
    f/m/x: (f m x)
    x/f/m: (x f m)
    m/w/x: (m w x)
    w/m/x: (w m x)
    x/w/m: (x w m)
    h/f/x: (h f x)
    f/h/x: (f h x)
    m/v/x: (m v x)
    m,f,d: (m f d)
    m,w,d: (m w d)
    x,f,m: (x f m)

examples:
  C++/C# Developer: c++ c# developer
  Children’s Librarian: childrens librarian
  Driver w/ Forklift: driver with forklift
  Welder m/w/d: welder
