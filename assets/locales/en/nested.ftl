# The nested forcing chain, by name and as a lesson.

technique-nested-forcing-chain = Nested forcing chain
idea-nested-forcing-chain = One candidate leads to a dead end, once smaller chains have been followed inside that supposition.
lesson-nested-forcing-chain = Suppose it true and go on solving. Where the singles run out, refute another candidate with a chain of its own, strike it, and carry on.
