cli-no-puzzle-made = No puzzle that needs this technique could be made.
