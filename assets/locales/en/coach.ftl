### The sudoku coach

## Levels

level-warmup = Warm-up
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme
needs-warmup = a nearly full grid
needs-easy = one place for a digit in a box
needs-medium = singles of every kind, with no notes
needs-hard = pairs, triples, X-Wings: notes help
needs-expert = wings, kites, unique rectangles
needs-extreme = chains of deductions

## Techniques

technique-last-cell = Last cell
technique-hidden-single = Hidden single
technique-direct-pointing = Direct pointing
technique-direct-claiming = Direct claiming
technique-direct-hidden-pair = Direct hidden pair
technique-naked-single = Naked single
technique-direct-hidden-triple = Direct hidden triple
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-x-wing = X-Wing
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-swordfish = Swordfish
technique-hidden-triple = Hidden triple
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-xy-wing = XY-Wing
technique-empty-rectangle = Empty rectangle
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Unique rectangle
technique-naked-quad = Naked quad
technique-jellyfish = Jellyfish
technique-hidden-quad = Hidden quad
technique-three-strong-links = Three strong links
technique-wxyz-wing = WXYZ-Wing
technique-bivalue-universal-grave = Bivalue universal grave
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-alternating-inference-chain = Alternating chain
technique-cell-forcing-chain = Cell forcing chain
technique-unit-forcing-chain = Unit forcing chain
technique-dynamic-forcing-chain = Dynamic forcing chain
technique-guess = Guess
